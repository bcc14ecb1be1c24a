"""Put a pull request's CI, approvals and blockers together from the routes that each tell a part."""

from collections.abc import Sequence

from anyforge.concurrency import together
from anyforge.features.ci.port import CiState
from anyforge.features.merge_requests.blockers import blockers_of
from anyforge.features.merge_requests.forgejo.conversion import PullRequest, pull_request
from anyforge.features.merge_requests.forgejo.protection import Protection
from anyforge.features.merge_requests.port.merging import Blocker, MergeStatus
from anyforge.features.tickets.port import Ticket
from anyforge.forges.adapter import BaseAdapter
from anyforge.forges.capabilities import AWAIT_EVERY_MATCHING_CHECK
from anyforge.forges.forgejo.adapter import list_reviews
from anyforge.results import Project
from anyforge.text.names import some_of
from anyforge_api.forgejo import calls, models

VERDICTS_AND_REQUESTS = ("APPROVED", "REQUEST_CHANGES", "REQUEST_REVIEW")
# The forge's largest page.
DEPENDENCIES_READ = 50

Facts = tuple[list[models.PullReview], CiState | None, list[str]]


class ForgejoMergeStatus(BaseAdapter):
    async def merge_statuses(self, project: Project, tickets: Sequence[Ticket]) -> list[MergeStatus]:
        requests = await together(*(pull_request(self, project, ticket) for ticket in tickets))
        protections, facts = await together(
            self._protections(project, [request for request in requests if request.state == "open"]),
            together(*(self._facts(project, request) for request in requests)),
        )
        pairs = zip(requests, facts, strict=True)
        return list(
            await together(*(self._merge_status(project, r, protections.get(r.target_branch), f) for r, f in pairs))
        )

    async def start_checks(self, project: Project, tickets: Sequence[Ticket]) -> None:
        """Do nothing, since reading a pull request by its number already starts its check."""

    async def _protections(self, project: Project, requests: Sequence[PullRequest]) -> dict[str, Protection | None]:
        """Return each target branch's protection, or None for a branch that is gone."""
        names = list(dict.fromkeys(request.target_branch for request in requests))
        branches, rules = await together(
            together(*(self.find(calls.get_branch(project, name)) for name in names)),
            self._rules(project) if any(request.may_read_rules for request in requests) else together(),
        )
        by_name = {rule.rule_name: rule for rule in rules}
        return {
            name: Protection(branch, by_name.get(branch.effective_branch_protection_name)) if branch else None
            for name, branch in zip(names, branches, strict=True)
        }

    async def _rules(self, project: Project) -> list[models.BranchProtection]:
        return (
            await self.unless_denied("the branch's protection rule", self.send(calls.list_branch_protections(project)))
            or []
        )

    async def _facts(self, project: Project, request: PullRequest) -> Facts:
        place = (project, request.number)
        reviews, ci, dependencies = await together(
            list_reviews(self, *place),
            self.ports.pipelines.ci_state(project, request.head_sha),
            self.find(calls.list_blockers(*place, page=1, limit=DEPENDENCIES_READ))
            if request.state == "open"
            else together(),
        )
        if len(dependencies or ()) >= DEPENDENCIES_READ:
            self.connection.omissions.add("all that it depends on", f"Only the first {DEPENDENCIES_READ} were read.")
        return reviews, ci, [self._reference(issue, request) for issue in dependencies or () if issue.state == "open"]

    def _reference(self, issue: models.Issue, request: PullRequest) -> str:
        path = issue.repository.full_name if issue.repository else None
        if not issue.number or not self.sender.allowlist.allows(path):
            return "a hidden issue"
        return f"{'' if path == request.project else path}#{issue.number}"

    async def _merge_status(
        self, project: Project, request: PullRequest, protection: Protection | None, facts: Facts
    ) -> MergeStatus:
        reviews, ci, dependencies = facts
        blockers = blockers_of(request) + ([] if protection else [Blocker("its target branch is gone")])
        protection = protection or Protection(models.Branch(), None)
        paths = await self._changed_paths(project, request) if protection.protected_files else []
        blockers += protection.blockers(request, reviews, ci, paths)
        if dependencies:
            blockers.append(Blocker(f"it depends on {some_of(dependencies)}, which must be closed first"))
        # Asking someone to review again withdraws their verdict.
        latest = {one.user.login: one for one in reviews if one.user and one.state in VERDICTS_AND_REQUESTS}
        verdicts = {login: review.state for login, review in latest.items() if login and not review.dismissed}
        # A draft's check is never shown, and for some seconds after a push the forge still gives its old answer.
        may_conflict = request.state == "open" and (request.is_behind or request.check != "done")
        return MergeStatus(
            head_sha=request.head_sha,
            check=request.check,
            blockers=list(dict.fromkeys(blockers)),
            hidden_conflict=request.trial if may_conflict else None,
            doubts=list(protection.doubts(request, reviews, ci)),
            is_complete=not protection.is_hidden,
            ci=ci,
            approved_by=[login for login, state in verdicts.items() if state == "APPROVED"],
            changes_requested_by=[login for login, state in verdicts.items() if state == "REQUEST_CHANGES"],
            awaits_ci=bool(protection.unfinished_checks(ci)),
            unawaited_checks=await self._unawaited_checks(protection, ci),
        )

    async def _unawaited_checks(self, protection: Protection, ci: CiState | None) -> list[str]:
        """Return the checks that an auto-merge would not wait for, asking for the version only where it matters."""
        least, most = (protection.unawaited_checks(ci, awaits_every_match=every) for every in (True, False))
        return least if least == most or await self.connection.can(AWAIT_EVERY_MATCHING_CHECK) else most

    async def _changed_paths(self, project: Project, request: PullRequest) -> list[str]:
        files = await self.rows(calls.list_pull_files(project, request.number)).all()
        return [path for file in files for path in (file.filename, file.previous_filename) if path]
