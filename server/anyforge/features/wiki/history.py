"""Read a page's earlier revisions from the wiki's git repository."""

from contextlib import aclosing
from typing import TYPE_CHECKING

from anyforge.engine.context import Context
from anyforge.errors import NotFound
from anyforge.features.wiki.port import Wiki, WikiPage
from anyforge.results import Project
from anyforge.text.names import quoted

if TYPE_CHECKING:
    from anyforge.git.mirror import Mirror


async def file_at(mirror: "Mirror", wiki: Wiki, commit: str, name: str) -> str | None:
    return wiki.file_of(name, [entry.path for entry in await mirror.tree(commit) if entry.is_file])


async def page_at(ctx: Context, project: Project, name: str, revision: str) -> WikiPage:
    """Return a page as it was at a revision, even if it has been renamed or deleted since."""
    wiki = ctx.ports.wiki
    if page := await wiki.find_revision(project, name, revision):
        return page
    now = await wiki.find_page(project, name)
    title, name = (now.title, now.page_name) if now else (name, name)
    async with ctx.ports.mirrors.open(project, wiki=True) as mirror:
        commit = await _commit_named(mirror, revision)
        file = commit and (await file_at(mirror, wiki, commit, name) or await _former_file(mirror, wiki, commit, name))
        data = await mirror.file(commit, file) if commit and file else None
    if data is None:
        raise NotFound(f"Wiki page {quoted(name)} has no revision {revision}. get_wiki_revisions lists them.")
    content = data.decode(errors="replace")
    return WikiPage(title, name, content, commit, None, name, is_utf8=content.encode() == data)


async def _commit_named(mirror: "Mirror", start: str) -> str | None:
    if mirror.head:
        async with aclosing(mirror.log(mirror.head)) as log:
            async for commit in log:
                if commit.sha.startswith(start):
                    return commit.sha
    return None


async def _former_file(mirror: "Mirror", wiki: Wiki, commit: str, name: str) -> str | None:
    if not mirror.head or not (file := await file_at(mirror, wiki, mirror.head, name)):
        return None
    history = await mirror.file_history(mirror.head, file)
    return next((there for logged, there in history.commits if logged.sha == commit), None)
