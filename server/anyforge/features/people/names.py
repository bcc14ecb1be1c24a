"""Resolve the usernames that a caller types to people."""

from collections.abc import Sequence

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.errors import Forbidden, ToolError
from anyforge.features.people.namespaces import namespace_key
from anyforge.features.people.port.lookup import Person, Role
from anyforge.forges.locations import is_url
from anyforge.results import Project
from anyforge.text.names import erasing_hint, nearest_hint, quoted


def without_decoration(ctx: Context, text: str) -> str:
    """Return a person's name, given it bare, as an @mention, or as the URL of their page."""
    if is_url(text):
        return namespace_key(ctx, text)
    return text[1:] if text.startswith("@") and len(text) > 1 else text


ME = "me"

PEOPLE_AT_ONCE = 20


def is_me(name: str | None) -> bool:
    return (name or "").removeprefix("@").casefold() == ME


async def mentioned(ctx: Context, name: str) -> Person | None:
    """Return the user that `me` or a username, with or without its @, stands for."""
    people = ctx.ports.person_lookup
    return await (people.me() if is_me(name) else people.with_username(name.removeprefix("@")))


async def find_people(ctx: Context, project: Project, role: Role, names: list[str] | None) -> list[Person] | None:
    """Return the people of these usernames or full names, and refuse one who cannot take the role."""
    if not names:
        return None
    _require_few(role, names)
    people = ctx.ports.person_lookup
    me = (await people.me()).username if any(map(is_me, names)) else ""
    plain = [me if is_me(name) else name.removeprefix("@") for name in names]
    eligible = await people.eligible(project, role, plain)
    return list(dict.fromkeys(_one_of(name, eligible, f"can be {role} here") for name in plain))


async def find_anyone(ctx: Context, names: list[str] | None) -> list[Person] | None:
    """Return the people of these usernames, for when no project says who can take a role."""
    if not names:
        return None
    _require_few("assignee", names)
    found = [person for person in await together(*(mentioned(ctx, name) for name in names)) if person]
    if len(found) < len(names):
        missing = next(n for n in names if not is_me(n) and not any(p.is_called(n.removeprefix("@")) for p in found))
        raise ToolError(f"Nobody has the username {quoted(missing)}. get_users finds a username.")
    return list(dict.fromkeys(found))


def _require_few(role: Role, names: Sequence[str | None]) -> None:
    if len(names) > PEOPLE_AT_ONCE:
        raise ToolError(f"{role}s takes at most {PEOPLE_AT_ONCE} people.")


async def find_username(ctx: Context, project: Project | None, name: str | None) -> str | None:
    """Return the username that a filter's name stands for, which may be anyone's on the forge."""
    if not name:
        return None
    is_checked = True
    try:
        if person := await mentioned(ctx, name):
            return person.username
    except Forbidden:
        if is_me(name):
            raise
        is_checked = False
    name = name.removeprefix("@")
    # A token that may not look people up can still see the project's own.
    members = await ctx.ports.person_lookup.eligible(project, "assignee", [name]) if project else []
    if is_checked or any(person.is_called(name) for person in members):
        return _one_of(name, members, "was found").username
    ctx.omissions.remark(f"This token cannot look people up, so {quoted(name)} was taken as an exact username.")
    return name


async def find_usernames(ctx: Context, project: Project | None, *names: str | None) -> list[str | None]:
    _require_few("assignee", names)
    return list(await together(*(find_username(ctx, project, name) for name in names)))


def _one_of(name: str, people: list[Person], where: str) -> Person:
    by_username = [person for person in people if person.username.casefold() == name.casefold()]
    found = {person.username: person for person in by_username or people if name and person.is_called(name)}
    if len(found) > 1:
        raise ToolError(f"{quoted(name)} could be {' or '.join(found)}. Give the username.")
    if not found:
        hint = erasing_hint(name) or nearest_hint(name, (p.username for p in people)) or " get_users finds a username."
        raise ToolError(f"Nobody called {quoted(name)} {where}.{hint}")
    return found.popitem()[1]
