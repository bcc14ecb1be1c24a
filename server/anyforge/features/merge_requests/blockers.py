"""Name what can stand in the way of a merge, in the same words on every forge."""

from collections.abc import Iterable

from anyforge.features.ci.port import HIDDEN, CiState
from anyforge.features.merge_requests.port.merging import Blocker, DeadTarget, MergeRequest, MergeStatus
from anyforge.text.names import some_of

DRAFT = Blocker("it is a draft (update with state ready)", "draft")
CONFLICT = Blocker("it conflicts with the target branch", "conflict")
NO_COMMITS = Blocker("it has no commits that the target branch lacks")
MAY_NOT_MERGE = Blocker("the token's user may not merge into the target branch")
MUST_BE_UPDATED = Blocker("it is behind the target branch, and must not be (use update_branch)")
NO_AGIT_BRANCH = "it is an AGit request, which has no branch"
HIDDEN_RULE = "The target branch is protected, and only a repository administrator's token can read all of its rule."
CHECKS = {
    "not_started": "it has not been checked for conflicts, which GitLab does once a Developer opens it",
    "running": "the forge is still checking it; try again shortly",
    "running_or_conflict": f"{CONFLICT}, unless the forge is still checking a recent push",
    "running_or_stricter": "git finds no conflict, but the forge is still checking it or sees one; try again shortly, "
    "and if this stays, rebase the branch locally",
}


def blockers_of(request: MergeRequest, *, with_awaited: bool = True) -> list[Blocker]:
    if request.state != "open":
        return [Blocker(f"it is {request.state}")]
    return [*[DRAFT] * request.draft, *(each for each in request.blockers if with_awaited or not each.can_be_awaited)]


def in_words(blockers: Iterable[Blocker]) -> str:
    return "; ".join(map(str, blockers))


def ci_failure(ci: CiState | None) -> str | None:
    """Say how CI ended badly, or return None if it has not."""
    if ci and ci.status == "failed":
        return "CI failed on this head" + (f" ({some_of(ci.failed)})" if ci.failed else "")
    # A check that is still running outranks a cancelled one in `status`.
    return "CI was canceled on this head" if ci and "canceled" in (ci.status, *(ci.checks or {}).values()) else None


def why_force_is_needed(ci: CiState | None) -> str | None:
    """Say what about the head's CI refuses a plain merge, or return None if nothing does."""
    return "the token may not read CI, which may have failed" if ci and ci.status == HIDDEN else ci_failure(ci)


def verdict_on(merge_status: MergeStatus, dead_target: DeadTarget | None) -> tuple[bool | None, str]:
    """Return whether a request can be merged, or None if that is not known, and what blocks it."""
    reasons = list(map(str, merge_status.blockers)) + (
        [CHECKS[merge_status.check]] if merge_status.check in CHECKS else []
    )
    against_ci = None if merge_status.left_the_train else why_force_is_needed(merge_status.ci)
    # Beside the forge's own reasons, this would promise a merge that `force` cannot give.
    if against_ci and not merge_status.blockers:
        reasons.insert(0, f"{against_ci}, so merge needs force")
    if dead_target:
        reasons.insert(0, f"{dead_target} (update with target_branch {dead_target.live})")
    blocked_by = "; ".join([*reasons, *(f"perhaps: {doubt}" for doubt in merge_status.doubts)])
    if merge_status.blockers or against_ci or dead_target or merge_status.check == "running_or_conflict":
        return False, blocked_by
    return True if merge_status.is_complete and not blocked_by else None, blocked_by


def agit_advice(request: MergeRequest) -> str:
    return f"Its author updates it with git, by a push to refs/for/{request.target_branch} with the same topic."
