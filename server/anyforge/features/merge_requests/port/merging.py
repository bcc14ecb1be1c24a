"""Define the port for merging: what blocks a request, merging it, and updating its branch."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from msgspec import Struct

from anyforge.errors import ToolError
from anyforge.features.ci.port import CiState
from anyforge.features.people.port.lookup import Person
from anyforge.features.tickets.port import Ticket
from anyforge.results import Project

MergeMethod = Literal["merge", "squash", "rebase", "fast_forward"]
UpdateMethod = Literal["merge", "rebase"]
# The forge's test of whether the branches merge.
# Forgejo reports one that is running like a conflict. Once git has found none, it may still be that the forge's own
# test is stricter, since that does not follow renames.
# GitLab starts none for a user below Developer.
Check = Literal["done", "not_started", "running", "running_or_conflict", "running_or_stricter"]


class TrialMerge(Struct, frozen=True):
    target_branch: str
    head_sha: str


class Blocker(Struct, frozen=True):
    """Describe one thing that stands in the way of a merge."""

    reason: str
    kind: Literal["draft", "conflict", "ci_running", "other"] = "other"
    # An auto-merge would wait for it to end.
    can_be_awaited: bool = False

    def __str__(self) -> str:
        return self.reason


class MergeRequest(Ticket, frozen=True, kw_only=True):
    head_sha: str
    from_fork: bool
    # None for a branch of the project itself, and for a fork that is gone.
    fork: Project | None = None
    # It was made by a push to refs/for/, and has no branch.
    is_agit: bool = False
    merge_commit_sha: str | None
    merged_by: str | None = None
    merged_at: str | None = None
    check: Check
    # What the forge says stands in the way of a merge, besides `state`, `draft` and `check`.
    blockers: list[Blocker]
    # The project's way of updating a branch.
    update_method: UpdateMethod = "rebase"
    reviewer_accounts: tuple[Person, ...] = ()
    # Whether an auto-merge is armed. None on a forge that tells only in `RequestDetails`.
    is_armed: bool | None = None
    # Why the last merge or rebase failed.
    merge_error: str | None = None
    # None on a forge whose requests do not say.
    targets_default_branch: bool | None = None

    @property
    def trial(self) -> TrialMerge:
        return TrialMerge(self.target_branch, self.head_sha)


class MergeSettings(Struct, frozen=True):
    """Hold the project's settings for merging, as they apply to one merge request."""

    # The default comes first.
    methods: tuple[str, ...]
    has_train: bool = False


class BranchRequest(Struct, frozen=True):
    """Describe an open or merged request from a branch of the project itself."""

    number: int
    target_branch: str
    head_sha: str
    is_merged: bool
    merged_at: datetime | None


class DeadTarget(Struct, frozen=True):
    """Describe a target branch that was itself merged, so that a merge into it would reach nothing."""

    branch: str
    merged_by: int
    # The branch in use that it went into, perhaps by way of others.
    live: str

    def __str__(self) -> str:
        return f"{self.branch} was itself merged by !{self.merged_by}, so this change does not reach {self.live}"


class BranchState(Struct, frozen=True):
    # How many commits of the target branch the source branch lacks.
    behind_by: int | None
    is_rebasing: bool = False


class MergeStatus(Struct, frozen=True, kw_only=True):
    """Describe how near a merge request is to being merged."""

    head_sha: str
    check: Check
    # All that is known to stand in the way, besides `check`.
    blockers: list[Blocker]
    # The merge for git to try, where the forge does not tell whether it conflicts, or may not know yet.
    hidden_conflict: TrialMerge | None = None
    # What may stand in the way, under rules that the token cannot read.
    doubts: list[str] = []
    # No rule is hidden.
    is_complete: bool = True
    ci: CiState | None
    # `ci` is that of a merge train which dropped it. Joining again runs a new pipeline.
    left_the_train: bool = False
    approved_by: list[str]
    changes_requested_by: list[str]
    # A rule holds the merge back until checks pass that have not yet ended, or begun.
    awaits_ci: bool = False
    # Unfinished checks that the forge's auto-merge would not wait for.
    unawaited_checks: list[str] = []


class RequestDetails(Struct, frozen=True, kw_only=True):
    # Issues, as #12 or group/project#12.
    closes: list[str]
    branch: BranchState
    # The head was just moved onto an older commit, and the forge's check is still that of the one before.
    check_is_stale: bool = False
    auto_merge_by: str | None
    # The fork's path, if the token and the allowlist show it.
    fork: str | None


class MergeOptions(Struct, frozen=True, kw_only=True):
    method: MergeMethod | None
    message: str | None
    settings: MergeSettings
    # None leaves it to the forge's settings.
    delete_branch: bool | None = None
    # It may merge only once CI has passed.
    needs_ci: bool = False
    # The forge is to merge it later, once CI has passed and nothing else blocks it.
    is_deferred: bool = False
    # It is deferred only for something else, such as an approval.
    ci_has_passed: bool = False


class MergeOutcome(Struct, frozen=True):
    state: Literal["merged", "armed", "armed before", "on the train"]
    # The target branch's new commit, if known.
    commit: str | None = None
    merges_later_pushes: bool = False
    awaits_only_required_checks: bool = False


class ReviewRequests(Struct, frozen=True):
    asked: list[str]
    # They were asked before and have not answered, so the forge did not ask again.
    still_pending: list[str] = []
    dropped: list[str] = []


class NotMergeableYet(ToolError):
    """Report a refusal that the forge also gives while it is still checking. Nothing was merged."""


class UpdateConflicts(ToolError):
    """Report that the forge did not update a branch, because that would conflict."""


class Merging(ABC):
    @abstractmethod
    async def once_updated(self, project: Project, number: int) -> MergeRequest | None:
        """Return the merge request, or None while the forge is still updating its branch."""

    @abstractmethod
    async def merge_statuses(self, project: Project, tickets: Sequence[Ticket]) -> list[MergeStatus]:
        """Return the merge status of each of these merge requests, in their order."""

    @abstractmethod
    async def start_checks(self, project: Project, tickets: Sequence[Ticket]) -> None:
        """Have the forge test whether these merge, where it does so only when asked."""

    @abstractmethod
    async def details(self, project: Project, request: MergeRequest) -> RequestDetails: ...

    @abstractmethod
    async def branch_state(self, project: Project, request: MergeRequest) -> BranchState: ...

    @abstractmethod
    async def with_settings(
        self, project: Project, number: int, method: MergeMethod | None
    ) -> tuple[MergeRequest, MergeSettings]:
        """Return a merge request and its settings, which tell for certain whether `method` is allowed."""

    @abstractmethod
    async def deciding_ci(self, project: Project, request: MergeRequest) -> CiState | None:
        """Return the CI by which a merge of this head is judged, or None if there is none."""

    @abstractmethod
    async def requests_from(self, project: Project, branch: str, since: datetime | None) -> list[BranchRequest]:
        """Return a branch's open and merged requests. Those last updated before `since` may be left out."""

    @abstractmethod
    async def merge(self, project: Project, request: MergeRequest, order: MergeOptions) -> MergeOutcome:
        """Merge `request.head_sha`, now or when nothing blocks it."""

    @abstractmethod
    async def disarm(self, project: Project, number: int) -> bool:
        """Cancel an auto-merge, or leave the merge train. False if there was none."""

    @abstractmethod
    async def update_branch(self, project: Project, request: MergeRequest, method: UpdateMethod) -> None:
        """Merge or rebase the target into the source branch. The forge may finish that in the background."""

    @abstractmethod
    async def teams(self, project: Project) -> list[Person]:
        """Return the teams that can be asked for a review, each named organisation/team."""

    @abstractmethod
    async def request_review(self, project: Project, request: MergeRequest, reviewers: list[Person]) -> ReviewRequests:
        """Add reviewers or ask them again, and remove nobody."""
