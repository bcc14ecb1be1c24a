"""Declare the tools for what happened, and for what waits for the user."""

from datetime import datetime
from typing import Annotated, Literal

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect, Tool
from anyforge.engine.parameters import Alias, Needs, Since, Until
from anyforge.errors import NotFound, ToolError
from anyforge.features.activity.port import Event, EventFilter, TargetType, no_such_user
from anyforge.features.people.names import is_me, without_decoration
from anyforge.forges.capabilities import LIST_OTHER_EVENTS
from anyforge.results import Listing, Paging, Project, Result

MOST_IDS = 100
MARKED_AT_ONCE = 4

browse_events = Tool(
    "browse_events",
    "core",
    "Recent activity. before and after (YYYY-MM-DD) exclude that day.",
    scopes=("repository", "user", "notification"),
)
manage_inbox = Tool("manage_inbox", "issues", scopes=("notification",))

# A bare date is left out whole: `before` is its first second, and `after` its last.
Before = Since
After = Until
Target = Annotated[TargetType, Needs(LIST_OTHER_EVENTS, ("milestone", "snippet", "user"))]


@browse_events.action(Effect.READ, replaces="GET (/events|/users/*/(events|activities/feeds))")
async def user(
    ctx: Context,
    paging: Paging,
    target_type: Target | None = None,
    before: Before | None = None,
    after: After | None = None,
    username: Annotated[str, Alias("user"), Alias("author")] | None = None,
) -> Listing[Event]:
    """what you or username did"""
    wanted = _filter(target_type, before, after)
    if not username or is_me(username):
        return await ctx.ports.events.user_events(None, wanted, paging)
    name = without_decoration(ctx, username)
    try:
        listing = await ctx.ports.events.user_events(name, wanted, paging)
    except NotFound:
        raise no_such_user(name) from None
    if not listing.items and paging.page == 1:
        # Forgejo and Gitea answer for an organisation too, with nothing.
        if (namespace := await ctx.ports.namespaces.find_namespace(name)) and namespace.kind == "group":
            raise no_such_user(name)
        listing.note = f"{listing.note or ''} A user who keeps their activity private also has no rows.".strip()
    return listing


@browse_events.action(Effect.READ, name="project", replaces="GET P/(events|activities/feeds)")
async def of_project(
    ctx: Context,
    project: Project,
    paging: Paging,
    target_type: Target | None = None,
    before: Before | None = None,
    after: After | None = None,
) -> Listing[Event]:
    return await ctx.ports.events.project_events(project, _filter(target_type, before, after), paging)


@browse_events.action(Effect.READ, replaces="GET /(todos|notifications)")
async def inbox(
    ctx: Context,
    paging: Paging,
    target_type: Literal["issue", "merge_request"] | None = None,
    before: Before | None = None,
    after: After | None = None,
) -> Listing[Event]:
    """your to-dos or unread notifications"""
    return await ctx.ports.events.inbox(_filter(target_type, before, after), paging)


class MarkedDone(Result, kw_only=True):
    done: list[int]
    not_in_inbox: list[int]


@manage_inbox.action(
    Effect.DESTRUCTIVE,
    check="browse_events inbox",
    exclusive=False,
    shows_content=False,
    replaces="POST /todos/*/mark_as_done|PATCH /notifications/threads/*",
)
async def mark_done(ctx: Context, ids: Annotated[list[int], Alias("id")]) -> MarkedDone:
    """Mark rows of browse_events inbox done."""
    ids = list(dict.fromkeys(ids))
    if len(ids) > MOST_IDS:
        raise ToolError(f"ids takes at most {MOST_IDS} at a time. Nothing was marked.")
    rows = await ctx.ports.events.in_inbox(frozenset(ids))
    if not rows:
        causes = "done already" + (", outside ANYFORGE_PROJECTS" if ctx.instance.projects else "")
        raise NotFound(
            f"No row of the inbox has such an id: {causes}, or not yours. browse_events inbox gives the ids."
        )

    async def mark(row: Event) -> None:
        with ctx.journal.step(f"{row.id} marked"):
            await ctx.ports.events.mark_done(row)

    for start in range(0, len(rows), MARKED_AT_ONCE):
        await together(*map(mark, rows[start : start + MARKED_AT_ONCE]))
    done = {row.id for row in rows}
    return MarkedDone(
        done=[each for each in ids if each in done], not_in_inbox=[each for each in ids if each not in done]
    )


def _filter(target_type: TargetType | None, before: datetime | None, after: datetime | None) -> EventFilter:
    if before and after and after >= before:
        raise ToolError("Nothing lies between after and before. For one day, give the days on either side of it.")
    return EventFilter(target_type, before, after)
