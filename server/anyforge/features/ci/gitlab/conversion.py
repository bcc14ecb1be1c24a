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
# The routes of one job, but for retry and play, do not know trigger jobs.
IF_A_TRIGGER = " For a trigger job, which has no log, pass the pipeline_id in its row instead."

AnyPipeline = models.CiPipelineBasic | models.CiPipeline | models.CiPipelineWithMetadata


def status_of(word: str | None) -> str:
    return STATUSES.get(word or "", word or "pending")


def pipeline_of(project: Project, found: AnyPipeline) -> Pipeline:
    errors = None if isinstance(found, models.CiPipelineBasic) else found.yaml_errors
    return Pipeline(
        project=project,
        id=found.id,
        status=status_of(found.status),
        ref=found.ref,
        sha=found.sha,
        source=found.source,
        for_merge_request=found.source == "merge_request_event",
        is_aside=found.source in ASIDE,
        created=found.created_at,
        url=found.web_url,
        note=errors and f"Its configuration is invalid: {errors}",
    )


def job_of(found: models.CiJob | models.CiJobBasic | models.CiBridge) -> Job:
    return Job(
        id=found.id,
        name=found.name or "",
        status=status_of(found.status),
        stage=found.stage,
        allow_failure=bool(found.allow_failure),
        seconds=seconds_between(found.started_at, found.finished_at),
        reason=None if found.failure_reason == "script_failure" else found.failure_reason,
        url=found.web_url,
    )


def job_with_files(project: Project, found: models.CiJob) -> Job:
    job, left = job_of(found), {file.file_type: file for file in found.artifacts or ()}
    job = replace(job, has_test_report="junit" in left)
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


def external_job(status: models.CommitStatus) -> Job:
    return Job(
        name=status.name or "",
        status=status_of(status.status),
        kind="external",
        allow_failure=bool(status.allow_failure),
        reason=status.description,
        url=status.target_url,
    )
