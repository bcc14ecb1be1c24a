"""Check, start, retry and cancel GitLab's pipelines."""

from anyforge.client.routes import ProtocolCall
from anyforge.features.ci.gitlab.conversion import IF_A_TRIGGER, job_of, pipeline_of
from anyforge.features.ci.port import Job, Lint, NewPipeline, Pipeline, Pipelines, of_job, of_pipeline
from anyforge.forges.capabilities import LINT_BY_CONTENT_REF
from anyforge.forges.gitlab.adapter import GitLabAdapter
from anyforge.results import Project
from anyforge_api.gitlab import calls, models


class PipelineControl(GitLabAdapter, Pipelines):
    async def lint(self, project: Project, ref: str | None, content: str | None) -> Lint:
        if content is not None:
            # Only a dry run reads the included files at `ref`. It stores nothing either.
            post = calls.lint_content(project, models.LintContentBody(content=content, ref=ref, dry_run=bool(ref)))
            call = ProtocolCall[models.CiLintResult](
                post.method, post.path, post.returns, post.path_values, body=post.body, from_site=False, only_reads=True
            )
            found = await self.send(call)
        elif ref and not await self.connection.can(LINT_BY_CONTENT_REF):
            found = await self.send(calls.lint_stored(project, sha=ref))
        else:
            found = await self.send(calls.lint_stored(project, content_ref=ref))
        return Lint(valid=bool(found.valid), errors=found.errors, warnings=found.warnings)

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
        call = calls.retry_pipeline(project, pipeline_id)
        return pipeline_of(project, await of_pipeline(pipeline_id, self.send(call)))

    async def retry_job(self, project: Project, job_id: int) -> Job:
        return job_of(await of_job(job_id, self.send(calls.retry_job(project, job_id, models.RetryJobBody()))))

    async def cancel(self, project: Project, pipeline_id: int) -> Pipeline:
        call = calls.cancel_pipeline(project, pipeline_id)
        return pipeline_of(project, await of_pipeline(pipeline_id, self.send(call)))

    async def cancel_job(self, project: Project, job_id: int) -> Job:
        call = calls.cancel_job(project, job_id, models.CancelJobBody())
        return job_of(await of_job(job_id, self.send(call), IF_A_TRIGGER))
