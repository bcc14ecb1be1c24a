import posixpath
from urllib.parse import quote

from anyforge.errors import ToolError
from anyforge.features.wiki.history import file_at
from anyforge.features.wiki.port import PageRow, Revision, Wiki, WikiPage
from anyforge.forges.gitlab.adapter import GitLabAdapter
from anyforge.results import Listing, Paging, Project, page_of
from anyforge.structs import replace
from anyforge.text.shas import blob_sha
from anyforge_api.gitlab import calls, models

EXTENSIONS = {
    "markdown": (".md", ".mkd", ".mkdn", ".mdown", ".markdown"),
    "asciidoc": (".asciidoc", ".adoc"),
    "rdoc": (".rdoc",),
    "org": (".org",),
}


class GitLabWiki(GitLabAdapter, Wiki):
    async def list_pages(self, project: Project, paging: Paging) -> Listing[PageRow]:
        return page_of(await self._all_pages(project), paging)

    async def _all_pages(self, project: Project) -> list[PageRow]:
        pages = await self.send(calls.list_wiki_pages(project))
        return [PageRow(page.title or page.slug, page.slug, quote(page.slug)) for page in pages if page.slug]

    async def find_page(self, project: Project, name: str) -> WikiPage | None:
        # A file that was pushed with git keeps its spaces, and GitLab tries the name as it is first.
        page = await self._read(project, name) if name.strip(" /") == name.strip(" ") else None
        if page is None and _slug(name) != name:
            page = await self._read(project, _slug(name))
        if page and (page.page_name == name or page.page_name.casefold() != name.casefold()):
            return page
        rows = await self._all_pages(project)
        if page and any(row.page_name == name for row in rows):
            raise ToolError(
                f"GitLab's API takes {name} for {page.page_name}, another page. Rename one of them with git."
            )
        if page:
            return page
        titled = [row.page_name for row in rows if name in (row.title, row.sub_url)]
        if len(titled) > 1:
            raise ToolError(f"Several pages have that title. Give one of their names: {', '.join(titled[:10])}.")
        return await self._read(project, titled[0]) if titled else None

    async def _read(self, project: Project, slug: str) -> WikiPage | None:
        found = await self.find(calls.get_wiki_page(project, slug))
        return self._page(project, found, slug, "") if found else None

    async def find_revision(self, project: Project, name: str, sha: str) -> WikiPage | None:
        found = await self.find(calls.get_wiki_page(project, _slug(name), version=sha))
        return replace(self._page(project, found, name, ""), commit_sha=sha) if found else None

    def file_of(self, name: str, files: list[str]) -> str | None:
        known = {extension for extensions in EXTENSIONS.values() for extension in extensions}
        split = {file: posixpath.splitext(file) for file in files}
        named = [file for file, (stem, _) in split.items() if _slug(stem) == _slug(name)]
        return min(named, key=lambda file: (split[file][0] != name, split[file][1].lower() not in known), default=None)

    def _page(self, project: Project, found: models.WikiPage, slug: str, content: str) -> WikiPage:
        slug = found.slug or slug
        content = content if found.content is None else found.content
        digest = blob_sha(content.encode())
        url = None if project.isdigit() else f"{self.sender.site}/{project}/-/wikis/{quote(slug)}"
        return WikiPage(found.title or slug, slug, content, f"blob:{digest}", url, slug, found.format)

    async def page_in_the_way(self, project: Project, title: str, renamed: WikiPage | None = None) -> str | None:
        if renamed is None:
            taken = await self._read(project, _slug(title))
            return taken.page_name if taken else None
        old, new = renamed.page_name.casefold(), _renamed_slug(renamed, title).casefold()
        if old == new:
            return None
        # A page's children move with it.
        slugs = {row.page_name.casefold(): row.page_name for row in await self._all_pages(project)}
        moved_to = [new + slug.removeprefix(old) for slug in slugs if f"{slug}/".startswith(f"{old}/")]
        return next((slugs[new_slug] for new_slug in moved_to if new_slug in slugs), None)

    async def list_revisions(self, project: Project, page: WikiPage, paging: Paging) -> Listing[Revision]:
        async with self.ports.mirrors.open(project, wiki=True) as mirror:
            if not mirror.head or not (file := await file_at(mirror, self, mirror.head, page.page_name)):
                raise ToolError(f"The wiki's git repository has no {page.page_name}. It may just have been renamed.")
            history = await mirror.file_history(mirror.head, file)
        return page_of([Revision(c.sha, c.author, c.authored, c.message.strip()) for c, _ in history.commits], paging)

    async def create_page(self, project: Project, title: str, content: str, message: str) -> WikiPage:
        body = models.CreateWikiPageBody(title=title, content=content, message=message)
        return self._page(project, await self.send(calls.create_wiki_page(project, body)), _slug(title), content)

    async def update_page(
        self, project: Project, page: WikiPage, title: str | None, content: str, message: str
    ) -> WikiPage:
        # Left out, the format would become Markdown and a nested page would move to the root.
        body = models.UpdateWikiPageBody(
            title=title or _whole_title(page), content=content, format=page.format, message=message
        )
        with self.sender.journal.step() as step:
            updated = await self.send(calls.update_wiki_page(project, page.address, body))
        slug = _renamed_slug(page, title) if title else page.page_name
        if updated.slug:
            return self._page(project, updated, slug, content)
        # GitLab can refuse an update with 200 and no page, so look at what it stored.
        stored = await self._read(project, slug)
        if stored and stored.page_name == slug and stored.content.replace("\r", "") == content.replace("\r", ""):
            return stored
        step.settle("undone")
        raise ToolError("GitLab did not apply the update and gave no reason. Another page may have that title.")

    async def delete_page(self, project: Project, page: WikiPage) -> None:
        await self.send(calls.delete_wiki_page(project, page.address))


def _slug(title: str) -> str:
    return "/".join("-".join(part.split()) for part in title.strip("/").split("/"))


def _whole_title(page: WikiPage) -> str:
    """Return a title that leaves the page where it is. Front matter can give it one that would move it."""
    title = posixpath.join(posixpath.dirname(page.page_name), page.title)
    return title if _slug(title) == page.page_name else page.page_name


def _renamed_slug(page: WikiPage, title: str) -> str:
    return _slug(title if "/" in title else posixpath.join(posixpath.dirname(page.page_name), title))
