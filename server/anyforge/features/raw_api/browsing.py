"""Find, look up and describe the operations of the API."""

import re
from contextlib import suppress
from itertools import accumulate, islice
from urllib.parse import urlsplit

from anyforge.engine.context import Context
from anyforge.errors import ToolError
from anyforge.features.raw_api.calling import refusal
from anyforge.features.raw_api.denylist import offered_arguments
from anyforge.features.raw_api.equivalent_actions import tool_for, tools_named_by
from anyforge.features.raw_api.lookup import NamedOperation, look_up, project_parameters
from anyforge.features.raw_api.port import Operation, OperationMatch, OperationMatches, Signature
from anyforge.features.raw_api.ranking import WORD, details_asked, ranked
from anyforge.features.raw_api.signature import in_words
from anyforge.forges.locations import path_on
from anyforge.text.names import quoted

API_URL = re.compile(r"([A-Za-z]+\s+)?(https?://\S+/api/v[14]/.*)")
MATCHES = 8
# Past these, a write is listed only if it can be sent.
LIKELY_MATCHES = 5
MATCH_CHARACTERS = 520
WRITES_ARE_OFF = "Only GET can be called: writes need ANYFORGE_API_WRITES, on a server that is not read-only."


async def named(ctx: Context, name: str) -> NamedOperation:
    catalogue = await ctx.ports.raw_api.catalogue()
    if found := look_up(catalogue, _without_site(ctx, name)):
        return found
    usable = (each for each in ranked(catalogue, " ".join(WORD.findall(name))) if not refusal(each, ctx.instance))
    near = "; ".join(each.route for each in islice(usable, 3))
    hint = f" Nearest: {near}." if near else ""
    raise ToolError(f"{catalogue.title} has no operation {quoted(name)}.{hint} browse_api find searches in words.")


def _without_site(ctx: Context, name: str) -> str:
    """Cut the site off an operation that is given as a whole API URL, as replies give them."""
    if not (written := API_URL.fullmatch(name)):
        return name
    with suppress(ValueError):
        url = urlsplit(written[2])
        if path := path_on(ctx.instance, url):
            return f"{written[1] or ''}{path}?{url.query}"
    raise ToolError(f"That URL is not on {ctx.instance.url}. Give the path alone, and forge if it is another's.")


async def find(ctx: Context, query: str) -> OperationMatches:
    catalogue = await ctx.ports.raw_api.catalogue()
    found = [OperationMatch(operation=None, tool=tool) for tool in await tools_named_by(ctx, query)]
    for operation in ranked(catalogue, query):
        if len(found) >= MATCHES:
            break
        tool = await tool_for(ctx, operation, details_asked(operation, query))
        if not refusal(operation, ctx.instance):
            found = [row for row in found if row.operation or row.tool != tool]
            found.append(OperationMatch(operation=operation.route, tool=tool))
        elif tool and all(row.tool != tool for row in found):
            found.append(OperationMatch(operation=None, tool=tool))
    barred = [] if can_write(ctx) else [row for row in found if _is_a_raw_write(row)]
    found = [*found[:LIKELY_MATCHES], *(row for row in found[LIKELY_MATCHES:] if row not in barred)]
    sizes = accumulate(len(row.operation or "") + len(row.tool or "") for row in found)
    shown = [row for row, size in zip(found, sizes, strict=True) if size <= MATCH_CHARACTERS]
    notes = [] if shown else ["Nothing that can be called matches. Try the forge's own word for it."]
    if any(row.tool for row in shown):
        notes.append("Prefer a row's tool.")
    if any(row in barred for row in shown):
        notes.append(WRITES_ARE_OFF)
    return OperationMatches(note=" ".join(notes) or None, items=shown)


def _is_a_raw_write(row: OperationMatch) -> bool:
    return not row.tool and not (row.operation or "").startswith("GET ")


async def describe(ctx: Context, operation: Operation) -> Signature:
    in_project = project_parameters(operation)
    arguments = [each for each in offered_arguments(operation) if each.name not in in_project]
    tool = "browse_api call" if operation.reads else "manage_api" if can_write(ctx) else WRITES_ARE_OFF
    return Signature(
        operation=operation.route,
        id=operation.id or None,
        use=refusal(operation, ctx.instance) or tool,
        prefer=await tool_for(ctx, operation),
        required=["projectId"] * bool(in_project) + [in_words(a.name, a.type) for a in arguments if a.required],
        optional=[in_words(each.name, each.type) for each in arguments if not each.required],
        returns=operation.returns or None,
        fields=operation.reply_fields.split(),
    )


async def not_a_read(ctx: Context, operation: Operation) -> ToolError:
    tool = await tool_for(ctx, operation) or ("manage_api" if can_write(ctx) else None)
    remedy = f"Use {tool}." if tool else WRITES_ARE_OFF
    return ToolError(f"browse_api does not send {operation.route}. {remedy}")


def can_write(ctx: Context) -> bool:
    return ctx.settings.api_writes and ctx.settings.writes_allowed and not ctx.instance.read_only
