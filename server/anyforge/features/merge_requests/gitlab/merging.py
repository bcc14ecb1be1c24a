from contextlib import suppress
from datetime import datetime
from urllib.parse import unquote

from anyforge.client.graphql import Fields, GraphQLError, GraphQLOperation
from anyforge.concurrency import together
from anyforge.errors import ForgeError, ToolError
from anyforge.features.ci.port import CiState
from anyforge.features.merge_requests.blockers import MAY_NOT_MERGE
from anyforge.features.merge_requests.gitlab.approval_rules import with_approvers
from anyforge.features.merge_requests.gitlab.conversion import gitlab_request, merge_request_of, plain_methods
from anyforge.features.merge_requests.gitlab.merge_status import GitLabMergeStatus
from anyforge.features.merge_requests.gitlab.reviewers import GitLabReviewers
from anyforge.features.merge_requests.port.merging import (
    BranchRequest,
    BranchState,
    MergeMethod,
    MergeOptions,
    MergeOutcome,
    MergeRequest,
    MergeSettings,
    Merging,
    NotMergeableYet,
    RequestDetails,
    UpdateMethod,
)
from anyforge.features.tickets.port import Ticket
from anyforge.forges.gitlab.graphql import ByNumber
from anyforge.forges.gitlab.schema import Data
from anyforge.results import Project
from anyforge.structs import replace
from anyforge.text.times import timestamp
from anyforge_api.gitlab import calls, models

NO_REASON = ("405 Method Not Allowed", "Method Not Allowed", "")
NOT_FOR_THE_TRAIN = (
    "Not merged: this project merges through a merge train, which takes it only once a pipeline of its head has ended. "
    "merge with auto joins the train when a running pipeline passes."
)


class AutoMerge(ByNumber, frozen=True):
    sha: str
    squash: bool
    message: str | None = None
    squash_message: str | None = None
    delete_branch: bool | None = None


ARM = GraphQLOperation(__package__, "arm.graphql", AutoMerge, Fields)
SQUASH_RULE = GraphQLOperation(__package__, "squash_rule.graphql", ByNumber, Data)


class GitLabMerging(GitLabMergeStatus, GitLabReviewers, Merging):
    async def once_updated(self, project: Project, number: int) -> MergeRequest | None:
        found = await self.send(calls.get_merge_request(project, number, include_rebase_in_progress=True))
        return None if found.rebase_in_progress else merge_request_of(found)

    async def branch_state(self, project: Project, request: MergeRequest) -> BranchState:
        if request.state != "open":
            return BranchState(None)
        found = await self.send(
            calls.get_merge_request(
                project, request.number, include_diverged_commits_count=True, include_rebase_in_progress=True
            )
        )
        return BranchState(found.diverged_commits_count, bool(found.rebase_in_progress))

    async def details(self, project: Project, request: MergeRequest) -> RequestDetails:
        own, closes, fork, branch = await together(
            gitlab_request(self, project, request),
            self._closes(project, request),
            self._fork_path(request),
            self.branch_state(project, request),
        )
        return RequestDetails(closes=closes, branch=branch, auto_merge_by=own.auto_merge_by, fork=fork)

    async def _fork_path(self, request: MergeRequest) -> str | None:
        return (
            await self.connection.omissions.optional("its fork", self.path_of(request.fork)) if request.fork else None
        )

    async def _closes(self, project: Project, request: MergeRequest) -> list[str]:
        if request.state == "closed":
            return []
        names = []
        for issue in await self.rows(calls.list_closed_issues(project, str(request.number))).all():
            site, _, _ = (issue.web_url or "").partition("/-/")
            path = unquote(site.removeprefix((request.url or "").partition(f"{request.project}/-/")[0]))
            if not issue.iid:
                names.append(str(issue.id))
            elif path == request.project:
                names.append(f"#{issue.iid}")
            elif self.sender.allowlist.allows(path):
                names.append(f"{path}#{issue.iid}")
        return names

    async def with_settings(
        self, project: Project, number: int, method: MergeMethod | None
    ) -> tuple[MergeRequest, MergeSettings]:
        request, settings = await together(
            gitlab_request(self, project, Ticket(number=number)), self.send(calls.get_project(project))
        )
        plain = plain_methods(settings)
        usual, other = (("squash",), plain) if request.squashes else (plain, ("squash",))
        is_fixed = await self._squash_is_fixed(project, request) if method in other else None
        if is_fixed is None:
            by_project = settings.squash_option == ("always" if request.squashes else "never")
            is_fixed = by_project or request.squashes != request.asks_to_squash
        return replace(request, blockers=await with_approvers(self, project, request, request.blockers)), MergeSettings(
            usual if is_fixed else (*usual, *other),
            has_train=bool(settings.merge_trains_enabled),
        )

    async def _squash_is_fixed(self, project: Project, request: MergeRequest) -> bool | None:
        """Tell whether a rule decides on squashing. Return None on a server from before branch rules could."""
        wanted = ByNumber(request.project or await self.path_of(project), str(request.number))
        with suppress(ForgeError):
            found = (await SQUASH_RULE.send(self.sender, wanted, project)).project
            return found.merge_request.squash_read_only if found and found.merge_request else None
        return None

    async def deciding_ci(self, project: Project, request: MergeRequest) -> CiState | None:
        if ci := (await gitlab_request(self, project, request)).ci:
            return ci
        # REST does not tell which head a pipeline of the merged result is for.
        (merge_status,) = await self.merge_statuses(project, [request])
        return None if merge_status.left_the_train else merge_status.ci

    async def requests_from(self, project: Project, branch: str, since: datetime | None) -> list[BranchRequest]:
        found = await self.send(calls.list_merge_requests(project, state="all", source_branch=branch, per_page=100))
        return [
            BranchRequest(
                row.iid or 0, row.target_branch or "", row.sha or "", row.state == "merged", timestamp(row.merged_at)
            )
            for row in found
            if row.state != "closed" and row.source_project_id == row.target_project_id
        ]

    async def merge(self, project: Project, request: MergeRequest, order: MergeOptions) -> MergeOutcome:
        if request.is_armed and (order.is_deferred or order.settings.has_train):
            return MergeOutcome("armed before")
        # GitLab fails a required squash that was not asked for.
        squash = (order.method or order.settings.methods[0]) == "squash"
        try:
            await self._change_settings(project, request, order, squash=squash)
            if order.settings.has_train:
                return await self._join_train(project, request, order, squash=squash)
            if order.ci_has_passed:
                return await self._arm_after_ci(project, request, order, squash=squash)
            return await self._merge(project, request, order, squash=squash)
        except ForgeError as error:
            # The token has just read the merge request, so this 401 is about rights.
            if error.status == 401:
                raise ToolError(f"Not merged: {MAY_NOT_MERGE}.") from None
            if error.status == 405 and error.detail in NO_REASON:
                raise NotMergeableYet("GitLab says that it is not mergeable, and gives no reason") from None
            raise

    async def _change_settings(
        self, project: Project, request: MergeRequest, order: MergeOptions, *, squash: bool
    ) -> None:
        """Store the squash and delete-branch options first: merging ignores `squash: false`, and a train takes no
        branch option.
        """
        sets_branch = order.settings.has_train and order.delete_branch not in (None, request.delete_branch)
        body = models.UpdateMergeRequestBody(
            squash=False if (await gitlab_request(self, project, request)).squashes and not squash else None,
            remove_source_branch=order.delete_branch if sets_branch else None,
        )
        if body != models.UpdateMergeRequestBody():
            call = calls.update_merge_request(project, str(request.number), body)
            await self.send(call, step="its settings for squashing and deleting the branch changed")

    async def _merge(
        self, project: Project, request: MergeRequest, order: MergeOptions, *, squash: bool
    ) -> MergeOutcome:
        body = models.MergeBody(
            sha=request.head_sha,
            squash=squash or None,
            merge_commit_message=None if squash else order.message,
            squash_commit_message=order.message if squash else None,
            should_remove_source_branch=order.delete_branch,
            # With these, GitLab merges at once only if the pipeline that it counts has passed. The first is from 17.11.
            auto_merge=order.needs_ci or None,
            merge_when_pipeline_succeeds=order.needs_ci or None,
        )
        after = await self.send(calls.merge(project, str(request.number), body))
        if after.state == "merged" or not (after.state or order.is_deferred):
            return MergeOutcome("merged", merge_request_of(after).merge_commit_sha)
        if after.state and not after.merge_when_pipeline_succeeds:
            raise ToolError(f"GitLab accepted the merge but has not carried it out. {after.merge_error or ''}".strip())
        return MergeOutcome("armed")

    async def _arm_after_ci(
        self, project: Project, request: MergeRequest, order: MergeOptions, *, squash: bool
    ) -> MergeOutcome:
        wanted = AutoMerge(
            request.project or await self.path_of(project),
            str(request.number),
            sha=request.head_sha,
            squash=squash,
            message=None if squash else order.message,
            squash_message=order.message if squash else None,
            delete_branch=order.delete_branch,
        )
        try:
            await ARM.send(self.sender, wanted, project)
        except GraphQLError as error:
            raise ToolError(
                f'Not merged, and GitLab did not arm its auto-merge. It said: "{error.detail}". '
                "browse_merge_requests get with wait returns once it is mergeable."
            ) from None
        return MergeOutcome("armed")

    async def _join_train(
        self, project: Project, request: MergeRequest, order: MergeOptions, *, squash: bool
    ) -> MergeOutcome:
        """Join the merge train.

        The merge route would merge at once, past the train, and restart the pipelines of all on it.
        """
        later = order.is_deferred or None
        body = models.JoinMergeTrainBody(
            sha=request.head_sha, squash=squash or None, auto_merge=later, when_pipeline_succeeds=later
        )
        try:
            await self.send(calls.join_merge_train(project, str(request.number), body))
        except ForgeError as error:
            if error.status == 400 and not later:
                raise ToolError(NOT_FOR_THE_TRAIN) from None
            raise
        return MergeOutcome("armed" if later else "on the train")

    async def disarm(self, project: Project, number: int) -> bool:
        try:
            with self.sender.journal.step("auto-merge disarmed") as step:
                reply = await self.send(calls.cancel_auto_merge(project, str(number)))
        except ForgeError as error:
            if error.status == 401:
                raise ToolError("Only its author or someone who may merge it can disarm the auto-merge.") from None
            if error.status == 406:
                return False
            raise
        if reply.status == "error":
            step.settle("undone")
        return reply.status != "error"

    async def update_branch(self, project: Project, request: MergeRequest, method: UpdateMethod) -> None:
        await self.send(calls.rebase(project, str(request.number), models.RebaseBody()), request.fork)
