"""Read a project's `.mailmap`, so that every action gives an author the same name."""

from cachetools import TTLCache

from anyforge.cache import ProjectCache
from anyforge.engine.context import Context
from anyforge.results import Project
from anyforge.text.mailmap import Mailmap

MOST_BYTES = 1_000_000
MAILMAPS = ProjectCache[TTLCache[str, Mailmap]](lambda: TTLCache(maxsize=32, ttl=60))


async def mailmap_of(ctx: Context, project: Project) -> Mailmap:
    """Return the default branch's mailmap, which is the one that git uses in a repository without a checkout."""
    known = MAILMAPS.of(ctx.connection.sender.session)
    if (mailmap := known.get(project)) is None:
        data = await ctx.ports.files.read_start(project, ".mailmap", None, MOST_BYTES)
        mailmap = known[project] = Mailmap((data or b"").decode("utf-8-sig", errors="replace"))
    return mailmap
