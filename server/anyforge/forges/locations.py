"""Work out what a project id, path, clone URL or web URL points at."""

import re
from collections.abc import Iterable
from urllib.parse import SplitResult, parse_qsl, unquote, urlsplit

from msgspec import Struct

from anyforge import limits
from anyforge.errors import ToolError
from anyforge.forges.forgejo import urls as forgejo
from anyforge.forges.gitlab import urls as gitlab
from anyforge.forges.urls import Grammar, Parts, UrlKind
from anyforge.results import Project
from anyforge.settings import Family, Instance
from anyforge.text.names import quoted

SCP_STYLE = re.compile(r"[\w.-]+@([\w.-]+):/?(.+)")
PROJECT_PATH = re.compile(r"[0-9]{1,18}|[\w.+-]+(/[\w.+-]+)+", re.ASCII)
REFERENCE = re.compile(r"(.+)([#!])([0-9]{1,18})")
LINES = re.compile(r"L([0-9]{1,9})(?:-L?([0-9]{1,9}))?")
COMMENT = re.compile(r"(?:note_|issuecomment-)([0-9]{1,18})")
TRACKING = re.compile(r"utm_\w+|fbclid|gclid|lang|_")
DEFAULT_PORTS = {"http": 80, "https": 443}

GRAMMARS: dict[Family, Grammar] = {"gitlab": gitlab.GRAMMAR, "forgejo": forgejo.GRAMMAR}


class Location(Struct, frozen=True):
    project: Project | None
    instance: Instance | None = None
    kind: UrlKind | None = None
    parts: Parts = {}
    # How the URL writes each part that narrows what is asked for. A key that `parts` lacks cannot be applied.
    selections: Parts = {}


class UnknownHost(ToolError):
    pass


def is_url(text: str) -> bool:
    return text.lstrip()[:8].lower().startswith(("http://", "https://"))


def locate(text: str, instances: Iterable[Instance]) -> Location:
    """Parse a project's id, path or URL. Nothing is fetched: a URL only selects one of the configured instances."""
    if len(text) > limits.NAME_CHARACTERS:
        raise ToolError(f"A URL is at most {limits.NAME_CHARACTERS} characters long.")
    text = text.strip().removeprefix("<").removesuffix(">")
    if scp := SCP_STYLE.fullmatch(text):
        text = f"ssh://{scp[1]}/{scp[2]}"
    elif any(text.lower().startswith(f"{site.netloc.lower()}/") for instance in instances for site in _sites(instance)):
        # A bare host name such as "gitlab" is more likely to be a group.
        text = f"//{text}" if re.match(r"[^/]*[.:]", text) else text
    if "://" in text or text.startswith("//"):
        return _locate_url(text, instances)
    if reference := REFERENCE.fullmatch(text):
        kind: UrlKind = "issue" if reference[2] == "#" else "merge_request"
        return Location(_project(reference[1]), kind=kind, parts={"number": reference[3], "sigil": reference[2]})
    return Location(_project(text))


def _project(text: str) -> Project:
    path = unquote(text).strip("/").removesuffix(".wiki.git").removesuffix(".git")
    if not PROJECT_PATH.fullmatch(path) or {".", ".."} & set(path.split("/")):
        raise ToolError(f"{quoted(text)} is not a project. Give its id, its path (owner/name) or a URL inside it.")
    return Project(path)


def _locate_url(text: str, instances: Iterable[Instance]) -> Location:
    try:
        url = urlsplit(text)
        matches = [(instance, path) for instance in instances if (path := path_on(instance, url)) is not None]
    except ValueError:
        raise ToolError("That is not a valid URL.") from None
    if not matches:
        known = ", ".join(instance.url for instance in instances)
        raise UnknownHost(
            f"The URL's host {quoted(url.hostname)} or path is not a configured forge. Configured: {known}. "
            "Another name for one of these goes in GITLAB_ALIASES or FORGEJO_ALIASES."
        )
    instance, path = min(matches, key=lambda match: len(match[1]))
    grammar = GRAMMARS[instance.family]
    named, rest, holder = grammar.split(path.strip("/"), url.query)
    project = None if named is None else _project(named)
    # Two accounts on one site: the URL cannot tell them apart.
    only = instance if sum(other.url == instance.url for other, _ in matches) == 1 else None
    of_holder = {key: f"the group {name}" for key, name in holder.items()}
    # A project's own URL is no page, and compiling the patterns would slow every command in a checkout.
    for page in grammar.pages if rest else ():
        if match := re.fullmatch(page.pattern, rest):
            decode = str if page.kind in grammar.kept_encoded else unquote
            parts = holder | page.fixed | {key: decode(value) for key, value in match.groupdict().items()}
            asked, written = _query(grammar, page.kind, url.query)
            selections = of_holder | dict.fromkeys(page.selects, f"/{rest}") | written
            return Location(project, only, page.kind, parts | asked | _fragment(url.fragment), selections)
    # An unknown page such as /environments/3 shows one thing of many, while /activity or /settings/keys does not.
    unknown = {"unknown": f"/{rest}"} if "/" in rest and not rest.startswith("settings/") else {}
    return Location(project, only, selections=of_holder | unknown | _query(grammar, "other", url.query)[1])


def _query(grammar: Grammar, kind: UrlKind, query: str) -> tuple[Parts, Parts]:
    """Return the parts that a query supplies, and how it writes each thing that it selects."""
    parts: Parts = {}
    written: Parts = {}
    for given, value in parse_qsl(query):
        name = given.removesuffix("[]")
        if reader := grammar.queries.get(kind, {}).get(name):
            supplied = reader(value)
        elif re.fullmatch(grammar.looks, name) or TRACKING.fullmatch(name) or (name, value) == ("page", "1"):
            continue
        else:
            supplied = None
        if supplied and "labels" in supplied and "labels" in parts:
            supplied = {"labels": f"{parts['labels']},{value}"}
        elif supplied is None or any(parts.get(key, part) != part for key, part in supplied.items()):
            written[f"?{name}"] = f"{given}={value}"
            continue
        parts |= supplied
        written |= dict.fromkeys(supplied.keys() - {"ref_type"}, f"{given}={value}")
    return parts, written


def _sites(instance: Instance) -> list[SplitResult]:
    return [urlsplit(name if "://" in name else f"//{name}") for name in (instance.url, *instance.aliases)]


def path_on(instance: Instance, url: SplitResult) -> str | None:
    """Return the URL's path below the forge's root, if it is on this forge under any of its names."""
    for site in _sites(instance):
        if url.hostname != site.hostname:
            continue
        if url.scheme in ("ssh", "git", "git+ssh"):
            return url.path
        if not site.scheme:
            # A bare host stands for the forge on any port, with or without its sub-path.
            root = urlsplit(instance.url).path
            return url.path.removeprefix(root) if f"{url.path}/".startswith(f"{root}/") else url.path
        if (
            site.scheme != "ssh"
            and _named_port(url) == _named_port(site)
            and f"{url.path}/".startswith(f"{site.path}/")
        ):
            return url.path.removeprefix(site.path)
    return None


def _named_port(url: SplitResult) -> int | None:
    return None if url.port == DEFAULT_PORTS.get(url.scheme) else url.port


def _fragment(fragment: str) -> dict[str, str]:
    if lines := LINES.fullmatch(fragment):
        return {"start_line": lines[1], "end_line": lines[2] or lines[1]}
    return {"comment_id": comment[1]} if (comment := COMMENT.fullmatch(fragment)) else {}
