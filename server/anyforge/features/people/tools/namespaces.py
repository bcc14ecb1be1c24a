"""Read users' and groups' namespaces, and a group's iterations."""

from typing import Annotated

from anyforge.engine.context import Context
from anyforge.engine.declare import Effect, Tool
from anyforge.engine.parameters import Alias
from anyforge.errors import NotFound
from anyforge.features.people.namespaces import namespace_key
from anyforge.features.people.port.iterations import Iteration, IterationFilter, IterationState
from anyforge.features.people.port.namespaces import Namespace, NamespaceRow
from anyforge.forges.capabilities import LIST_ITERATIONS
from anyforge.results import Listing, Paging, Result

browse_namespaces = Tool(
    "browse_namespaces", "core", "Users and groups, by id or path.", scopes=("user", "organization")
)
list_group_iterations = Tool("list_group_iterations", "core")

NamespaceId = Annotated[str, Alias("namespace"), Alias("path")]


class NamespaceCheck(Result, kw_only=True):
    exists: bool
    path: str
    id: int | None = None
    kind: str | None = None
    note: str | None = None


@browse_namespaces.action(Effect.READ, shows_content=False, replaces="GET (/namespaces|/user/orgs)")
async def list_(
    ctx: Context, paging: Paging, search: str | None = None, owned_only: Annotated[bool, Alias("owned")] = False
) -> Listing[NamespaceRow]:
    """yours"""
    return await ctx.ports.namespaces.list_namespaces(search, owned_only, paging)


@browse_namespaces.action(Effect.READ, shows_content=False)
async def get(ctx: Context, namespaceId: NamespaceId) -> Namespace:
    key = namespace_key(ctx, namespaceId)
    if namespace := await ctx.ports.namespaces.find_namespace(key):
        return namespace
    raise NotFound(
        f"Namespace {key} not found: it does not exist, or the token cannot see it. browse_namespaces list gives yours."
    )


@browse_namespaces.action(Effect.READ, shows_content=False)
async def verify(ctx: Context, namespaceId: NamespaceId) -> NamespaceCheck:

    key, namespaces = namespace_key(ctx, namespaceId), ctx.ports.namespaces
    if namespace := await namespaces.find_namespace(key):
        return NamespaceCheck(exists=True, path=namespace.path, id=namespace.id, kind=namespace.kind)
    taken = None if key.isdecimal() else await namespaces.is_taken(key)
    if taken is None:
        return NamespaceCheck(exists=False, path=key, note="One that is hidden from the token would look the same.")
    return NamespaceCheck(exists=taken, path=key, note="The token cannot see it." if taken else None)


@list_group_iterations.action(
    Effect.READ, shows_content=False, needs=LIST_ITERATIONS, replaces="GET /groups/*/iterations"
)
async def list_iterations(
    ctx: Context,
    group_id: str,
    paging: Paging,
    state: IterationState | None = None,
    search: str | None = None,
    include_ancestors: bool | None = None,
) -> Listing[Iteration]:
    """A group's sprints (GitLab Premium)."""
    wanted = IterationFilter(state, search, include_ancestors)
    return await ctx.ports.iterations.list_iterations(namespace_key(ctx, group_id), wanted, paging)
