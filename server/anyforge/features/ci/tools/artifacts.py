"""List what jobs left behind, and read one file of it."""

import codecs
from collections.abc import AsyncIterator
from contextlib import aclosing
from typing import Annotated

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect
from anyforge.engine.parameters import FromUrl, MergeRequestNumber, Prose
from anyforge.errors import NotFound, ToolError
from anyforge.features.ci import log_views
from anyforge.features.ci.log_cleaning import blocks_of
from anyforge.features.ci.port import Artifact
from anyforge.features.ci.selection import WantedPipeline, choose
from anyforge.features.ci.tools.arguments import JobId, PipelineId, Ref
from anyforge.features.ci.tools.reading import LogLines, browse_pipelines, matching_lines
from anyforge.forges.capabilities import READ_ARTIFACTS
from anyforge.results import Listing, Paging, Project, Result, Saved, notes, page_of
from anyforge.text.encodings import BOM, PROBE_BYTES, encoding_of
from anyforge.text.lines import LineRange
from anyforge.text.names import quoted
from anyforge.text.times import day

FOLDERS_LEFT = "A path that ends in a slash is a folder that was not opened. Give it as path."


class PathRow(Result, kw_only=True):
    path: str
    size: int | None
    job_id: int | None = None
    expires: str | None = None
    expired: bool | None = None


@browse_pipelines.action(
    Effect.READ, needs=READ_ARTIFACTS, replaces="GET P/(jobs|actions/runs)/*/artifacts", serves_bytes=True
)
async def artifacts(
    ctx: Context,
    project: Project,
    paging: Paging,
    lines: LineRange,
    pipeline_id: PipelineId | None = None,
    ref: Ref | None = None,
    number: MergeRequestNumber | None = None,
    job_id: JobId | None = None,
    path: Annotated[str, FromUrl("job", "path"), FromUrl("pipeline", "path")] | None = None,
    grep: Prose | None = None,
) -> Listing[PathRow] | LogLines | Saved:
    """list; path opens one, or a file in it"""
    pattern, path = log_views.compiled(grep) if grep else None, (path or "").removeprefix("./").strip("/")
    found, note = await _left_by(ctx, project, WantedPipeline(pipeline_id, job_id, ref, number))
    # The paths of one job's artifact are as its web pages have them, without its name.
    is_one_jobs = bool(job_id and found and found[0].job_id)
    if ctx.raw_output and not path and not is_one_jobs:
        if len(found) != 1:
            raise ToolError(f"There are {len(found)} artifacts. Give one's name as path. {note}".rstrip())
        path = found[0].name
    if not path and not is_one_jobs:
        listing = page_of([_row(artifact) for artifact in found], paging)
        listing.note = note
    else:
        artifact, inner = (found[0], path) if is_one_jobs else _holder(found, path, note)
        if artifact.expired:
            raise NotFound(f"The artifact {quoted(artifact.name)} has expired. manage_pipeline run makes a new one.")
        async with ctx.ports.pipelines.open_artifact(artifact) as archive:
            if ctx.raw_output and not inner:
                return await ctx.save(archive.whole())
            if inner:
                async with archive.open(inner) as chunks:
                    if chunks and ctx.raw_output:
                        return await ctx.save(chunks)
                    if chunks:
                        return await _read(ctx, chunks, artifact, lines, pattern)
            sizes = await archive.sizes(inner and f"{inner}/")
        if inner and not sizes:
            listed_by = "Leave out path to list" if is_one_jobs else f"path={quoted(artifact.name)} lists"
            raise NotFound(f"The artifact {quoted(artifact.name)} has no {quoted(inner)}. {listed_by} its files.")
        if ctx.raw_output:
            raise ToolError(f"{quoted(inner)} is a folder. Give one file, or the whole artifact.")
        lead = "" if is_one_jobs else f"{artifact.name}/"
        listing = page_of([PathRow(path=lead + name, size=sizes[name]) for name in sorted(sizes)], paging)
        is_partial = any(name.endswith("/") for name in sizes)
        listing.note = notes(FOLDERS_LEFT if is_partial else None, note if is_one_jobs and not inner else None)
    if grep or lines != LineRange():
        raise ToolError("grep and line ranges are for one file. Leave them out to list the paths.")
    return listing


async def _left_by(ctx: Context, project: Project, wanted: WantedPipeline) -> tuple[list[Artifact], str]:
    ci, job_id = ctx.ports.pipelines, wanted.job_id
    if job_id and (own := await ci.artifacts_of_job(project, job_id)) is not None:
        none = None if own.items else f"Job {job_id} has no archive: it has not ended, left none, or that has expired."
        return own.items, notes(none, own.note) or ""
    chosen = await choose(ctx, project, wanted)
    pipelines = {entry.pipeline.id: entry.pipeline for entry in chosen.jobs if entry.pipeline.id}
    listings = await together(*map(ci.artifacts, pipelines.values()))
    found = [artifact for listing in listings for artifact in listing.items]
    said = [*chosen.notes, *(listing.note for listing in listings if listing.note)]
    if not chosen.pipelines:
        said.append("No pipeline was found.")
    elif not pipelines:
        said.append("It has no job that could leave any; an external CI keeps its own.")
    elif chosen.is_moving:
        said.append("Some jobs have not ended, and may yet leave theirs.")
    elif not found:
        said.append("No job left an archive, or they have expired.")
    if job_id and found:
        said.append("These are the whole run's: the forge does not say which job left each.")
    return found, " ".join(dict.fromkeys(said))


def _holder(found: list[Artifact], path: str, note: str) -> tuple[Artifact, str]:
    """Split a path into the artifact that it starts with and the rest. An only artifact needs no naming."""
    named = [artifact for artifact in found if f"{path}/".startswith(f"{artifact.name}/")]
    # Forgejo's download links hold an id.
    if not named and (linked := [artifact for artifact in found if path == str(artifact.id)]):
        return linked[0], ""
    if not named:
        if len(found) == 1:
            return found[0], path
        if not found:
            raise NotFound(f"There are no artifacts, so there is no {quoted(path)}. {note}".rstrip())
        raise NotFound(f"path starts with an artifact's name, and {quoted(path)} does not. Leave it out to list them.")
    name = max((artifact.name for artifact in named), key=len)
    first, *others = (artifact for artifact in named if artifact.name == name)
    if others:
        raise ToolError(f"Several pipelines have an artifact {quoted(name)}. Pass one pipeline_id; get shows them.")
    return first, path[len(name) + 1 :]


async def _read(
    ctx: Context, chunks: AsyncIterator[bytes], artifact: Artifact, lines: LineRange, pattern: log_views.Pattern | None
) -> LogLines:
    async with aclosing(blocks_of(_as_text(chunks), is_log=False)) as blocks:
        if pattern:
            return await matching_lines(blocks, pattern, lines, ctx.budget, artifact.job_id)
        return LogLines.of(await log_views.line_range(blocks, lines, ctx.budget), artifact.job_id)


async def _as_text(chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    """Convert a file's bytes to UTF-8 without a byte order mark, or refuse a binary file."""
    opening = b""
    while len(opening) < PROBE_BYTES and (chunk := await anext(chunks, None)) is not None:
        opening += chunk
    if not (encoding := encoding_of(opening)):
        raise ToolError("That file is not text, so it is not shown. Download it from the pipeline's web page.")
    decoder = codecs.getincrementaldecoder(encoding)("replace")
    yield decoder.decode(opening).removeprefix(BOM).encode()
    async for chunk in chunks:
        yield decoder.decode(chunk).encode()


def _row(artifact: Artifact) -> PathRow:
    return PathRow(
        path=artifact.name,
        size=artifact.size,
        job_id=artifact.job_id,
        expires=day(artifact.expires),
        expired=artifact.expired or None,
    )
