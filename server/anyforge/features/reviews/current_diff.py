"""Read a merge request's diff as it stands after its latest push."""

from contextlib import closing, suppress

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.features.merge_requests.pushes import wait_for_push
from anyforge.features.reviews.diff_cache import DiffCache
from anyforge.features.reviews.port import DiffNotReady, DiffVersion
from anyforge.features.tickets.port import of_ticket
from anyforge.results import Project
from anyforge.text.diffs import Diff, WantedFiles


async def current_diff(ctx: Context, project: Project, number: int, wanted: WantedFiles) -> tuple[DiffVersion, Diff]:
    token = await ctx.connection.sender.session.tokens.current()

    async def read() -> tuple[DiffVersion, Diff]:
        with closing(DiffCache(ctx.settings, f"{ctx.instance.url} {token} {project.casefold()} {number}")) as cache:
            return await of_ticket(project, number, _read(ctx, project, number, wanted, cache))

    with suppress(DiffNotReady):
        version, diff = await read()
        if not version.is_behind:
            return version, diff
    await settled_version(ctx, project, number)
    return await read()


async def settled_version(ctx: Context, project: Project, number: int) -> DiffVersion:
    """Return the diff's version, after giving the forge a few seconds to take in a new merge request or a push."""
    wait = wait_for_push(ctx, writing=False)
    while await wait.pause():
        with suppress(DiffNotReady):
            if not (version := await ctx.ports.reviews.pushed_version(project, number)).is_behind:
                return version
    return await ctx.ports.reviews.pushed_version(project, number)


async def _read(
    ctx: Context, project: Project, number: int, wanted: WantedFiles, cache: DiffCache
) -> tuple[DiffVersion, Diff]:
    reviews = ctx.ports.reviews
    if cache.exist:
        cache.choose(version := await reviews.diffed_version(project, number))
        diff = await reviews.diff(project, number, wanted, cache)
    else:
        version, diff = await together(
            reviews.diffed_version(project, number), reviews.diff(project, number, wanted, cache)
        )
        cache.choose(version)
    diff = await reviews.fill_gaps(project, number, version, diff, wanted, cache)
    # After a push during the download, nobody knows which version it was.
    if cache.has_drafts and await reviews.diffed_version(project, number) == version:
        cache.keep()
    return version, diff
