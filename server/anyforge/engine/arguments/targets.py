"""Work out which forge and project a call is for."""

import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import unquote

from msgspec import Struct

from anyforge.engine.arguments.conversion import convert
from anyforge.engine.declare import Action
from anyforge.engine.parameters import PROJECT, FileUrls, InPlaceOfProject, Parameter, Several
from anyforge.engine.spelling import choose
from anyforge.errors import ToolError
from anyforge.forges.capabilities import SHARE_TICKET_NUMBERS
from anyforge.forges.locations import REFERENCE, Location, is_url, locate
from anyforge.results import Project
from anyforge.settings import Instance, Settings
from anyforge.structs import replace
from anyforge.text.names import quoted

ALL_PROJECTS = "*"
NO_FORGE = (
    "No forge is configured. Run `anyforge login URL`, or set GITLAB_URL and GITLAB_TOKEN in this server's environment "
    "(FORGEJO_URL and FORGEJO_TOKEN for Forgejo and Gitea), then restart it."
)


class CallTarget(Struct, frozen=True):
    """Hold the forge and project that a call is for, and every URL or reference that it gave."""

    instance: Instance
    project: Project | None
    project_is_default: bool
    urls_of_project: list[Location]
    urls_in_arguments: dict[str, Location]
    # By the list's name, then by the item as it was given.
    urls_in_paths: dict[str, dict[str, Location]]
    urls_in_numbers: list[tuple[Parameter, Location]]


def split_target(action: Action, given: Mapping[str, Any], settings: Settings) -> tuple[CallTarget, dict[str, Any]]:
    """Take the forge, the project and the URLs out of the arguments. Return them, and the arguments that are left."""
    plain = dict(given)
    forge, named_project, owner, repo = (_take(action, plain, name) for name in ("forge", PROJECT, "owner", "repo"))
    of_project = _project_locations(named_project, owner, repo, settings)
    in_arguments = {
        name: locate(plain.pop(name), settings.instances)
        for name, value in list(plain.items())
        if isinstance(value, str) and _is_a_location(action.parameters[name], value, settings)
    }
    in_paths = {
        parameter.name: files
        for parameter in action.marked(FileUrls)
        if (files := {item: locate(item, settings.instances) for item in _items(parameter, plain) if is_url(item)})
    }
    in_numbers = []
    for parameter in action.marked(Several):
        if pasted := list(filter(names_its_project, items := _items(parameter, plain))):
            in_numbers += [(parameter, locate(item, settings.instances)) for item in pasted]
            plain[parameter.name] = [item for item in items if item not in pasted]
    listed = [*(each for files in in_paths.values() for each in files.values()), *(each for _, each in in_numbers)]
    locations = [*of_project, *in_arguments.values(), *listed]
    instance = _choose_instance(forge, locations, settings)
    _check_sigils(action, plain, instance)
    project, default = _one_project(locations), None
    # A group's URL stands in place of a project.
    is_open = not project and named_project != ALL_PROJECTS and not any(each.selections for each in locations)
    if is_open and PROJECT in action.parameters and instance.default_project:
        default = locate(instance.default_project, [instance]).project
    return CallTarget(
        instance, project or default, bool(default), of_project, in_arguments, in_paths, in_numbers
    ), plain


def single_of(action: Action, parameter: Parameter) -> Parameter:
    """Return the parameter that a `Several` list repeats, or else the parameter itself."""
    return action.parameters[several.of] if (several := parameter.marker(Several)) else parameter


def _take(action: Action, given: dict[str, Any], name: str) -> str | None:
    if name not in given or (name != PROJECT and name in action.parameters):
        return None
    taken: str | None = convert(Parameter(name, str), given.pop(name))
    return taken


def _items(parameter: Parameter, given: Mapping[str, Any]) -> list[str]:
    return convert(replace(parameter, type=list[str]), given.get(parameter.name)) or []


def _is_a_location(parameter: Parameter, value: str, settings: Settings) -> bool:
    if parameter.takes_from_url("number"):
        return names_its_project(value)
    if not parameter.from_urls or not is_url(value):
        return False
    return not parameter.marker(InPlaceOfProject) or _is_page_in_a_namespace(value, settings)


def _project_locations(project: str | None, owner: str | None, repo: str | None, settings: Settings) -> list[Location]:
    """Parse the arguments that name the project.

    `owner` with `repo` stands for it, and either alone may be the whole of it.
    """
    named = [project]
    if owner and repo and not is_url(owner) and not is_url(repo):
        named.append(f"{owner}/{repo}")
    else:
        wholes = [half for half in (owner, repo) if half and (is_url(half) or not (owner and repo))]
        named += wholes
        for whole in filter(is_url, wholes):
            path = f"/{locate(whole, settings.instances).project}/".casefold()
            if any(f"/{unquote(half)}/".casefold() not in path for half in (owner, repo) if half and not is_url(half)):
                raise ToolError("owner and repo contradict each other. Give the URL alone.")
    return [locate(text, settings.instances) for text in named if text and text != ALL_PROJECTS]


def _choose_instance(name: str | None, locations: list[Location], settings: Settings) -> Instance:
    by_name = {instance.name: instance for instance in settings.instances}
    chosen = {location.instance.name for location in locations if location.instance}
    if name:
        try:
            chosen.add(choose(name, by_name))
        except ValueError as error:
            raise ToolError(f"forge cannot be {quoted(name)}: {error}.") from None
    if len(chosen) > 1:
        raise ToolError(f"The arguments contradict each other: they name the forges {' and '.join(sorted(chosen))}.")
    if len(by_name) == 1:
        return settings.instances[0]
    if only := next(iter(chosen), settings.default_instance):
        return by_name[only]
    raise ToolError(f"Several forges are configured. Pass forge ({', '.join(by_name)}), or give the project as a URL.")


def _one_project(locations: list[Location]) -> Project | None:
    projects = {location.project.casefold(): location.project for location in locations if location.project}
    if len(projects) > 1:
        raise ToolError(f"The arguments contradict each other: they name the projects {' and '.join(projects)}.")
    return next(iter(projects.values()), None)


def _is_page_in_a_namespace(url: str, settings: Settings) -> bool:
    """Tell whether a URL is a page inside a namespace, such as its issues. The namespace's own page only names it."""
    try:
        return "namespace" in locate(url, settings.instances).parts
    except ToolError:
        return False


def names_its_project(number: str) -> bool:
    return is_url(number) or ("/" in number and bool(REFERENCE.fullmatch(number)))


SIGIL = re.compile(r"([#!])([0-9]{1,18})")


def _check_sigils(action: Action, given: dict[str, Any], instance: Instance) -> None:
    for name, value in given.items():
        links = single_of(action, action.parameters[name]).from_urls
        kinds = {link.kind for link in links if link.key == "number"}
        for sigil, digits in SIGIL.findall(str(value)) if kinds else ():
            if (kind := sigil_kind(sigil, kinds, instance)) and kind not in kinds:
                raise ToolError(
                    f"{sigil}{digits} names {with_article(kind)}, but this action takes {with_article(kinds.pop())}."
                )


def sigil_kind(sigil: str, wanted: set[Any], instance: Instance) -> str | None:
    if (
        sigil == "#"
        and SHARE_TICKET_NUMBERS.of_family(instance.family)
        and "merge_request" in wanted
        and "issue" not in wanted
    ):
        return "merge_request"
    return {"#": "issue", "!": "merge_request"}.get(sigil)


def with_article(kind: str) -> str:
    return f"{'an' if kind[0] in 'ai' else 'a'} {kind.replace('_', ' ')}"
