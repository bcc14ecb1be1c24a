"""Request changes, which GitLab offers only through GraphQL."""

from anyforge.client.graphql import Fields, GraphQLError, GraphQLOperation
from anyforge.concurrency import together
from anyforge.errors import ToolError
from anyforge.forges import capabilities
from anyforge.forges.gitlab.adapter import GitLabAdapter
from anyforge.forges.gitlab.graphql import ByNumber, nodes, number_in
from anyforge.forges.gitlab.schema import Data
from anyforge.results import Project
from anyforge_api.gitlab import calls, models

FIELD = "mergeRequestRequestChanges"


class TargetToSkip(ByNumber, frozen=True):
    skip: bool


REQUEST_CHANGES = GraphQLOperation(__package__, "request_changes.graphql", TargetToSkip, Fields)
MAY_UPDATE = GraphQLOperation(__package__, "may_update.graphql", ByNumber, Data)


class RequestingChanges(GitLabAdapter):
    async def require_may_request_changes(self, project: Project, number: int) -> tuple[int, ...]:
        """Return the reviewers' ids with the user's added last, or none if the user is a reviewer already."""
        path = await self.path_of(project)
        trial = REQUEST_CHANGES.send(self.sender, TargetToSkip(path, str(number), skip=True), project, dry=True)
        try:
            _, found = await together(trial, MAY_UPDATE.send(self.sender, ByNumber(path, str(number)), project))
        except GraphQLError as error:
            if f"'{FIELD}' doesn't exist" not in error.detail:
                raise ToolError(
                    f"GitLab would refuse to request changes: {error.detail}. Nothing was posted."
                ) from None
            raise await self.connection.refusal(capabilities.REQUEST_CHANGES) from None
        request = found.project.merge_request if found.project else None
        if request and request.user_permissions and request.user_permissions.update_merge_request is False:
            raise ToolError(
                "GitLab does not let this user request changes, since they may not edit this merge request. "
                "Nothing was posted. The verdict comment posts the same comments."
            )
        me, reviewers = found.current_user, nodes(request.reviewers if request else None)
        if not (me and request and request.reviewers) or me in reviewers:
            return ()
        return tuple(number_in(user.id) for user in (*reviewers, me))

    async def join_reviewers(self, project: Project, number: int, wanted: tuple[int, ...]) -> None:
        """Add the user as a reviewer, since only a reviewer may request changes."""
        # A tier with one reviewer keeps the first, so nobody is displaced.
        change = models.UpdateMergeRequestBody(reviewer_ids=list(wanted))
        changed = await self.send(
            calls.update_merge_request(project, str(number), change), step="added this user as a reviewer"
        )
        if wanted[-1] not in [reviewer.id for reviewer in changed.reviewers or ()]:
            raise ToolError(
                "Only a reviewer can request changes, and GitLab did not add this user as one; its free tier takes "
                "one reviewer. No comment was posted. Set reviewers with update, or use the verdict comment."
            )

    async def request_changes(self, project: Project, number: int) -> None:
        target = TargetToSkip(await self.path_of(project), str(number), skip=False)
        try:
            await REQUEST_CHANGES.send(self.sender, target, project)
        except GraphQLError as error:
            raise ToolError(f"GitLab refused to request changes: {error.detail}.") from None
