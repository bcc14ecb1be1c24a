"""Create and fork repositories."""

from contextlib import suppress
from typing import Annotated

from anyforge.cache import changing_projects
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect, Tool
from anyforge.engine.parameters import Alias, Needs, WholeProject
from anyforge.errors import ForgeError, ToolError, if_found
from anyforge.features.people.namespaces import existing_namespace, namespace_key
from anyforge.features.projects.names import project_named
from anyforge.features.projects.paths import path_for
from anyforge.features.projects.port.projects import ProjectDetail, Visibility
from anyforge.features.projects.port.repositories import Created, Destination, NewRepository
from anyforge.forges.capabilities import CREATE_FROM_A_TEMPLATE, CREATE_INTERNAL_PROJECTS, NAME_AN_UNBORN_BRANCH
from anyforge.results import Project
from anyforge.text.names import quoted

FORK_WAIT_SECONDS = 10
CONFLICT = 409

manage_repository = Tool("manage_repository", "core", scopes=("repository", "user", "organization"))

NamespacePath = Annotated[str, Alias("namespace"), Alias("organization")]


@manage_repository.action(
    Effect.WRITE, check="browse_projects list", replaces="POST (/projects|/user/repos|/orgs/*/repos|P/generate)"
)
async def create(
    ctx: Context,
    name: str | None = None,
    path: str | None = None,
    namespace_id: int | None = None,
    namespace_path: Annotated[NamespacePath, Alias("owner")] | None = None,
    description: str | None = None,
    visibility: Annotated[Visibility, Needs(CREATE_INTERNAL_PROJECTS, ("internal",))] = "private",
    initialize_with_readme: Annotated[bool, Alias("auto_init")] = False,
    default_branch: str | None = None,
    template: Annotated[str, "path or URL; copies its files, labels and topics", Needs(CREATE_FROM_A_TEMPLATE)]
    | None = None,
) -> Created:
    """name, in namespace_path; private by default"""
    if not (name or path):
        raise ToolError("Missing name. manage_repository create needs name or path.")
    if default_branch and not initialize_with_readme:
        await ctx.connection.require(NAME_AN_UNBORN_BRANCH)
    if template and initialize_with_readme:
        raise ToolError("template and initialize_with_readme contradict each other. Give one.")
    place = _place(ctx, namespace_id, namespace_path, name, path)
    source = await _template(ctx, template) if template else None
    # Gitea would choose the template's too, but leave it out of its reply.
    branch = default_branch or (source.default_branch if source else None)
    new = NewRepository(
        description, visibility, initialize_with_readme, branch, Project(source.path) if source else None
    )
    if visibility == "public":
        ctx.permissions.creates_public("/".join(filter(None, (place.namespace, place.path))))
    with changing_projects():
        return await ctx.ports.repositories.create(place, new)


async def _template(ctx: Context, text: str) -> ProjectDetail:
    """Return the template for a new project, and hold the call to the rule `publish` for its content."""
    found, _ = await project_named(ctx, text)
    if not found.template:
        raise ToolError(f"{found.path} is not marked as a template in its settings. fork copies any project.")
    ctx.permissions.copies_from(found.path)
    return found


@manage_repository.action(Effect.WRITE, check="browse_projects list", exclusive=False, replaces="POST P/forks?")
async def fork(
    ctx: Context,
    project: WholeProject,
    name: Annotated[str, Alias("fork_name")] | None = None,
    path: Annotated[str, Alias("fork_path")] | None = None,
    namespace_id: int | None = None,
    namespace_path: NamespacePath | None = None,
) -> Created:
    """to a name or namespace"""
    repositories = ctx.ports.repositories
    place = _place(ctx, namespace_id, namespace_path, name, path)
    try:
        with changing_projects():
            made = await repositories.fork(project, place)
    except ForgeError as error:
        if error.status == CONFLICT and (earlier := await _earlier_fork(ctx, project, place)):
            return earlier
        raise
    wait = ctx.wait("the copy into the fork", FORK_WAIT_SECONDS)
    # The fork exists already, so nothing that goes wrong here fails the call.
    with suppress(ToolError):
        while made.is_copying and await wait.pause():
            made = await repositories.fork_now(made)
    return made


async def _earlier_fork(ctx: Context, project: Project, place: Destination) -> Created | None:
    """Return the project that stands where a fork was to go, if it is a fork of that same project."""
    projects, key = ctx.ports.projects, place.namespace
    owner = (
        (await existing_namespace(ctx.ports.namespaces, key)).path
        if key
        else (await ctx.ports.person_lookup.me()).username
    )
    source = (await projects.get_project(project)).path
    found = await if_found(projects.get_project(Project(f"{owner}/{place.path or source.rpartition('/')[2]}")))
    if not found or found.forked_from != source:
        return None
    return Created(
        id=found.id,
        path=found.path,
        visibility=found.visibility,
        default_branch=found.default_branch,
        url=found.url,
        import_status=found.import_status or "finished",
        note="This fork already existed, and is as it was. manage_repository sync brings it up to date.",
    )


def _place(ctx: Context, number: int | None, namespace: str | None, name: str | None, path: str | None) -> Destination:
    if number and namespace:
        raise ToolError("Give namespace_id or namespace_path, not both.")
    if "/" in (path or name or ""):
        raise ToolError(f"{quoted(path or name)} has a slash. Give the user or group in namespace_path.")
    key = str(number) if number else namespace and namespace_key(ctx, namespace)
    return Destination(key, path_for(name, path), name)
