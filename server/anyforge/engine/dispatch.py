"""Run one tool call from start to end. Every interface comes through here."""

import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from threading import Event
from typing import IO, Any

from msgspec import Struct

from anyforge.client.connections import Transport
from anyforge.client.deadline import Deadline
from anyforge.client.sender import Sender
from anyforge.client.sessions import CallerTokens, Sessions, caller_identity
from anyforge.engine.arguments.parsing import ParsedCall, parse_call
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect, Tool
from anyforge.engine.digests import DigestsInMemory, DigestsOnDisk
from anyforge.engine.error_messages import Cause, cause_of, worded
from anyforge.engine.handler_run import HandlerRun
from anyforge.engine.host_aliases import HostAliases
from anyforge.engine.render import RenderContext, Rendered, render, warning_about, with_strings_changed
from anyforge.engine.seen_texts import SeenTexts
from anyforge.engine.text_layout import Tree
from anyforge.engine.waiting import Progress
from anyforge.engine.write_locks import WriteLocks
from anyforge.errors import ToolError
from anyforge.forges.connection import Connection, Driver
from anyforge.forges.locations import UnknownHost
from anyforge.results import Media, Paging, Result, Setback, notes
from anyforge.settings import Family, Instance, Settings
from anyforge.text.byte_budget import ByteBudget
from anyforge.text.names import nearest, quoted

ERROR_BUDGET = ByteBudget(3000)
UNREADABLE = "The forge accepted it, but its reply could not be read. Check the result with {}."


class CallOutcome(Struct, frozen=True):
    text: str
    is_error: bool = False
    media: list[Media] = []
    # What kind of error it is, if it is one.
    cause: Cause | None = None
    # Whether the error is that the call could not be read, so that it never started.
    is_unread: bool = False
    # The result's fields, for the command line to lay out. Only a dispatcher for `one_call` gives them.
    tree: Tree = {}
    setback: Setback | None = None


class Wiring(Struct, frozen=True):
    served: dict[str, Tool]
    # Every tool, including those that the settings turn off.
    declared: tuple[Tool, ...]
    driver_of: Callable[[Family], Driver]


class Dispatcher:
    def __init__(
        self, settings: Settings, wiring: Wiring, transport: Transport | None = None, *, one_call: bool = False
    ) -> None:
        """Set up the sessions and caches that all calls share.

        `one_call` says that the caller's next call goes to another process.
        """
        self.settings = settings
        self.tools = wiring.served
        self._wiring, self._one_call = wiring, one_call
        self._stopping = Event()
        self._names = HostAliases(settings)
        self._sessions = Sessions(settings.instances, transport)
        self._write_locks = WriteLocks(settings.cache_dir)
        self._shared_digests = DigestsOnDisk(settings.cache_dir)
        self._own_digests = self._shared_digests if one_call else DigestsInMemory()

    def stop_waiting(self) -> None:
        """End every wait after its present pause, so that each call answers with what it knows before a shutdown."""
        self._stopping.set()

    async def aclose(self) -> None:
        if self._one_call and "anyforge.git.fetches" in sys.modules:
            from anyforge.git import fetches

            # A first fetch that outlasted its call would otherwise start over at the next.
            await fetches.finish()
        await self._sessions.aclose()

    async def call(
        self,
        name: str,
        arguments: Mapping[str, Any],
        tokens: CallerTokens | None = None,
        progress: Progress | None = None,
        *,
        raw_output: IO[bytes] | None = None,
    ) -> CallOutcome:
        call = None
        try:
            tool = self._tool(name)
            call = await self._read(tool, arguments, tokens)
            result, shown = await self._answer(tool, call, tokens, progress or Progress(), raw_output)
        except Exception as error:
            return self._failure(error, tokens, is_unread=not call and isinstance(error, ToolError))
        without_tokens = partial(self._sessions.without_tokens, tokens=tokens)
        tree = with_strings_changed(shown.tree, without_tokens) if self._one_call else {}
        if (setback := result.setback()) == "refused":
            return CallOutcome(without_tokens(shown.text), is_error=True, cause="input")
        return CallOutcome(without_tokens(shown.text), media=shown.media, tree=tree, setback=setback)

    def declares(self, name: str) -> bool:
        """Tell whether a tool exists, even if the settings turn it off."""
        return name in self.tools or any(tool.name == name for tool in self._wiring.declared)

    def _tool(self, name: str) -> Tool:
        if tool := self.tools.get(name):
            return tool
        hidden = next((tool for tool in self._wiring.declared if tool.name == name), None)
        if hidden is None:
            raise ToolError(f"There is no tool {quoted(name)}. Nearest: {', '.join(nearest(name, self.tools, 3))}.")
        if not hidden.read_only and not self.settings.writes_allowed:
            raise ToolError(f"{name} writes, and this server is read-only. Nothing was sent.")
        setting = f"toolset {hidden.toolset}" if hidden.enabled(self.settings) else hidden.enabled_by
        raise ToolError(f"{name} is turned off in this server's settings ({setting}).")

    async def _read(self, tool: Tool, arguments: Mapping[str, Any], tokens: CallerTokens | None) -> ParsedCall:
        if not self._names.settings.checkout_remote:
            with suppress(UnknownHost):
                return parse_call(tool, arguments, self._settings_for(tokens))

        async def ask(instance: Instance) -> list[str]:
            driver, deadline = self._wiring.driver_of(instance.family), Deadline(self.settings.timeout)
            async with self._sessions.lease(instance, tokens) as session:
                return await driver.host_aliases(Sender(session, driver.dialect, read_only=True, deadline=deadline))

        await self._names.learn(ask, lambda instance: tokens is None or instance.name in tokens)
        return parse_call(tool, arguments, self._settings_for(tokens))

    def _settings_for(self, tokens: CallerTokens | None) -> Settings:
        """Return the settings for a caller.

        One who brought a token for just one of several instances means that one.
        """
        settings = self._names.settings
        if tokens and len(tokens) == 1 < len(settings.instances):
            return replace(settings, default_instance=next(iter(tokens)))
        return settings

    async def _answer(
        self,
        tool: Tool,
        call: ParsedCall,
        tokens: CallerTokens | None,
        progress: Progress,
        raw_output: IO[bytes] | None,
    ) -> tuple[Result, Rendered]:
        reads = call.action.effect is Effect.READ
        if call.instance.read_only and not reads:
            raise ToolError(f"{tool.name} writes, and the forge {call.instance.name} is read-only. Nothing was sent.")
        driver = self._wiring.driver_of(call.instance.family)
        deadline = Deadline(self.settings.timeout, call.action.seconds_to_wait(call.interpretations[0]))
        async with self._sessions.lease(call.instance, tokens) as session:
            # A read action cannot write, whatever its handler does.
            connection = Connection(driver, session, self.settings, read_only=reads, deadline=deadline)
            texts = self._seen_texts(call, tokens)
            ctx = Context(connection, call.instance, self.tools, progress, texts, self._stopping)
            ctx.project_is_default, ctx.raw_output = call.project_is_default, raw_output
            for kind in call.action.kinds_for(call.interpretations[0]):
                ctx.permissions.does(kind)
            result = await HandlerRun(tool, call, ctx, self._write_locks).result()
            shown = self._rendered(tool, call, ctx, result)
            texts.keep()
            return result, shown

    def _seen_texts(self, call: ParsedCall, tokens: CallerTokens | None) -> SeenTexts:
        if tokens is None:
            return SeenTexts(self._own_digests, f"{call.instance.url} {call.instance.name} {call.instance.token}")
        return SeenTexts(self._shared_digests, f"{call.instance.url} {caller_identity(tokens, call.instance.name)}")

    def _rendered(self, tool: Tool, call: ParsedCall, ctx: Context, result: Result) -> Rendered:
        heading: dict[str, Any] = {"project": call.project} if ctx.project_is_default else {}
        is_unreadable = any(write.reply_unreadable for write in ctx.journal.writes)
        note = notes(UNREADABLE.format(call.action.check) if is_unreadable else None, ctx.omissions.note)
        paging = next((value for value in call.interpretations[0].values() if isinstance(value, Paging)), None)
        return render(result, RenderContext(self.settings, heading, paging, tool.page_size_name, note))

    def _failure(self, error: Exception, tokens: CallerTokens | None, *, is_unread: bool) -> CallOutcome:
        # The token goes before the cut, which could leave a part of it.
        text = ERROR_BUDGET.head(self._sessions.without_tokens(worded(error).encode(errors="replace").decode(), tokens))
        warning = warning_about({"this error": text})
        cause = "input" if is_unread else cause_of(error)
        return CallOutcome(f"{text}\n{warning}" if warning else text, is_error=True, cause=cause, is_unread=is_unread)
