"""Guard every edit of a stored text, so that replacing all of it cannot erase what the caller never saw."""

from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager

from msgspec import Struct

from anyforge.cache import digest
from anyforge.concurrency import in_thread
from anyforge.engine.digests import LOST, Digests
from anyforge.errors import ToolError
from anyforge.results import WITHHELD
from anyforge.structs import replace
from anyforge.text.byte_budget import ByteBudget
from anyforge.text.edits import edited, with_lf
from anyforge.text.lines import LineRange


class StoredText(Struct, frozen=True):
    """Describe a text on the forge that can be edited: a description, a comment, a release's notes or a wiki page."""

    # Unique on the forge, and the same however the call spelt its project.
    key: str
    text: str
    # The call that shows it.
    read_with: str
    # Removes any escapes that the adapter adds when it writes a text.
    as_typed: Callable[[str], str] = str


class TextEdit(Struct, frozen=True):
    """Hold a caller's arguments for changing a text. `new` replaces `old_text`, or else all."""

    new: str | None
    old_text: str | None = None
    overwrite: bool = False
    clear: bool = False


class PendingEdit(Struct):
    # The whole text to store, or None if the arguments were only filler.
    text: str | None
    # What the forge has afterwards. Set it if the forge changed the text, or its key.
    saved: StoredText


class SeenTexts:
    """Track which version of each text one caller has seen. What a call shows counts once the call has succeeded."""

    def __init__(self, digests: Digests, caller: str) -> None:
        self._digests, self._caller = digests, caller
        self._pending: dict[str, str] = {}
        # What this call deleted, or replaced unread. The dispatcher adds it to the result, as `previous_text`.
        self.removed: list[str] = []
        # What it set out to, by key. A call that fails after a write returns these, since they may be gone.
        self.at_risk: dict[str, str] = {}

    def show(self, stored: StoredText, lines: LineRange | None = None) -> None:
        """Note that the result shows this text from its start, or that the caller has just written all of it."""
        lines = lines or LineRange()
        is_whole = (
            (lines.start or 1) == 1 and not lines.offset and (not lines.end or lines.end > stored.text.count("\n"))
        )
        # A look at some lines does not show what has changed in the others since an earlier read.
        if is_whole or self._seen(stored) is None:
            self._pending[self._key(stored)] = self._digest(stored)

    def has_seen(self, stored: StoredText) -> bool:
        """Tell whether the caller is known to have seen this text as it is now."""
        return self._seen(stored) == self._digest(stored)

    def _has_changed(self, stored: StoredText) -> bool:
        """Tell whether the caller has seen this text, and it was different then."""
        return self._seen(stored) not in (None, self._digest(stored))

    async def check(self, stored: StoredText, edit: TextEdit, budget: ByteBudget) -> str | None:
        """Return the text that `editing` would store, or raise its refusal. An unseen text may be replaced."""
        if stored.text == WITHHELD and (edit.new or edit.old_text or edit.clear):
            raise ToolError(
                "This text is withheld (ANYFORGE_TRUSTED_AUTHORS), so it cannot be edited. Nothing was written."
            )
        typed = await in_thread(stored.as_typed, stored.text)
        # `old_text` may be copied from the text as it was sent, or as it reads back.
        base = typed if edit.old_text and edit.old_text in typed else stored.text
        text = await in_thread(lambda: edited(base, edit.new, edit.old_text, overwrite=edit.overwrite, budget=budget))
        if edit.clear:
            if text is not None:
                raise ToolError("description and clear contradict each other. Give one.")
            text = ""
        replaces_all = text is not None and not edit.old_text and await in_thread(stored.as_typed, text) != typed
        if replaces_all and self._seen(stored) == LOST:
            raise ToolError(
                "anyforge cannot tell whether this text has changed since you read it: its cache folder was full or "
                "could not be written to (ANYFORGE_CACHE_DIR). Nothing was written. Edit a passage with old_text, or "
                f"free some space and read it again with {stored.read_with}."
            )
        if replaces_all and self._has_changed(stored):
            raise ToolError(
                "Conflict: this text has changed since you last read it, and replacing all of it would erase that "
                f"change. Nothing was written. Read it again with {stored.read_with}, from start to end, "
                "or edit a passage with old_text."
            )
        return text

    @asynccontextmanager
    async def editing(self, stored: StoredText, edit: TextEdit, budget: ByteBudget) -> AsyncIterator[PendingEdit]:
        """Check and apply an edit, let the block write the result, and then note what the caller knows of it."""
        text = await self.check(stored, edit, budget)
        if text is not None and not edit.old_text and not self._seen(stored):
            self._risk(stored)
        yield (pending := PendingEdit(text, stored if text is None else replace(stored, text=text)))
        is_renamed = pending.saved.key != stored.key
        if text is None and not is_renamed:
            return
        seen = self._seen(stored)
        if text is not None and not edit.old_text and not seen and self._digest(pending.saved) != self._digest(stored):
            self._remove(stored)
        if (text is not None and not edit.old_text) or seen == self._digest(stored) or (is_renamed and not seen):
            self.show(pending.saved)
        elif is_renamed and seen:
            # A caller who had missed a change under the old name has missed it under the new one too.
            self._pending[self._key(pending.saved)] = seen

    @contextmanager
    def deleting(self, stored: StoredText, budget: ByteBudget) -> Iterator[None]:
        """Let the block delete what holds a text, and then return that text to the caller."""
        if stored.text == WITHHELD:
            raise ToolError(
                "Its text is withheld (ANYFORGE_TRUSTED_AUTHORS) and the receipt could not return it, so nothing was "
                "deleted. Leave it to a person."
            )
        if not budget.fits(stored.text) and not self.has_seen(stored):
            raise ToolError(
                "Its text is too long for the receipt to return, so nothing was deleted. "
                f"Read it first, with {stored.read_with}."
            )
        self._risk(stored)
        yield
        self._remove(stored)

    def _risk(self, stored: StoredText) -> None:
        if stored.text.strip():
            self.at_risk[stored.key] = stored.as_typed(stored.text)

    def _remove(self, stored: StoredText) -> None:
        if stored.text.strip():
            self.removed.append(stored.as_typed(stored.text))

    def keep(self) -> None:
        for key, seen in self._pending.items():
            self._digests.put(key, seen)

    def _key(self, stored: StoredText) -> str:
        return digest(self._caller, stored.key)

    def _seen(self, stored: StoredText) -> str | None:
        return self._digests.get(self._key(stored))

    def _digest(self, stored: StoredText) -> str:
        # Forges change line ends and outer white space when they store a text.
        return digest(self._key(stored), with_lf(stored.as_typed(stored.text)).strip())
