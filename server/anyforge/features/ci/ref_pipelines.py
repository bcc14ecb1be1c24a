"""Work out which branch, tag or merge request a ref names, and list the pipelines that ran for it."""

import re
from collections.abc import Iterable, Sequence

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.errors import ToolError
from anyforge.features.ci.port import ANY_PIPELINE, Pipeline, PipelineFilter, PipelineRef, Pipelines, is_workflow
from anyforge.features.refs.names import request_number
from anyforge.features.refs.port.refs import split_ref
from anyforge.features.refs.resolving import find_ref
from anyforge.results import Listing, Paging, Project, page_of
from anyforge.text.names import quoted, some_of

# Read beyond the page, since new pipelines push the rows that a cursor marks further down.
SPARE_ROWS = 30
REQUEST_REF = re.compile(r"refs/(?:pull|merge-requests)/([0-9]{1,18})(?:/(?:head|merge|train))?")


def request_in(ref: str | None) -> int | None:
    """Return the number in a merge request's ref, such as `!12` or refs/pull/12/head, which lists of pipelines show."""
    # Digits alone are a branch or a sha.
    if not ref or ref.isdecimal():
        return None
    return int(match[1]) if (match := REQUEST_REF.fullmatch(ref)) else request_number(ref)


async def origin_of(ctx: Context, project: Project, ref: str | None) -> tuple[PipelineRef, str | None]:
    """Return what a ref names, and its commit.

    An unknown name is taken for a deleted branch, which keeps its pipelines.
    """
    refs, ci = ctx.ports.refs, ctx.ports.pipelines
    if not ref or ref == "HEAD":
        found, sha, _ = await together(
            ctx.ports.projects.get_project(project), refs.commit_of(project, "HEAD"), ci.prepare()
        )
        if found.empty or not found.default_branch:
            raise ToolError(f"{found.path} has no commits, so it has no pipelines.")
        return PipelineRef("branch", found.default_branch), sha
    resolved, _ = await together(find_ref(ctx, project, ref), ci.prepare())
    if not resolved:
        kind, name = split_ref(ref)
        return PipelineRef(kind or "branch", name), None
    name = resolved.sha if resolved.kind == "commit" else resolved.name
    return PipelineRef(resolved.kind, name, note=resolved.note), resolved.sha


async def at_head(
    ci: Pipelines, project: Project, origin: PipelineRef, sha: str | None, recent: Sequence[Pipeline] = ()
) -> list[Pipeline]:
    """Return the pipelines of a ref's commit.

    Those of another branch at that commit count only if this ref has none.
    """
    found = [pipeline for pipeline in recent if pipeline.sha == sha]
    # A frequent schedule can crowd the push's pipeline out of the recent ones.
    unscheduled = (pipeline for pipeline in found if pipeline.source != "schedule")
    if sha and not any(origin.kind == "commit" or pipeline.ref == origin.name for pipeline in unscheduled):
        found = await ci.of_commit(project, sha, origin.name if origin.kind == "branch" else None)
    if not any(pipeline.ref == origin.name for pipeline in found):
        return found
    return [p for p in found if p.ref == origin.name or p.for_merge_request or p.id is None]


async def history(
    ci: Pipelines,
    project: Project,
    origin: PipelineRef,
    sha: str | None,
    paging: Paging,
    wanted: PipelineFilter = ANY_PIPELINE,
) -> Listing[Pipeline]:
    """List a ref's own pipelines, its merge requests' and those that stand for its head, newest first."""
    opening = Paging(1, max(paging.start, paging.cursor.place if paging.cursor else 0) + paging.size + SPARE_ROWS)

    async def of_its_requests() -> list[Listing[Pipeline]]:
        requests = await ci.requests_from(project, origin.name) if origin.kind == "branch" else []
        return list(await together(*(ci.list_pipelines(project, opening, each, wanted) for each in requests)))

    own, others, current = await together(
        ci.list_pipelines(project, opening, origin, wanted), of_its_requests(), at_head(ci, project, origin, sha)
    )
    found = {pipeline.id: pipeline for pipeline in current if pipeline.id and wanted.keeps(pipeline)}
    found |= {pipeline.id or 0: pipeline for listing in (own, *others) for pipeline in listing.items}
    listing = page_of([found[number] for number in sorted(found, reverse=True)[: opening.size]], paging)
    listing.note = next((each.note for each in (own, *others) if each.note), None)
    if len(found) > opening.size or any(each.has_next for each in (own, *others)):
        listing.has_next = True
    if listing.note or len(found) >= opening.size:
        listing.total = own.total if len(found) == len(own.items) else None
    return listing


def workflow_hint(typed: str, recent: Iterable[Pipeline]) -> str | None:
    """Name the workflows that have run lately, unless the caller's is one of them."""
    names = sorted({pipeline.workflow for pipeline in recent if pipeline.workflow})
    if not names or any(is_workflow(typed, name) for name in names):
        return None
    return f"workflow is a file's name, and no recent run is of {quoted(typed)}. They are of {some_of(names)}."
