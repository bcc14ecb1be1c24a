"""Check, start, retry and cancel GitLab's pipelines."""

from anyforge.client.routes import ProtocolCall
from anyforge.concurrency import together
from anyforge.errors import ToolError
from anyforge.features.ci.gitlab.conversion import IF_A_TRIGGER, job_of, pipeline_of, split_by_attempt
from anyforge.features.ci.gitlab.pipelines import PipelineReading
from anyforge.features.ci.port import UNSUCCESSFUL, Job, Lint, NewPipeline, Pipeline, of_job, of_pipeline
from anyforge.forges.capabilities import LINT_BY_CONTENT_REF
from anyforge.results import Project, notes
from anyforge.structs import replace
from anyforge.text.names import some_of
from anyforge_api.gitlab import calls, models

# How GitLab, in its several versions, says that a valid configuration gives a push no pipeline.
NO_PIPELINE_FOR_A_PUSH = (
    "The resulting pipeline would have been empty",
    "The pipeline did not run",
    "Pipeline will not run for the selected trigger",
    "Pipeline filtered out by workflow rules",
    "No stages / jobs for this pipeline",
)
# How it refuses to simulate a push, before it has read the configuration.
NO_SIMULATION = ("You do not have sufficient permission", "Insufficient permissions", "Reference not found", "Ref is ")


class PipelineControl(PipelineReading):
    async def lint(self, project: Project, ref: str | None, content: str | None) -> Lint:
        if content is not None:
            return await self._lint_draft(project, ref, content)
        if ref and not await self.connection.can(LINT_BY_CONTENT_REF):
            return _lint_of(await self.send(calls.lint_stored(project, sha=ref)))
        return _lint_of(await self.send(calls.lint_stored(project, content_ref=ref)))

    async def _lint_draft(self, project: Project, ref: str | None, content: str) -> Lint:
        # Only a dry run, which simulates a push, reads the included files at `ref`. It stores nothing either.
        post = calls.lint_content(project, models.LintContentBody(content=content, ref=ref, dry_run=bool(ref)))
        call = ProtocolCall[models.CiLintResult](
            post.method, post.path, post.returns, post.path_values, body=post.body, from_site=False, only_reads=True
        )
        found = await self.send(call)
        errors = found.errors or []
        if errors and all(error.startswith(NO_PIPELINE_FOR_A_PUSH) for error in errors):
            return Lint(valid=True, warnings=found.warnings, note=f"Its rules give a push to {ref} no pipeline.")
        # After a commit that says [skip ci], a dry run reads nothing and calls that valid.
        if ref and not found.merged_yaml and all(error.startswith(NO_SIMULATION) for error in errors):
            unsimulated = await self._lint_draft(project, None, content)
            unsimulated.note = notes(
                f"GitLab would not simulate a push to {ref}, so included files were read on the default branch.",
                *errors,
            )
            return unsimulated
        return _lint_of(found)

    async def run_for_request(self, project: Project, number: int) -> Pipeline:
        request = await self.send(calls.get_merge_request(project, number))
        author = request.author.username if request.author else None
        if request.source_project_id != request.project_id and author != (await self.ports.person_lookup.me()).username:
            raise ToolError(
                f"!{number} is from someone else's fork, whose code would run with this project's variables and "
                f"runners. Nothing was started. A person can review it and start it at {request.web_url}/pipelines."
            )
        call = calls.create_merge_request_pipeline(project, str(number), models.CreateMergeRequestPipelineBody())
        # It runs in the fork, for someone who may run none here.
        return self._linked(project, request.project_id, await self.send(call))

    async def run(self, project: Project, launch: NewPipeline) -> Pipeline:
        variables = [models.CreatePipelineBodyVariablesItem(key=k, value=v) for k, v in launch.variables.items()]
        body = models.CreatePipelineBody(
            ref=launch.ref.whole, variables=variables or None, inputs=launch.inputs or None
        )
        return pipeline_of(project, await self.send(calls.create_pipeline(project, body)))

    async def play_job(self, project: Project, job_id: int, variables: dict[str, str]) -> Job:
        given = [models.PlayJobBodyJobVariablesAttributesItem(key=k, value=v) for k, v in variables.items()]
        body = models.PlayJobBody(job_variables_attributes=given or None)
        return job_of(await of_job(job_id, self.send(calls.play_job(project, job_id, body))))

    async def retry(self, project: Project, pipeline_id: int) -> Pipeline:
        jobs = await of_pipeline(pipeline_id, self._own_jobs(project, pipeline_id))
        again, elsewhere = await self._retry_downstream(project, jobs)
        done = await self.send(calls.retry_pipeline(project, pipeline_id), step=f"pipeline {pipeline_id} retried")
        note = notes(
            f"Retried with it: {some_of(again)}." if again else None,
            f"Not retried, as it is another project's: {some_of(elsewhere)}." if elsewhere else None,
        )
        return replace(pipeline_of(project, done), note=note)

    async def _retry_downstream(self, project: Project, jobs: list[Job]) -> tuple[list[str], list[str]]:
        """Retry what failed behind these jobs' triggers, which GitLab's retry of a pipeline passes over.

        Return the names of what was retried, and of the failed pipelines of other projects, which are left alone.
        """
        again: list[str] = []
        elsewhere: list[str] = []
        children = []
        for trigger in (job for job in jobs if job.kind == "trigger"):
            if not (started := trigger.downstream):
                if trigger.status in UNSUCCESSFUL:
                    again.append(await self._retry_trigger(project, trigger))
            elif started.id and started.project == project:
                children.append((trigger, started.id))
            elif started.status in UNSUCCESSFUL:
                elsewhere.append(f"pipeline {started.id} of {started.project}" if started.id else trigger.name)
        inside = await together(*(self._own_jobs(project, child) for _, child in children))
        for (trigger, child), its_jobs in zip(children, inside, strict=True):
            # A child whose configuration was invalid has no job, and only its trigger can make it anew.
            if not its_jobs and trigger.downstream and trigger.downstream.status == "failed":
                again.append(await self._retry_trigger(project, trigger))
            below = await self._retry_downstream(project, its_jobs)
            again, elsewhere = again + below[0], elsewhere + below[1]
            if any(job.kind == "job" and job.status in UNSUCCESSFUL for job in split_by_attempt(its_jobs)[0]):
                await self.send(calls.retry_pipeline(project, child), step=f"pipeline {child} retried")
                again.append(f"pipeline {child} ({trigger.name})")
        return again, elsewhere

    async def _retry_trigger(self, project: Project, trigger: Job) -> str:
        call = calls.retry_job(project, trigger.id or 0, models.RetryJobBody())
        await self.send(call, step=f"job {trigger.id} retried")
        return f"the trigger job {trigger.name}"

    async def retry_job(self, project: Project, job_id: int) -> Job:
        return job_of(await of_job(job_id, self.send(calls.retry_job(project, job_id, models.RetryJobBody()))))

    async def cancel(self, project: Project, pipeline_id: int) -> Pipeline:
        call = calls.cancel_pipeline(project, pipeline_id)
        return pipeline_of(project, await of_pipeline(pipeline_id, self.send(call)))

    async def cancel_job(self, project: Project, job_id: int) -> Job:
        call = calls.cancel_job(project, job_id, models.CancelJobBody())
        return job_of(await of_job(job_id, self.send(call), IF_A_TRIGGER))


def _lint_of(found: models.CiLintResult) -> Lint:
    return Lint(valid=bool(found.valid), errors=found.errors, warnings=found.warnings)
