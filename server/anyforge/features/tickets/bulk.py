"""Update many issues or merge requests: check all first, write a few at a time, and report what became of each."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Awaitable, Callable

from anyforge.client.deadline import Reserve
from anyforge.client.write_journal import Journal
from anyforge.concurrency import together
from anyforge.engine.arguments.url_parts import PastedNumber
from anyforge.engine.context import Context
from anyforge.errors import ForgeError, NotFound, ToolError
from anyforge.features.tickets.edits import TicketEdit
from anyforge.features.tickets.port import MustFollow, Ticket, Tickets
from anyforge.features.tickets.reading import existing
from anyforge.features.tickets.writing import TicketReceipt
from anyforge.results import Project, Result, Setback
from anyforge.text.byte_budget import ByteBudget

MOST_NUMBERS = 100
WRITES_AT_ONCE = 4
# For a rate limit that names no time.
USUAL_PAUSE_SECONDS = 2
MOST_PAUSES = 10
REASON_BUDGET = ByteBudget(300)


class BulkFailure(Result):
    numbers: list[int]
    reason: str


class BulkReceipt(Result, kw_only=True):
    done: list[int] | None
    already_so: list[int] | None
    partly_applied: list[BulkFailure] | None
    failed: list[BulkFailure] | None
    in_doubt: list[BulkFailure] | None
    not_reached: list[int] | None
    next: str | None
    note: str | None

    def setback(self) -> Setback | None:
        return "partly_done" if self.partly_applied or self.failed or self.in_doubt or self.not_reached else None


def chosen_numbers(number: int | None, numbers: list[int] | None, edit: TicketEdit) -> list[int]:
    if number and numbers and number not in numbers:
        raise ToolError(f"number, or the URL in projectId, names {number}, which is not in numbers. Give one of them.")
    if not (chosen := list(dict.fromkeys(numbers or ([number] if number else [])))):
        raise ToolError("Missing number, or numbers for several.")
    if len(chosen) > MOST_NUMBERS:
        raise ToolError(f"numbers takes at most {MOST_NUMBERS}. Send the rest in another call.")
    if len(chosen) > 1 and (edit.title or (edit.description or "").strip() or edit.old_text):
        raise ToolError("title, description and old_text are for one number. Send them in a call of their own.")
    return chosen


async def all_existing(ctx: Context, port: Tickets[Ticket], project: Project, numbers: list[int]) -> list[Ticket]:
    by_number = {t.number: t for t in await port.get_many(project, numbers)}
    if missing := [number for number in numbers if number not in by_number]:
        raise NotFound(
            f"There is no {port.noun} {_listed(missing)} in {project} that the token can see, so nothing was written. "
            f"{port.reader} list gives the numbers."
        )
    return [by_number[number] for number in numbers]


async def update_all(
    ctx: Context,
    port: Tickets[Ticket],
    project: Project,
    numbers: list[int],
    tickets: list[Ticket],
    check: Callable[[Ticket], Awaitable[None]],
    update: Callable[[Ticket], Awaitable[TicketReceipt]],
    *,
    builds_on_stored: bool,
) -> BulkReceipt:
    """Check every ticket, update each, and report the outcomes.

    `builds_on_stored` says that `update` sends back a part of what was read, such as the other assignees.
    """
    for ticket in tickets:
        try:
            await check(ticket)
        except ToolError as error:
            raise ToolError(f"Nothing was written. At {port.noun} {ticket.number}: {error}") from None

    async def update_afresh(ticket: Ticket) -> TicketReceipt:
        has_waited = ticket not in tickets[:WRITES_AT_ONCE]
        return await update(await existing(port, project, ticket.number) if has_waited else ticket)

    run = _Run(ctx, update_afresh if builds_on_stored else update, tickets)
    await run.work()
    for _ in range(MOST_PAUSES):
        if not await run.sit_out_the_rate_limit():
            break
        # Others have had their turn meanwhile.
        try:
            run.waiting = deque(await all_existing(ctx, port, project, [ticket.number for ticket in run.waiting]))
        except ToolError:
            break
        await run.work()
    is_pasted = any(isinstance(number, PastedNumber) for number in numbers)
    receipt = run.receipt(port, {ticket.number: ticket.url for ticket in tickets} if is_pasted else {})
    if not (receipt.done or receipt.already_so or receipt.partly_applied):
        troubles = [*(receipt.failed or ()), *(receipt.in_doubt or ())]
        lines = (f"{_listed(trouble.numbers)}: {trouble.reason}" for trouble in troubles)
        raise ToolError("\n".join([f"No {port.noun} was updated in full.", receipt.note or "", *lines]))
    return receipt


class _Run:
    def __init__(
        self, ctx: Context, update: Callable[[Ticket], Awaitable[TicketReceipt]], tickets: list[Ticket]
    ) -> None:
        self._ctx, self._update = ctx, update
        self.waiting = deque(tickets)
        # The seconds that the forge's rate limit asks for.
        self._pause: float | None = None
        self._done: list[int] = []
        self._already_so: list[int] = []
        self._partly: defaultdict[str, list[int]] = defaultdict(list)
        self._failed: defaultdict[str, list[int]] = defaultdict(list)
        self._in_doubt: defaultdict[str, list[int]] = defaultdict(list)
        self._maybe_commented: list[int] = []
        # The tickets that a rate limit stopped after some of their writes.
        self._begun: set[int] = set()
        # The tickets that were refused until others have changed, each with its refusal and its writes.
        self._held: list[tuple[Ticket, MustFollow, Journal]] = []
        self._retried: set[int] = set()

    async def work(self) -> None:
        async def worker() -> None:
            while self.waiting and self._pause is None and self._ctx.deadline.seconds_left(Reserve.FOR_ONE_ITEM) > 0:
                await self._one(self.waiting.popleft())

        await together(*(worker() for _ in range(WRITES_AT_ONCE)))
        while self._release_held():
            await together(*(worker() for _ in range(WRITES_AT_ONCE)))

    def _release_held(self) -> bool:
        """Queue the held tickets that no longer wait for another, and tell whether there were any."""
        settled = {*self._done, *self._already_so, *(n for numbers in self._partly.values() for n in numbers)}
        free = [
            ticket
            for ticket, refusal, _ in self._held
            if refusal.numbers <= settled and ticket.number not in self._retried
        ]
        self._held = [held for held in self._held if held[0] not in free]
        self.waiting += free
        self._retried |= {ticket.number for ticket in free}
        return bool(free)

    async def sit_out_the_rate_limit(self) -> bool:
        if self._pause is None or self._ctx.deadline.seconds_left(Reserve.TO_GO_ON) <= self._pause:
            return False
        wait = self._ctx.wait("the forge's rate limit", self._pause)
        while await wait.pause():
            pass
        self._pause = None
        return True

    async def _one(self, ticket: Ticket) -> None:
        number = ticket.number
        with self._ctx.journal.step() as step:
            try:
                async with asyncio.timeout(self._ctx.deadline.seconds_left(Reserve.TO_ANSWER)):
                    receipt = await self._update(ticket)
            except TimeoutError:
                self._note_failure(number, step, "The call's time ran out (ANYFORGE_TIMEOUT).")
            except MustFollow as refusal:
                self._held.append((ticket, refusal, step))
            except ToolError as error:
                if isinstance(error, ForgeError) and error.status == 429 and not step.in_doubt:
                    asked_for = USUAL_PAUSE_SECONDS if error.retry_after is None else error.retry_after
                    self._pause = max(self._pause or 0, asked_for)
                    self.waiting.appendleft(ticket)
                    self._begun |= {number} if step.done else set()
                else:
                    self._note_failure(number, step, str(error))
            else:
                if receipt.not_applied:
                    self._partly[f"Not applied: {'; '.join(receipt.not_applied)}. {receipt.note}"].append(number)
                else:
                    (self._done if step.writes or number in self._begun else self._already_so).append(number)

    def _note_failure(self, number: int, step: Journal, cause: str) -> None:
        done = "; ".join(dict.fromkeys(write.name for write in step.done if write.name))
        reason = REASON_BUDGET.head(" ".join(cause.split())) + (f" Done before that: {done}." if done else "")
        (self._in_doubt if step.in_doubt else self._failed)[reason].append(number)
        if any(not write.is_repeatable and write.state != "refused" for write in step.writes):
            self._maybe_commented.append(number)

    def receipt(self, port: Tickets[Ticket], urls: dict[int, str | None]) -> BulkReceipt:
        """Report each ticket's outcome.

        `next` starts with one of `urls`, or a repeated call would go to the default project.
        """
        for ticket, refusal, step in self._held:
            self._note_failure(ticket.number, step, str(refusal))
        not_reached = sorted(ticket.number for ticket in self.waiting)
        unfinished = (n for numbers in (*self._failed.values(), *self._in_doubt.values()) for n in numbers)
        again = sorted({*not_reached, *unfinished} - {*self._maybe_commented})
        following = f"numbers={','.join(map(str, [urls.get(again[0]) or again[0], *again[1:]]))}" if again else None
        notes = []
        if self._pause is not None:
            notes.append(f"The forge's rate limit is reached: wait {self._pause:.0f} seconds.")
        if begun := sorted(self._begun.intersection(not_reached)):
            notes.append(f"Some fields of {_listed(begun)} are already written.")
        if again:
            notes.append(f"It is safe to repeat the call with {following}: no comment was posted there.")
        if self._maybe_commented:
            notes.append(
                f"The comment may have been posted on {_listed(sorted(self._maybe_commented))}, whose fields are done. "
                f"Check with {port.comments_reader} before sending it there again."
            )
        return BulkReceipt(
            done=sorted(self._done) or None,
            already_so=sorted(self._already_so) or None,
            partly_applied=_troubles(self._partly),
            failed=_troubles(self._failed),
            in_doubt=_troubles(self._in_doubt),
            not_reached=not_reached or None,
            next=following,
            note=" ".join(notes) or None,
        )


def _troubles(by_reason: dict[str, list[int]]) -> list[BulkFailure] | None:
    return [BulkFailure(sorted(numbers), reason) for reason, numbers in by_reason.items()] or None


def _listed(numbers: list[int]) -> str:
    return ",".join(map(str, numbers))
