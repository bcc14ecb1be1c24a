"""Apply a branch's protection rule as services/pull/merge.go does. The API only refuses, one reason at a time."""

import re
from collections.abc import Iterator

from msgspec import Struct

from anyforge.features.ci.port import CiState
from anyforge.features.merge_requests.blockers import MAY_NOT_MERGE, MUST_BE_UPDATED
from anyforge.features.merge_requests.forgejo.conversion import PullRequest
from anyforge.features.merge_requests.port.merging import Blocker, MergeRequest
from anyforge.text.names import quoted, some_of
from anyforge_api.forgejo import models

# Whether a warning passes depends on the forge and its version.
PASSING = ("success", "skipped", "warning")
UNFINISHED = ("pending", "running", "manual")
# From Gitea 1.27, an owner or the server can run a workflow of another repository, whose name heads its checks.
SCOPED_CHECK = re.compile(r"(?:[\w.-]+/[\w.-]+|scoped:\d+): .* / ")
GLOB_PART = re.compile(r"\*+|\\.|\[[^\]]+\]|.", re.DOTALL)


class Protection(Struct, frozen=True):
    branch: models.Branch
    # Only a repository's administrator can read it. `branch` tells everyone a part.
    rule: models.BranchProtection | None

    @property
    def is_hidden(self) -> bool:
        return bool(self.branch.protected) and not self.rule

    @property
    def required_checks(self) -> list[str]:
        return required_checks_of(self.branch)

    @property
    def protected_files(self) -> list[str]:
        patterns = (self.rule and self.rule.protected_file_patterns) or ""
        return [pattern.strip() for pattern in patterns.lower().split(";") if pattern.strip()]

    def requires(self, check: str) -> bool:
        return any(matches(check, pattern) for pattern in self.required_checks)

    def unfinished_checks(self, ci: CiState | None) -> list[str]:
        """Return the required checks that are unfinished, or have not reported at all."""
        checks = (ci and ci.checks) or {}
        missing = [pattern for pattern in self.required_checks if not any(matches(name, pattern) for name in checks)]
        return [name for name, status in checks.items() if status in UNFINISHED and self.requires(name)] + missing

    def unawaited_checks(self, ci: CiState | None, *, awaits_every_match: bool) -> list[str]:
        """Return the unfinished checks that an auto-merge would not wait for.

        An older Forgejo looks at one match of a pattern.
        """
        checks = (ci and ci.checks) or {}
        is_reliable = awaits_every_match or not self.branch.status_check_contexts
        groups = ([name for name in checks if matches(name, pattern)] for pattern in self.required_checks)
        awaited = {name for group in groups if is_reliable or len(group) == 1 for name in group}
        return [name for name, status in checks.items() if status in UNFINISHED and name not in awaited]

    def blockers(
        self, request: PullRequest, reviews: list[models.PullReview], ci: CiState | None, paths: list[str]
    ) -> Iterator[Blocker]:
        rule, checks = self.rule or models.BranchProtection(), (ci and ci.checks) or {}
        ended_badly = (name for name, status in checks.items() if status not in (*PASSING, *UNFINISHED))
        if failed := [name for name in ended_badly if self.requires(name)]:
            yield Blocker(f"required checks failed: {some_of(failed)}")
        if unfinished := self.unfinished_checks(ci):
            yield Blocker(f"required checks have not finished: {some_of(unfinished)}")
        approvals = [one for one in _counting(reviews, "APPROVED") if not (one.stale and rule.ignore_stale_approvals)]
        if len(approvals) < (required := self.branch.required_approvals or 0):
            lack = f"it has {len(approvals)} of {required} required approvals"
            yield Blocker(f"{lack} ({self._who_may_approve(request, reviews, approvals)})", can_be_awaited=True)
        yield from (blocker for blocker, is_on in self._by_choice(request, reviews, rule) if is_on)
        patterns = self.protected_files
        if touched := [path for path in paths if any(matches(path.lower(), one, "./") for one in patterns)]:
            yield Blocker(f"it changes protected files: {some_of(touched)}")
        if self.branch.user_can_merge is False:
            yield MAY_NOT_MERGE

    def _who_may_approve(
        self, request: PullRequest, reviews: list[models.PullReview], approvals: list[models.PullReview]
    ) -> str:
        """Name the rule and whose approval it counts, as far as the token may read that."""
        if not self.rule:
            parts = ["the rule is hidden from this token"]
        elif self.rule.enable_approvals_whitelist:
            spent = {request.author, *(name_of(approval, request) for approval in approvals)}
            people = [name for name in self.rule.approvals_whitelist_username or () if name not in spent]
            teams = [_team(request, team) for team in self.rule.approvals_whitelist_teams or ()]
            parts = [f"rule {quoted(self.rule.rule_name)}: from {some_of(people + teams) or 'nobody who is left'}"]
        else:
            parts = [f"rule {quoted(self.rule.rule_name)}: from anyone with write access but the author"]
        # The forge asks code owners by itself, so they are among these.
        if asked := [name_of(review, request) for review in _counting(reviews, "REQUEST_REVIEW")]:
            parts.append(f"asked: {some_of(asked)}")
        return ", ".join(parts)

    def doubts(self, request: PullRequest, reviews: list[models.PullReview], ci: CiState | None) -> Iterator[str]:
        checks = (ci and ci.checks) or {}
        if warned := [name for name, status in checks.items() if status == "warning" and self.requires(name)]:
            yield f"required checks ended with a warning: {some_of(warned)}"
        unpassed = (name for name, status in checks.items() if status not in ("success", "skipped"))
        scoped = [name for name in unpassed if SCOPED_CHECK.match(name) and not self.requires(name)]
        if scoped and self.branch.protected:
            yield f"the owner or the server requires checks that have not passed: {some_of(scoped)}"
        if self.is_hidden:
            yield from (blocker.reason for blocker, _ in self._by_choice(request, reviews, models.BranchProtection()))
        elif self.rule and self.rule.require_signed_commits:
            yield "the target branch takes only signed commits"

    def _by_choice(
        self, request: PullRequest, reviews: list[models.PullReview], rule: models.BranchProtection
    ) -> Iterator[tuple[Blocker, bool | None]]:
        """Yield each condition that holds and that a rule can forbid, and whether this rule does."""
        if objectors := [name_of(review, request) for review in _counting(reviews, "REQUEST_CHANGES")]:
            objection = Blocker(f"{some_of(objectors)} requested changes", can_be_awaited=True)
            yield objection, rule.block_on_rejected_reviews
        if asked := [name_of(review, request) for review in _counting(reviews, "REQUEST_REVIEW")]:
            unanswered = Blocker(f"it awaits a review by {some_of(asked)}", can_be_awaited=True)
            yield unanswered, rule.block_on_official_review_requests
        if request.is_behind:
            yield MUST_BE_UPDATED, rule.block_on_outdated_branch


def required_checks_of(rule: models.BranchProtection | models.Branch) -> list[str]:
    """Return the patterns of a rule's required checks. One that is on and names none requires them all."""
    return (rule.status_check_contexts or ["*"]) if rule.enable_status_check else []


def _counting(reviews: list[models.PullReview], state: str) -> list[models.PullReview]:
    """Return the reviews in this state that count: only the latest of someone whom the rule lets approve is
    `official`.
    """
    return [review for review in reviews if review.state == state and review.official and not review.dismissed]


def _team(request: MergeRequest, name: str | None) -> str:
    return f"{(request.project or '').partition('/')[0]}/{name}"


def name_of(review: models.PullReview, request: MergeRequest) -> str:
    if review.team:
        return _team(request, review.team.name)
    return (review.user and review.user.login) or "someone"


def matches(name: str, glob: str, separators: str = "") -> bool:
    """Match one of the forge's globs, which have `{a,b}`, and in which only `**` crosses a separator."""
    one, depth, parts = f"[^{re.escape(separators)}]" if separators else ".", 0, []
    for part in GLOB_PART.findall(glob):
        depth += (part == "{") - (part == "}")
        special = {"*": f"{one}*", "?": one, "{": "(?:", "}": ")", ",": "|" if depth else ","}
        if part.startswith("[") and len(part) > 1:
            parts.append(re.sub(r"^\[!", "[^", part))
        else:
            parts.append(".*" if part.startswith("**") else special.get(part) or re.escape(part[-1]))
    try:
        return bool(re.fullmatch("".join(parts), name, re.DOTALL))
    except re.error:
        return False
