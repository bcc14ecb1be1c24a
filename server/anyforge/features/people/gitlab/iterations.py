from collections.abc import Awaitable
from typing import TypeVar

from anyforge.client.allowlist import NO_PROJECT
from anyforge.errors import Denied, ForgeError, MissingScope, ToolError, Unsupported
from anyforge.features.people.port.iterations import Iteration, IterationFilter, Iterations, IterationState
from anyforge.forges.capabilities import LIST_ITERATIONS
from anyforge.forges.gitlab.adapter import GitLabAdapter
from anyforge.results import Listing, Paging, Project
from anyforge.text.names import quoted
from anyforge_api.gitlab import calls, models

T = TypeVar("T")
STATES = {1: "upcoming", 2: "current", 3: "closed"}


class GitLabIterations(GitLabAdapter, Iterations):
    async def list_iterations(self, group: str, wanted: IterationFilter, paging: Paging) -> Listing[Iteration]:
        call = calls.list_iterations(
            group, state=wanted.state, search=wanted.search, include_ancestors=wanted.include_ancestors
        )
        return await self._explained(group, self.rows(call, NO_PROJECT).map(iteration_of).page(paging))

    async def usable_iterations(self, place: Project, state: IterationState, *, is_group: bool) -> list[Iteration]:
        if is_group:
            rows = self.rows(calls.list_iterations(place, state=state, include_descendants=True), NO_PROJECT)
        else:
            rows = self.rows(calls.list_project_iterations(place, state=state))
        return await self._explained(place, rows.map(iteration_of).all())

    async def _explained(self, group: str, read: Awaitable[T]) -> T:
        try:
            return await read
        except ForgeError as error:
            if not isinstance(error, Denied) or isinstance(error, MissingScope) or "Project Not Found" in error.detail:
                raise
            # Without the feature the route is missing or forbidden; only a missing group is named in the reply.
            if "Group Not Found" in error.detail:
                namespace = await self.ports.namespaces.find_namespace(group)
                cause = "is a user, and only groups have iterations" if namespace else "was not found"
                raise ToolError(f"Group {quoted(group)} {cause}. browse_namespaces list gives your groups.") from None
            raise Unsupported(
                f"GitLab answered {error.status}: iterations need Premium or Ultimate, and access to the group. "
                + LIST_ITERATIONS.advice
            ) from None


def iteration_of(iteration: models.Iteration) -> Iteration:
    return Iteration(
        id=iteration.id,
        state=STATES.get(iteration.state or 0),
        start_date=iteration.start_date,
        due_date=iteration.due_date,
        title=iteration.title,
    )
