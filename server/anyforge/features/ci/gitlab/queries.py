"""Ask GraphQL what REST does not tell about a pipeline: its errors, its test report and the head that it tests."""

from anyforge.client.graphql import GraphQLOperation
from anyforge.features.ci.port import FailedTest, Job, Pipeline, TestReport
from anyforge.forges.gitlab.adapter import GitLabAdapter
from anyforge.forges.gitlab.graphql import ByNumber, global_id, nodes
from anyforge.forges.gitlab.schema import CaseNode, Data, PipelineNode
from anyforge.results import Project


class OfJob(ByNumber, frozen=True):
    job: str


HEAD_PIPELINE = GraphQLOperation(__package__, "head_pipeline.graphql", ByNumber, Data)
PIPELINE_ERRORS = GraphQLOperation(__package__, "pipeline_errors.graphql", ByNumber, Data)
FAILED_TESTS = GraphQLOperation(__package__, "failed_tests.graphql", OfJob, Data)


class Queries(GitLabAdapter):
    async def is_pipeline_of_head(
        self, project: Project, number: int, sha: str | None, pipeline_id: int | None
    ) -> bool:
        """Tell whether a pipeline of a merged result or a train, whose own sha is not the head's, tests this head."""
        found = await HEAD_PIPELINE.send(self.sender, ByNumber(await self.path_of(project), str(number)), project)
        request = found.project and found.project.merge_request
        if not request or not request.head_pipeline:
            return False
        return request.diff_head_sha == sha and request.head_pipeline.id == global_id("Ci::Pipeline", pipeline_id)

    async def creation_errors(self, pipeline: Pipeline) -> str | None:
        variables = ByNumber(await self.path_of(pipeline.project), str(pipeline.iid))
        found = _pipeline_in(await PIPELINE_ERRORS.send(self.sender, variables, pipeline.project))
        messages = nodes(found.error_messages)
        return "; ".join(message.content for message in messages) or found.failure_reason

    async def test_report(self, pipeline: Pipeline, job: Job) -> TestReport | None:
        variables = OfJob(await self.path_of(pipeline.project), str(pipeline.iid), str(job.id))
        suite = _pipeline_in(await FAILED_TESTS.send(self.sender, variables, pipeline.project)).test_suite
        if not suite or not suite.total_count:
            return None
        cases = nodes(suite.test_cases)
        failures = [_failed_test(case) for case in cases if case.status in ("failed", "error")]
        return TestReport(suite.total_count, (suite.failed_count or 0) + (suite.error_count or 0), failures)


def _pipeline_in(reply: Data) -> PipelineNode:
    return (reply.project and reply.project.pipeline) or PipelineNode()


def _failed_test(case: CaseNode) -> FailedTest:
    name = case.name or ""
    if case.classname and case.classname not in name:
        name = f"{case.classname} {name}"
    return FailedTest(name, case.file, "\n".join(filter(None, (case.system_output, case.stack_trace))))
