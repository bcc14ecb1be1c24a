"""Read the part of a merge request's changes that a call selects: all, one commit, or those since an earlier head."""

import asyncio

from msgspec import Struct

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.errors import NotFound, ToolError
from anyforge.features.refs.resolving import resolve_ref
from anyforge.features.reviews.current_diff import current_diff, settled_version
from anyforge.features.reviews.interdiff import changes_since
from anyforge.features.reviews.port import DiffVersion
from anyforge.features.tickets.port import of_ticket
from anyforge.results import Project
from anyforge.text.diffs import Diff, WantedFiles
from anyforge.text.names import quoted
from anyforge.text.shas import SHORT_SHA

MY_REVIEW = ("myreview", "lastreview", "mylastreview")
BEHIND = "The forge has not yet taken in the latest push, so this is the diff before it. Read it again shortly."
NO_COMMITS = "It has no commits that its target branch lacks."
NOT_THE_HEAD = "This is not its present head, so review takes other line numbers."


class DiffSelection(Struct, frozen=True):
    base: str | None
    head: str | None
    commit: str | None
    diff_id: int | None


class SelectedDiff(Struct, frozen=True, kw_only=True):
    diff: Diff
    head: str
    base: str | None = None
    notes: tuple[str | None, ...] = ()
    is_whole: bool = False

    @property
    def note(self) -> str:
        return " ".join(filter(None, self.notes))


async def view_of(
    ctx: Context, project: Project, number: int, selection: DiffSelection, wanted: WantedFiles
) -> SelectedDiff:
    if selection.commit:
        if selection.base or selection.head:
            raise ToolError("commit selects one commit, so it contradicts base and head. Give one or the other.")
        return await _one_commit(ctx, project, number, selection.commit, wanted)
    if selection.base or selection.head or selection.diff_id:
        return await _range(ctx, project, number, selection, wanted)
    return await _whole(ctx, project, number, wanted)


async def _whole(ctx: Context, project: Project, number: int, wanted: WantedFiles) -> SelectedDiff:
    version, diff = await current_diff(ctx, project, number, wanted)
    empty = None if diff.files else NO_COMMITS if version.head in ("", version.base) else "It changes no files."
    return SelectedDiff(diff=diff, head=version.head, notes=(BEHIND if version.is_behind else empty,), is_whole=True)


async def _one_commit(ctx: Context, project: Project, number: int, commit: str, wanted: WantedFiles) -> SelectedDiff:
    from anyforge.features.commits.comparing import commit_diff

    version, sha, diff = await together(
        of_ticket(project, number, ctx.ports.reviews.diffed_version(project, number)),
        _sha_of(ctx, project, number, commit),
        commit_diff(ctx, project, commit, wanted),
    )
    only = f"Only the commit {sha[:SHORT_SHA]}."
    return SelectedDiff(diff=diff, head=sha, notes=(only, NOT_THE_HEAD if sha != version.head else None))


async def _range(
    ctx: Context, project: Project, number: int, selection: DiffSelection, wanted: WantedFiles
) -> SelectedDiff:
    reviews = ctx.ports.reviews
    (current, past), base, head = await together(
        of_ticket(
            project, number, together(reviews.pushed_version(project, number), reviews.past_versions(project, number))
        ),
        _base_of(ctx, project, number, selection.base),
        _sha_of(ctx, project, number, selection.head or ""),
    )
    if current.is_behind:
        current = await settled_version(ctx, project, number)
        past = await reviews.past_versions(project, number)
    if selection.diff_id:
        if selection.diff_id not in past:
            raise NotFound(f"Merge request {number} has no version {selection.diff_id}. Without it, diff shows all.")
        head = head or past[selection.diff_id].head
    head = head or current.head
    if not current.head or (not base and head == current.head):
        return await _whole(ctx, project, number, wanted)
    behind = BEHIND if current.is_behind else None
    if base == head:
        return SelectedDiff(diff=Diff(), head=head, base=base, notes=(behind or "Nothing was pushed since base.",))
    # A push that rewrites the target gives the same head another version, which has the target's old commits in it.
    then = next((version for version in past.values() if version.head == base), DiffVersion(head=base))
    now = next((version for version in reversed(past.values()) if version.head == head), DiffVersion(head=head))
    diff, note = await changes_since(ctx, project, current.start or current.base, then, now, wanted)
    notes = (behind, note, NOT_THE_HEAD if head != current.head else None)
    return SelectedDiff(diff=diff, head=head, base=base or None, notes=notes)


async def _base_of(ctx: Context, project: Project, number: int, base: str | None) -> str:
    if "".join(filter(str.isalnum, (base or "").lower())) not in MY_REVIEW:
        return await _sha_of(ctx, project, number, base or "")

    async def username() -> str:
        return (await ctx.ports.person_lookup.me()).username

    me = asyncio.ensure_future(username())
    _, sha = await together(me, of_ticket(project, number, ctx.ports.reviews.last_reviewed(project, number, me)))
    if not sha:
        raise ToolError(f"{me.result()} has not reviewed merge request {number}. Without base, diff shows all of it.")
    return sha


async def _sha_of(ctx: Context, project: Project, number: int, name: str) -> str:
    try:
        return name and (await resolve_ref(ctx, project, name)).sha
    except NotFound:
        raise NotFound(
            f"There is no commit {quoted(name)}. browse_merge_requests commits lists those of merge request {number}, "
            "and base also takes my_review."
        ) from None
