from anyforge.errors import ForgeError, ToolError, Unsupported
from anyforge.forges.gitlab.base import GitLabAdapter
from anyforge.forges.http.policy import NO_PROJECT
from anyforge.ports.common import Listing, Paging
from anyforge.ports.iterations import USE_MILESTONES, Iteration, IterationFilter, Iterations
from anyforge.ports.namespaces import Namespaces
from anyforge.text.names import quoted
from anyforge_api.gitlab import calls, models

STATES = {1: "upcoming", 2: "current", 3: "closed"}


class Adapter(GitLabAdapter, Iterations):
    async def list_iterations(self, group: str, wanted: IterationFilter, paging: Paging) -> Listing[Iteration]:
        call = calls.list_iterations(
            group, state=wanted.state, search=wanted.search, include_ancestors=wanted.include_ancestors
        )
        try:
            return await self.rows(call, NO_PROJECT).map(_row).page(paging)
        except ForgeError as error:
            if error.status not in (403, 404) or "scope" in error.detail:
                raise
            # Without the feature the route is missing or forbidden; only a missing group is named in the reply.
            if "Group Not Found" in error.detail:
                namespace = await self.forge.port(Namespaces).find_namespace(group)
                cause = "is a user, and only groups have iterations" if namespace else "was not found"
                raise ToolError(f"Group {quoted(group)} {cause}. browse_namespaces list gives your groups.") from None
            raise Unsupported(
                f"GitLab answered {error.status}: iterations need Premium or Ultimate, and access to the group. "
                + USE_MILESTONES
            ) from None


def _row(iteration: models.Iteration) -> Iteration:
    return Iteration(
        id=iteration.id,
        state=STATES.get(iteration.state or 0),
        start_date=iteration.start_date,
        due_date=iteration.due_date,
        title=iteration.title,
    )
