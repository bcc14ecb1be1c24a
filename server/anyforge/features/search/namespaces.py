"""Search every project of a group or user, in the order of their paths."""

import asyncio
from collections import defaultdict

from anyforge.client.deadline import Reserve
from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.errors import ForgeError, NotFound
from anyforge.features.search.port import CommitMatch, Match, Matches
from anyforge.features.search.results import ProjectMatches, SearchRequest, unread_note
from anyforge.features.search.scanning import NothingToSearch, scan
from anyforge.forges.capabilities import BAN_FOR_MANY_FETCHES
from anyforge.git.fetches import StillFetching
from anyforge.git.program import GitUnavailable, git_version
from anyforge.git.remote import GitForbidden
from anyforge.results import Paging, Project, notes
from anyforge.text.names import some_of

PROJECTS_AT_ONCE = 6
NAMED_PROJECTS = 20
FORBIDDEN = "since git was refused them (403)"


async def search_namespace(
    ctx: Context, key: str, asked: SearchRequest, paging: Paging, from_project: str
) -> Matches[Match | CommitMatch]:
    await git_version()
    feature = "wiki" if asked.scope == "wiki" else "code"
    listed = await ctx.ports.projects.projects_in(key)
    listed = sorted(
        (p for p in listed if p.path.casefold() >= from_project.casefold()), key=lambda p: p.path.casefold()
    )
    waiting = [p.path for p in listed if feature not in p.turned_off and (feature == "wiki" or not p.empty)]
    found, is_counted = ProjectMatches(paging), True
    may_ban = await ctx.connection.can(BAN_FOR_MANY_FETCHES)
    allowance, why_stopped = ctx.settings.search_projects if may_ban else len(waiting), ""
    missed: defaultdict[str, list[str]] = defaultdict(list)
    if off := [p.path for p in listed if feature == "code" and feature in p.turned_off]:
        missed["their code being off or hidden"] += off
    while waiting and found.count <= found.end and not why_stopped:
        size = min(PROJECTS_AT_ONCE, allowance)
        batch, waiting, allowance = waiting[:size], waiting[size:], allowance - size
        outcomes = await together(*(_findings(ctx, project, asked, found.end - found.count) for project in batch))
        for project, outcome in zip(batch, outcomes, strict=True):
            if isinstance(outcome, str):
                missed[outcome].append(project)
            else:
                found.add(project, outcome)
                is_counted = is_counted and not outcome.has_enough
        if may_ban and FORBIDDEN in missed:
            why_stopped = "since that refusal may be a ban for fetching many projects, so ask the user first"
        elif not allowance:
            why_stopped = "since GitLab may ban a user who fetches many at once, see ANYFORGE_SEARCH_PROJECTS"
        elif ctx.deadline.is_near():
            why_stopped = "for lack of time"
    listing = found.page(is_counted=is_counted and not waiting and not missed)
    stopped_at = waiting[0] if waiting and not listing.has_next else None
    if stopped_at:
        missed[f"{why_stopped} (next goes on)"] += waiting
    return Matches(
        page=paging.page,
        has_next=listing.has_next or bool(stopped_at),
        total=listing.total,
        note=notes(
            *(f"Projects not searched, {why}: {some_of(names, NAMED_PROJECTS)}." for why, names in missed.items()),
            unread_note(found.unread, has_matches=bool(found.count)),
        ),
        next=stopped_at and f"page=1 from_project={stopped_at}",
        items=listing.items,
        cursor_after=listing.cursor_after,
    )


async def _findings(ctx: Context, project: Project, asked: SearchRequest, kept: int) -> ProjectMatches | str:
    """Return a project's matches, or why it was skipped."""
    found = ProjectMatches(Paging(1, kept))
    try:
        async with asyncio.timeout(ctx.deadline.seconds_left(Reserve.TO_ANSWER)):
            await scan(ctx, project, asked, found, ctx.deadline.seconds_for(Reserve.FOR_ONE_ITEM))
    except NothingToSearch:
        pass
    except (StillFetching, TimeoutError):
        return "since git is still fetching them (send the call again)"
    except NotFound:
        return "having no such ref" if asked.ref else "being hidden from this token"
    except GitForbidden:
        return FORBIDDEN
    except GitUnavailable:
        return "since git could not fetch them (a search of one says why)"
    except ForgeError as error:
        if error.status < 500:
            raise
        return f"since the forge answered {error.status}"
    return found
