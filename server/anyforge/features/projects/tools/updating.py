"""Change a project: what it says about itself, its name, its default branch, and whether it is archived."""

from typing import Annotated, Literal

from anyforge.cache import changing_projects
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect
from anyforge.engine.parameters import Alias, Does, Needs, WholeProject
from anyforge.errors import NotFound, OutsideAllowlist, ToolError
from anyforge.features.projects.paths import path_for
from anyforge.features.projects.port.projects import ProjectDetail
from anyforge.features.projects.port.repositories import About
from anyforge.features.projects.tools.creating import manage_repository
from anyforge.forges.capabilities import ARCHIVE_WITHOUT_LOSS, HAVE_A_WEBSITE, NAME_AN_UNBORN_BRANCH
from anyforge.results import NOTHING_TO_CHANGE, Project
from anyforge.text.names import quoted

HOW_TO_UNARCHIVE = 'clear: ["archived"] unarchives it.'
LOST_BY_ARCHIVING = "removes its fork relations and its Pages for good, and closes open merge requests between forks"

Cleared = Annotated[
    list[Literal["description", "website", "topics", "archived"]],
    Needs(HAVE_A_WEBSITE, ("website",)),
    Does("access", ("archived",)),
]


class ProjectSettings(About, kw_only=True):
    """Hold settings as `update` takes them, so that sending the previous ones restores them."""

    path: str | None = None
    name: str | None = None
    default_branch: str | None = None
    archived: bool | None = None


class ProjectUpdated(ProjectSettings, kw_only=True):
    cleared: list[str]
    previous: ProjectSettings | None


@manage_repository.action(
    Effect.DESTRUCTIVE, check="browse_projects get", replaces="PUT P/topics|(PUT|PATCH) P|POST P/(un)?archive"
)
async def update(
    ctx: Context,
    project: WholeProject,
    description: str | None = None,
    website: Annotated[str, Needs(HAVE_A_WEBSITE), Alias("homepage")] | None = None,
    topics: list[str] | None = None,
    name: Annotated[str, Does("access"), Alias("new_name")] | None = None,
    path: Annotated[str, Does("access")] | None = None,
    default_branch: Annotated[str, Does("push")] | None = None,
    archived: Annotated[bool, Does("access"), Alias("archive")] = False,
    clear: Cleared | None = None,
) -> ProjectUpdated:
    """new name, description, topics, default_branch, archived"""
    branch = default_branch and default_branch.removeprefix("refs/heads/")
    cleared: list[str] = list(clear or ())
    change = ProjectSettings(description, website, topics, default_branch=branch, archived=archived or None)
    for field in cleared:
        if getattr(change, field):
            raise ToolError(f"{field} and clear contradict each other. Give one.")
        setattr(change, field, {"topics": [], "archived": False}.get(field, ""))
    if not (name or path or _fields_set(change)):
        raise ToolError(f"{NOTHING_TO_CHANGE} If the project is archived, {HOW_TO_UNARCHIVE}")
    before = await ctx.ports.projects.get_project(project)
    if name or path:
        change.path, change.name = await _new_path_and_name(ctx, before, name, path)
    if branch:
        await _require_branch(ctx, project, branch, is_empty=bool(before.empty))
    project = await _apply(ctx, project, before, change)
    after = await ctx.omissions.optional("the project after the change", ctx.ports.projects.get_project(project))
    if after.archived if after else change.archived:
        ctx.omissions.remark(f"It is archived: {HOW_TO_UNARCHIVE}")
    changed = _fields_set(change)
    previous = {field: old for field in changed if (old := getattr(before, field))}
    # Sending back only the previous `path` would keep the new display name.
    if change.name and (after or change).name:
        previous.setdefault("name", before.path.rpartition("/")[2])
    now = {field: getattr(after or change, field) for field in changed}
    return ProjectUpdated(**now, cleared=cleared, previous=ProjectSettings(**previous) if previous else None)


def _fields_set(change: ProjectSettings) -> list[str]:
    return [field for field in ProjectSettings.__struct_fields__ if getattr(change, field) is not None]


async def _new_path_and_name(
    ctx: Context, before: ProjectDetail, name: str | None, path: str | None
) -> tuple[str, str]:
    """Return a renamed project's full path and its display name. Either argument may start with its namespace."""
    namespace = before.path.rpartition("/")[0]

    def last_part(given: str) -> str:
        holder, slash, last = given.rpartition("/")
        if slash and (holder.casefold() != namespace.casefold() or not last):
            raise ToolError(f"{quoted(given)} is not a name in {namespace}. A person can transfer a project elsewhere.")
        return last

    name = name and last_part(name)
    # A display name that is only repeated keeps the path, which may not be the one derived from it.
    path = path or (before.path if name == before.name else None)
    last = path_for(name, path and last_part(path)) or ""
    try:
        await ctx.connection.sender.allowlist.check(None, new_path := f"{namespace}/{last}")
    except OutsideAllowlist as error:
        raise OutsideAllowlist(f"It cannot be renamed to {new_path}. {error}") from None
    return new_path, name or before.name or last


async def _require_branch(ctx: Context, project: Project, branch: str, *, is_empty: bool) -> None:
    if is_empty and await ctx.connection.can(NAME_AN_UNBORN_BRANCH):
        return
    if not await ctx.ports.refs.branch_head(project, branch):
        raise NotFound(f"There is no branch {quoted(branch)}, so nothing was changed. Create it first.")


async def _apply(ctx: Context, project: Project, before: ProjectDetail, change: ProjectSettings) -> Project:
    """Make the change, and return the project as it is then called.

    An archived project is read-only, so unarchiving comes first and archiving last.
    """
    repositories, step = ctx.ports.repositories, ctx.journal.step
    archives = change.archived and not before.archived
    if loses := archives and not await ctx.connection.can(ARCHIVE_WITHOUT_LOSS):
        ctx.permissions.does("delete", f"archives the project, which {LOST_BY_ARCHIVING}")
    if change.archived is False and before.archived:
        with step("unarchived"):
            await repositories.set_archived(project, archived=False)
    # Before the rest, since a name that is taken is the likeliest refusal.
    if change.path and change.name:
        ctx.permissions.renames(before.path, change.path)
        with changing_projects(), step(f"renamed from {before.path} to {change.path}"):
            await repositories.rename(project, change.path.rpartition("/")[2], change.name)
        project = Project(change.path)
    if set(_fields_set(change)) & set(About.__struct_fields__):
        await repositories.update(project, change)
    if change.default_branch and change.default_branch != before.default_branch:
        with changing_projects(), step(f"default_branch changed from {before.default_branch}"):
            await repositories.set_default_branch(project, change.default_branch)
    if archives:
        await repositories.set_archived(project, archived=True)
    if loses:
        ctx.omissions.remark(f"On GitLab, archiving a project {LOST_BY_ARCHIVING}.")
    return project
