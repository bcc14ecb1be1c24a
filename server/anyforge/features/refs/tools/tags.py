"""Create, list and delete tags."""

from typing import Annotated

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect
from anyforge.engine.parameters import Alias, Prose
from anyforge.errors import NotFound, ToolError
from anyforge.features.projects.features import before_writing, unless_off
from anyforge.features.refs.creation_errors import creating
from anyforge.features.refs.names import CommitOrRequest, ExactTag, Ref, Search, Tag, check_new_name, exact_or_trimmed
from anyforge.features.refs.port.refs import RefRow
from anyforge.features.refs.resolving import name_for_a_receipt, resolve_ref
from anyforge.features.refs.tools.declarations import RefReceipt, browse_refs, manage_refs
from anyforge.results import Listing, Paging, Project
from anyforge.text.names import quoted


@browse_refs.action(Effect.READ, replaces="GET P(/repository)?/tags")
async def tags(
    ctx: Context,
    project: Project,
    paging: Paging,
    search: Search | None = None,
    contains: CommitOrRequest | None = None,
) -> Listing[RefRow]:
    if contains:
        from anyforge.features.refs.containing import refs_containing

        return await refs_containing(ctx, project, "tag", contains, search, paging)
    return await ctx.ports.refs.list_tags(project, search, paging)


@manage_refs.action(Effect.WRITE, kinds=("release",), check="browse_refs tags", replaces="POST P(/repository)?/tags")
async def create_tag(
    ctx: Context,
    project: Project,
    tag: Tag,
    ref: Ref | None = None,
    description: Annotated[Prose, Alias("message")] | None = None,
) -> RefReceipt:
    """at ref, or the default branch; description annotates it"""
    check_new_name(tag)
    reads = together(resolve_ref(ctx, project, ref, writing=True), name_for_a_receipt(ctx, project, ref))
    at, source = await before_writing(ctx, project, "code", reads)
    async with creating(ctx, project, "tag", tag):
        await ctx.ports.refs.create_tag(project, tag, str(at.sha), description)
    return RefReceipt(created="tag", tag=tag, ref=source, sha=at.sha)


@manage_refs.action(
    Effect.DELETE, kinds=("release",), check="browse_refs tags", replaces="DELETE P(/repository)?/tags/*"
)
async def delete_tag(ctx: Context, project: Project, tag: ExactTag) -> RefReceipt:
    refs = ctx.ports.refs
    tag = await exact_or_trimmed(tag, lambda name: refs.tag_commit(project, name))
    reads = together(refs.tag_commit(project, tag), _is_released(ctx, project, tag))
    sha, is_released = await before_writing(ctx, project, "code", reads)
    if not sha:
        raise NotFound(f"Tag {quoted(tag)} not found. browse_refs tags lists them.")
    if is_released:
        # GitLab would delete the release and its notes along with the tag.
        raise ToolError(f"The tag {quoted(tag)} has a release. Remove that first, with delete_release.")
    await refs.delete_tag(project, tag)
    return RefReceipt(deleted="tag", tag=tag, sha=sha)


async def _is_released(ctx: Context, project: Project, tag: str) -> bool:
    # With releases turned off, no forge deletes one along with its tag.
    return bool(
        await unless_off(ctx.ports.projects, project, "releases", ctx.ports.releases.find_release(project, tag))
    )
