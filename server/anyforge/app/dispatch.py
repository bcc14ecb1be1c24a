"""One tool call from start to end. Every interface comes through here."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, field, replace
from typing import Any, cast
from weakref import WeakValueDictionary

from anyforge.actions.context import Context
from anyforge.actions.declare import Effect, Tool
from anyforge.actions.parameters import PROJECT
from anyforge.actions.tidy import TidyCall, tidy
from anyforge.app.render import Frame, render, warning_about
from anyforge.app.sessions import CallerTokens, Sessions
from anyforge.app.table import served_tools
from anyforge.errors import CHECK_THE_URL, OUTSIDE_THE_API, ForgeError, Interrupted, NotFound, ToolError
from anyforge.forges.adapter import Forge
from anyforge.forges.http.session import Session, Transport
from anyforge.ports.common import Media, Paging, Project, Result
from anyforge.ports.projects import Projects
from anyforge.settings import Settings
from anyforge.text.names import nearest, quoted
from anyforge.text.room import Room
from anyforge.tools import all_tools

log = logging.getLogger("anyforge")

ERROR_ROOM = Room(3000)
UNREADABLE = "The forge accepted it, but its reply could not be read. Check the result with {}."


@dataclass(frozen=True)
class Outcome:
    text: str
    is_error: bool = False
    media: list[Media] = field(default_factory=list)


class Dispatcher:
    def __init__(self, settings: Settings, transport: Transport | None = None) -> None:
        self.settings = settings
        self.tools = served_tools(settings)
        self._sessions = Sessions(settings.instances, transport)
        self._write_locks: WeakValueDictionary[tuple[str, ...], asyncio.Lock] = WeakValueDictionary()

    async def aclose(self) -> None:
        await self._sessions.aclose()

    async def call(self, name: str, arguments: Mapping[str, Any], tokens: CallerTokens | None = None) -> Outcome:
        try:
            tool = self._tool(name)
            call = tidy(tool, arguments, self._settings_for(tokens))
            async with self._sessions.lease(call.instance, tokens) as session:
                outcome = await self._run(tool, call, session)
        except Exception as error:
            # The token goes before the cut, which could leave a part of it.
            text = self._sessions.without_tokens(_worded(error).encode(errors="replace").decode(), tokens)
            text = ERROR_ROOM.head(text)
            warning = warning_about({"this error": text})
            return Outcome(f"{text}\n{warning}" if warning else text, is_error=True)
        return replace(outcome, text=self._sessions.without_tokens(outcome.text, tokens))

    def _settings_for(self, tokens: CallerTokens | None) -> Settings:
        """A caller with a token for one of several instances means that one."""
        if tokens and len(tokens) == 1 < len(self.settings.instances):
            return replace(self.settings, default_instance=next(iter(tokens)))
        return self.settings

    def _tool(self, name: str) -> Tool:
        if tool := self.tools.get(name):
            return tool
        hidden = next((tool for tool in all_tools() if tool.name == name), None)
        if hidden is None:
            raise ToolError(f"There is no tool {quoted(name)}. Nearest: {', '.join(nearest(name, self.tools, 3))}.")
        if not hidden.read_only and not self.settings.writes_allowed:
            raise ToolError(f"{name} writes, and this server is read-only. Nothing was sent.")
        setting = f"toolset {hidden.toolset}" if hidden.enabled(self.settings) else hidden.enabled_by
        raise ToolError(f"{name} is turned off in this server's settings ({setting}).")

    async def _run(self, tool: Tool, call: TidyCall, session: Session) -> Outcome:
        reads = call.action.effect is Effect.READ
        if call.instance.read_only and not reads:
            raise ToolError(f"{tool.name} writes, and the forge {call.instance.name} is read-only. Nothing was sent.")
        deadline = asyncio.get_running_loop().time() + self.settings.timeout
        # A read action cannot write, whatever its handler does.
        forge = Forge(session, read_only=reads, deadline=deadline)
        ctx = Context(self.settings, session.instance, forge, call.project_is_default)
        try:
            async with asyncio.timeout_at(deadline):
                try:
                    result = await self._explained(tool, call, ctx)
                except Interrupted:
                    if forge.sender.writes_done or forge.sender.writes_in_doubt:
                        raise
                    result = await self._explained(tool, call, ctx)
        except Exception as error:
            late = (
                f"The call timed out after {self.settings.timeout:g} s (ANYFORGE_TIMEOUT): the forge is slow or stuck."
            )
            lines = [late if isinstance(error, TimeoutError) else _worded(error)]
            if ctx.left_no_trace:
                raise ToolError(lines[0]) from None
            if ctx.steps_done:
                lines.append(f"Already done, so do not repeat: {'; '.join(ctx.steps_done)}.")
            elif forge.sender.writes_done:
                lines.append(f"A write of this call did succeed before that. Check with {call.action.check}.")
            if forge.sender.writes_in_doubt:
                lines.append(f"The write may have happened. Check with {call.action.check} before sending it again.")
            raise ToolError("\n".join(lines)) from None
        heading: dict[str, Any] = {"project": call.project} if ctx.project_is_default else {}
        if forge.sender.missed_a_receipt:
            heading["note"] = UNREADABLE.format(call.action.check)
        paging = next((value for value in call.readings[0].values() if isinstance(value, Paging)), None)
        text, media = render(result, Frame(self.settings, heading, paging, tool.page_size_name))
        return Outcome(text, media=media)

    async def _explained(self, tool: Tool, call: TidyCall, ctx: Context) -> Result:
        """A bare 404 or 403 is often about the project, not what was asked of it."""
        try:
            return await self._handled(tool, call, ctx)
        except ForgeError as error:
            refused_write = error.status == 403 and call.action.effect is not Effect.READ
            if not call.project or not (error.status == 404 or refused_write):
                raise
            projects = ctx.port(Projects)
            try:
                project = await projects.get_project(await projects.addressable(call.project))
            except NotFound as missing:
                if missing.detail in OUTSIDE_THE_API:
                    raise ToolError(
                        f"{call.instance.url} answered 404 with a web page, not API data. {CHECK_THE_URL}"
                    ) from None
                raise ToolError(
                    f"Project {call.project} not found: it does not exist, or the token cannot see it. "
                    "browse_projects search finds its path."
                ) from None
            except ToolError:
                raise error from None
            if refused_write and project.archived:
                raise ToolError(
                    f"{project.path} is archived, so it is read-only until its owner unarchives it."
                ) from None
            raise

    async def _handled(self, tool: Tool, call: TidyCall, ctx: Context) -> Result:
        project = call.project and await ctx.port(Projects).addressable(call.project)
        given = {PROJECT: project} if project else {}
        first, *others = call.readings
        sender = cast(Forge, ctx.forge).sender
        async with await self._turn(tool, call, ctx, project):
            try:
                return await call.action.handler(ctx, **given, **first)
            except NotFound:
                for reading in others:
                    if sender.writes_done or sender.writes_in_doubt:
                        break
                    try:
                        return await call.action.handler(ctx, **given, **reading)
                    except NotFound:
                        continue
                raise

    async def _turn(
        self, tool: Tool, call: TidyCall, ctx: Context, project: Project | None
    ) -> AbstractAsyncContextManager[None]:
        """Writes read, change and store, so those to one project take turns and none overwrites another."""
        if not project or call.action.effect is Effect.READ or not call.action.exclusive:
            return nullcontext()
        path = (await ctx.port(Projects).get_project(project)).path if project.isdigit() else project
        return self._write_locks.setdefault((call.instance.url, path.casefold(), tool.toolset), asyncio.Lock())


def _worded(error: Exception) -> str:
    if isinstance(error, ToolError):
        return str(error)
    # Without the exception's message, which can quote a header or a reply.
    log.error("unexpected %s", type(error).__name__, exc_info=(type(error), Exception(), error.__traceback__))
    return f"anyforge failed unexpectedly ({type(error).__name__}). This is a bug; the server's log has the details."
