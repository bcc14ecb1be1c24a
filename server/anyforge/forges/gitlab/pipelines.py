import re

from anyforge.errors import ForgeError
from anyforge.forges.gitlab.base import GitLabAdapter
from anyforge.ports.common import Project
from anyforge.ports.pipelines import CiState, Pipelines
from anyforge_api.gitlab import calls

FULL_SHA = re.compile(r"[0-9a-f]{40}|[0-9a-f]{64}")
WAITING = ("created", "waiting_for_resource", "waiting_for_callback", "preparing", "scheduled")
STATUSES = dict.fromkeys(WAITING, "pending") | {"canceling": "canceled"}


class Adapter(GitLabAdapter, Pipelines):
    async def ci_state(self, project: Project, ref: str) -> CiState | None:
        by_sha = bool(FULL_SHA.fullmatch(ref))
        call = calls.list_pipelines(project, sha=ref if by_sha else None, ref=None if by_sha else ref, per_page=1)
        try:
            found = await self.send(call)
        except ForgeError as error:
            if error.status == 403:
                return None
            raise
        return CiState(status=status_of(found[0].status), pipeline_id=found[0].id) if found else None


def status_of(word: str | None) -> str:
    return STATUSES.get(word or "", word or "pending")
