"""Convert GitLab's pipelines and jobs to ours."""

from anyforge.features.ci.port import Artifact, Job, Pipeline, seconds_between
from anyforge.results import Project
from anyforge.structs import replace
from anyforge_api.gitlab import models

WAITING = ("created", "waiting_for_resource", "waiting_for_callback", "preparing", "scheduled")
STATUSES = dict.fromkeys(WAITING, "pending") | {"canceling": "canceled"}
# GitLab calls these sources dangling, and leaves them out of a ref's status.
ASIDE = (
    "webide",
    "parent_pipeline",
    "ondemand_dast_scan",
    "ondemand_dast_validation",
    "security_orchestration_policy",
    "container_registry_push",
    "duo_workflow",
    "pipeline_execution_policy_schedule",
)
# The kinds of a job's file that are no report.
NO_REPORTS = ("archive", "metadata", "trace", "metrics_referee", "network_referee", "annotations")
# The routes of one job, but for retry and play, do not know trigger jobs.
IF_A_TRIGGER = " For a trigger job, which has no log, pass the pipeline_id in its row instead."

AnyPipeline = models.CiPipelineBasic | models.CiPipeline | models.CiPipelineWithMetadata


def status_of(word: str | None) -> str:
    return STATUSES.get(word or "", word or "pending")


def pipeline_of(project: Project, found: AnyPipeline) -> Pipeline:
    pipeline = Pipeline(
        project=project,
        id=found.id,
        iid=found.iid,
        status=status_of(found.status),
        ref=found.ref,
        sha=found.sha,
        source=found.source,
        for_merge_request=found.source == "merge_request_event",
        is_aside=found.source in ASIDE,
        created=found.created_at,
        url=found.web_url,
    )
    if isinstance(found, models.CiPipelineBasic):
        return replace(pipeline, lacks_times=True)
    return replace(
        pipeline,
        seconds=found.duration,
        queued=found.queued_duration,
        coverage=float(found.coverage) if found.coverage else None,
        note=found.yaml_errors and f"Its configuration is invalid: {found.yaml_errors}",
    )


def job_of(found: models.CiJob | models.CiJobBasic | models.CiBridge) -> Job:
    return Job(
        id=found.id,
        name=found.name or "",
        status=status_of(found.status),
        stage=found.stage,
        allow_failure=bool(found.allow_failure),
        seconds=seconds_between(found.started_at, found.finished_at),
        queued=round(found.queued_duration) if found.queued_duration else None,
        coverage=found.coverage,
        is_blocked=found.status in ("created", "scheduled"),
        pipeline_id=found.pipeline.id if found.pipeline else None,
        ref=found.ref,
        reason=None if found.failure_reason == "script_failure" else found.failure_reason,
        url=found.web_url,
    )


def job_with_files(project: Project, found: models.CiJob) -> Job:
    job, left = job_of(found), {file.file_type: file for file in found.artifacts or ()}
    job = replace(
        job,
        reports=tuple(sorted(kind for kind in left if kind and kind not in NO_REPORTS)),
        tags=tuple(found.tag_list or ()) if found.status == "pending" else (),
    )
    if not (archive := left.get("archive")):
        return job
    artifact = Artifact(
        project=project,
        id=job.id or 0,
        name=job.name,
        job_id=job.id,
        size=archive.size,
        expires=found.artifacts_expire_at,
    )
    return replace(job, artifact=artifact)


def split_by_attempt(jobs: list[Job]) -> tuple[list[Job], list[Job]]:
    """Split a pipeline's jobs, oldest first, into the last attempt of each name and the earlier ones."""
    last: dict[str, Job] = {}
    earlier = []
    for job in jobs:
        if before := last.pop(job.name, None):
            earlier.append(before)
        last[job.name] = replace(job, retries=before.retries + 1) if before else job
    return list(last.values()), earlier


def external_job(status: models.CommitStatus) -> Job:
    return Job(
        name=status.name or "",
        status=status_of(status.status),
        kind="external",
        allow_failure=bool(status.allow_failure),
        reason=status.description,
        url=status.target_url,
    )
