"""Show a project's files, README, latest commits, open counts and CI state in one call."""

import re
from collections.abc import Awaitable
from typing import Annotated, TypeVar

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect
from anyforge.engine.parameters import Unpublished, WholeProject
from anyforge.errors import Denied, Feature, FeatureOff
from anyforge.features.ci.port import CiState
from anyforge.features.ci.selection import checked_status
from anyforge.features.commits.listing import list_commits
from anyforge.features.commits.port import CommitFilter, CommitRow
from anyforge.features.files.port.reading import FolderEntry
from anyforge.features.projects.features import unless_off
from anyforge.features.projects.port.projects import ProjectDetail
from anyforge.features.projects.tools.finding import browse_projects
from anyforge.features.refs.names import Ref
from anyforge.features.refs.port.refs import ResolvedRef, split_ref
from anyforge.features.refs.resolving import resolve_ref
from anyforge.features.tickets.port import Ticket, TicketFilter, Tickets
from anyforge.results import Listing, Paging, Project, Result, Text
from anyforge.text.byte_budget import ByteBudget

ENTRIES = 100
COMMITS = 5
README_BYTES = 1500
README = re.compile(r"readme(\.(md|markdown|rst|adoc|asciidoc|org|txt))?", re.IGNORECASE)
T = TypeVar("T")


class Readme(Result, kw_only=True):
    path: str
    rest: str | None
    content: Text


class ProjectOverview(Result, kw_only=True):
    path: str
    description: str | None
    visibility: str | None
    archived: bool | None
    topics: list[str]
    forked_from: str | None
    default_branch: str | None
    # What the files, commits and CI state are of, where a URL chose it.
    ref: str | None
    empty: bool | None
    open_issues: int | str | None
    open_merge_requests: int | str | None
    ci: str | None
    ci_failed: list[str] | None
    files: list[str]
    more_files: str | None
    commits: list[CommitRow]
    readme: Readme | None


@browse_projects.action(Effect.READ)
async def overview(
    ctx: Context, project: WholeProject, ref: Annotated[Ref, Unpublished()] | None = None
) -> ProjectOverview:
    """top files, README, latest commits, open counts, CI state"""
    at = await resolve_ref(ctx, project, ref) if ref else None
    sha = str(at.sha) if at else None
    (found, ci), (tree, readme), commits, issues, requests = await together(
        _project_and_ci(ctx, project, at),
        _tree_and_readme(ctx, project, sha),
        _part(ctx, project, "commits", "code", list_commits(ctx, project, CommitFilter(ref=sha), Paging(1, COMMITS))),
        _part(ctx, project, "open_issues", "issues", _open_count(ctx.ports.issues, project)),
        _part(ctx, project, "open_merge_requests", "merge_requests", _open_count(ctx.ports.merge_requests, project)),
    )
    ci_status = ci.status if ci else None
    if ci and commits and commits.items:
        ci_status = await checked_status(ctx, project, ci, sha or commits.items[0].sha)
    return ProjectOverview(
        path=found.path,
        description=found.description,
        visibility=found.visibility,
        archived=found.archived,
        topics=found.topics,
        forked_from=found.forked_from,
        default_branch=found.default_branch,
        ref=at.name if at else None,
        empty=found.empty,
        open_issues=issues,
        open_merge_requests=requests,
        ci=ci_status,
        ci_failed=ci.failed if ci else None,
        files=[entry.name + "/" * (entry.type in ("dir", "submodule")) for entry in tree.items] if tree else [],
        more_files="get_file_content path=/ lists them all" if tree and tree.has_next else None,
        commits=commits.items if commits else [],
        readme=readme,
    )


async def _part(ctx: Context, project: Project, name: str, feature: Feature, read: Awaitable[T]) -> T | None:
    """Return a part of the overview. One that is turned off, or closed to this token, is named in the note."""

    async def explained() -> T:
        if (found := await unless_off(ctx.ports.projects, project, feature, together(read))) is None:
            raise FeatureOff(project, feature)
        return found[0]

    return await ctx.omissions.optional(name, explained(), on=(Denied, FeatureOff))


async def _project_and_ci(
    ctx: Context, project: Project, at: ResolvedRef | None
) -> tuple[ProjectDetail, CiState | None]:
    found = await ctx.ports.projects.get_project(project)
    if found.empty or not found.default_branch:
        return found, None
    ref = found.default_branch if not at else str(at.sha) if at.kind == "commit" else split_ref(at.name)[1]
    return found, await _part(
        ctx,
        project,
        "ci",
        "ci",
        ctx.ports.pipelines.ci_state(project, ref),
    )


async def _tree_and_readme(
    ctx: Context, project: Project, sha: str | None
) -> tuple[Listing[FolderEntry] | None, Readme | None]:
    files = ctx.ports.files
    if not (
        tree := await _part(ctx, project, "files", "code", files.list_folder(project, "", sha, Paging(1, ENTRIES)))
    ):
        return None, None
    names = [entry.name for entry in tree.items if entry.type != "dir" and README.fullmatch(entry.name)]
    # In a long list the README may stand past the first page.
    name = min(names, key=lambda name: not name.lower().endswith(".md"), default="README.md" * tree.has_next)
    if not name or not (
        start := await _part(ctx, project, "readme", "code", files.read_start(project, name, sha, README_BYTES + 4))
    ):
        return tree, None
    text = start.decode(errors="replace")
    shown = ByteBudget(README_BYTES).head(text)
    next_line = shown.count("\n") + 1 + text.startswith("\n", len(shown))
    rest = f"get_file_content start_line={next_line}" if shown != text else None
    return tree, Readme(path=name, rest=rest, content=Text(shown))


async def _open_count(tickets: Tickets[Ticket], project: Project) -> int | str:
    found = await tickets.list_tickets(project, TicketFilter(state="open"), Paging(1, 1))
    if found.total is not None:
        return found.total
    # GitLab stops counting at 10,000.
    return "too many to count" if found.has_next else len(found.items)
