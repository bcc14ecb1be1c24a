from abc import ABC, abstractmethod

from anyforge.ports.common import Project, Result


class CiState(Result, kw_only=True):
    status: str
    """success, failed, running, pending, canceled, skipped or manual."""
    pipeline_id: int | None = None
    failed: list[str] | None = None
    """The checks that failed, where the forge names them in the same reply."""


class Pipelines(ABC):
    @abstractmethod
    async def ci_state(self, project: Project, ref: str) -> CiState | None:
        """Of a branch, a tag or a full sha, in one round trip. None where no CI ran or it cannot be seen."""
