import base64
import binascii

from anyforge.client.routes import Encoded
from anyforge.errors import ForgeError, NotFound, ToolError
from anyforge.features.wiki.forgejo import names
from anyforge.features.wiki.port import PageRow, Revision, Wiki, WikiPage
from anyforge.forges.adapter import BaseAdapter
from anyforge.results import Listing, Paging, Project, page_of
from anyforge.structs import replace
from anyforge.text.times import moment
from anyforge_api.forgejo import calls, models

# The page list looks up each row's last commit, so past this many rows git's own list of files is far quicker.
SLOW_LIST_ROWS = 60
READS_TO_SETTLE = 30
# What Gitea and Forgejo tell a user who lacks the wiki. For a wiki that has no pages, they add git's reason.
BARE_404S = ("not found", "The target couldn't be found.")
RESERVED_TITLES = ("_pages", "_new", "_edit", "raw", ".", "..")


class ForgejoWiki(BaseAdapter, Wiki):
    async def list_pages(self, project: Project, paging: Paging) -> Listing[PageRow]:
        if paging.end > SLOW_LIST_ROWS and (files := await self._files(project)):
            return _page_of_files(files, paging)
        try:
            return await self._list_through_api(project, paging)
        except NotFound as error:
            await self.ports.projects.require_feature(project, "wiki")
            if error.detail in BARE_404S:
                raise ToolError(
                    f"The token's user may not read the wiki of {project}. Ask an owner for access."
                ) from None
            return page_of([], paging)
        except ForgeError as error:
            # One file with a stray % in its name fails the whole list.
            if error.status != 500:
                raise
            if files := await self._files(project):
                return _page_of_files(files, paging)
            raise ToolError(f"{error} If a page's file has a % in its name, listing the wiki needs git.") from None

    async def _list_through_api(self, project: Project, paging: Paging) -> Listing[PageRow]:
        # The forge pages and counts folders and images too, then drops them. So read from the start, and slice here.
        entries = paging.end + 1
        while True:
            reply = await self.sender.reply(calls.list_wiki_pages(project, page=1, limit=entries))
            rows = [_row(page.title or "", page.sub_url) for page in reply.value if page.sub_url]
            complete = entries >= int(reply.headers.get("x-total-count", len(rows) + 1))
            if complete or len(rows) > paging.end:
                return page_of(rows, paging, complete=complete)
            entries *= 4

    async def _files(self, project: Project) -> list[str] | None:
        """List the pages' files with git, or return None if git cannot tell, so that the API's answer stands."""
        try:
            async with self.ports.mirrors.open(project, wiki=True) as mirror:
                entries = await mirror.tree(mirror.head) if mirror.head else []
        except NotFound:
            return []
        except ToolError:
            return None
        return [entry.path for entry in entries if entry.is_file and names.is_a_page(entry.path)]

    def file_of(self, name: str, files: list[str]) -> str | None:
        spellings = (name, names.name_of_title(name))
        named = [file for file in files if names.is_a_page(file) and names.name_of_file(file) in spellings]
        return min(
            named, key=lambda file: (names.name_of_file(file) != name, file != name + names.EXTENSION), default=None
        )

    async def settled(self, project: Project, page: WikiPage) -> WikiPage | None:
        # The forge counts the revisions after it has read the content, and an edit can come between.
        for _ in range(READS_TO_SETTLE):
            again = await self._read(project, page.page_name, page.address)
            if again is None or again.revisions == page.revisions:
                return again
            page = again
        raise ToolError("Others keep editing this page. Send the edit again.")

    async def find_page(self, project: Project, name: str) -> WikiPage | None:
        spelt, titled = names.canonical(name), names.name_of_title(name)
        if spelt == name:
            return await self._first_of(project, [name, titled])
        # Last comes the name as a browser shows it, half decoded.
        return await self._first_of(project, [titled] if " " in name else [titled, spelt])

    async def _first_of(self, project: Project, page_names: list[str]) -> WikiPage | None:
        files: list[str] | None = None
        for name in dict.fromkeys(page_names):
            if page := await self._read(project, name, name):
                return page
            if not name.isalnum():
                files = await self._files(project) if files is None else files
                for file in names.likely_files(name) if files is None else files:
                    address = names.address_of_file(file)
                    if names.name_of_file(file) == name and (page := await self._read(project, name, address)):
                        return page
        return None

    async def _read(self, project: Project, name: str, address: str) -> WikiPage | None:
        found = await self.find(calls.get_wiki_page(project, Encoded(address)))
        if found is None:
            return None
        try:
            data = base64.b64decode(found.content_base64 or "", validate=True)
        except (binascii.Error, ValueError):
            raise ToolError("The forge sent this page's content as invalid base64, so it cannot be shown.") from None
        content = data.decode(errors="replace")
        page = self._page(project, name, found, content)
        return replace(page, address=address, may_be_withheld=not data, is_utf8=content.encode() == data)

    def _page(self, project: Project, name: str, found: models.WikiPage, content: str) -> WikiPage:
        sha = found.last_commit.sha if found.last_commit else None
        url = f"{self.sender.site}/{project}/wiki/{name}"
        return WikiPage(names.title_of_name(name), name, content, sha, url, name, revisions=found.commit_count)

    async def page_in_the_way(self, project: Project, title: str, renamed: WikiPage | None = None) -> str | None:
        if title in RESERVED_TITLES:
            raise ToolError(f"The forge reserves the title {title}. Choose another.")
        name = names.name_of_title(title)
        if renamed and renamed.page_name == name:
            return None
        return name if await self._first_of(project, [name]) else None

    async def list_revisions(self, project: Project, page: WikiPage, paging: Paging) -> Listing[Revision]:
        call = calls.list_wiki_revisions(project, Encoded(page.address))
        rows = self.rows_in(call, lambda history: history.commits, total=lambda history: history.count)
        return await replace(rows, fixed_size=True).map(_revision).page(paging)

    async def create_page(self, project: Project, title: str, content: str, message: str) -> WikiPage:
        # Forgejo is reported to overwrite a page of the same title, so the tool looks the title up first.
        created = await self.send(calls.create_wiki_page(project, _options(title, content, message)))
        return self._page(project, created.sub_url or names.name_of_title(title), created, content)

    async def update_page(
        self, project: Project, page: WikiPage, title: str | None, content: str, message: str
    ) -> WikiPage:
        # Gitea's edit creates a page that is missing, replaces one that has the new title, and blanks one that is
        # renamed without content, all with a 200. So the tool reads both pages first, and always gives the content.
        # The forge always names the page after the title that it is sent, and "unnamed" without one.
        if title is None and names.name_of_title(page.title) != page.page_name:
            raise ToolError("This page was pushed with git under a name that an edit cannot keep. Give it a new title.")
        options = _options(title or page.title, content, message)
        updated = await self.send(calls.update_wiki_page(project, Encoded(page.address), options))
        return self._page(project, updated.sub_url or names.name_of_title(title or page.title), updated, content)

    async def delete_page(self, project: Project, page: WikiPage) -> None:
        await self.send(calls.delete_wiki_page(project, Encoded(page.address)))


def _row(title: str, name: str) -> PageRow:
    return PageRow(title, page_name=name, sub_url=name)


def _page_of_files(files: list[str], paging: Paging) -> Listing[PageRow]:
    return page_of([_row(names.title_of_name(name), name) for name in map(names.name_of_file, files)], paging)


def _options(title: str, content: str, message: str) -> models.CreateWikiPageOptions:
    encoded = base64.b64encode(content.encode()).decode()
    return models.CreateWikiPageOptions(title=title, content_base64=encoded, message=message)


def _revision(commit: models.WikiCommit) -> Revision:
    author = commit.author or models.CommitUser()
    return Revision(commit.sha or "", author.name, moment(author.date), (commit.message or "").strip())
