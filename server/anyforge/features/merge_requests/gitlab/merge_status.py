"""Read CI, approvals and blockers of many merge requests in one query, or one by one where GraphQL cannot."""

from collections.abc import Sequence

from anyforge.client.graphql import Fields, GraphQLOperation
from anyforge.concurrency import together
from anyforge.errors import ForgeError
from anyforge.features.ci.gitlab import status_of
from anyforge.features.ci.port import HIDDEN, CiState
from anyforge.features.merge_requests.blockers import MAY_NOT_MERGE, blockers_of
from anyforge.features.merge_requests.gitlab.approval_rules import with_approvers
from anyforge.features.merge_requests.gitlab.conversion import (
    CHECKING,
    PASSED,
    blocker_for,
    check_of,
    gitlab_request,
)
from anyforge.features.merge_requests.port.merging import MergeRequest, MergeStatus, TrialMerge
from anyforge.features.tickets.port import Ticket
from anyforge.forges.gitlab.adapter import GitLabAdapter
from anyforge.forges.gitlab.graphql import nodes, number_in
from anyforge.forges.gitlab.schema import Data, Interaction, MergeabilityCheck, MergeRequestNode, PipelineNode
from anyforge.results import Project
from anyforge.structs import replace
from anyforge_api.gitlab import calls, models

# Each one's checks ask the git server, and GitLab ends a query after 30 seconds.
IN_ONE_QUERY = 20


class WantedRequests(Fields, frozen=True):
    path: str
    iids: list[str]


MERGE_STATUS = GraphQLOperation(__package__, "merge_status.graphql", WantedRequests, Data)


class GitLabMergeStatus(GitLabAdapter):
    async def merge_statuses(self, project: Project, tickets: Sequence[Ticket]) -> list[MergeStatus]:
        batches = (tickets[start : start + IN_ONE_QUERY] for start in range(0, len(tickets), IN_ONE_QUERY))
        return [
            merge_status
            for batch in await together(*(self._batch(project, b) for b in batches))
            for merge_status in batch
        ]

    async def start_checks(self, project: Project, tickets: Sequence[Ticket]) -> None:
        numbers = [ticket.number for ticket in tickets]
        await self.send(calls.list_merge_requests(project, iids=numbers, with_merge_status_recheck=True, per_page=100))

    async def _batch(self, project: Project, tickets: Sequence[Ticket]) -> list[MergeStatus]:
        wanted = WantedRequests(
            tickets[0].project or await self.path_of(project), [str(ticket.number) for ticket in tickets]
        )
        try:
            found = (await MERGE_STATUS.send(self.sender, wanted, project)).project
        except ForgeError as error:
            # Before 16.5 the query is invalid, and a proxy or a token may allow only REST.
            if error.status in (401, 429):
                raise
            found = None
        by_number = {node.iid: node for node in nodes(found.merge_requests if found else None)}

        async def of(ticket: Ticket) -> MergeStatus:
            node = by_number.get(str(ticket.number))
            if node:
                merge_status = _merge_status(node, ticket, train_rebases=await self._train_rebases(project, node))
                if node.has_ci and not node.head_pipeline:
                    merge_status = replace(merge_status, ci=await self._ci_left_out(project, ticket))
            else:
                merge_status = await self._through_rest(project, ticket)
            return replace(merge_status, blockers=await with_approvers(self, project, ticket, merge_status.blockers))

        return list(await together(*map(of, tickets)))

    async def _ci_left_out(self, project: Project, ticket: Ticket) -> CiState | None:
        """Return the CI for which GraphQL gave null, as it does both before a head has any and where that is hidden.

        REST shows a private fork's pipeline to whoever may read those of the target project.
        """
        request = await gitlab_request(self, project, ticket)
        if request.last_pipeline or not request.head_sha:
            return request.ci
        ci = await self.ports.pipelines.ci_state(project, request.head_sha)
        return ci if ci and ci.status == HIDDEN else None

    async def _train_rebases(self, project: Project, node: MergeRequestNode) -> bool:
        """Tell whether a merge train would do the rebase that the list of checks still asks for."""
        if MergeabilityCheck("NEED_REBASE", "FAILED") not in node.mergeability_checks:
            return False
        is_ruled_out = node.detailed_merge_status == "NEED_REBASE"
        return not is_ruled_out and bool((await self.send(calls.get_project(project))).merge_trains_enabled)

    async def _through_rest(self, project: Project, ticket: Ticket) -> MergeStatus:
        async def with_ci() -> tuple[MergeRequest, CiState | None]:
            request = await gitlab_request(self, project, ticket)
            if request.ci or not request.head_sha:
                return request, request.ci
            return request, await self.ports.pipelines.ci_state(project, request.head_sha)

        (request, ci), approvals, reviewers = await together(
            with_ci(),
            self.find(calls.get_approvals(project, str(ticket.number))),
            self.find(calls.list_reviewers(project, str(ticket.number))),
        )
        approvers = (approvals or models.MergeRequestApprovals()).approved_by or ()
        return MergeStatus(
            head_sha=request.head_sha,
            check=request.check,
            blockers=blockers_of(request),
            hidden_conflict=request.trial if request.check == "not_started" else None,
            ci=ci,
            approved_by=[one.user.username or "" for one in approvers if one.user],
            changes_requested_by=[
                one.user.username or "" for one in reviewers or () if one.user and one.state == "requested_changes"
            ],
            awaits_ci=any(blocker.kind == "ci_running" for blocker in request.blockers),
        )


def _merge_status(node: MergeRequestNode, ticket: Ticket, *, train_rebases: bool) -> MergeStatus:
    results = {check.identifier.lower(): check.status for check in node.mergeability_checks}
    status = (node.detailed_merge_status or "").lower()
    if status == "preparing":
        # It has no diff yet, which these two take for a fault.
        results |= {"commits_status": "SUCCESS", "conflict": "CHECKING"}
    elif results.get("commits_status") == "FAILED":
        results["conflict"] = "SUCCESS"
    pipeline = node.head_pipeline
    ci = _ci(pipeline) if pipeline else None
    is_of_a_train = pipeline is not None and pipeline.merge_request_event_type == "MERGE_TRAIN"
    left_the_train = is_of_a_train and ci is not None and ci.status in ("failed", "canceled")
    waived = {"ci_must_pass": left_the_train, "need_rebase": train_rebases}
    is_checking = results.get("conflict") == "CHECKING" or status in CHECKING
    if awaits_ci := results.get("ci_must_pass") == "CHECKING":
        results["ci_still_running"] = results.pop("ci_must_pass")
    failing = [
        name for name, result in results.items() if result == "FAILED" or (result == "CHECKING" and name != "conflict")
    ]
    # The list of checks is experimental, and need not hold every one that the status is made of.
    if not failing and not is_checking and status not in PASSED:
        failing = [status]
    may_merge = not node.user_permissions or node.user_permissions.can_merge is not False
    check = check_of(status if status in CHECKING or not is_checking else "checking", may_merge=may_merge)
    blockers = [blocker_for(name, results.get(name, "")) for name in failing if not waived.get(name)]
    return MergeStatus(
        head_sha=node.diff_head_sha or "",
        check=check,
        blockers=blockers + ([] if may_merge else [MAY_NOT_MERGE]),
        hidden_conflict=TrialMerge(ticket.target_branch, node.diff_head_sha or "") if check == "not_started" else None,
        ci=ci,
        left_the_train=left_the_train,
        approved_by=[user.username for user in nodes(node.approved_by)],
        changes_requested_by=[
            user.username
            for user in nodes(node.reviewers)
            if user.merge_request_interaction == Interaction("REQUESTED_CHANGES")
        ],
        awaits_ci=awaits_ci,
    )


def _ci(pipeline: PipelineNode) -> CiState:
    return CiState(status=status_of(pipeline.status.lower()), pipeline_id=number_in(pipeline.id) or None)
