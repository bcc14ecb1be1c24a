"""Enforce the allowlist of projects, ANYFORGE_PROJECTS."""

import re
from collections.abc import Awaitable, Callable
from enum import Enum
from fnmatch import fnmatchcase

from anyforge.errors import OutsideAllowlist, ToolError
from anyforge.settings import Instance


class Unscoped(Enum):
    NO_PROJECT = "the reply holds no project's data, or its rows are filtered with `allows`"


NO_PROJECT = Unscoped.NO_PROJECT

# What a request touches beyond what its route shows: a project's path, or NO_PROJECT.
# Under an allowlist, a request whose route names no project and that declares no scope is refused.
Scope = str | Unscoped | None


def namespace_of_glob(entry: str) -> str | None:
    """Return the namespace that holds all that an allowlist entry can match: "" for the whole site, None for one
    project.
    """
    start, *rest = re.split(r"[*?[]", entry)
    return start.rpartition("/")[0] if rest else None


class Allowlist:
    """Decide which projects may be touched. It lives for one call, since a project can be renamed between calls."""

    def __init__(self, instance: Instance, path_by_id: Callable[[str], Awaitable[str | None]] | None = None) -> None:
        self._lists = [listed for listed in (instance.projects, *instance.further_allowlists) if listed]
        self._entries = [entry for listed in self._lists for entry in listed]
        self._path_by_id = path_by_id
        self._paths: dict[str, str | None] = {}

    def __bool__(self) -> bool:
        return bool(self._entries)

    def allows(self, path: str | None) -> bool:
        """Tell whether a project may be shown.

        Ask after the request that returned it, which resolves the allowlist's ids.
        """
        if not self._entries:
            return True
        if not path:
            return False
        return all(any(self._matches(entry, path.casefold()) for entry in listed) for listed in self._lists)

    def _matches(self, entry: str, path: str) -> bool:
        if entry.isdigit():
            return (self._paths.get(entry) or "").casefold() == path
        return fnmatchcase(path, entry.casefold())

    async def path_of(self, number: str) -> str | None:
        """Return the path of the project with this id, or None if the token cannot see it."""
        if number not in self._paths and self._path_by_id:
            self._paths[number] = await self._path_by_id(number)
        return self._paths.get(number)

    async def check(self, in_route: str | None, scope: Scope) -> None:
        touched = [project for project in (in_route, scope) if isinstance(project, str)]
        if not touched and scope is None:
            raise ToolError("This operation is not tied to one project, so ANYFORGE_PROJECTS does not allow it.")
        for number in filter(str.isdigit, (*self._entries, *touched)):
            await self.path_of(number)
        for project in touched:
            if not self.allows(self._paths.get(project, project)):
                allowed = "; and of those only: ".join(", ".join(listed) for listed in self._lists)
                raise OutsideAllowlist(f"That project is outside ANYFORGE_PROJECTS, which allows: {allowed}.")


def group_scope(group: str) -> str:
    """Return the allowlist scope of a group's own data, which is allowed only where every project in it is."""
    return f"{group}/*"
