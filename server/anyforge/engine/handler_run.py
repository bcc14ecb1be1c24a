"""Run a handler: check capabilities, take the write lock, enforce the deadline and explain any failure."""

import asyncio
import time
from typing import Any

from anyforge.engine.arguments.parsing import ParsedCall
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect, Tool
from anyforge.engine.error_messages import FailedCall, blame_project, cause_of, worded
from anyforge.engine.parameters import PROJECT, InPlaceOfProject
from anyforge.engine.write_locks import WriteLocks
from anyforge.errors import Denied, Interrupted, NotFound
from anyforge.results import Project, Result, notes


class HandlerRun:
    def __init__(self, tool: Tool, call: ParsedCall, ctx: Context, write_locks: WriteLocks) -> None:
        self._tool, self._call, self._ctx, self._write_locks = tool, call, ctx, write_locks
        self._began, self._cpu_before = time.monotonic(), time.process_time()

    async def result(self) -> Result:
        """Run the handler and return its result. Any failure also says which writes were done or may have happened."""
        try:
            async with asyncio.timeout_at(self._ctx.deadline.at):
                return await self._explained()
        except Exception as error:
            cause = self._too_late() if isinstance(error, TimeoutError) else worded(error)
            # What could not be read may be why the handler refused.
            omitted = self._ctx.omissions.note if cause_of(error) in ("input", "not_found") else None
            progress = self._ctx.progress
            known = f"It was last waiting for {progress.waiting_for}." if progress.has_waited else None
            lines = [
                notes(cause, omitted, known if cause_of(error) == "unauthorized" else None) or "",
                *self._ctx.journal.warnings(self._call.action.check),
            ]
            at_risk = self._ctx.texts.at_risk.values() if self._ctx.journal.may_have_written else ()
            previous_text = self._ctx.text_budget.head("\n\n".join(at_risk))
            raise FailedCall("\n".join(lines), cause_of(error), previous_text) from None

    def _too_late(self) -> str:
        late = f"The call timed out after {self._ctx.settings.timeout:g} s (ANYFORGE_TIMEOUT)"
        if self._ctx.write_lock and self._ctx.write_lock.is_awaited:
            return (
                f"{late}, waiting behind anyforge's other writes to this project. Send it again when they have ended."
            )
        if source := self._ctx.connection.sender.session.tokens.awaited:
            return f"{late}, waiting for {source}."
        if time.process_time() - self._cpu_before > max(1, (time.monotonic() - self._began) / 3):
            return f"{late}: anyforge itself was busy, as with a costly pattern. Simplify it, or ask about less."
        return f"{late}: the forge is slow or stuck."

    async def _explained(self) -> Result:
        try:
            await self._require_capabilities()
            return await self._under_write_lock()
        except Denied as error:
            # A handler may have set the default project aside, as for a group's epics.
            if (project := self._call.project) and self._ctx.project_is_default == self._call.project_is_default:
                await blame_project(self._ctx, project, error, self._call.action)
            raise

    async def _require_capabilities(self) -> None:
        for capability in self._call.action.capabilities_for(self._call.interpretations[0]):
            await self._ctx.connection.require(capability)

    async def _under_write_lock(self) -> Result:
        ctx, action = self._ctx, self._call.action
        project = self._call.project and await ctx.ports.projects.addressable(self._call.project)
        if action.effect is Effect.READ or not action.exclusive or not (path := await self._written_in(project)):
            return await self._resumed(project)
        ctx.write_lock = self._write_locks.at(ctx.instance.url, path.casefold(), self._tool.toolset)
        try:
            await ctx.write_lock.acquire()
            return await self._resumed(project)
        finally:
            ctx.write_lock.release()

    async def _written_in(self, project: Project | None) -> str | None:
        """Return the path that a write locks: its project's, or for an epic its group's."""
        for parameter in self._call.action.marked(InPlaceOfProject):
            if holder := self._call.interpretations[0].get(parameter.name):
                return str(holder)
        return (await self._ctx.ports.projects.get_project(project)).path if project and project.isdigit() else project

    async def _resumed(self, project: Project | None) -> Result:
        try:
            return await self._first_interpretation_found(project)
        except Interrupted:
            if self._ctx.journal.may_have_written:
                raise
        return await self._first_interpretation_found(project)

    async def _first_interpretation_found(self, project: Project | None) -> Result:
        given: dict[str, Any] = {PROJECT: project} if project else {}
        missing: list[NotFound] = []
        for arguments in self._call.interpretations:
            try:
                return await self._call.action.handler(self._ctx, **given, **arguments)
            except NotFound as error:
                missing.append(error)
                if self._ctx.journal.may_have_written:
                    break
        raise missing[0]
