"""Declare the arguments by which a caller names a pipeline, a job or a ref."""

from typing import Annotated

from anyforge.engine.context import Context
from anyforge.engine.parameters import Alias, FromUrl, Keep, Needs, Unpublished
from anyforge.errors import ToolError
from anyforge.features.ci.port import Job
from anyforge.forges.capabilities import CHOOSE_WORKFLOW
from anyforge.results import Project

# run_number and run_id are no aliases: a URL holds one or the other by version, so either could name another run.
PipelineId = Annotated[
    int, FromUrl("pipeline", "pipeline_id"), FromUrl("pipeline", "run_number"), FromUrl("job", "run_number")
]
JobId = Annotated[int, FromUrl("job", "job_id")]
JobIndex = Annotated[int, FromUrl("job", "job_index"), Keep.ZERO, Unpublished()]
JobAttempt = Annotated[int, FromUrl("job", "attempt"), Unpublished()]
BranchOrTag = Annotated[str, FromUrl("file", "ref"), FromUrl("pipelines", "ref"), Alias("branch")]
Workflow = Annotated[str, Alias("workflow_id"), FromUrl("pipelines", "workflow"), Needs(CHOOSE_WORKFLOW)]
Ref = Annotated[BranchOrTag, FromUrl("commit", "sha"), Alias("sha")]


async def job_in(ctx: Context, project: Project, pipeline_id: int, index: int, job_id: int | None) -> Job:
    """Return the job of an Actions URL, and refuse a `job_id` that names another."""
    job = await ctx.ports.pipelines.job_at(project, pipeline_id, index)
    if job_id not in (None, job.id):
        raise ToolError(f"The arguments contradict each other: job_id is {job_id}, the URL names {job.name}.")
    return job
