"""Declare the raw API's tools. Their logic is imported on first use."""

from typing import Annotated

from anyforge.engine.context import Context
from anyforge.engine.declare import Effect, Tool
from anyforge.engine.parameters import Alias, AsSent, WholeProject
from anyforge.errors import ToolError
from anyforge.features.raw_api.port import OperationMatches, Signature
from anyforge.results import Paging, Result

OperationName = Annotated[str, Alias("operation_id")]
# Published as text, since a free-form object does not load in every client. An object is taken too.
Arguments = Annotated[object, AsSent({"type": "string"}), "JSON object", Alias("args"), Alias("params")]

browse_api = Tool("browse_api", "api", "Any REST GET that other tools lack.", scopes=())
manage_api = Tool(
    "manage_api", "api", enabled=lambda settings: settings.api_writes, enabled_by="ANYFORGE_API_WRITES", scopes=()
)


@browse_api.action(Effect.READ, shows_content=False)
async def find(
    ctx: Context, query: Annotated[str, Alias("q")], project: WholeProject | None = None
) -> OperationMatches:
    """operations by plain words"""
    from anyforge.features.raw_api import browsing

    ctx.project_is_default = False
    return await browsing.find(ctx, query)


@browse_api.action(Effect.READ, shows_content=False)
async def describe(ctx: Context, operation: OperationName, project: WholeProject | None = None) -> Signature:
    """its arguments"""
    from anyforge.features.raw_api import browsing

    ctx.project_is_default = False
    return await browsing.describe(ctx, (await browsing.named(ctx, operation)).operation)


@browse_api.action(Effect.READ)
async def call(
    ctx: Context,
    operation: OperationName,
    paging: Paging,
    project: WholeProject | None = None,
    arguments: Arguments | None = None,
    fields: list[str] | None = None,
) -> Result:
    """fields picks reply fields"""
    from anyforge.features.raw_api import browsing, calling

    named = await browsing.named(ctx, operation)
    if not named.operation.reads:
        raise await browsing.not_a_read(ctx, named.operation)
    return await calling.read(ctx, named, arguments, project, paging, fields or [])


@manage_api.action(Effect.DELETE, does_anything=True, check="browse_api call")
async def write(
    ctx: Context,
    operation: OperationName,
    project: WholeProject | None = None,
    arguments: Arguments | None = None,
    clear: list[str] | None = None,
) -> Result:
    """Any REST write that other tools lack. browse_api finds and describes the operation. Empty values are not sent:
    clear names the arguments to erase."""
    from anyforge.features.raw_api import browsing, calling

    named = await browsing.named(ctx, operation)
    if named.operation.reads:
        raise ToolError(f"{named.operation.route} only reads. Use browse_api call, or name the method of the write.")
    return await calling.write(ctx, named, arguments, project, clear or [])
