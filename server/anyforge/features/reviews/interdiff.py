"""Compute what an author changed between two heads, without what came from the target branch."""

from contextlib import aclosing
from operator import eq
from typing import TYPE_CHECKING

from anyforge.engine.context import Context
from anyforge.features.reviews.port import DiffVersion
from anyforge.results import Project
from anyforge.text.diffs import Diff, WantedFiles
from anyforge.text.names import quoted, some_of
from anyforge.text.shas import SHORT_SHA

if TYPE_CHECKING:
    from anyforge.git.history import Commit
    from anyforge.git.mirror import Mirror

CONFLICTS_NAMED = 10
# Of each range of commits, for finding which of them became which.
COMMITS_COMPARED = 200


async def changes_since(
    ctx: Context, project: Project, target: str, then: DiffVersion, now: DiffVersion, wanted: WantedFiles
) -> tuple[Diff, str | None]:
    """Return the diff between two heads, and a note. The earlier head is first rebased onto the later one's base."""
    async with ctx.ports.mirrors.open(project) as mirror:
        if not (then.base and now.base):
            await mirror.fetch_history(*filter(None, (target, then.head, now.head)))
        new_base = now.base or await mirror.merge_base(now.head, target) or target
        if not then.head:
            return await mirror.diff(new_base, now.head, wanted), None
        old_base = then.base or await mirror.merge_base(then.head, target) or new_base
        if old_base == new_base:
            diff = await mirror.diff(then.head, now.head, wanted)
            return diff, None if diff.files else "The commits changed, but no file did."
        inherited = [] if then.base else await _inherited(mirror, old_base, then.head, new_base, now.head)
        old_base = inherited[-1].sha if inherited else old_base
        await mirror.fetch_trees(old_base, then.head, new_base, now.head)
        rebased = await mirror.merge(new_base, then.head, base=old_base)
        diff = await mirror.diff(rebased.tree, now.head, wanted)
    note = "The target branch's own changes are left out" + ("." if diff.files else ", and nothing else changed.")
    if inherited:
        shas = some_of([commit.sha[:SHORT_SHA] for commit in inherited])
        note += f" It was rewritten, and these earlier commits were taken for its own: {shas}."
    if conflicts := rebased.conflicts:
        named = some_of(list(map(quoted, conflicts)), CONFLICTS_NAMED)
        note += f" They conflicted in {named}: the removed conflict markers show how that was resolved."
    if rebased.undecided:
        named = some_of(list(map(quoted, rebased.undecided)), CONFLICTS_NAMED)
        note += f" Both sides changed {named}, too large to merge here, so the author's earlier change counts as new."
    return diff, note


async def _inherited(mirror: "Mirror", old_base: str, old_head: str, new_base: str, new_head: str) -> list["Commit"]:
    """Return the earlier head's first commits that were the target branch's until that was rewritten, oldest first.

    The forge keeps no record of it. Such a commit is more like one of the target's than like any of the request's.
    """

    async def between(base: str, head: str, authors: set[str] | None = None) -> list["Commit"]:
        async with aclosing(mirror.log(head, without=[base], first_parent=not authors)) as log:
            return [commit async for commit in log if not authors or commit.email in authors]

    # The newest is the request's own in any case.
    earlier = (await between(old_base, old_head))[:0:-1][:COMMITS_COMPARED]
    authors = {commit.email for commit in earlier}
    if not earlier or not (targets := (await between(old_base, new_base, authors))[:COMMITS_COMPARED]):
        return []
    own = (await between(new_base, new_head))[:COMMITS_COMPARED]
    commits = [*earlier, *targets, *own]
    edges = [commit.edges[0] for commit in commits]
    await mirror.fetch_trees(*{sha for edge in edges for sha in edge if sha})
    steps = await mirror.steps(edges)
    # An amend or a rebase keeps the author, and usually most of these.
    traits = {
        commit.sha: (commit.message.partition("\n")[0], {change.path for change in changes}, commit.authored_at)
        for commit, changes in zip(commits, steps, strict=True)
    }

    def likeness(commit: "Commit", others: list["Commit"]) -> int:
        same_author = (traits[other.sha] for other in others if other.email == commit.email)
        return max((sum(map(eq, traits[commit.sha], theirs)) for theirs in same_author), default=0)

    count = 0
    for index, commit in enumerate(earlier, 1):
        lead = likeness(commit, targets) - likeness(commit, own)
        if lead < 0:
            break
        count = index if lead else count
    return earlier[:count]
