"""Compute what an author changed between two heads, without what came from the target branch."""

from anyforge.engine.context import Context
from anyforge.features.reviews.port import DiffVersion
from anyforge.results import Project
from anyforge.text.diffs import Diff, WantedFiles
from anyforge.text.names import quoted, some_of

CONFLICTS_NAMED = 10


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
        await mirror.fetch_trees(old_base, then.head, new_base, now.head)
        rebased = await mirror.merge(new_base, then.head, base=old_base)
        diff = await mirror.diff(rebased.tree, now.head, wanted)
    note = "The target branch's own changes are left out" + ("." if diff.files else ", and nothing else changed.")
    if conflicts := rebased.conflicts:
        named = some_of(list(map(quoted, conflicts)), CONFLICTS_NAMED)
        note += f" They conflicted in {named}: the removed conflict markers show how that was resolved."
    return diff, note
