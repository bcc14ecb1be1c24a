import asyncio
from contextlib import suppress
from datetime import datetime

from anyforge.concurrency import together
from anyforge.errors import ForgeError, NotFound, ToolError
from anyforge.features.ci.port import CiState
from anyforge.features.merge_requests.blockers import CONFLICT, MUST_BE_UPDATED
from anyforge.features.merge_requests.forgejo.closed_issues import closed_by, prose_of
from anyforge.features.merge_requests.forgejo.conversion import (
    FAST_FORWARD,
    PullRequest,
    merge_request_of,
    pull_request,
)
from anyforge.features.merge_requests.forgejo.merge_status import ForgejoMergeStatus
from anyforge.features.merge_requests.forgejo.reviewers import ForgejoReviewers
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
    UpdateConflicts,
    UpdateMethod,
)
from anyforge.features.tickets.port import Ticket
from anyforge.forges.forgejo.adapter import commits_behind, read_timeline
from anyforge.results import Project
from anyforge.text.edits import same_sha
from anyforge.text.times import timestamp
from anyforge_api.forgejo import calls, models

ARMED, DISARMED = "pull_scheduled_merge", "pull_cancel_scheduled_merge"
# Each page costs the forge a diff of every commit on it.
COMMITS_READ = 50
# Two are enough to tell a branch that is merged again and again.
PULLS_READ = 2


class ForgejoMerging(ForgejoMergeStatus, ForgejoReviewers, Merging):
    async def once_updated(self, project: Project, number: int) -> MergeRequest | None:
        return await self.ports.merge_requests.get(project, number)

    async def with_settings(
        self, project: Project, number: int, method: MergeMethod | None
    ) -> tuple[MergeRequest, MergeSettings]:
        pull = await pull_request(self, project, Ticket(number=number))
        return pull, MergeSettings(pull.methods)

    async def deciding_ci(self, project: Project, request: MergeRequest) -> CiState | None:
        return await self.ports.pipelines.ci_state(project, request.head_sha)

    async def requests_from(self, project: Project, branch: str, since: datetime | None) -> list[BranchRequest]:
        # Only a newer Forgejo applies `head`.
        rows = self.rows(calls.list_pulls(project, state="all", sort="recentupdate", head=branch)).map(merge_request_of)
        if since:
            rows = rows.until(lambda pull: (timestamp(pull.updated) or since) < since)
        rows = rows.where(lambda pull: pull.source_branch == branch and not pull.from_fork and pull.state != "closed")
        found, is_all = await rows.first(PULLS_READ)
        if not found and not is_all:
            raise ToolError("The project has too many recent pull requests to look through.")
        return [
            BranchRequest(one.number, one.target_branch, one.head_sha, one.state == "merged", timestamp(one.merged_at))
            for one in found
        ]

    async def branch_state(self, project: Project, request: MergeRequest) -> BranchState:
        pull = await pull_request(self, project, request)
        if pull.state != "open" or not pull.target_sha:
            return BranchState(None)
        return BranchState(await commits_behind(self, project, pull.head_sha, pull.target_sha))

    async def details(self, project: Project, request: MergeRequest) -> RequestDetails:
        request = await pull_request(self, project, request)
        timeline, messages, branch = await together(
            self._timeline(project, request),
            self._commit_messages(project, request),
            self.branch_state(project, request),
        )
        last = next((event for event in reversed(timeline) if event.type in (ARMED, DISARMED)), None)
        is_armed = last and last.type == ARMED and request.state == "open"
        comments = [event.body or "" for event in timeline if event.type == "comment"]
        prose = await asyncio.to_thread(list, map(prose_of, (request.description, *comments)))
        texts = [request.title, *prose, *messages]
        here, allows = request.project or project, self.sender.allowlist.allows
        issues = closed_by(texts, self.sender.site, here) if request.state != "closed" else []
        return RequestDetails(
            closes=[f"{'' if path.casefold() == here.casefold() else path}#{n}" for path, n in issues if allows(path)],
            branch=branch,
            check_is_stale=bool(branch.behind_by) and request.check == "done" and not request.is_behind,
            auto_merge_by=((last.user and last.user.login) or "someone") if last and is_armed else None,
            fork=request.fork if allows(request.fork) else None,
        )

    async def _timeline(self, project: Project, request: MergeRequest) -> list[models.TimelineComment]:
        return [] if request.state == "closed" else await read_timeline(self, project, request.number, is_pull=True)

    async def _commit_messages(self, project: Project, request: PullRequest) -> list[str]:
        """Return the request's commit messages, if it targets the default branch, where they close issues."""
        if request.state == "closed" or not request.targets_default_branch:
            return []
        call = calls.list_pull_commits(
            project, request.number, page=1, limit=COMMITS_READ, verification=False, files=False
        )
        if len(commits := await self.send(call)) >= COMMITS_READ:
            self.connection.omissions.add("all that it closes", f"Only its newest {COMMITS_READ} commits were read.")
        return [found.commit.message or "" for found in commits if found.commit]

    async def merge(self, project: Project, request: MergeRequest, order: MergeOptions) -> MergeOutcome:
        style = order.method or (*order.settings.methods, "merge")[0]
        if style == "fast_forward" and (await pull_request(self, project, request)).is_behind:
            # The forge would answer with a bare 500.
            raise ToolError(f"Not merged: it cannot fast-forward, since {MUST_BE_UPDATED}.")
        body = models.MergePullRequestOption(
            Do=FAST_FORWARD if style == "fast_forward" else style,
            head_commit_id=request.head_sha,
            # The forge would put an empty line between this and MergeMessageField.
            MergeTitleField=order.message,
            delete_branch_after_merge=order.delete_branch,
            merge_when_checks_succeed=order.is_deferred or None,
        )
        call = calls.merge(project, request.number, body)
        try:
            await self.send(call, step="auto-merge armed" if order.is_deferred else "merged")
        except ForgeError as error:
            if error.status == 405 and "try again later" in error.detail.lower():
                raise NotMergeableYet("the forge is still checking it, or it conflicts") from None
            if error.status == 409 and "already scheduled" in error.detail:
                return MergeOutcome("armed before", merges_later_pushes=True)
            raise
        after = None
        with suppress(ToolError):
            after = await self.ports.merge_requests.get(project, request.number)
        if not order.is_deferred or (after and after.state == "merged"):
            return MergeOutcome("merged", after.merge_commit_sha if after else None)
        # The forge arms it whatever the head.
        if after and not same_sha(request.head_sha, after.head_sha):
            await self.disarm(project, request.number)
            self.sender.journal.settle("undone")
            raise NotMergeableYet("a push came while its auto-merge was being armed, so that was disarmed")
        return MergeOutcome("armed", merges_later_pushes=True, awaits_only_required_checks=True)

    async def disarm(self, project: Project, number: int) -> bool:
        try:
            await self.send(calls.cancel_auto_merge(project, number), step="auto-merge disarmed")
        except NotFound:
            return False
        return True

    async def update_branch(self, project: Project, request: MergeRequest, method: UpdateMethod) -> None:
        call = calls.update_pull_branch(project, request.number, style=method)
        try:
            await self.send(call, request.fork)
        except ForgeError as error:
            if error.status == 409:
                raise UpdateConflicts(f"Not updated: {CONFLICT}.") from None
            if error.status == 403 and not error.detail:
                other = "merge" if method == "rebase" else "rebase"
                raise ToolError(
                    f"Not updated: the token's user may not push to {request.source_branch}, or the project or the "
                    f"branch's rule forbids the method {method}. In that case, the method {other} may be allowed."
                ) from None
            raise
