from abc import ABC, abstractmethod

from msgspec import Struct

from anyforge.results import Listing, Paging, Project, Result


class PageRow(Result):
    title: str
    page_name: str
    sub_url: str


class Revision(Result):
    sha: str
    author: str | None
    date: str | None
    message: str | None


class WikiPage(Struct, frozen=True):
    title: str
    page_name: str
    content: str
    commit_sha: str | None
    url: str | None
    # What the forge's routes take, where that is not the page's name.
    address: str
    format: str | None = None
    # The content reads as empty, which is also how this forge reports a page that is too large.
    may_be_withheld: bool = False
    is_utf8: bool = True
    # How many revisions it has, where the forge counts them.
    revisions: int | None = None


class Wiki(ABC):
    @abstractmethod
    async def list_pages(self, project: Project, paging: Paging) -> Listing[PageRow]: ...

    @abstractmethod
    async def find_page(self, project: Project, name: str) -> WikiPage | None:
        """Return the page with this name, or else with this exact title."""

    async def settled(self, project: Project, page: WikiPage) -> WikiPage | None:
        """Return the page with content and `revisions` that are known to belong together."""
        return page

    async def find_revision(self, project: Project, name: str, sha: str) -> WikiPage | None:
        """Return a page as it was at a revision, if the API can give that."""
        return None

    @abstractmethod
    def file_of(self, name: str, files: list[str]) -> str | None:
        """Return the file of the wiki's git repository that holds the page of this name."""

    @abstractmethod
    async def page_in_the_way(self, project: Project, title: str, renamed: WikiPage | None = None) -> str | None:
        """Return the name of another page that creating or renaming one under `title` would replace."""

    @abstractmethod
    async def list_revisions(self, project: Project, page: WikiPage, paging: Paging) -> Listing[Revision]: ...

    @abstractmethod
    async def create_page(self, project: Project, title: str, content: str, message: str) -> WikiPage: ...

    @abstractmethod
    async def update_page(
        self, project: Project, page: WikiPage, title: str | None, content: str, message: str
    ) -> WikiPage:
        """Write a page. Without `title`, it keeps its name, folder and format."""

    @abstractmethod
    async def delete_page(self, project: Project, page: WikiPage) -> None: ...
