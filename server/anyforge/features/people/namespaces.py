"""Read the namespace that a caller names."""

import re
from typing import Annotated
from urllib.parse import unquote, urlsplit

from anyforge.engine.context import Context
from anyforge.engine.parameters import Alias, InPlaceOfProject
from anyforge.errors import ToolError
from anyforge.features.people.port.namespaces import Namespace, Namespaces
from anyforge.forges.locations import is_url, path_on
from anyforge.results import Project
from anyforge.text.names import quoted

NamespaceArgument = Annotated[str, InPlaceOfProject(), Alias("group"), Alias("group_id"), Alias("org")]


async def namespace_instead(ctx: Context, project: Project | None, namespace: str) -> str:
    """Return the full path of a namespace that was given in place of a project."""
    if project and not ctx.project_is_default:
        raise ToolError("namespace and projectId contradict each other. Give one.")
    ctx.project_is_default = False
    if not (key := namespace_key(ctx, namespace)).isdecimal():
        return key
    if not (found := await ctx.ports.namespaces.find_namespace(key)):
        raise ToolError(f"There is no namespace {key} that the token can see. browse_namespaces list gives yours.")
    return found.path


async def group_instead(ctx: Context, project: Project | None, namespace: str) -> str:
    """Return the full path of a group or organisation that was given in place of a project."""
    found = await existing_namespace(ctx.ports.namespaces, await namespace_instead(ctx, project, namespace))
    if found.kind != "group":
        raise ToolError(f"{found.path} is a user, who has no members. Give a group, or projectId.")
    return found.path


NAMESPACE_PATH = re.compile(r"[\w.+-]+(/[\w.+-]+){0,20}", re.ASCII)

PAGE_OF_A_NAMESPACE = re.compile(r"(?:org|users)/([^/]+).*|(?:groups/)?(.*?)(?:/-/.*)?")


def namespace_key(ctx: Context, text: str) -> str:
    """Return a namespace's id or full path, given either of them, an @mention or the URL of its page."""
    path = text
    if is_url(text):
        try:
            below = path_on(ctx.instance, urlsplit(text.strip()))
        except ValueError:
            below = None
        if below is None:
            raise ToolError(f"The URL {quoted(text)} is not on {ctx.instance.url}. Give the name alone.")
        if page := PAGE_OF_A_NAMESPACE.fullmatch(below.lstrip("/")):
            path = page[1] or page[2]
    key = unquote(path).removeprefix("@").strip("/")
    if not NAMESPACE_PATH.fullmatch(key):
        raise ToolError(f"{quoted(text)} is not the id or path of a user or group.")
    return key


async def existing_namespace(namespaces: Namespaces, key: str) -> Namespace:
    if namespace := await namespaces.find_namespace(key):
        return namespace
    raise no_such_namespace(key)


def no_such_namespace(key: str) -> ToolError:
    return ToolError(f"Namespace {quoted(key)} not found, so nothing was done. browse_namespaces list gives yours.")


def anothers_namespace(namespace: Namespace) -> ToolError:
    return ToolError(f"{namespace.path} is another user. Choose your own namespace, or a group or organisation.")
