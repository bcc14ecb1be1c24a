from anyforge.errors import Unsupported
from anyforge.forges.forgejo.base import ForgejoAdapter
from anyforge.ports.common import Listing, Paging
from anyforge.ports.iterations import USE_MILESTONES, Iteration, IterationFilter, Iterations


class Adapter(ForgejoAdapter, Iterations):
    async def list_iterations(self, group: str, wanted: IterationFilter, paging: Paging) -> Listing[Iteration]:
        raise Unsupported(f"Forgejo and Gitea have no iterations. {USE_MILESTONES}")
