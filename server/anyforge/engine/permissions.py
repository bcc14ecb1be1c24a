"""Hold one call to the rules of ANYFORGE_DENY and ANYFORGE_ASK."""

from anyforge.errors import NotPermitted
from anyforge.forges.connection import Connection
from anyforge.results import Project
from anyforge.settings import Kind


class Permissions:
    """Gather what one call does. A handler adds what only the forge can tell, before its first write."""

    def __init__(self, connection: Connection) -> None:
        self._connection, self._settings = connection, connection.settings
        # What the call does, in words, for each of its kinds.
        self.kinds: dict[Kind, str] = {}

    def does(self, kind: Kind, what: str = "") -> None:
        """Give the call a kind, and refuse it if that is denied. `what` ends the sentence "It ..." for the person."""
        self.kinds[kind] = what or self.kinds.get(kind, "")
        if kind in self._settings.deny:
            because = f"It {what}, and " if what else ""
            raise NotPermitted(f"{because}ANYFORGE_DENY forbids {kind}. Nothing was written.")

    async def writes_branch(self, project: Project, branch: str, *, rewrites: bool = False) -> None:
        """Give the call the kinds of moving a branch: `push` for the default one, and `delete` if it `rewrites`."""
        if rewrites:
            self.does("delete", f"rewrites the branch {branch}")
        is_watched = "push" in (*self._settings.deny, *self._settings.ask)
        if is_watched and (await self._connection.ports.projects.get_project(project)).default_branch in (branch, None):
            self.does("push", f"changes {branch}, the default branch of {project}")
