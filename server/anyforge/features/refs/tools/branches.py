"""Create, list and delete branches."""

from typing import Annotated

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect
from anyforge.engine.parameters import AddsColumns
from anyforge.errors import Denied, ForgeError, NotFound, ToolError
from anyforge.features.projects.features import before_writing
from anyforge.features.refs.creation_errors import creating
from anyforge.features.refs.names import (
    Branch,
    CommitOrRequest,
    ExactBranch,
    Ref,
    Search,
    check_new_name,
    exact_or_trimmed,
)
from anyforge.features.refs.open_requests import requests_on
from anyforge.features.refs.port.refs import PREFIXES, OpenRequest, RefRow
from anyforge.features.refs.resolving import find_ref, name_for_a_receipt, resolve_ref
from anyforge.features.refs.tools.declarations import RefReceipt, browse_refs, create_branch, manage_refs
from anyforge.features.refs.tools.moving import sync
from anyforge.results import Listing, Paging, Project
from anyforge.text.names import quoted, some_of
from anyforge.text.shas import SHORT_SHA

NAMED_REQUESTS = 10


class BranchStatus(RefRow, kw_only=True):
    """Show a branch with how it stands against the default branch."""

    author: str | None = None
    ahead: int | None = None
    behind: int | None = None
    merged: bool | None = None
    merge_request: str | None = None


@create_branch.action(Effect.WRITE, check="browse_refs branches", replaces="POST P(/repository)?/branches")
async def create(ctx: Context, project: Project, branch: Branch, ref: Ref) -> RefReceipt:
    """Create a branch from a ref; in a fork, also upstream/NAME."""
    check_new_name(branch)
    if (theirs := ref.removeprefix("upstream/")) != ref and not await find_ref(ctx, project, ref):
        if await ctx.ports.refs.branch_head(project, branch):
            raise ToolError(f"Branch {quoted(branch)} already exists. manage_repository sync brings it up to date.")
        return RefReceipt(branch=branch, ref=ref, sha=(await sync(ctx, project, branch, theirs)).sha)
    # Left to themselves, Gitea answers an unknown ref with 500, and GitLab starts an empty project with a README.
    reads = together(resolve_ref(ctx, project, ref, writing=True), name_for_a_receipt(ctx, project, ref))
    start, source = await before_writing(ctx, project, "code", reads)
    async with creating(ctx, project, "branch", branch):
        await ctx.ports.refs.create_branch(project, branch, str(start.sha))
    return RefReceipt(branch=branch, ref=source, sha=start.sha)


@browse_refs.action(Effect.READ, replaces="GET P(/repository)?/branches")
async def branches(
    ctx: Context,
    project: Project,
    paging: Paging,
    search: Search | None = None,
    contains: CommitOrRequest | None = None,
    with_status: Annotated[bool, AddsColumns(("author", "ahead", "behind", "merged", "merge_request"))] = False,
) -> Listing[RefRow] | Listing[BranchStatus]:
    """with_status adds author, ahead, behind, merged, merge request"""
    if contains:
        from anyforge.features.refs.containing import refs_containing

        listing = await refs_containing(ctx, project, "branch", contains, search, paging)
    else:
        listing = await ctx.ports.refs.list_branches(project, search, paging)
    if not with_status or not listing.items:
        return listing
    opened = requests_on(ctx, project, [row.name for row in listing.items])
    requests, rows = await together(
        ctx.omissions.optional("their merge requests", opened, on=Denied), _statuses(ctx, project, listing.items)
    )
    for row in rows:
        row.merge_request = " ".join(r.reference for r in requests or () if r.source_branch == row.name) or None
    return listing.with_items(rows)


async def _statuses(ctx: Context, project: Project, rows: list[RefRow]) -> list[BranchStatus]:
    prefix = PREFIXES["branch"]
    async with ctx.ports.mirrors.open(project, *(prefix + row.name for row in rows)) as mirror:
        named = mirror.named(prefix)
        # A branch may have gone since it was listed.
        heads = {row.name: named[row.name] for row in rows if row.name in named}
        divergences = await mirror.divergences(mirror.head, list(heads.values())) if mirror.head and heads else {}
        commits = {commit.sha: commit for commit in await mirror.commits(heads.values())}
    statuses = []
    for row in rows:
        status = BranchStatus(name=row.name, sha=row.sha, date=row.date, default=row.default, protected=row.protected)
        if sha := heads.get(row.name):
            status.sha, status.author = sha[:SHORT_SHA], commits[sha].author
            if not row.default and (divergence := divergences.get(sha)):
                status.ahead, status.behind, status.merged = divergence.ahead, divergence.behind, divergence.merged
        statuses.append(status)
    return statuses


@manage_refs.action(Effect.DELETE, check="browse_refs branches", replaces="DELETE P(/repository)?/branches/*")
async def delete_branch(ctx: Context, project: Project, branch: ExactBranch, force: bool = False) -> RefReceipt:
    """force, if it has open merge requests"""
    refs = ctx.ports.refs
    branch = await exact_or_trimmed(branch, lambda name: refs.branch_head(project, name))
    dependants = ctx.omissions.optional(
        "its open merge requests", requests_on(ctx, project, [branch], branch), on=Denied
    )
    reads = together(refs.branch_head(project, branch), dependants)
    sha, requests = await before_writing(ctx, project, "code", reads)
    if not sha:
        raise NotFound(f"Branch {quoted(branch)} not found. browse_refs branches lists them.")
    if requests is None and not force:
        raise ToolError(f"Merge requests may depend on {quoted(branch)}. Nothing was deleted. force: true deletes it.")
    if requests and not force:
        await _refuse_if_kept(ctx, project, branch)
        raise ToolError(
            f"Deleting {quoted(branch)} would close or retarget open merge requests: {_named(requests)}. "
            "Nothing was deleted. Merge or close them first, or pass force: true."
        )
    try:
        await refs.delete_branch(project, branch)
    except ForgeError as error:
        if error.status < 500:
            await _refuse_if_kept(ctx, project, branch)
        raise
    note = f"The forge closes or retargets these merge requests: {_named(requests)}." if requests else None
    return RefReceipt(deleted="branch", branch=branch, sha=sha, note=note)


async def _refuse_if_kept(ctx: Context, project: Project, branch: str) -> None:
    """Refuse to delete the default branch or a protected one, which no `force` deletes."""
    found, is_protected = await together(
        ctx.ports.projects.get_project(project), ctx.ports.refs.is_protected(project, branch)
    )
    if branch == found.default_branch:
        raise ToolError(f"{quoted(branch)} is the default branch, which cannot be deleted.")
    if is_protected:
        raise ToolError(f"{quoted(branch)} is protected. It can be deleted once its rule is lifted in the settings.")


def _named(requests: list[OpenRequest]) -> str:
    named = [
        f"{request.reference} by {request.author} ({request.source_branch} into {request.target_branch})"
        for request in requests
    ]
    return some_of(named, NAMED_REQUESTS)
