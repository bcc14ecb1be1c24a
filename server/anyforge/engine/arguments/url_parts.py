"""Fill arguments from pasted URLs. Whatever in a URL selects something is applied or refused."""

import re
from collections.abc import Iterator
from typing import Any

from anyforge.engine.arguments.conversion import convert
from anyforge.engine.arguments.targets import CallTarget, sigil_kind, single_of, with_article
from anyforge.engine.arguments.untaken_parts import LINES, refuse_untaken
from anyforge.engine.declare import Action, Effect
from anyforge.engine.parameters import FromUrl, Parameter
from anyforge.errors import ToolError
from anyforge.forges.locations import Location
from anyforge.forges.urls import Parts
from anyforge.settings import Instance
from anyforge.text.names import quoted

SLASHES_IN_A_REF = 7
# Each of these names a commit, and so a ref for whatever takes that of a file's URL.
REF_IN = {"commit": "sha", "release": "tag"}


class PastedNumber(int):
    """Mark a number that came as a URL, which may be all that named the project and its forge."""


def apply_urls(action: Action, typed: dict[str, Any], target: CallTarget) -> list[dict[str, Any]]:
    """Complete the arguments from the call's URLs. Return each interpretation of them, the likeliest first."""
    for parameter, location in target.urls_in_numbers:
        typed = _with_one_more_number(action, typed, parameter, location, target.instance)
    found = [typed]
    for named, location in [*target.urls_in_arguments.items(), *((None, each) for each in target.urls_of_project)]:
        if named or location.kind or location.parts or location.selections:
            found = _with_url_parts(action, found[0], location, target.instance, named=named) + found[1:]
    for name, files in target.urls_in_paths.items():
        if not (found := [each for values in found for each in _with_file_urls(action, values, name, files)]):
            raise ToolError(f"The URLs in {name} and the other arguments name several refs. Read each in its own call.")
    return found


def _with_url_parts(
    action: Action, values: dict[str, Any], location: Location, instance: Instance, *, named: str | None
) -> list[dict[str, Any]]:
    """Complete the arguments from one URL, given in the argument `named` or as the project.

    A ref may hold slashes, so a file's URL has several interpretations; the likeliest comes first.
    """
    links = [(parameter, link) for parameter in action.parameters.values() for link in parameter.from_urls]
    kinds = {link.kind for _, link in links}
    kind = sigil_kind(location.parts.get("sigil", ""), kinds, instance) or location.kind
    numbered = {link.kind for _, link in links if link.key == "number"}
    if kind and "number" in location.parts and numbered and kind not in numbered:
        raise ToolError(f"That names {with_article(kind)}, but this action takes {with_article(numbered.pop())}.")
    takes_ref = [parameter.name for parameter, link in links if link == FromUrl("file", "ref")]
    # A tag's page is its release's.
    is_a_tag_as_ref = kind == "release" and "tag" in location.parts and named in takes_ref
    if named and not is_a_tag_as_ref and kind not in {link.kind for link in action.parameters[named].from_urls}:
        raise ToolError(f"{named} cannot be the URL of {with_article(kind or 'project')}.")
    keys = {link.key: parameter.name for parameter, link in links if link.kind == kind}
    if named and is_a_tag_as_ref:
        keys = {"tag": named}
    elif kind == "history":
        # A history's page has a ref and a path, as a file's has.
        keys = {link.key: p.name for p, link in links if link.kind == "file" and link.key in ("ref", "path")} | keys
    elif not keys and kind in REF_IN and takes_ref:
        keys = {REF_IN[kind]: takes_ref[0]}
    if kind == "file" and "path" not in keys:
        # These are the lines of that file, not of the action's own text.
        keys = {key: name for key, name in keys.items() if key not in LINES}
    refuse_untaken(action, location, kind, keys.keys(), values.keys())
    interpretations, contradicted = [], ""
    for parts in interpretations_of(location.parts):
        if kind == "release" and "tag" in parts and keys.get("tag") in takes_ref and parts["tag"] != "latest":
            parts = parts | {"tag": f"refs/tags/{parts['tag']}"}
        if kind == "compare" and parts.get("base") == "HEAD" and keys.get("base") in values:
            # The URL names no base.
            parts = {key: part for key, part in parts.items() if key != "base"}
        supplied = {name: convert(action.parameters[name], parts[key]) for key, name in keys.items() if key in parts}
        if clash := next((name for name in supplied if not _agree(values.get(name), supplied[name])), None):
            contradicted = contradicted or f"{clash} is {quoted(values[clash])}, the URL says {quoted(supplied[clash])}"
        else:
            usable = named or action.effect is not Effect.DELETE
            interpretations.append(_joined(values, supplied) if usable else values)
    if not interpretations:
        raise ToolError(f"The arguments contradict each other: {contradicted}.")
    return interpretations


def _with_one_more_number(
    action: Action, values: dict[str, Any], several: Parameter, location: Location, instance: Instance
) -> dict[str, Any]:
    one = single_of(action, several).name
    others = {name: value for name, value in values.items() if name != one}
    supplied = _with_url_parts(action, others, location, instance, named=one)[0]
    numbers = [*values.get(several.name, ()), PastedNumber(supplied.pop(one))]
    return values | supplied | {several.name: numbers}


def _joined(values: dict[str, Any], supplied: dict[str, Any]) -> dict[str, Any]:
    """Join arguments with the URL's parts that agree with them.

    The URL may know better if a name is a branch or a tag.
    """
    marked = {name: value for name, value in supplied.items() if isinstance(value, str) and value != _short(value)}
    return {name: value for name, value in supplied.items() if value is not None} | values | marked


def _short(ref: str) -> str:
    return re.sub("^refs/(heads|tags)/", "", ref)


def _with_file_urls(
    action: Action, values: dict[str, Any], name: str, files: dict[str, Location]
) -> list[dict[str, Any]]:
    """Replace the URLs in a list of paths by their paths, with one interpretation for each ref that all can be at."""
    if other := next((location for location in files.values() if location.kind != "file"), None):
        raise ToolError(f"{name} cannot hold the URL of {with_article(other.kind or 'project')}.")
    for location in files.values():
        if location.selections:
            raise ToolError(f"{name} cannot hold a URL with {quoted(next(iter(location.selections.values())))}.")
    ref_name = next(each.name for each in action.parameters.values() if FromUrl("file", "ref") in each.markers)
    by_ref: dict[str, dict[str, str]] = {}
    for url, location in files.items():
        for parts in interpretations_of(location.parts):
            by_ref.setdefault(parts["ref"], {})[url] = parts.get("path", "")
    return [
        _joined(values, {ref_name: ref}) | {name: [paths.get(item, item) for item in values[name]]}
        for ref, paths in by_ref.items()
        if len(paths) == len(files) and _agree(values.get(ref_name), ref)
    ]


def _agree(given: object, supplied: object) -> bool:
    if isinstance(given, str) and isinstance(supplied, str):
        is_its_start = len(given) >= 7 and len(supplied) in (40, 64) and supplied.startswith(given)
        return given.strip("/") in (supplied, _short(supplied)) or _short(given) == supplied or is_its_start
    return not given or not supplied or given == supplied


def interpretations_of(parts: Parts) -> Iterator[Parts]:
    """Yield each way to read a URL's parts, since a ref may hold slashes."""
    if "ref_path" not in parts:
        yield parts
        return
    marker = f"refs/{parts['ref_type']}/" if "ref_type" in parts else ""
    segments = parts["ref_path"].split("/")
    for border in range(1, min(len(segments), SLASHES_IN_A_REF + 1) + 1):
        ref = "/".join(segments[:border])
        yield parts | {"ref": ref if ref == "HEAD" else marker + ref, "path": "/".join(segments[border:])}
