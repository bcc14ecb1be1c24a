"""Run one tool call from start to end. Every interface comes through here."""

import sys
from collections.abc import Callable, Mapping
from contextlib import nullcontext, suppress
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
from anyforge.engine.error_messages import Cause, FailedCall, cause_of, worded
from anyforge.engine.handler_run import HandlerRun
from anyforge.engine.host_aliases import HostAliases
from anyforge.engine.permissions import audit
from anyforge.engine.permissions.gate import Permissions, Unanswered
from anyforge.engine.permissions.publishing import History, Place, PublishCheck, Visibility
from anyforge.engine.permissions.questions import AskPerson, Question, nobody
from anyforge.engine.permissions.rules import without_denied
from anyforge.engine.render import RenderContext, Rendered, rendered, warning_about, with_strings_changed
from anyforge.engine.seen_texts import SeenTexts
from anyforge.engine.strangers.screening import screened
from anyforge.engine.text_layout import Tree, as_text
from anyforge.engine.waiting import Progress
from anyforge.engine.write_locks import WriteLocks
from anyforge.errors import NotPermitted, ToolError
from anyforge.forges.connection import Connection, Driver
from anyforge.forges.locations import UnknownHost
from anyforge.results import Media, Paging, Project, Result, Setback, Text, notes
from anyforge.settings import Family, Instance, Settings
from anyforge.structs import replace as with_changes
from anyforge.text.byte_budget import ByteBudget
from anyforge.text.names import nearest, quoted

ERROR_BUDGET = ByteBudget(3000)
UNREADABLE = "The forge accepted it, but its reply could not be read. Check the result with {}."
DECLINED = "The person did not agree to this call, so nothing was written. Do not send it again or try another way."
# A question comes again only if what it was about changed while the person thought.
MOST_QUESTIONS = 3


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


class Caller(Struct, frozen=True):
    """Hold what an interface brings with a call."""

    tokens: CallerTokens | None
    progress: Progress
    raw_output: IO[bytes] | None
    ask: AskPerson
    # The program's name for itself, for the audit trail.
    client: str | None


class Dispatcher:
    def __init__(
        self, settings: Settings, wiring: Wiring, transport: Transport | None = None, *, one_call: bool = False
    ) -> None:
        """Set up the sessions and caches that all calls share.

        `one_call` says that the caller's next call goes to another process.
        """
        self.settings = settings
        self.tools = without_denied(wiring.served, settings)
        self._wiring, self._one_call = wiring, one_call
        self._stopping = Event()
        self._names = HostAliases(settings)
        self._sessions = Sessions(settings.instances, transport)
        self._write_locks = WriteLocks(settings.cache_dir)
        self._history = History(settings.cache_dir)
        self._shared_digests = DigestsOnDisk(settings.cache_dir)
        self._own_digests = self._shared_digests if one_call else DigestsInMemory()

    def stop_waiting(self) -> None:
        """End every wait after its present pause, so that each call answers with what it knows before a shutdown."""
        self._stopping.set()

    def is_stopping(self) -> bool:
        return self._stopping.is_set()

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
        ask: AskPerson = nobody,
        client: str | None = None,
    ) -> CallOutcome:
        call, caller = None, Caller(tokens, progress or Progress(), raw_output, ask, client)
        try:
            tool = self._tool(name)
            call = await self._read(tool, arguments, tokens)
            result, shown = await self._audited(tool, call, caller)
        except Exception as error:
            return self._failure(error, tokens, is_unread=not call and isinstance(error, ToolError))
        without_tokens = partial(self._sessions.without_tokens, tokens=tokens)
        tree = with_strings_changed(shown.tree, without_tokens) if self._one_call else {}
        if (setback := result.setback()) == "refused":
            return CallOutcome(without_tokens(shown.text), is_error=True, cause="input", tree=tree, setback=setback)
        return CallOutcome(without_tokens(shown.text), media=shown.media, tree=tree, setback=setback)

    def declares(self, name: str) -> bool:
        """Tell whether a tool exists, even if the settings turn it off."""
        return name in self._wiring.served or any(tool.name == name for tool in self._wiring.declared)

    def _tool(self, name: str) -> Tool:
        if tool := self._wiring.served.get(name):
            return tool
        hidden = next((tool for tool in self._wiring.declared if tool.name == name), None)
        if hidden is None:
            raise ToolError(f"There is no tool {quoted(name)}. Nearest: {', '.join(nearest(name, self.tools, 3))}.")
        if not hidden.read_only and not self.settings.writes_allowed:
            has_a_login = any(instance.signed_in for instance in self.settings.instances)
            cause = ", by a setting or by `anyforge login --read-only`" if has_a_login else ""
            raise ToolError(f"{name} writes, and this server is read-only{cause}. Nothing was sent.")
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

    async def _audited(self, tool: Tool, call: ParsedCall, caller: Caller) -> tuple[Result, Rendered]:
        over_http = caller.tokens is not None
        if call.action.effect is Effect.READ or not (over_http or self.settings.audit_log):
            return await self._with_agreement(tool, call, caller, None)
        entry = audit.entry_for(tool, call, caller.client)
        with audit.recording(entry, self.settings.audit_log, to_log=over_http):
            result, shown = await self._with_agreement(tool, call, caller, entry)
            entry.url = shown.tree.get("url")
            return result, shown

    async def _with_agreement(
        self, tool: Tool, call: ParsedCall, caller: Caller, entry: audit.AuditEntry | None
    ) -> tuple[Result, Rendered]:
        """Run the call. If it stops at a question, ask, and run it again from its start, with all of its checks."""
        agreed = None
        for _ in range(MOST_QUESTIONS + 1):
            try:
                return await self._answer(tool, call, caller, agreed, entry)
            except Unanswered as stop:
                agreed = stop.question
            waiting_for, caller.progress.waiting_for = caller.progress.waiting_for, "the person's answer"
            text = self._sessions.without_tokens(agreed.text, caller.tokens)
            answer = await caller.ask(with_changes(agreed, text=text))
            caller.progress.waiting_for = waiting_for
            if entry:
                entry.asked = answer
            if answer != "agreed":
                raise NotPermitted(DECLINED if answer == "declined" else agreed.refusal)
        raise NotPermitted("What this call would do kept changing while the person was asked. Nothing was written.")

    async def _answer(
        self, tool: Tool, call: ParsedCall, caller: Caller, agreed: Question | None, entry: audit.AuditEntry | None
    ) -> tuple[Result, Rendered]:
        reads = call.action.effect is Effect.READ
        if call.instance.read_only and not reads:
            raise ToolError(f"{tool.name} writes, and the forge {call.instance.name} is read-only. Nothing was sent.")
        driver = self._wiring.driver_of(call.instance.family)
        deadline = Deadline(self.settings.timeout, call.action.seconds_to_wait(call.interpretations[0]))
        async with self._sessions.lease(call.instance, caller.tokens, to_write=not reads) as session:
            # A read action cannot write, whatever its handler does.
            connection = Connection(driver, session, self.settings, read_only=reads, deadline=deadline)
            publishing = self._publish_check(connection, caller.tokens)
            permissions = Permissions(tool, call, connection, publishing, self._wiring.declared, agreed)
            texts = self._seen_texts(call.instance, caller.tokens)
            ctx = Context(connection, call.instance, self.tools, caller.progress, texts, self._stopping, permissions)
            ctx.project_is_default, ctx.raw_output = call.project_is_default, caller.raw_output
            auditing = audit.filling_in(entry, connection, permissions) if entry else nullcontext()
            async with auditing, permissions.enforced():
                result = await screened(HandlerRun(tool, call, ctx, self._write_locks).result, call, connection)
            shown = await self._rendered(tool, call, ctx, result)
            texts.keep()
            permissions.note_shown(result, shown.tree, of_own_project=ctx.project_is_default == call.project_is_default)
            return result, shown

    def _publish_check(self, connection: Connection, tokens: CallerTokens | None) -> PublishCheck:
        own = connection.sender.session.instance
        instances = {i.url: i for i in (*self.settings.instances, own) if tokens is None or i.name in tokens}

        async def look_up(place: Place) -> Visibility:
            instance, deadline = instances[place.forge], connection.sender.deadline
            async with self._sessions.lease(instance, tokens) as session:
                driver = self._wiring.driver_of(instance.family)
                # The call's own connection shares this read with the handler.
                there = connection
                if instance is not own:
                    there = Connection(driver, session, self.settings, read_only=True, deadline=deadline)
                found = await there.ports.projects.get_project(
                    await there.ports.projects.addressable(Project(place.name))
                )
            is_public = found.visibility == "public" if found.visibility else None
            return Visibility(Place(place.forge, found.path), is_public)

        callers = {url: _caller_name(instance, tokens) for url, instance in instances.items()}
        return PublishCheck(self._history, callers, look_up, is_shared=self._one_call or tokens is not None)

    def _seen_texts(self, instance: Instance, tokens: CallerTokens | None) -> SeenTexts:
        return SeenTexts(self._own_digests if tokens is None else self._shared_digests, _caller_name(instance, tokens))

    async def _rendered(self, tool: Tool, call: ParsedCall, ctx: Context, result: Result) -> Rendered:
        heading: dict[str, Any] = {"project": call.project} if ctx.project_is_default else {}
        is_unreadable = any(write.reply_unreadable for write in ctx.journal.writes)
        note = notes(UNREADABLE.format(call.action.check) if is_unreadable else None, ctx.omissions.note)
        paging = next((value for value in call.interpretations[0].values() if isinstance(value, Paging)), None)
        footer = {"previous_text": Text("\n\n".join(ctx.texts.removed))} if ctx.texts.removed else {}
        # A raw reply's fields are the forge's own, whose API may need them whole.
        is_a_receipt = call.action.effect is not Effect.READ and not call.action.does_anything
        sent = call.interpretations[0] if is_a_receipt else None
        frame = RenderContext(
            self.settings, heading, paging, tool.page_size_name, note, footer, tool.always_shows_paging, sent
        )
        return await rendered(result, frame)

    def _failure(self, error: Exception, tokens: CallerTokens | None, *, is_unread: bool) -> CallOutcome:
        def cleaned(text: str) -> str:
            return self._sessions.without_tokens(text.encode(errors="replace").decode(), tokens)

        # The token goes before the cut, which could leave a part of it.
        text = ERROR_BUDGET.head(cleaned(worded(error)))
        if isinstance(error, FailedCall) and error.previous_text:
            text += "\n" + as_text({"previous_text": Text(cleaned(error.previous_text))})
        warning = warning_about({"this error": text})
        cause = "input" if is_unread else cause_of(error)
        return CallOutcome(f"{text}\n{warning}" if warning else text, is_error=True, cause=cause, is_unread=is_unread)


def _caller_name(instance: Instance, tokens: CallerTokens | None) -> str:
    """Return a secret name for the caller on one forge, which stays the same from one call to the next."""
    if tokens is None:
        return f"{instance.url} {instance.name} {instance.token}"
    return f"{instance.url} {caller_identity(tokens, instance.name)}"
