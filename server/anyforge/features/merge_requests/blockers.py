"""Name what can stand in the way of a merge, in the same words on every forge."""

from collections.abc import Iterable

from anyforge.features.merge_requests.port.merging import Blocker, MergeRequest, MergeStatus

DRAFT = Blocker("it is a draft (update with state ready)", "draft")
CONFLICT = Blocker("it conflicts with the target branch", "conflict")
NO_COMMITS = Blocker("it has no commits that the target branch lacks")
MAY_NOT_MERGE = Blocker("the token's user may not merge into the target branch")
MUST_BE_UPDATED = Blocker("it is behind the target branch, and must not be (use update_branch)")
NO_AGIT_BRANCH = "it is an AGit request, which has no branch"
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


def verdict_on(merge_status: MergeStatus) -> tuple[bool | None, str]:
    """Return whether a request can be merged, or None if that is not known, and what blocks it."""
    reasons = list(map(str, merge_status.blockers)) + (
        [CHECKS[merge_status.check]] if merge_status.check in CHECKS else []
    )
    blocked_by = "; ".join([*reasons, *(f"perhaps: {doubt}" for doubt in merge_status.doubts)])
    if merge_status.blockers or merge_status.check == "running_or_conflict":
        return False, blocked_by
    return True if merge_status.is_complete and not blocked_by else None, blocked_by


def agit_advice(request: MergeRequest) -> str:
    return f"Its author updates it with git, by a push to refs/for/{request.target_branch} with the same topic."
