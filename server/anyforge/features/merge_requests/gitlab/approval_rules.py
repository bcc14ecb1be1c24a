"""Name the approval rules that a merge request has yet to meet, and who can meet them."""

from anyforge.errors import if_found
from anyforge.features.merge_requests.gitlab.conversion import blocker_for
from anyforge.features.merge_requests.port.merging import Blocker
from anyforge.features.tickets.port import Ticket
from anyforge.forges.gitlab.adapter import GitLabAdapter
from anyforge.results import Project
from anyforge.structs import replace
from anyforge.text.names import quoted, some_of
from anyforge_api.gitlab import calls, models

NOT_APPROVED = blocker_for("not_approved")
RULES_NAMED = 5


async def with_approvers(
    adapter: GitLabAdapter, project: Project, ticket: Ticket, blockers: list[Blocker]
) -> list[Blocker]:
    """Return the blockers, with the rules and people added to that of missing approvals."""
    if NOT_APPROVED not in blockers:
        return blockers
    read = if_found(adapter.send(calls.get_approval_state(project, ticket.number)))
    state = await adapter.unless_denied("who must approve", read)
    if not (unmet := [_lack(rule) for rule in (state and state.rules) or () if rule.approved is False]):
        return blockers
    named = replace(NOT_APPROVED, reason=f"{NOT_APPROVED}: {some_of(unmet, RULES_NAMED)}")
    return [named if blocker == NOT_APPROVED else blocker for blocker in blockers]


def _lack(rule: models.MergeRequestApprovalStateRule) -> str:
    given = {user.username for user in rule.approved_by or ()}
    people = [user.username or "" for user in rule.eligible_approvers or () if user.username not in given]
    people += ["members of a hidden group"] if rule.contains_hidden_groups else []
    who = "any Developer" if rule.rule_type == "any_approver" else some_of(people) or "nobody who is left"
    name = f"the code owners of {quoted(rule.name)}" if rule.rule_type == "code_owner" else f"rule {quoted(rule.name)}"
    return f"{max((rule.approvals_required or 0) - len(given), 1)} for {name} (from {who})"
