from anyforge.features.people.port.iterations import Iteration, IterationFilter, Iterations, IterationState
from anyforge.forges.adapter import BaseAdapter
from anyforge.forges.capabilities import LIST_ITERATIONS
from anyforge.results import Listing, Paging, Project


class ForgejoIterations(BaseAdapter, Iterations):
    async def list_iterations(self, group: str, wanted: IterationFilter, paging: Paging) -> Listing[Iteration]:
        raise await self.connection.refusal(LIST_ITERATIONS)

    async def usable_iterations(self, place: Project, state: IterationState, *, is_group: bool) -> list[Iteration]:
        raise await self.connection.refusal(LIST_ITERATIONS)
