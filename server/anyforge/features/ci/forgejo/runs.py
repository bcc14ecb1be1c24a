"""Define the routes for workflow runs and their jobs, which Forgejo and Gitea serve in different words."""

import re
from abc import ABC, abstractmethod

from anyforge.client.paging import Rows
from anyforge.errors import ToolError
from anyforge.features.ci.port import Artifact, Job, Pipeline, PipelineRef, Status
from anyforge.forges.adapter import BaseAdapter
from anyforge.results import Project
from anyforge_api.forgejo import models
from anyforge_api.gitea import models as gitea_models

RUN_PAGE = re.compile(r"/actions/runs/(\d+)(?:/jobs/(\d+))?$")
STATUSES = {
    **dict.fromkeys(("failure", "error"), "failed"),
    **dict.fromkeys(("success", "warning"), "success"),
    **dict.fromkeys(("running", "in_progress"), "running"),
    **dict.fromkeys(("cancelled", "cancelling"), "canceled"),
    "skipped": "skipped",
}
NEEDING_JOBS_TOO = "The jobs that need it run again too."
AWAITS_APPROVAL = "It is a fork's, and starts only when a maintainer approves it on its page."


class Runs(BaseAdapter, ABC):
    """Call one product's routes for runs. A `run` is a pipeline that has its `api_id`."""

    workflow_folders: tuple[str, ...]
    # Why a list of artifacts may be empty although a job left some.
    no_artifacts: str | None = None

    @abstractmethod
    def matching(
        self, project: Project, origin: PipelineRef | None = None, status: Status | None = None
    ) -> Rows[Pipeline]: ...

    @abstractmethod
    async def in_url(self, project: Project, number: int) -> Pipeline | None:
        """Return the run whose web page has this number in its URL."""

    @abstractmethod
    async def jobs(self, run: Pipeline) -> list[Job] | None:
        """Return a run's jobs, or None if the server has no route for them."""

    async def retried(self, run: Pipeline, jobs: list[Job]) -> list[Job]:
        """Return the earlier attempts of a run's jobs, oldest first, where they have ids of their own."""
        return []

    @abstractmethod
    async def job(self, project: Project, job_id: int) -> Job:
        """Return a job with its `pipeline_id`."""

    @abstractmethod
    async def artifacts(self, run: Pipeline) -> list[Artifact]: ...

    @abstractmethod
    async def dispatch(self, project: Project, workflow: str, ref: PipelineRef, inputs: dict[str, str]) -> int | None:
        """Start a workflow, and return the new pipeline's id if that can be told."""

    @abstractmethod
    async def rerun(self, run: Pipeline) -> str | None:
        """Run a pipeline again. Return a note if that does more than run its failed and canceled jobs."""

    @abstractmethod
    async def rerun_job(self, project: Project, job_id: int) -> Job: ...


def not_ended(pipeline_id: int | None) -> ToolError:
    return ToolError(
        f"Pipeline {pipeline_id} has not ended, so it cannot run again yet. browse_pipelines get shows what still runs."
    )


def status_of(word: str | None) -> str:
    return STATUSES.get(word or "", "pending")


def run_number_in(url: str | None) -> int | None:
    return int(match[1]) if (match := RUN_PAGE.search(url or "")) else None


def whole_ref(origin: PipelineRef) -> str:
    return f"refs/pull/{origin.name}/head" if origin.kind == "merge_request" else origin.whole


def short_ref(ref: str) -> str:
    """Shorten a ref as Forgejo shows it: a branch's or tag's name, or a pull request's number."""
    return re.sub(r"^refs/pull/(.*)/head$", r"#\1", ref).removeprefix("refs/heads/").removeprefix("refs/tags/")


def is_from(origin: PipelineRef, run: Pipeline) -> bool:
    return run.sha == origin.name if origin.kind == "commit" else run.ref == short_ref(whole_ref(origin))


def artifact_of(project: Project, found: models.ActionArtifact | gitea_models.ActionArtifact) -> Artifact:
    return Artifact(
        project=project,
        id=found.id or 0,
        name=found.name or "",
        size=found.size_in_bytes,
        expires=found.expires_at,
        expired=bool(found.expired),
    )
