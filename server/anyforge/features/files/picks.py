"""Work out the changes that a cherry-pick or revert names: those of a commit, a range or a merged request."""

import re
from contextlib import aclosing
from typing import TYPE_CHECKING

from msgspec import Struct

from anyforge.concurrency import together
from anyforge.engine.arguments.targets import names_its_project, sigil_kind
from anyforge.engine.context import Context
from anyforge.errors import ToolError, or_not_found
from anyforge.features.refs.names import request_number
from anyforge.features.refs.resolving import find_ref, resolve_ref
from anyforge.forges.locations import locate
from anyforge.results import Project
from anyforge.text.names import quoted
from anyforge.text.shas import SHORT_SHA

if TYPE_CHECKING:
    from anyforge.git.history import Commit
    from anyforge.git.mirror import Mirror

COMMITS_A_CALL = 100
RANGE = re.compile(r"(.+?)\.\.\.?(.+)")


class Wanted(Struct, frozen=True):
    """Hold what a caller named: a merge request, or a ref with, for a range, the one that it starts after."""

    number: int | None = None
    ref: str | None = None
    after: str | None = None


class Pick(Struct, frozen=True):
    """Name one change to repeat or undo, which is from `since` to `commit`."""

    commit: str
    # None for the commit's first parent.
    since: str | None = None


class Picks(Struct, frozen=True):
    # Oldest first.
    picks: list[Pick]
    note: str | None = None


async def wanted_by(ctx: Context, project: Project, typed: str) -> Wanted:
    if (number := request_number(typed)) is not None:
        _refuse_an_issue(ctx, typed[0], number)
        if typed.isdecimal() and (found := await find_ref(ctx, project, typed)):
            raise ToolError(f"{typed} may mean a {found.kind} or a merge request. Give {found.sha} or !{number}.")
        return Wanted(number=number)
    if not names_its_project(typed):
        return Wanted(ref=ends[2], after=ends[1]) if (ends := RANGE.fullmatch(typed)) else Wanted(ref=typed)
    location, own = locate(typed, [ctx.instance]), await ctx.ports.projects.get_project(project)
    if (location.project or "").casefold() != own.path.casefold():
        raise ToolError(f"{quoted(typed)} is not in {own.path}. Only a project's own commits can be applied to it.")
    parts = location.parts
    is_a_request = location.kind == "merge_request" or "sigil" in parts
    if sha := parts.get("commit" if is_a_request else "sha"):
        return Wanted(ref=sha)
    if is_a_request and location.selections.keys() <= {"comment_id"}:
        _refuse_an_issue(ctx, parts.get("sigil", ""), number := int(parts["number"]))
        return Wanted(number=number)
    if location.kind == "compare" and "head" in parts and location.selections.keys() <= {"straight"}:
        return Wanted(ref=parts["head"], after=parts.get("base", "HEAD"))
    raise ToolError(f"{quoted(typed)} is not the URL of a commit, a comparison or a whole merge request.")


def _refuse_an_issue(ctx: Context, sigil: str, number: int) -> None:
    if sigil_kind(sigil, {"merge_request"}, ctx.instance) == "issue":
        raise ToolError(f"#{number} names an issue on this forge. A merge request is written !{number}.")


async def picks_of(ctx: Context, project: Project, mirror: "Mirror", wanted: Wanted) -> Picks:
    if wanted.number is not None:
        return await _of_request(ctx, project, mirror, wanted.number)
    last = (await resolve_ref(ctx, project, wanted.ref, mirror, writing=True)).sha
    if not wanted.after:
        return Picks([Pick(last)])
    commits = await _between(mirror, (await resolve_ref(ctx, project, wanted.after, mirror, writing=True)).sha, last)
    if not (picks := [Pick(commit.sha) for commit in commits if len(commit.parents) < 2]):
        raise ToolError(f"{wanted.after}..{wanted.ref} holds no commits. The older end comes first, and is left out.")
    merges = len(commits) - len(picks)
    return Picks(picks, f"The range's {merges} merge commits were left out, as by git rebase." if merges else None)


async def _between(mirror: "Mirror", after: str, last: str) -> list["Commit"]:
    """Return the commits of a range, each after its parents."""
    await mirror.fetch_history(after, last)
    return await mirror.commits(
        (await mirror.run("rev-list", "--topo-order", "--reverse", last, f"^{after}")).decode().split()
    )


async def _of_request(ctx: Context, project: Project, mirror: "Mirror", number: int) -> Picks:
    """Return the commits by which a request reached its target. No forge says by which method that was."""
    reads = together(ctx.ports.merge_requests.get(project, number), ctx.ports.reviews.diffed_version(project, number))
    request, version = await or_not_found(reads, f"{project} has no merge request {number}.")
    if not (landed := request.merge_commit_sha):
        own = f"{version.base[:SHORT_SHA]}..{request.head_sha[:SHORT_SHA]}"
        raise ToolError(f"Merge request {number} is {request.state}, not merged. Its commits are the range {own}.")
    # On Forgejo and Gitea the request's own `head_sha` follows its branch, even after the merge.
    head = version.head or request.head_sha
    (commit,) = await mirror.raw_commits([landed])
    if landed != head and len(commit.parents) > 1:
        return Picks([Pick(landed)])
    if not version.base:
        raise ToolError(f"The forge does not say where merge request {number} began. Give its commits as A..B.")
    own_commits = await _between(mirror, version.base, head)
    if landed != head:
        return Picks(await _rebased_or_squashed(mirror, landed, version.base, own_commits))
    if any(len(each.parents) > 1 for each in own_commits):
        # Only as a whole does it keep what its merges resolved.
        return Picks([Pick(landed, version.base)])
    return Picks([Pick(each.sha) for each in own_commits] or [Pick(landed)])


async def _rebased_or_squashed(mirror: "Mirror", landed: str, base: str, own: list["Commit"]) -> list[Pick]:
    """Return the target's last commits, as far back as they are copies of the request's own."""

    def likeness(commit: "Commit") -> tuple[str, int, str]:
        return commit.email, commit.authored_at, commit.message.strip().partition("\n")[0]

    originals = [likeness(commit) for commit in own if len(commit.parents) < 2]
    picks: list[Pick] = []
    async with aclosing(mirror.log(landed, without=[base], first_parent=True)) as log:
        async for commit in log:
            # A rebase may give the last commit the request's own message.
            size = 3 if picks else 2
            places = [place for place, each in enumerate(originals) if each[:size] == likeness(commit)[:size]]
            if not places:
                break
            picks.insert(0, Pick(commit.sha))
            del originals[places[-1] :]
    return picks or [Pick(landed)]
