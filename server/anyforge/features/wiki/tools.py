"""Declare the six wiki tools."""

import re
from collections.abc import Callable
from typing import Annotated

from msgspec import Struct

from anyforge.concurrency import in_thread, together
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect, Tool
from anyforge.engine.parameters import Alias, FromUrl, Overwrite, Parsed, Prose, Verbatim, WholeProject
from anyforge.engine.seen_texts import StoredText, TextEdit
from anyforge.errors import ForgeError, NotFound, ToolError
from anyforge.features.wiki.concurrent_edits import write_page
from anyforge.features.wiki.history import page_at
from anyforge.features.wiki.port import PageRow, Revision, WikiPage
from anyforge.results import Deleted, Listing, Paging, Project, Result, Text
from anyforge.structs import replace
from anyforge.text.edits import changed_lines, replace_passage, same_sha
from anyforge.text.lines import LineRange, slice_lines
from anyforge.text.names import quoted

PageName = Annotated[Prose, FromUrl("wiki", "page_name"), Alias("slug")]

BLANK_OR_TOO_LARGE = (
    "The page is blank, or larger than the forge's API returns (10 MiB by default); the API does not say which."
)
# GitLab refuses an edit that loses the race for the wiki's branch, even against one of another page.
LOST_THE_RACE = "refresh and try again"
ATTEMPTS = 20


def _sha(text: str) -> str:
    if not re.fullmatch(r"[0-9a-fA-F]{7,64}", text):
        raise ValueError("give a sha from get_wiki_revisions")
    return text.lower()


def _tool(name: str) -> Tool:
    return Tool(
        name,
        "wiki",
        project_names=("owner", "repo"),
        page_size_name="limit",
        always_shows_paging=True,
        features=("wiki",),
    )


list_wiki_pages = _tool("list_wiki_pages")
get_wiki_page = _tool("get_wiki_page")
get_wiki_revisions = _tool("get_wiki_revisions")
create_wiki_page = _tool("create_wiki_page")
update_wiki_page = _tool("update_wiki_page")
delete_wiki_page = _tool("delete_wiki_page")


class PageText(Result, kw_only=True):
    title: str
    page_name: str
    commit_sha: str | None
    total_lines: int
    start_line: int | None
    end_line: int | None
    next: str | None
    note: str | None
    content: Text


class PageReceipt(Result, kw_only=True):
    title: str
    page_name: str
    commit_sha: str | None
    url: str | None
    lines_added: int
    lines_removed: int
    note: str | None = None


class PageEdit(Struct, frozen=True):
    content: str
    old_text: str | None
    title: str | None
    message: str
    last_commit_sha: str
    overwrite: bool


@list_wiki_pages.action(Effect.READ, replaces="GET P/(wikis|wiki/pages)")
async def list_pages(ctx: Context, project: WholeProject, paging: Paging) -> Listing[PageRow]:
    """List wiki pages, by page and limit."""
    return await ctx.ports.wiki.list_pages(project, paging)


@get_wiki_page.action(Effect.READ, replaces="GET P/(wikis|wiki/page)/*")
async def get_page(
    ctx: Context,
    project: Project,
    page_name: PageName,
    lines: LineRange,
    revision: Annotated[str, Parsed(_sha), FromUrl("wiki", "revision"), Alias("version"), Alias("sha")] | None = None,
) -> PageText:
    """Read a wiki page. total_lines is always returned; window a long page with start_line and end_line."""
    if revision:
        page = await page_at(ctx, project, page_name, revision)
    else:
        page = await _existing(ctx, project, page_name)
        ctx.texts.show((await _texts_of(ctx, project))(page), lines)
    excerpt = slice_lines(page.content, lines, ctx.budget)
    return PageText(
        title=page.title,
        page_name=page.page_name,
        commit_sha=page.commit_sha,
        total_lines=excerpt.total_lines,
        start_line=excerpt.start_line,
        end_line=excerpt.end_line,
        next=excerpt.next,
        note=_doubt_about(page),
        content=Text(excerpt.text),
    )


@get_wiki_revisions.action(Effect.READ, replaces="GET P/wiki/revisions/*")
async def get_revisions(ctx: Context, project: Project, page_name: PageName, paging: Paging) -> Listing[Revision]:
    """List a wiki page's revisions, by page and limit."""
    return await ctx.ports.wiki.list_revisions(project, await _existing(ctx, project, page_name), paging)


@create_wiki_page.action(Effect.WRITE, check="list_wiki_pages", replaces="POST P/(wikis|wiki/new)")
async def create_page(
    ctx: Context, project: WholeProject, title: str, content: Verbatim, message: str = ""
) -> PageReceipt:
    """Create a wiki page; never overwrites. Address it by the returned page_name, never one derived from title."""
    wiki = ctx.ports.wiki
    _, taken = await together(ctx.ports.projects.require_feature(project, "wiki"), wiki.page_in_the_way(project, title))
    if taken:
        raise ToolError(f"A page with that title already exists, as {taken}. Change it with update_wiki_page.")
    text_of = await _texts_of(ctx, project)
    try:
        page = await wiki.create_page(project, title, content, message or f"Create {title}")
    except ForgeError as error:
        if any(words in error.detail.lower() for words in ("already exists", "duplicate")):
            raise ToolError("A page with that title already exists. Change it with update_wiki_page.") from None
        raise
    ctx.texts.show(text_of(page))
    return await _saved("", page)


@update_wiki_page.action(Effect.DESTRUCTIVE, check="get_wiki_page", replaces="(PUT|PATCH) P/(wikis|wiki/page)/*")
async def update_page(
    ctx: Context,
    project: Project,
    page_name: PageName,
    content: Verbatim,
    old_text: Verbatim | None = None,
    title: str | None = None,
    message: str = "",
    last_commit_sha: Annotated[str, Alias("commit_sha")] = "",
    overwrite: Overwrite = False,
) -> PageReceipt:
    """Edit a wiki page: content replaces old_text, or else all of it. title renames (content "" keeps the text).
    A stale last_commit_sha (its commit_sha) is refused. An edit by someone else in the window
    before the write is kept."""
    edit = PageEdit(content, old_text, title, message, last_commit_sha, overwrite)
    for _ in range(ATTEMPTS - 1):
        try:
            return await _update(ctx, project, page_name, edit)
        except ForgeError as error:
            if LOST_THE_RACE not in error.detail or ctx.journal.may_have_written:
                raise
    return await _update(ctx, project, page_name, edit)


async def _update(ctx: Context, project: Project, name: str, edit: PageEdit) -> PageReceipt:
    wiki, old_text = ctx.ports.wiki, edit.old_text
    found, text_of = await together(_existing(ctx, project, name), _texts_of(ctx, project))
    page = await wiki.settled(project, found) or await _existing(ctx, project, name)
    if edit.last_commit_sha and not same_sha(edit.last_commit_sha, page.commit_sha):
        raise ToolError("Conflict: the page changed since that last_commit_sha. Read it again and redo the edit.")
    title = None if edit.title == page.title else edit.title

    def redo(theirs: str) -> str:
        if not old_text:
            raise ToolError("A whole text cannot be applied to another.")
        return replace_passage(theirs, old_text, edit.content)

    async with ctx.texts.editing(
        text_of(page), TextEdit(edit.content, old_text, edit.overwrite), ctx.budget
    ) as content:
        if content.text is None and title is None:
            raise ToolError("Nothing to change: give content or a new title. Empty content never erases a page.")
        if (doubt := _doubt_about(page)) and not (edit.overwrite and content.text and not old_text):
            raise ToolError(f"{doubt} Writing it could lose text. To replace it all, pass content and overwrite: true.")
        if title and (taken := await wiki.page_in_the_way(project, title, page)):
            raise ToolError(
                f"That title would replace the existing page {taken}. Choose another, or delete that first."
            )
        text = page.content if content.text is None else content.text
        if text == page.content and title is None:
            return await _saved(text, page, note="The page already had this text, so nothing was written.")
        written = await write_page(ctx, project, page, title, text, edit.message or f"Update {page.title}", redo)
        # The page may also hold an edit that was made at the same time, which the caller has not seen.
        saved = replace(written.page, content=text)
        content.saved = text_of(saved)
    return await _saved(page.content, saved, written.note)


async def _texts_of(ctx: Context, project: Project) -> Callable[[WikiPage], StoredText]:
    """Return a function that names a page's text, the same however the call spelt its project."""
    path = (await ctx.ports.projects.get_project(project)).path if project.isdigit() else project
    return lambda page: StoredText(f"wiki {path.casefold()} {page.page_name}", page.content, "get_wiki_page")


@delete_wiki_page.action(Effect.DELETE, check="list_wiki_pages", replaces="DELETE P/(wikis|wiki/page)/*")
async def delete_page(ctx: Context, project: Project, page_name: PageName) -> Deleted:
    """Delete a wiki page."""
    page, text_of = await together(_existing(ctx, project, page_name), _texts_of(ctx, project))
    with ctx.texts.deleting(text_of(page), ctx.budget):
        await ctx.ports.wiki.delete_page(project, page)
    return Deleted(page.page_name)


async def _existing(ctx: Context, project: Project, name: str) -> WikiPage:
    wiki = ctx.ports.wiki
    if page := await wiki.find_page(project, name):
        return page
    raise NotFound(f"Wiki page {quoted(name)} not found. list_wiki_pages gives the names; create_wiki_page adds one.")


def _doubt_about(page: WikiPage) -> str | None:
    if page.may_be_withheld:
        return BLANK_OR_TOO_LARGE
    return None if page.is_utf8 else "The page is not UTF-8, so some of its bytes read as U+FFFD."


async def _saved(before: str, page: WikiPage, note: str | None = None) -> PageReceipt:
    added, removed = await in_thread(changed_lines, before, page.content)
    return PageReceipt(
        title=page.title,
        page_name=page.page_name,
        commit_sha=page.commit_sha,
        url=page.url,
        lines_added=added,
        lines_removed=removed,
        note=note,
    )
