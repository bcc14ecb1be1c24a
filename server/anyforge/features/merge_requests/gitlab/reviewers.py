"""Ask for reviews, which only GraphQL can do without replacing the reviewers."""

from anyforge.client.graphql import Fields, GraphQLError, GraphQLOperation
from anyforge.errors import ToolError
from anyforge.features.merge_requests.port.merging import MergeRequest, ReviewRequests
from anyforge.features.people.port.lookup import Person
from anyforge.forges.gitlab.adapter import GitLabAdapter
from anyforge.forges.gitlab.graphql import ByNumber, global_id, nodes
from anyforge.forges.gitlab.schema import Data
from anyforge.results import Project


class NewReviewers(ByNumber, frozen=True):
    usernames: list[str]


class Reviewer(ByNumber, frozen=True):
    user: str


ADD_REVIEWERS = GraphQLOperation(__package__, "add_reviewers.graphql", NewReviewers, Data)
ASK_AGAIN = GraphQLOperation(__package__, "ask_again.graphql", Reviewer, Fields)


class GitLabReviewers(GitLabAdapter):
    async def teams(self, project: Project) -> list[Person]:
        return []

    async def request_review(self, project: Project, request: MergeRequest, reviewers: list[Person]) -> ReviewRequests:
        path, iid = request.project or await self.path_of(project), str(request.number)
        new = [person.username for person in reviewers if person.username not in request.reviewers]
        try:
            dropped = await self._add(project, NewReviewers(path, iid, new)) if new else []
            for person in (person for person in reviewers if person.username not in new):
                with self.sender.journal.step(f"{person.username} asked again"):
                    await ASK_AGAIN.send(self.sender, Reviewer(path, iid, global_id("User", person.id)), project)
        except GraphQLError as error:
            if "permission" in error.detail:
                raise ToolError("Only its author or a Developer may ask for a review of a merge request.") from None
            raise
        return ReviewRequests([one.username for one in reviewers if one.username not in dropped], dropped=dropped)

    async def _add(self, project: Project, new: NewReviewers) -> list[str]:
        """Add reviewers, and return those whom GitLab dropped."""
        with self.sender.journal.step("reviewers added") as step:
            changed = (await ADD_REVIEWERS.send(self.sender, new, project)).result
        if not changed or not changed.merge_request or not changed.merge_request.reviewers:
            return []
        kept = {user.username for user in nodes(changed.merge_request.reviewers)}
        if kept.isdisjoint(new.usernames):
            step.settle("undone")
        return [name for name in new.usernames if name not in kept]
