from anyforge.errors import ForgeError
from anyforge.forges.forgejo.base import ForgejoAdapter, owner_and_name
from anyforge.ports.common import Project
from anyforge.ports.pipelines import CiState, Pipelines
from anyforge_api.forgejo import calls

STATUSES = {"failure": "failed", "error": "failed", "warning": "success"}
WORST_FIRST = ("failed", "pending", "success", "skipped")


class Adapter(ForgejoAdapter, Pipelines):
    async def ci_state(self, project: Project, ref: str) -> CiState | None:
        call = calls.get_combined_status(*owner_and_name(project), ref)
        try:
            # The reply's own state and total cover only its page.
            found = await self.rows_in(call, lambda combined: combined.statuses, counted=False).all()
        except ForgeError as error:
            if error.status in (403, 404):
                return None
            raise
        checks = {check.context or "": STATUSES.get(check.status or "", check.status) for check in found}
        worst = next((status for status in WORST_FIRST if status in checks.values()), None)
        failed = [name for name, status in checks.items() if status == "failed"]
        return CiState(status=worst, failed=failed) if worst else None
