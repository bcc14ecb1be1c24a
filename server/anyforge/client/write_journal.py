"""Record what became of each write of a call, so that receipts and errors can say what happened."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal

# A write stays `sent` while nobody knows whether the forge carried it out.
State = Literal["sent", "refused", "done", "undone"]

# Per task, so that steps which run side by side each get their own writes.
_OPEN_STEPS: ContextVar[tuple["Journal", ...]] = ContextVar("open_steps", default=())


class Write:
    def __init__(self, steps: tuple["Journal", ...]) -> None:
        self.state: State = "sent"
        self.reply_unreadable = False
        self._steps = steps

    @property
    def name(self) -> str | None:
        """Return the name of the innermost named step that sent this write."""
        return next((step.name for step in reversed(self._steps) if step.name), None)

    @property
    def is_repeatable(self) -> bool:
        """Tell whether sending it twice does no harm. A second comment, for one, would stay."""
        return all(step.is_repeatable for step in self._steps)


class Journal:
    """Record the writes of a call, or of one of its steps."""

    def __init__(self, name: str | None = None, *, is_repeatable: bool = True) -> None:
        self.name, self.is_repeatable = name, is_repeatable
        self.writes: list[Write] = []

    @contextmanager
    def step(self, name: str | None = None, *, is_repeatable: bool = True) -> Iterator["Journal"]:
        """Gather the writes sent inside. `name` says what they did, should the call fail later; it can be set after."""
        step = Journal(name, is_repeatable=is_repeatable)
        token = _OPEN_STEPS.set((*_OPEN_STEPS.get(), step))
        try:
            yield step
        finally:
            _OPEN_STEPS.reset(token)

    def record(self) -> Write:
        write = Write(steps := _OPEN_STEPS.get())
        for journal in (self, *steps):
            journal.writes.append(write)
        return write

    def settle(self, state: State) -> None:
        """Correct the state of these writes, after a later look showed that they were undone, refused or
        carried out.
        """
        for write in self.writes:
            if write.state != "refused":
                write.state = state

    @property
    def done(self) -> list[Write]:
        return [write for write in self.writes if write.state == "done"]

    @property
    def in_doubt(self) -> bool:
        return any(write.state == "sent" for write in self.writes)

    @property
    def may_have_written(self) -> bool:
        return any(write.state in ("sent", "done") for write in self.writes)

    def warnings(self, check: str) -> Iterator[str]:
        """Yield what a caller must know before repeating a call that failed.

        `check` is the call that shows the state.
        """
        if names := dict.fromkeys(write.name for write in self.done if write.name):
            yield f"Already done, so do not repeat: {'; '.join(names)}."
        if any(not write.name for write in self.done):
            yield f"A write of this call did succeed before that. Check with {check}."
        if self.in_doubt:
            yield f"The write may have happened. Check with {check} before sending it again."
