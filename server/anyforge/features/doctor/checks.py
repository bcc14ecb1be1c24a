"""Check each instance, and say how to fix what fails."""

from collections.abc import AsyncIterator, Awaitable
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal
from urllib.parse import urlsplit

from anyforge.client.project_addressing import PROXY_DECODES
from anyforge.engine.declare import Tool
from anyforge.errors import ForgeError, MissingScope, NotFound, ToolError, Unreachable
from anyforge.features.doctor.port import TokenGrant
from anyforge.features.projects.port.projects import ProjectFilter, Projects
from anyforge.forges.capabilities import Capability, Server, dotted, table
from anyforge.forges.connection import Connection
from anyforge.git.program import OLDEST_THAT_MERGES, GitUnavailable, git_version
from anyforge.results import Paging, Project
from anyforge.settings import Family, Instance

EXPIRY_WARNING = timedelta(days=14)


@dataclass(frozen=True)
class CheckResult:
    level: Literal["ok", "warn", "FAIL"]
    text: str


async def checks(connection: Connection, instance: Instance, tools: list[Tool]) -> AsyncIterator[CheckResult]:
    doctor = connection.ports.doctor
    product = await _unless_refused(doctor.product())
    if isinstance(product, NotFound):
        expected = "GitLab" if instance.family == "gitlab" else "Forgejo or Gitea"
        raise ToolError(
            f"{instance.url} answers, but has no {expected} API. Give the site's root, with its sub-path if it "
            "has one and no project; and use GITLAB_URL for GitLab, FORGEJO_URL for Forgejo and Gitea."
        )
    yield connection_check(instance)
    server = None
    if isinstance(product, str):
        yield CheckResult("ok", product)
        server = await connection.server()
        if lacking := _lacking(server, instance.family):
            yield CheckResult("ok", f"This server cannot: {lacking}")
    remedy = f"Make one at {doctor.token_page(server)}"
    if instance.signed_in or not instance.has_credentials:
        remedy = f"Run `anyforge login {instance.url}`"
    if not instance.has_credentials:
        yield CheckResult("FAIL", f"No token is set, so only public projects can be read. {remedy}")
        return
    user = await _unless_refused(doctor.username())
    if isinstance(user, str):
        yield CheckResult("ok", f"The token is {user}'s")
    elif user.status == 401:
        raise ToolError(f"The token is wrong, expired or revoked. {remedy}")
    elif not isinstance(user, MissingScope):
        raise user
    grant = await doctor.grant()
    yield CheckResult("ok", f"Scopes: {', '.join(grant.scopes) if grant.scopes else 'not reported by the forge'}")
    yield _expiry(grant.expiry, remedy)
    yield _usable(grant, tools, remedy)
    yield _raw_writes(tools)
    if await _proxy_decodes(connection):
        yield CheckResult("FAIL", PROXY_DECODES)
    yield await _git(connection, instance)
    if instance.default_project:
        yield await _default_project(connection.ports.projects, Project(instance.default_project))


async def _unless_refused(answer: Awaitable[str]) -> str | ForgeError:
    try:
        return await answer
    except ForgeError as error:
        if error.status not in (401, 403, 404):
            raise
        return error


def _lacking(server: Server, family: Family) -> str:
    """Name what this server lacks of what its tools list. What its whole family lacks is not listed."""

    def words(row: Capability) -> str:
        first = row.since(server.product)
        return f"{row.deed} (from {dotted(first)})" if first else row.deed

    listed = (row for row in table() if not row.is_internal and row.of_family(family) is None)
    return "; ".join(words(row) for row in listed if not row.is_on(server))


async def _proxy_decodes(connection: Connection) -> bool:
    try:
        return await connection.sender.decoding_proxy.is_there()
    except ToolError:
        return False


async def _git(connection: Connection, instance: Instance) -> CheckResult:
    """Check that git can read a project. Only some actions need it, so a failure is never more than a warning."""
    try:
        version = await git_version()
        if not (project := instance.default_project):
            found = await connection.ports.projects.list_projects(ProjectFilter(membership=True), Paging(1, 1))
            project = next((row.path for row in found.items), None)
        if project:
            async with connection.ports.mirrors.open(await connection.ports.projects.addressable(Project(project))):
                pass
    except GitUnavailable as error:
        return CheckResult("warn", str(error))
    except ToolError as error:
        if isinstance(error, Unreachable) or (isinstance(error, ForgeError) and error.status == 401):
            return CheckResult("warn", f"git over HTTP failed. {error}")
        project = None
    words = f"git {dotted(version)}; git over HTTP {'works' if project else 'was not tried'}"
    if version < OLDEST_THAT_MERGES:
        needs = f"Conflicting files and a diff since a review need git {dotted(OLDEST_THAT_MERGES)}"
        return CheckResult("warn", f"{words}. {needs}")
    return CheckResult("ok", words)


def connection_check(instance: Instance) -> CheckResult:
    if instance.url.startswith("https:"):
        return CheckResult("ok", "Reachable, and its TLS certificate is trusted")
    if urlsplit(instance.url).hostname in ("localhost", "127.0.0.1", "::1"):
        return CheckResult("ok", "Reachable, on this machine")
    return CheckResult(
        "warn", "Reachable, but without TLS: the token travels unencrypted. Use https:// if the site has it"
    )


def _raw_writes(tools: list[Tool]) -> CheckResult:
    if all(tool.read_only for tool in tools):
        return CheckResult("ok", "All writes are off, raw writes too")
    if any(action.does_anything for tool in tools for action in tool.actions.values()):
        return CheckResult("ok", "Raw writes are on: any write that the token may make can be sent")
    return CheckResult("ok", "Raw writes are off. ANYFORGE_API_WRITES turns them on")


def _expiry(expiry: str | None, remedy: str) -> CheckResult:
    if expiry and expiry != "never" and expiry <= str(date.today() + EXPIRY_WARNING):
        return CheckResult("warn", f"The token expires on {expiry}. {remedy}")
    return CheckResult("ok", f"Expires: {expiry or 'not reported by the forge'}")


def _usable(grant: TokenGrant, tools: list[Tool], remedy: str) -> CheckResult:
    usable = [tool for tool in tools if grant.allows(tool)]
    barred = [tool.name for tool in tools if grant.allows(tool) is False]
    untried = len(tools) - len(usable) - len(barred)
    text = f"The token's scopes allow {len(usable)} of {len(tools)} tools"
    if untried:
        text += f"; {untried} more cannot be checked without using them"
    if not barred:
        return CheckResult("ok", text + (f". Full use needs {grant.full_scopes}" if untried else ""))
    text += f". Some or all actions will be refused in {', '.join(barred)}. {remedy} with {grant.full_scopes}"
    return CheckResult("warn" if any(tool.toolset != "api" for tool in usable) else "FAIL", text)


async def _default_project(projects: Projects, project: Project) -> CheckResult:
    try:
        return CheckResult(
            "ok", f"Default project: {(await projects.get_project(await projects.addressable(project))).path}"
        )
    except NotFound:
        return CheckResult("FAIL", f"The default project {project} is missing or hidden. Set ANYFORGE_DEFAULT_PROJECT.")
