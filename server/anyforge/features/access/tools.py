"""Declare the actions for members, branch protection and new groups."""

from typing import Annotated

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect, Tool
from anyforge.engine.parameters import Advice, Alias, Needs, Unpublished
from anyforge.errors import ToolError
from anyforge.features.access.effective_roles import EffectiveRoles
from anyforge.features.access.port import (
    CreatedGroup,
    Membership,
    Memberships,
    NewGroup,
    ProjectOrGroup,
    ProtectedBranch,
    Role,
    UnprotectedBranch,
)
from anyforge.features.people.names import mentioned, without_decoration
from anyforge.features.people.namespaces import NamespaceArgument, existing_namespace, group_instead, namespace_key
from anyforge.features.people.port.lookup import Person
from anyforge.features.projects.port.projects import Visibility
from anyforge.features.refs.names import Branch
from anyforge.forges.capabilities import HAVE_MAINTAINERS, HAVE_TEAMS, NEST_GROUPS, REQUIRE_NAMED_CHECKS
from anyforge.results import Project, notes
from anyforge.text.names import quoted, split_list

MEMBERS = "list_project_members"
RULES = "browse_refs branches"
PEOPLE_A_CALL = 20

Username = Annotated[str, Alias("user")]
Team = Annotated[str, "of namespace; add_member makes it if it is new", Needs(HAVE_TEAMS)]
RoleArgument = Annotated[
    Role,
    Needs(HAVE_MAINTAINERS, ("maintain",)),
    Advice(
        ("guest", "reporter", "developer", "maintainer", "owner"),
        "on GitLab, read makes a reporter, write a developer, maintain a maintainer and admin an owner",
    ),
]

manage_access = Tool(
    "manage_access",
    "access",
    "Members of a project or group (namespace); branch protection.",
    scopes=("repository", "organization"),
    also_reads=("user",),
)


@manage_access.action(
    Effect.DESTRUCTIVE,
    check=MEMBERS,
    kinds=("access",),
    replaces="(POST|PUT) (P|/groups/*)/(members|members/*|collaborators/*)|PUT /teams/*/members/*|POST /orgs/*/teams",
)
async def add_member(
    ctx: Context,
    username: Username,
    role: RoleArgument,
    project: Project | None = None,
    namespace: NamespaceArgument | None = None,
    team: Team | None = None,
) -> Membership | Memberships:
    """or change their role; a,b for several"""
    names = [name for name in split_list(username) if name] or [username]
    if len(names) > PEOPLE_A_CALL:
        raise ToolError(f"One call takes at most {PEOPLE_A_CALL} usernames.")
    place, people = await together(
        _place(ctx, project, namespace, team), together(*(_person(ctx, name) for name in names))
    )
    added = {}
    for person in dict.fromkeys(people):
        with ctx.journal.step(f"{person.username} added"):
            added[person] = await ctx.ports.access.add_member(place, person, role)
    roles = EffectiveRoles(ctx, place)
    for person, receipt in added.items():
        if not place.is_group and receipt.role:
            receipt.note = notes(receipt.note, await roles.other_than(receipt.role, person))
    return added[people[0]] if len(people) == 1 else Memberships(list(added.values()))


@manage_access.action(
    Effect.DELETE,
    check=MEMBERS,
    kinds=("access",),
    replaces="DELETE (P|/groups/*|/orgs/*|/teams/*)/(members|collaborators)/*",
)
async def remove_member(
    ctx: Context,
    username: Username,
    project: Project | None = None,
    namespace: NamespaceArgument | None = None,
    team: Team | None = None,
) -> Membership:
    place, person = await together(_place(ctx, project, namespace, team), _person(ctx, username))
    receipt = await ctx.ports.access.remove_member(place, person)
    remains = await EffectiveRoles(ctx, place).remaining(receipt.previous_role if receipt else None, person)
    if not receipt:
        raise ToolError(
            notes(f"{person.username} is no direct member of {team or place.path}, so nothing was written.", remains)
        )
    receipt.note = notes(receipt.note, remains)
    return receipt


@manage_access.action(
    Effect.WRITE, check=RULES, kinds=("access",), replaces="POST P/(protected_branches|branch_protections)"
)
async def protect_branch(
    ctx: Context,
    project: Project,
    branch: Branch,
    approvals: int | None = None,
    checks: Annotated[list[str], Needs(REQUIRE_NAMED_CHECKS)] | None = None,
) -> ProtectedBranch:
    """or a glob; never weakens a rule"""
    is_unknown = "*" not in branch and not await ctx.ports.refs.branch_head(project, branch)
    receipt = await ctx.ports.access.protect(project, branch, approvals, checks or [])
    if is_unknown:
        receipt.note = notes(receipt.note, "No branch has this name yet.")
    return receipt


@manage_access.action(
    Effect.DESTRUCTIVE, check=RULES, kinds=("access",), replaces="DELETE P/(protected_branches|branch_protections)/*"
)
async def unprotect_branch(ctx: Context, project: Project, branch: Branch) -> UnprotectedBranch:
    return await ctx.ports.access.unprotect(project, branch)


@manage_access.action(Effect.WRITE, check="browse_namespaces get", kinds=("access",), replaces="POST /(groups|orgs)")
async def create_group(
    ctx: Context,
    namespace: Annotated[NamespaceArgument, Alias("path")],
    name: Annotated[str, Unpublished()] | None = None,
    description: str | None = None,
    visibility: Visibility = "private",
) -> CreatedGroup:
    """private by default"""
    above, _, path = namespace_key(ctx, namespace).rpartition("/")
    if above:
        await ctx.connection.require(NEST_GROUPS)
    parent = await existing_namespace(ctx.ports.namespaces, above) if above else None
    if visibility == "public":
        ctx.permissions.creates_public(f"{above}/{path}".lstrip("/"))
    return await ctx.ports.access.create_group(NewGroup(parent, path, name, description, visibility))


async def _place(ctx: Context, project: Project | None, namespace: str | None, team: str | None) -> ProjectOrGroup:
    if namespace:
        return ProjectOrGroup(await group_instead(ctx, project, namespace), is_group=True, team=team)
    if team:
        raise ToolError("A team belongs to an organisation. Give that as namespace, in place of projectId.")
    if not project:
        raise ToolError("Give projectId, or namespace for a group.")
    return ProjectOrGroup(project, is_group=False)


async def _person(ctx: Context, username: str) -> Person:
    """Return the user of exactly this name. A guess from a part of one could let a stranger in."""
    if person := await mentioned(ctx, without_decoration(ctx, username)):
        return person
    raise ToolError(f"There is no user {quoted(username)}, so nothing was written. get_users finds a username.")
