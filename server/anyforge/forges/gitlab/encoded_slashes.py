"""Reach GitLab through a proxy that decodes %2F, so that a path with a slash in a name matches no route."""

from anyforge.client.allowlist import NO_PROJECT
from anyforge.client.graphql import GraphQLOperation
from anyforge.client.routes import Encoded
from anyforge.client.sender import Sender
from anyforge.errors import NotFound
from anyforge.forges.gitlab.graphql import AtPath, number_in
from anyforge.forges.gitlab.schema import Data
from anyforge_api.gitlab import calls

# No namespace can have this name. Being encoded already, it is not itself taken for a call that needs the way round.
NO_SUCH_PROJECT = Encoded("-%2Fnone")


PROJECT_ID = GraphQLOperation(__package__, "project_id.graphql", AtPath, Data)


class GitLabSlashWorkaround:
    def __init__(self, sender: Sender) -> None:
        self._sender = sender

    async def is_needed(self) -> bool:
        """Ask for a project that cannot exist. GitLab says so, unless the request never reaches that route."""
        try:
            await self._sender.unchecked_reply(calls.get_project(NO_SUCH_PROJECT))
        except NotFound as error:
            return error.is_about_the_route
        return False

    async def id_of(self, path: str) -> str | None:
        """Look up a project's id through GraphQL, which takes the path in a body that no proxy rewrites."""
        found = await PROJECT_ID.send(self._sender, AtPath(path), NO_PROJECT)
        return str(number_in(found.project.id)) if found.project else None
