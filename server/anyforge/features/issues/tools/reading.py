"""List and show issues."""

from typing import Annotated, Literal

from msgspec import field
from msgspec.structs import asdict

from anyforge.concurrency import skipped, together
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect, Tool
from anyforge.engine.parameters import AddsColumns, Alias, FromUrl, IssueNumber, PageSize, SearchText
from anyforge.errors import ToolError
from anyforge.features.issues.port import IssueHistory, Link
from anyforge.features.issues.tools.trackers import (
    Confidential,
    Group,
    IterationName,
    Tracker,
    Type,
    Weight,
    is_allowed,
    new_place_of,
    reference,
    tracker_of,
)
from anyforge.features.people.namespaces import NamespaceArgument, namespace_instead
from anyforge.features.tickets import listing
from anyforge.features.tickets.comments import fit_comments
from anyforge.features.tickets.listing import FilterNames, IssueRow
from anyforge.features.tickets.port import Comment, Ticket, TicketAttachment
from anyforge.features.tickets.reading import TicketHeader, description_of, existing, heading_of
from anyforge.results import ImpliedRows, Listing, Paging, Project, Result, Text, notes, text_or_none
from anyforge.structs import replace
from anyforge.text.passages import Passage
from anyforge.text.times import day

COMMENTS_A_PAGE = 100

browse_issues = Tool(
    "browse_issues",
    "issues",
    "Read issues.",
    features=("issues",),
    scopes=("repository", "issue"),
)


class LinkRow(Result, kw_only=True):
    relation: str
    target: str
    state: str
    title: str


class AttachmentRow(Result, kw_only=True):
    name: str
    size: int | None
    comment_id: int | None
    url: str


class CommentRow(Result, kw_only=True):
    id: int | None
    author: str | None
    outsider: bool | None = None
    created: str | None
    internal: bool | None
    part: str | None
    body: Text


# The description, or a row.
Part = str | LinkRow | AttachmentRow | Comment


class IssueDetail(TicketHeader, kw_only=True):
    moved_to: str | None
    page: int
    has_next: bool
    total: int | None
    next: str | None
    note: str | None
    description_part: str | None = None
    description: Text | None = None
    links: list[LinkRow] | None = None
    attachments: list[AttachmentRow] | None = None
    items: list[CommentRow] = field(default_factory=list)


@browse_issues.action(Effect.READ, replaces="GET ((P|/groups/*)?/issues|/repos/issues/search)")
async def list_(
    ctx: Context,
    paging: Paging,
    project: Project | None = None,
    namespace: Annotated[NamespaceArgument, FromUrl("issues", "namespace")] | None = None,
    type: Annotated[Type, FromUrl("issues", "type"), Alias("issue_type")] | None = None,
    state: Annotated[Literal["open", "closed", "all"], FromUrl("issues", "state")] | None = None,
    labels: Annotated[listing.LabelFilter, FromUrl("issues", "labels")] | None = None,
    assignee: Annotated[str, FromUrl("issues", "assignee"), "username, me or none"] | None = None,
    author: Annotated[str, FromUrl("issues", "author")] | None = None,
    milestone: Annotated[str, FromUrl("issues", "milestone")] | None = None,
    iteration: Annotated[IterationName, FromUrl("issues", "iteration")] | None = None,
    weight: Annotated[Weight, FromUrl("issues", "weight")] | None = None,
    confidential: Annotated[Confidential, FromUrl("issues", "confidential")] = False,
    search: Annotated[SearchText, FromUrl("issues", "search")] | None = None,
    with_description: Annotated[bool, AddsColumns(("description",))] = False,
    no_description: bool = False,
    since: listing.PeriodStart | None = None,
    until: listing.PeriodEnd | None = None,
    date: Annotated[Literal["updated", "created", "closed"], "of since, until"] = "updated",
    order_by: Annotated[Literal["created", "updated", "closed", "due_date"], FromUrl("issues", "order_by")] = "created",
    sort: Annotated[listing.Direction, FromUrl("issues", "sort")] | None = None,
) -> Listing[IssueRow]:
    """newest first, open by default; narrow it by search; without projectId, in all your projects"""
    wanted = replace(listing.report(state, date, since, until, order_by, sort), type=type, search=search)
    wanted = replace(wanted, weight=weight, only_confidential=confidential)
    wanted = replace(wanted, lacks_description=no_description)
    names = FilterNames(labels, milestone, assignee, author)
    if type == "epic":
        if iteration or weight:
            raise ToolError("An epic has no iteration or weight. Leave out type to list issues.")
        epics = await tracker_of(ctx, project, namespace, type)
        wanted = await listing.with_names(ctx, epics.path, names, wanted, epics.group)
        found = await epics.port.list_tickets(epics.path, wanted, paging)
        return listing.issue_rows(found, wanted, with_project=True, with_description=with_description)
    if namespace:
        project, wanted = None, replace(wanted, namespace=await namespace_instead(ctx, project, namespace))
    if iteration:
        wanted = await listing.in_iteration(ctx, project, iteration, wanted)
    found = await listing.find_tickets(ctx, ctx.ports.issues, project, names, wanted, paging)
    return listing.issue_rows(found, wanted, with_project=not project, with_description=with_description)


@browse_issues.action(
    Effect.READ, replaces="GET P/issues/*(/(notes|comments|links|dependencies|blocks|closed_by|assets))?"
)
async def get(
    ctx: Context,
    number: IssueNumber,
    paging: Annotated[Paging, PageSize(COMMENTS_A_PAGE)],
    project: Project | None = None,
    namespace: Group | None = None,
    type: Type | None = None,
    offset: int = 0,
) -> IssueDetail:
    """with comments, links"""
    is_opening = paging.page == 1 and not paging.cursor
    tracker = await tracker_of(ctx, project, namespace, type)
    issue, comments, history = await together(
        existing(tracker.port, tracker.path, number),
        tracker.port.list_comments(tracker.path, number, paging),
        _links_and_closer(ctx, tracker, number) if is_opening else skipped(),
    )
    links, closed_by = history or ([], None)
    allowed = [link for link in links if is_allowed(ctx, link)]
    hidden = len(links) - len(allowed)
    parts: list[Part] = []
    if is_opening:
        parts += [issue.description] if issue.description else []
        parts += [_link_row(link, issue) for link in allowed]
        parts += [_attachment_row(attachment, None) for attachment in issue.attachments]
    for comment in comments.items:
        parts += [comment, *(_attachment_row(attachment, comment.id) for attachment in comment.attachments)]
    sized = list(map(_text_of, parts))
    page = fit_comments(ctx, tracker.port, comments, sized, paging, offset, usual_size=COMMENTS_A_PAGE)
    if issue.state == "closed" and not issue.closed_by:
        issue = replace(issue, closed_by=closed_by)
    detail = IssueDetail(
        **asdict(heading_of(issue)),
        moved_to=await new_place_of(ctx, tracker, issue),
        page=paging.page,
        has_next=bool(page.next),
        total=comments.total,
        next=page.next,
        note=notes(comments.note, f"Links outside ANYFORGE_PROJECTS, not shown: {hidden}." if hidden else None),
    )
    if is_opening and not offset:
        ctx.texts.show(description_of(tracker.port, issue))
    _fill(detail, [(parts[passage.index], passage) for passage in page.passages])
    if is_opening and not (detail.items or detail.has_next):
        detail.items = ImpliedRows()
    return detail


async def _links_and_closer(ctx: Context, tracker: Tracker, number: int) -> tuple[list[Link], str | None]:
    port, path, optional = tracker.port, tracker.path, ctx.omissions.optional
    family, links, history = await together(
        optional("its parent and children", port.family(path, number)),
        optional("its links", port.links(path, number)),
        optional("its merge requests", port.history(path, number)),
    )
    history = history or IssueHistory()
    return [*(family or ()), *(links or ()), *history.merge_requests], history.closed_by


def _text_of(part: Part) -> Comment | str:
    """Return what counts towards a result's size: a comment, the description, or a row's text."""
    if isinstance(part, LinkRow):
        return part.target + part.title
    if isinstance(part, AttachmentRow):
        return part.name + part.url
    return part


def _fill(detail: IssueDetail, shown: list[tuple[Part, Passage]]) -> None:
    detail.links = [part for part, _ in shown if isinstance(part, LinkRow)] or None
    detail.attachments = [part for part, _ in shown if isinstance(part, AttachmentRow)] or None
    detail.items = [_comment_row(part, passage) for part, passage in shown if isinstance(part, Comment)]
    for part, passage in shown:
        if isinstance(part, str):
            detail.description, detail.description_part = text_or_none(passage.text), passage.part


def _link_row(link: Link, issue: Ticket) -> LinkRow:
    target = link.target
    return LinkRow(relation=link.relation, target=reference(target, issue), state=target.state, title=target.title)


def _attachment_row(attachment: TicketAttachment, comment_id: int | None) -> AttachmentRow:
    return AttachmentRow(name=attachment.name, size=attachment.size, comment_id=comment_id, url=attachment.url)


def _comment_row(comment: Comment, passage: Passage) -> CommentRow:
    return CommentRow(
        id=comment.id,
        author=comment.author,
        created=day(comment.created),
        internal=comment.internal or None,
        part=passage.part,
        body=Text(passage.text),
    )
