"""Read and write releases and their notes."""

from collections.abc import Awaitable
from contextlib import nullcontext
from typing import Annotated

from anyforge.concurrency import in_thread, together
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect
from anyforge.engine.parameters import Alias, Needs, Overwrite, Prose, Verbatim
from anyforge.engine.seen_texts import StoredText, TextEdit
from anyforge.errors import NotFound, ToolError
from anyforge.features.projects.features import before_writing
from anyforge.features.refs.creation_errors import creating
from anyforge.features.refs.names import Ref, Tag, check_new_name
from anyforge.features.refs.port.releases import Asset, Release, ReleaseChange, is_a_prerelease_version
from anyforge.features.refs.resolving import name_for_a_receipt, resolve_ref
from anyforge.features.refs.tools.declarations import RefReceipt, browse_refs, manage_refs
from anyforge.forges.capabilities import DRAFT_RELEASES, MARK_PRERELEASES
from anyforge.results import Listing, Paging, Project, Result, Text, text_or_none
from anyforge.structs import replace
from anyforge.text.byte_budget import ByteBudget
from anyforge.text.edits import changed_lines
from anyforge.text.lines import LineRange, slice_lines
from anyforge.text.names import quoted
from anyforge.text.shas import SHORT_SHA
from anyforge.text.times import day, moment

FIELDS_OF_AN_ASSET = 24
LATEST = "latest"
PAGES_TO_THE_LATEST = 15

Title = Annotated[str, Alias("name")]
Draft = Annotated[bool, Needs(DRAFT_RELEASES)]
Prerelease = Annotated[bool, Needs(MARK_PRERELEASES)]


class ReleaseRow(Result):
    tag: str
    title: str | None
    date: str | None
    state: str | None


class ReleaseText(ReleaseRow):
    author: str | None
    url: str | None
    next: str | None
    assets: list[Asset]
    description: Text | None


class UpdatedRelease(RefReceipt, kw_only=True):
    title: str | None
    lines_added: int | None = None
    lines_removed: int | None = None


class DeletedRelease(RefReceipt, kw_only=True):
    title: str | None
    assets: list[Asset]


@browse_refs.action(Effect.READ, features=("releases",), replaces="GET P/releases")
async def releases(ctx: Context, project: Project, paging: Paging) -> Listing[ReleaseRow]:
    found = await ctx.ports.releases.list_releases(project, paging)
    rows = [ReleaseRow(r.tag, None if r.title == r.tag else r.title, day(r.published), r.state) for r in found.items]
    return found.with_items(rows)


@browse_refs.action(Effect.READ, features=("releases",), replaces="GET P/releases(/tags)?/*")
async def release(ctx: Context, project: Project, tag: Tag, lines: LineRange) -> ReleaseText:
    """its notes"""
    found = await (_latest(ctx, project) if tag == LATEST else _existing(ctx, project, tag))
    ctx.texts.show(_notes_of(project, found), lines)
    excerpt = slice_lines(found.description, lines, _notes_budget(ctx, found))
    return ReleaseText(
        tag=found.tag,
        title=found.title,
        date=moment(found.published),
        state=found.state,
        author=found.author,
        url=found.url,
        next=excerpt.next,
        assets=found.assets,
        description=text_or_none(excerpt.text),
    )


def _notes_budget(ctx: Context, found: Release) -> ByteBudget:
    budget = ctx.budget
    assets = sum(budget.size_of(f"{asset.name}{asset.url}") + FIELDS_OF_AN_ASSET for asset in found.assets)
    return budget.resized(max(budget.bytes - assets, budget.bytes // 2))


def _notes_of(project: Project, found: Release) -> StoredText:
    return StoredText(f"release {found.url or f'{project} {found.tag}'}", found.description, "browse_refs release")


async def _latest(ctx: Context, project: Project) -> Release:
    """Return the newest final release, unless a tag is really called "latest"."""
    port = ctx.ports.releases
    named, newest = await together(port.find_release(project, LATEST), port.list_releases(project, Paging()))
    while not (found := named or next((release for release in newest.items if not release.state), None)):
        if not newest.has_next or newest.page == PAGES_TO_THE_LATEST:
            raise NotFound("No recent release is final. browse_refs releases lists them all.")
        newest = await port.list_releases(project, Paging(newest.page + 1))
    return found


async def _existing(ctx: Context, project: Project, tag: str) -> Release:
    if found := await ctx.ports.releases.find_release(project, tag):
        return found
    raise NotFound(f"No release found for the tag {quoted(tag)}. browse_refs releases lists them.")


def _to_change(ctx: Context, project: Project, tag: str) -> Awaitable[Release]:
    return before_writing(ctx, project, "releases", _existing(ctx, project, tag))


@manage_refs.action(
    Effect.WRITE, kinds=("release",), check="browse_refs releases", features=("releases",), replaces="POST P/releases"
)
async def create_release(
    ctx: Context,
    project: Project,
    tag: Tag,
    ref: Annotated[Ref, Alias("target")] | None = None,
    title: Title | None = None,
    description: Annotated[Prose, Alias("body"), Alias("note")] = "",
    prerelease: Prerelease | None = None,
    draft: Draft | None = None,
) -> RefReceipt:
    """title, description; a new tag is made at ref"""
    check_new_name(tag)
    port = ctx.ports.releases
    reads = together(
        ctx.ports.refs.tag_commit(project, tag),
        together(resolve_ref(ctx, project, ref, writing=True), name_for_a_receipt(ctx, project, ref)),
        port.find_release(project, tag),
        port.twin_of(project, tag),
    )
    tagged, (wanted, source), taken, twin = await before_writing(ctx, project, "releases", reads)
    if taken:
        raise ToolError(f"A release for {quoted(tag)} already exists. Change it with update_release.")
    if tagged and ref and tagged != wanted.sha:
        raise ToolError(
            f"The tag {quoted(tag)} already exists at {tagged[:SHORT_SHA]}, not at {quoted(ref)}. "
            "Leave ref out to release it as it is, or choose another tag."
        )
    if twin:
        raise ToolError(
            f"The forge's releases cannot tell {quoted(tag)} from the tag {quoted(twin)}. "
            "Release that tag, or choose another name."
        )
    # A caller who fills in every argument sends both flags, so false counts only by itself.
    marked = prerelease or (is_a_prerelease_version(tag) and (prerelease is None or draft is not None))
    fields = ReleaseChange(title=title or tag, description=description, draft=draft or None, prerelease=marked or None)
    async with nullcontext() if tagged or draft else creating(ctx, project, "tag", tag):
        made = await port.create_release(project, tag, tagged or str(wanted.sha), fields)
    ctx.texts.show(_notes_of(project, made))
    return RefReceipt(
        created="release" if tagged or draft else "release and tag",
        tag=tag,
        ref=None if tagged else source,
        state=made.state,
        sha=tagged or wanted.sha,
        url=made.url,
        note=await _about_state(ctx, made, is_expected=bool(draft if made.draft else prerelease)),
    )


async def _about_state(ctx: Context, release: Release, *, is_expected: bool) -> str | None:
    """Say how to end a state that the caller did not expect, or that the forge cannot mark."""
    if release.draft:
        return None if is_expected else "To publish it, give update_release draft: false alone."
    if not release.prerelease:
        return None
    if await ctx.connection.can(MARK_PRERELEASES):
        return None if is_expected else "To make it final, give update_release prerelease: false alone."
    return "This forge has no mark for a prerelease, so its own link to the latest release may lead here."


@manage_refs.action(
    Effect.DESTRUCTIVE,
    kinds=("release",),
    check="browse_refs release",
    features=("releases",),
    replaces="(PUT|PATCH) P/releases/*",
)
async def update_release(
    ctx: Context,
    project: Project,
    tag: Tag,
    title: Title | None = None,
    description: Annotated[Verbatim, Alias("body")] | None = None,
    old_text: Verbatim | None = None,
    overwrite: Overwrite = False,
    prerelease: Prerelease | None = None,
    draft: Draft | None = None,
) -> UpdatedRelease:
    """title; description replaces old_text, or else all"""
    found = await _to_change(ctx, project, tag)
    edit = TextEdit(description, old_text, overwrite)
    async with ctx.texts.editing(_notes_of(project, found), edit, _notes_budget(ctx, found)) as notes:
        change = ReleaseChange(title=title, description=notes.text)
        if await ctx.connection.can(MARK_PRERELEASES):
            change = _with_flags(change, found, draft=draft, prerelease=prerelease)
        if change == ReleaseChange():
            raise ToolError("Nothing to change: give title or description.")
        stored = await ctx.ports.releases.update_release(project, found, change)
    receipt = UpdatedRelease(
        updated="release",
        tag=tag,
        state=stored.state or ("final" if found.state or False in (draft, prerelease) else None),
        url=found.url,
        note=await _about_state(ctx, stored, is_expected=(draft if stored.draft else prerelease) is not False),
        title=stored.title if title else None,
    )
    if change.description is not None:
        receipt.lines_added, receipt.lines_removed = await in_thread(
            changed_lines, found.description, stored.description
        )
    return receipt


def _with_flags(change: ReleaseChange, found: Release, *, draft: bool | None, prerelease: bool | None) -> ReleaseChange:
    """Add `draft` and `prerelease` to a change. Publishing is final, so a false beside the other flag may be filler."""
    if draft is None or prerelease is None:
        return replace(change, draft=draft, prerelease=prerelease)
    raised = replace(
        change, draft=(draft and not found.draft) or None, prerelease=(prerelease and not found.prerelease) or None
    )
    if raised != ReleaseChange():
        return raised
    # The call would do nothing otherwise, so one false is meant.
    return ReleaseChange(draft=False) if found.draft and not draft else ReleaseChange(prerelease=prerelease)


@manage_refs.action(
    Effect.DELETE,
    kinds=("release",),
    check="browse_refs releases",
    features=("releases",),
    replaces="DELETE P/releases(/tags)?/*",
)
async def delete_release(ctx: Context, project: Project, tag: Tag) -> RefReceipt:
    found = await _to_change(ctx, project, tag)
    with ctx.texts.deleting(_notes_of(project, found), _notes_budget(ctx, found)):
        await ctx.ports.releases.delete_release(project, found)
    # A draft may have no tag yet.
    note = None if found.draft else "The tag stays."
    return DeletedRelease(
        deleted="release", tag=tag, state=found.state, note=note, title=found.title, assets=found.assets
    )
