"""Publish the operations of ANYFORGE_EXPOSE as typed tools of their own."""

import hashlib
import re
from typing import Any

from anyforge.engine.context import Context
from anyforge.engine.declare import Action, Effect, Tool
from anyforge.engine.parameters import PROJECT, AsSent, Keep, Parameter
from anyforge.errors import SettingsError, Unsupported
from anyforge.features.raw_api import calling
from anyforge.features.raw_api.arguments import key_of
from anyforge.features.raw_api.catalogues import catalogue_of
from anyforge.features.raw_api.denylist import offered_arguments
from anyforge.features.raw_api.lookup import NamedOperation, look_up, project_parameters, same_route
from anyforge.features.raw_api.port import Operation
from anyforge.features.raw_api.signature import Argument, arguments_of, as_schema
from anyforge.forges.capabilities import PRODUCTS
from anyforge.results import Paging, Project, Result
from anyforge.settings import Settings
from anyforge.structs import replace

NAME_CHARACTERS = 64
# The tool's own arguments, as `key_of` spells them.
RESERVED = ("project", "projectid", "forge", "fields", "clear", "page", "perpage", "limit", "paging")
EFFECTS = {"GET": Effect.READ, "DELETE": Effect.DELETE}


def exposed_tools(settings: Settings) -> dict[str, Tool]:
    tools = {}
    for name in settings.expose:
        operation, *twins = _operations(name, settings)
        if not operation.reads and not settings.writes_allowed:
            continue
        if not operation.reads and not settings.api_writes:
            raise SettingsError(f"ANYFORGE_EXPOSE: {name} writes, so it needs ANYFORGE_API_WRITES too.")
        tool = _tool(operation, twins)
        tools[tool.name] = tool
    return tools


def _operations(name: str, settings: Settings) -> list[Operation]:
    """Return the named operation on each forge that may be configured. Only a request can tell Forgejo from Gitea."""
    places = [(each, forge) for each in settings.instances for forge in PRODUCTS[each.family]]
    everywhere = [(None, forge) for forges in PRODUCTS.values() for forge in forges]
    catalogues = [(instance, catalogue_of(forge)) for instance, forge in places or everywhere]
    named = next((found for _, catalogue in catalogues if (found := look_up(catalogue, name))), None)
    if not named or named.supplied:
        raise SettingsError(
            f"ANYFORGE_EXPOSE: {name} is not an operation of the configured forges. "
            "Give an operationId, or METHOD /path as browse_api find prints it."
        )
    alike = [(instance, same) for instance, each in catalogues if (same := same_route(each, named.operation))]
    refusals = [calling.refusal(operation, instance) for instance, operation in alike]
    if all(refusals):
        raise SettingsError(f"ANYFORGE_EXPOSE: {name}: {refusals[0]}")
    return list(dict.fromkeys([named.operation, *(operation for _, operation in alike)]))


def _tool(operation: Operation, twins: list[Operation]) -> Tool:
    arguments = {_published_name(each): each for each in _arguments(operation, twins)}
    declared = [Parameter(PROJECT, Project, required=True)] if project_parameters(operation) else []
    for name, each in arguments.items():
        markers = (AsSent(as_schema(each.type)), *([Keep.EMPTY] if each.required else []))
        declared.append(Parameter(name, object, each.required, markers))
    if operation.reads:
        declared += [Parameter("fields", list[str], markers=("reply fields to show",)), Parameter("paging", Paging)]
    elif operation.method in ("PUT", "PATCH") and operation.body:
        declared.append(Parameter("clear", list[str], markers=("arguments to erase",)))

    async def handler(ctx: Context, /, **given: Any) -> Result:
        catalogue = await ctx.ports.raw_api.catalogue()
        if not (served := same_route(catalogue, operation)):
            raise Unsupported(f"{catalogue.title} has no {operation.route}. browse_api find shows what it has.")
        # Forgejo and Gitea give some path parameters different names.
        renamed = dict(zip(arguments_of(operation), list(arguments_of(served))[: len(operation.in_path)], strict=False))
        values = {renamed.get(each.name, each.name): given[name] for name, each in arguments.items() if name in given}
        named, project = NamedOperation(served), given.get(PROJECT)
        if operation.reads:
            return await calling.read(ctx, named, values, project, given["paging"], given.get("fields", []))
        clear = [arguments[name].name if name in arguments else name for name in given.get("clear", ())]
        return await calling.write(ctx, named, values, project, clear)

    # A spec does not say which writes only add, so each is hinted as destructive.
    effect = EFFECTS.get(operation.method, Effect.DESTRUCTIVE)
    doc = f"{operation.route} of the forge's REST API."
    action = Action(
        "call", effect, doc, handler, tuple(declared), check="browse_api call", does_anything=not operation.reads
    )
    return Tool(tool_name(operation), "api", scopes=(), actions={"call": action})


def _arguments(operation: Operation, twins: list[Operation]) -> list[Argument]:
    arguments = {each.name: each for each in offered_arguments(operation)}
    for twin in twins:
        for each in offered_arguments(twin):
            if each.place != "path" and key_of(each.name) not in map(key_of, arguments):
                arguments[each.name] = replace(each, required=False)
    return [each for each in arguments.values() if each.name not in project_parameters(operation)]


def _published_name(argument: Argument) -> str:
    name = f"{argument.place}_{argument.name}" if key_of(argument.name) in RESERVED else argument.name
    return _shortened(name)


def tool_name(operation: Operation) -> str:
    return _shortened(re.sub(r"[^A-Za-z0-9_-]", "_", operation.id or operation.route))


def _shortened(name: str) -> str:
    if len(name) <= NAME_CHARACTERS:
        return name
    digest = hashlib.sha256(name.encode()).hexdigest()[:6]
    return f"{name[:20]}_{name[-36:]}_{digest}"
