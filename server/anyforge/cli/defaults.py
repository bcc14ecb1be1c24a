"""Choose the default instance and project: as set, or else from the git checkout around the working directory."""

import os
import re
import subprocess
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from anyforge.client.allowlist import Allowlist
from anyforge.errors import SettingsError, ToolError
from anyforge.forges.locations import Location, locate
from anyforge.settings import Instance, Settings

NO_DEFAULT = "*"
GIT_SECONDS = 2
PREFERRED_REMOTES = ("origin", "upstream")


def with_defaults(settings: Settings, project: str | None, checkout: Path | None) -> Settings:
    if project == NO_DEFAULT:
        return replace(settings, instances=tuple(replace(i, default_project=None) for i in settings.instances))
    if project and settings.instances:
        settings = _with_named_project(settings, project)
    settings = replace(settings, instances=tuple(map(_checked, settings.instances)))
    return _with_checkout(settings, _remotes(checkout) if checkout and settings.instances else {})


def checkout_remote(folder: Path) -> str | None:
    return _preferred([*_remotes(folder).items()])


def current_branch(folder: Path) -> str | None:
    return _git(folder, "branch", "--show-current").strip() or None


def _located(text: str, instances: tuple[Instance, ...]) -> Location:
    try:
        return locate(text, instances)
    except ToolError as error:
        raise SettingsError(f"The default project is wrong: {error}") from None


def _checked(instance: Instance) -> Instance:
    if not instance.default_project or instance.default_project == NO_DEFAULT:
        return instance
    return replace(instance, default_project=_located(instance.default_project, (instance,)).project)


def _with_named_project(settings: Settings, project: str) -> Settings:
    owner = _located(project, settings.instances).instance
    name = owner.name if owner else settings.default_instance
    if not name and len(settings.instances) > 1:
        raise SettingsError("With several forges, give the default project as a URL, or set ANYFORGE_DEFAULT_INSTANCE.")
    instances = tuple(replace(i, default_project=project) if name in (None, i.name) else i for i in settings.instances)
    return replace(settings, instances=instances, default_instance=settings.default_instance or name)


def _with_checkout(settings: Settings, remotes: dict[str, str]) -> Settings:
    found = {instance.name: _projects_on(instance, remotes) for instance in settings.instances}
    instances = []
    for instance in settings.instances:
        project = instance.default_project or _preferred([*found[instance.name].items()])
        instances.append(replace(instance, default_project=None if project == NO_DEFAULT else project))
    home = _preferred([(remote, name) for name, projects in found.items() for remote in projects])
    placed = any(found.values()) or all(instance.default_project for instance in settings.instances)
    default = settings.default_instance or home
    is_at_home = any(i.default_project in found[i.name].values() for i in instances if i.name == default)
    return replace(
        settings,
        instances=tuple(instances),
        default_instance=default,
        default_is_checkouts=is_at_home or (bool(remotes) and not any(i.default_project for i in instances)),
        checkout_remote=None if placed else _preferred([*remotes.items()]),
    )


def _preferred(by_remote: list[tuple[str, str]]) -> str | None:
    """Return the value for origin, else upstream, else all the remotes, or None if those disagree."""
    for remotes in (*([name] for name in PREFERRED_REMOTES), dict(by_remote)):
        if values := {value for remote, value in by_remote if remote in remotes}:
            return values.pop() if len(values) == 1 else None
    return None


def _projects_on(instance: Instance, remotes: dict[str, str]) -> dict[str, str]:

    allowlist = Allowlist(instance)
    projects: dict[str, str] = {}
    for remote, url in remotes.items():
        with suppress(ToolError):
            place = locate(url, [instance])
            if place.instance and place.project and allowlist.allows(place.project):
                projects[remote] = place.project
    return projects


def _git(folder: Path, *arguments: str) -> str:
    """Return what git prints, or nothing outside a checkout."""
    try:
        folder = folder.absolute()
        if not any(os.path.exists(parent / ".git") for parent in (folder, *folder.parents)):
            return ""
        return subprocess.run(
            ["git", *arguments], cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, timeout=GIT_SECONDS
        ).stdout.decode(errors="replace")
    except (OSError, subprocess.TimeoutExpired):
        return ""


def _remotes(folder: Path) -> dict[str, str]:
    """Return a checkout's remotes by name. Git itself is asked, since it knows worktrees, includes and insteadOf."""
    rows = (line.split() for line in _git(folder, "remote", "-v").splitlines())
    return {row[0]: url for row in rows if row[2:3] == ["(fetch)"] and (url := _address(row[1]))}


def _address(remote: str) -> str | None:
    """Return a remote's URL without its credentials, or None for a local folder."""
    if url := re.fullmatch(r"(https?|ssh|git|git\+ssh)://(?:[^/]*@)?(.+)", remote):
        return f"{url[1]}://{url[2]}"
    scp_style = re.fullmatch(r"(?:[^/@]+@)?([\w.-]{2,}):(?!//)/?(.+)", remote)
    return f"ssh://{scp_style[1]}/{scp_style[2]}" if scp_style else None
