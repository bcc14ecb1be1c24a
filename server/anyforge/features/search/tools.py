"""Search one project, or all of a group's or user's."""

from typing import Annotated, Literal

from anyforge import limits
from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect, Tool
from anyforge.engine.parameters import Alias, FromUrl, Keep, Unpublished
from anyforge.errors import ToolError
from anyforge.features.people.namespaces import NamespaceArgument, namespace_instead
from anyforge.features.refs.names import Ref
from anyforge.features.search.port import CommitMatch, Match, TicketMatch
from anyforge.features.search.results import ProjectMatches, SearchRequest, unread_note
from anyforge.features.tickets.listing import FilterNames, find_tickets
from anyforge.features.tickets.port import Ticket, TicketFilter, Tickets
from anyforge.forges.capabilities import SEARCH_COMMENTS
from anyforge.results import Listing, Paging, Project, notes
from anyforge.text.globs import Glob
from anyforge.text.matching import Query, Regex
from anyforge.text.paths import repository_path

# Rows of one page whose comments are read to find the matching line.
COMMENT_LOOKUPS = 20
CONTEXT_LINES = 20
SCOPES_THAT_TAKE = {
    "path": ("code",),
    "glob": ("code",),
    "ref": ("code", "commits"),
    "context": ("code", "wiki"),
    "regex": ("code", "wiki", "commits"),
}

search = Tool("search", "code")


@search.action(Effect.READ, replaces="GET P/search", answers=r"\bgrep\b|\bcode search\b|\bsearch\b.*\b(code|source)\b")
async def find(
    ctx: Context,
    scope: Annotated[Literal["code", "wiki", "issues", "merge_requests", "commits"], FromUrl("search", "scope")],
    query: Annotated[str, Alias("search"), Alias("q"), Alias("pattern"), FromUrl("search", "query")],
    paging: Paging,
    project: Project | None = None,
    namespace: NamespaceArgument | None = None,
    ref: Annotated[str, Alias("branch"), FromUrl("search", "ref")] | None = None,
    path: Annotated[str, Keep.SPACES, FromUrl("search", "path"), FromUrl("file", "path")] = "",
    glob: str = "",
    regex: bool = False,
    context: int = 0,
    ref_of_url: Annotated[Ref, Unpublished()] | None = None,
    from_project: Annotated[str, Unpublished()] = "",
) -> Listing[Match | CommitMatch] | Listing[TicketMatch]:
    """Find text, in any case, in a project or namespace; shows matching lines. code and wiki look in files, commits in
    messages; only these take regex. The rest look in titles and descriptions. path (folder) and glob limit code."""
    if "\n" in query:
        raise ToolError("query is matched within one line. Give a single line of it.")
    typed, path = path, repository_path(path.strip())
    for name, given in (("path", path), ("glob", glob), ("ref", ref), ("context", context), ("regex", regex)):
        if given and scope not in (scopes := SCOPES_THAT_TAKE[name]):
            raise ToolError(f"The scope {scope} does not take {name}, which is only for {' and '.join(scopes)}.")
    if context > CONTEXT_LINES:
        raise ToolError(f"context is at most {CONTEXT_LINES} lines. get_file_content reads more of a file.")
    wanted = Regex(query) if regex else Query(query)
    if not (where := await namespace_instead(ctx, project, namespace) if namespace else project):
        raise ToolError("Give projectId, or namespace for all the projects of a group or user.")
    if scope == "issues" or scope == "merge_requests":
        tickets = ctx.ports.issues if scope == "issues" else ctx.ports.merge_requests
        return await _tickets(ctx, None if namespace else Project(where), namespace and where, tickets, wanted, paging)
    ref = None if scope == "wiki" else ref or ref_of_url
    path = path if namespace else await ctx.ports.files.exact_path(Project(where), typed, ref)
    asked = SearchRequest(
        scope=scope, query=wanted, ref=ref, path=path, glob=Glob(glob) if glob else None, context=context
    )
    if namespace:
        from anyforge.features.search.namespaces import search_namespace

        found: Listing[Match | CommitMatch] = await search_namespace(ctx, where, asked, paging, from_project)
    else:
        found = await _in_project(ctx, Project(where), asked, paging)
    if not found.items and paging.page == 1 and wanted.looks_like_a_regex:
        found.note = notes("query was taken literally. If it is a regular expression, add regex=true.", found.note)
    if not found.items and paging.page == 1 and scope == "commits":
        found.note = notes(
            found.note, "This looks in messages. browse_commits list with changed_text looks in changes."
        )
    return found


async def _in_project(
    ctx: Context, project: Project, asked: SearchRequest, paging: Paging
) -> Listing[Match | CommitMatch]:
    from anyforge.features.search.scanning import scan

    found = ProjectMatches(paging)
    checks = [ctx.ports.projects.require_feature(project, "wiki")] if asked.scope == "wiki" else []
    await together(*checks, scan(ctx, project, asked, found))
    listing = found.page(is_counted=not found.has_enough)
    listing.note = notes(found.note, unread_note(found.unread, has_matches=bool(found.count)))
    return listing


async def _tickets(
    ctx: Context, project: Project | None, namespace: str | None, tickets: Tickets[Ticket], query: Query, paging: Paging
) -> Listing[TicketMatch]:
    wanted, anyones = TicketFilter(search=query.text, namespace=namespace), FilterNames(None, None, None, None)
    found = await find_tickets(ctx, tickets, project, anyones, wanted, paging)
    rows = [
        TicketMatch(
            project=None if project else ticket.project,
            number=ticket.number,
            state=ticket.state,
            author=ticket.author,
            title=ticket.title,
            text=query.best_line(ticket.description),
        )
        for ticket in found.items
    ]

    async def from_comments(row: TicketMatch) -> None:
        # Where comments are searched, a merge request has them as an issue does.
        home = project or Project(row.project or "")
        comments = await ctx.ports.issues.list_comments(home, row.number, Paging(1, limits.SCANNED_ROWS))
        row.text = query.best_line("\n".join(comment.body for comment in comments.items))

    if await ctx.connection.can(SEARCH_COMMENTS):
        unexplained = [row for row in rows if not row.text and not query.best_line(row.title)]
        await together(*map(from_comments, unexplained[:COMMENT_LOOKUPS]))
    return found.with_items(rows)
