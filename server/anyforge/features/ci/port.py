from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable, Iterable
from contextlib import AbstractAsyncContextManager
from typing import Any, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import asdict

from anyforge.client.paging import Rows
from anyforge.errors import NotFound, or_not_found
from anyforge.features.ci.archives import Archive
from anyforge.results import Listing, Paging, Project, Result, Setback
from anyforge.text.times import timestamp

Status = Literal["failed", "success", "running", "pending", "canceled"]
WORST_FIRST = ("failed", "running", "pending", "canceled", "manual", "success", "skipped")
ACTIVE = ("running", "pending")
UNSUCCESSFUL = ("failed", "canceled")
# The state of CI that the token may not read.
HIDDEN = "hidden"


def rank(status: str) -> int:
    return WORST_FIRST.index(status if status in WORST_FIRST else "pending")


def worst(statuses: Iterable[str]) -> str:
    return min(statuses, key=rank, default="pending")


def setback_of(status: str) -> Setback | None:
    """Return what keeps CI of this status from counting as passed, if anything."""
    if status in UNSUCCESSFUL:
        return "ci_failed"
    return None if status == "success" else "ci_unfinished"


def seconds_between(start: str | None, end: str | None) -> int | None:
    began, ended = timestamp(start), timestamp(end)
    return round((ended - began).total_seconds()) if began and ended else None


T = TypeVar("T")


def of_pipeline(pipeline_id: int, request: Awaitable[T]) -> Awaitable[T]:
    return or_not_found(request, str(no_such_pipeline(pipeline_id)))


def of_job(job_id: int, request: Awaitable[T], hint: str = "") -> Awaitable[T]:
    return or_not_found(
        request, f"Job {job_id} not found in this project. browse_pipelines get gives each job_id.{hint}"
    )


def no_such_pipeline(pipeline_id: int) -> NotFound:
    return NotFound(
        f"Pipeline {pipeline_id} not found. Its id is the number in its URL; browse_pipelines list shows those that "
        "this token can reach."
    )


class CiState(Result, kw_only=True):
    # One of WORST_FIRST, or HIDDEN.
    status: str
    pipeline_id: int | None = None
    # The checks that failed, where the forge names them in the same reply.
    failed: list[str] | None = None
    # Each check's status by its name, where the forge gives them. A status may also be `warning`.
    checks: dict[str, str] | None = None


class Artifact(Struct, frozen=True, kw_only=True):
    """Describe an archive of files that a job left."""

    project: Project
    id: int
    name: str
    # None for Actions, which do not say which job left it.
    job_id: int | None = None
    size: int | None = None
    expires: str | None = None
    expired: bool = False


class Job(Struct, frozen=True, kw_only=True):
    id: int | None = None
    name: str = ""
    status: str = "pending"
    # Only a job has a log. A trigger starts another pipeline, and an external one is a commit status.
    kind: Literal["job", "trigger", "external"] = "job"
    stage: str | None = None
    allow_failure: bool = False
    seconds: int | None = None
    started: str | None = None
    # How long it waited for a runner, in seconds.
    queued: int | None = None
    coverage: float | None = None
    # What a runner must have, while the job waits for one.
    tags: tuple[str, ...] = ()
    # It is pending until something else happens: another job ends, or a person acts.
    is_blocked: bool = False
    # It failed without running, so it has no log.
    never_ran: bool = False
    # How many attempts came before this one.
    retries: int = 0
    # Set where a job is read or changed by itself.
    pipeline_id: int | None = None
    ref: str | None = None
    reason: str | None = None
    failed_step: str | None = None
    url: str | None = None
    downstream: "Pipeline | None" = None
    artifact: Artifact | None = None
    # The kinds of report that it left apart from its artifact, such as `junit`.
    reports: tuple[str, ...] = ()
    # It passed with a warning, which a rule that requires it may not accept.
    has_warned: bool = False
    note: str | None = None


class Pipeline(Struct, frozen=True, kw_only=True):
    project: Project
    # The number in its URL. The commit statuses of an external CI have none.
    id: int | None
    status: str
    # The id that the routes of Actions take in place of `id`.
    api_id: int | None = None
    # Its number in the project, by which alone GitLab's GraphQL finds a child pipeline.
    iid: int | None = None
    ref: str | None = None
    sha: str | None = None
    source: str | None = None
    workflow: str | None = None
    for_merge_request: bool = False
    # It is a fork's, and no maintainer has let it run yet. None where the forge does not say.
    awaits_approval: bool | None = None
    # It does not count for its ref's status, as a policy's scan does not.
    is_aside: bool = False
    # It ran before the latest commit of the merge request that was asked about.
    is_outdated: bool = False
    created: str | None = None
    # It came from a list that has none of the next three.
    lacks_times: bool = False
    seconds: int | None = None
    queued: int | None = None
    coverage: float | None = None
    attempt: int = 1
    url: str | None = None
    note: str | None = None
    # The forge has an `api_id` for it, but lists that only to the repository's owner.
    hides_api_id: bool = False

    def having(self, jobs: Iterable[Job], retried: Iterable[Job] = ()) -> "PipelineWithJobs":
        fields: dict[str, Any] = asdict(self) | {"jobs": tuple(jobs), "retried": tuple(retried)}
        return PipelineWithJobs(**fields)


class PipelineWithJobs(Pipeline, frozen=True, kw_only=True):
    jobs: tuple[Job, ...]
    # The earlier attempts of its jobs, oldest first, where the forge keeps them as jobs of their own.
    retried: tuple[Job, ...] = ()


class PipelineRef(Struct, frozen=True):
    """Name the branch, tag, commit or merge request that pipelines ran for. It need not exist any more."""

    kind: Literal["branch", "tag", "commit", "merge_request"]
    # A short name, a full sha or a number.
    name: str
    # A time before which none of its pipelines ran.
    since: str | None = None
    # Set for a tag whose bare name is a branch's too.
    note: str | None = None

    @property
    def whole(self) -> str:
        """Return the full ref, such as refs/heads/main, which cannot be taken for a tag of the same name."""
        return f"refs/{'tags' if self.kind == 'tag' else 'heads'}/{self.name}"


def workflow_path(typed: str) -> str:
    """Return the part of a typed path that lies inside the workflows' folder."""
    return f"/{typed.removeprefix('./')}".split("/workflows/", 1)[-1].removeprefix("/")


def is_workflow(typed: str, file: str | None) -> bool:
    """Tell whether a caller's word names a workflow's file, in any case and with or without folder and extension."""
    path = (file or "").casefold()
    name = path if "/" in typed else path.rpartition("/")[2]
    return workflow_path(typed).casefold() in (name, name.rpartition(".")[0])


class PipelineFilter(Struct, frozen=True):
    status: Status | None = None
    workflow: str | None = None

    def keeps(self, pipeline: Pipeline) -> bool:
        is_of_workflow = not self.workflow or is_workflow(self.workflow, pipeline.workflow)
        return is_of_workflow and self.status in (None, pipeline.status)


ANY_PIPELINE = PipelineFilter()


class Attempt(Struct, frozen=True):
    """Pair one attempt of a job with its pipeline. The job has no id where the forge's list does not tell it."""

    job: Job
    pipeline: Pipeline
    date: str | None


class NewPipeline(Struct, frozen=True):
    ref: PipelineRef
    sha: str
    workflow: str | None
    inputs: dict[str, str]
    variables: dict[str, str]


class FailedTest(Struct, frozen=True):
    name: str
    file: str | None
    output: str


class TestReport(Struct, frozen=True):
    total: int
    failed: int
    first_failures: list[FailedTest]


class Lint(Result, kw_only=True):
    valid: bool
    errors: list[str] | None = None
    warnings: list[str] | None = None
    note: str | None = None

    def setback(self) -> Setback | None:
        return None if self.valid else "ci_failed"


class Pipelines(ABC):
    """Read and control a forge's CI. Lists are newest first."""

    @abstractmethod
    async def ci_state(self, project: Project, ref: str) -> CiState | None:
        """Return the CI status of a branch, a tag or a full sha, in one round trip. Return None if no CI ran."""

    async def prepare(self) -> None:
        """Learn what later reads must know of the forge. Run beside another read, it saves them a round trip."""
        return

    async def recent(self, project: Project) -> list[Pipeline]:
        """Return the project's last few pipelines, to read beside a ref.

        Return none where a commit's older ones count too.
        """
        return []

    @abstractmethod
    async def list_pipelines(
        self, project: Project, paging: Paging, origin: PipelineRef | None, wanted: PipelineFilter
    ) -> Listing[Pipeline]: ...

    @abstractmethod
    async def requests_from(self, project: Project, branch: str) -> list[PipelineRef]:
        """Return a branch's merge requests, on a forge where the branch's own list lacks their pipelines."""

    @abstractmethod
    async def of_commit(self, project: Project, sha: str, branch: str | None = None) -> list[Pipeline]:
        """Return the pipelines that count for a commit's status. `branch` is one that stands at the commit."""

    @abstractmethod
    async def of_merge_request(self, project: Project, number: int) -> list[Pipeline]: ...

    @abstractmethod
    async def get_job(self, project: Project, job_id: int) -> Job:
        """Return a job with its `pipeline_id`, even if it has since been retried."""

    @abstractmethod
    def attempts(self, project: Project, ref: str | None) -> Rows[Attempt]:
        """List the attempts of all jobs. `ref` only narrows the list, on a forge that can."""

    async def request_refs(self, project: Project, branch: str) -> list[str]:
        """Return the refs on which a branch's merge requests lately ran, on a forge whose jobs name those."""
        return []

    async def with_times(self, pipeline: Pipeline) -> Pipeline:
        """Return a pipeline with its times and coverage, if the list that it came from lacks them."""
        return pipeline

    async def ignored_workflows(self, project: Project, origin: PipelineRef, sha: str | None) -> list[str]:
        """Say what is wrong in each workflow that is too broken for the forge to make even a failed run of it."""
        return []

    @abstractmethod
    async def get_pipeline(self, project: Project, pipeline_id: int) -> PipelineWithJobs: ...

    @abstractmethod
    async def job_at(self, project: Project, pipeline_id: int, index: int) -> Job:
        """Return the job that the two numbers in the URL of an Actions job name."""

    @abstractmethod
    async def with_jobs(self, pipeline: Pipeline) -> PipelineWithJobs: ...

    @abstractmethod
    def open_log(
        self, project: Project, job: Job, attempt: int | None = None
    ) -> AbstractAsyncContextManager[AsyncIterator[bytes]]:
        """Stream a job's log. Send nothing else while it is open."""

    async def test_report(self, pipeline: Pipeline, job: Job) -> TestReport | None:
        """Return a job's test report, if the forge has one."""
        return None

    @abstractmethod
    async def artifacts(self, pipeline: PipelineWithJobs) -> Listing[Artifact]:
        """List all of a pipeline's artifacts."""

    async def artifacts_of_job(self, project: Project, job_id: int) -> Listing[Artifact] | None:
        """Return one job's artifacts, or None if the forge does not say which job left each."""
        return None

    @abstractmethod
    def open_artifact(self, artifact: Artifact) -> AbstractAsyncContextManager[Archive]: ...

    @abstractmethod
    async def lint(self, project: Project, ref: str | None, content: str | None) -> Lint:
        """Validate a CI configuration: `content`, or else the project's own at `ref`."""

    @abstractmethod
    async def run_for_request(self, project: Project, number: int) -> Pipeline: ...

    @abstractmethod
    async def run(self, project: Project, launch: NewPipeline) -> Pipeline: ...

    @abstractmethod
    async def play_job(self, project: Project, job_id: int, variables: dict[str, str]) -> Job: ...

    @abstractmethod
    async def retry(self, project: Project, pipeline_id: int) -> Pipeline: ...

    @abstractmethod
    async def retry_job(self, project: Project, job_id: int) -> Job: ...

    @abstractmethod
    async def cancel(self, project: Project, pipeline_id: int) -> Pipeline: ...

    @abstractmethod
    async def cancel_job(self, project: Project, job_id: int) -> Job: ...
