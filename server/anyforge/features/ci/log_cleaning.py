"""Clean a CI log as a terminal would show it, in blocks of many lines, so that no step loops over lines in Python."""

import asyncio
import re
from collections.abc import AsyncGenerator, AsyncIterator
from functools import cached_property

from msgspec import Struct

from anyforge.features.ci.secret_masking import masked, start_of_one_at

BLOCK_BYTES = 256 * 1024
# Longer than a runner's line header or a colour code.
LOOKAHEAD = 64
# Of a block: how far each side of a cut inside a line is searched for a credential.
SHARE_AROUND_A_CUT = 1 / 32

# Actions stamp each line with seven decimals. GitLab's runner has six, a stream, and "+" on a line's later parts.
STAMP = rb"\n20\d\d-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{6}"
TIMESTAMP = re.compile(STAMP + rb"(?:\dZ ?|Z [0-9a-f]{2}[OE][ +])")
CONTINUATION = re.compile(rb"Z [0-9a-f]{2}[OE]\+")
HEADER = re.compile(STAMP[2:] + rb"Z ([0-9a-f]{2}[OE])([ +])")
SECTION = re.compile(rb"section_(?:start|end):\d{1,20}:[^\r\n]{1,300}\r")
GROUP = re.compile(rb"\n(?:::(?:end)?group::|##\[(?:end)?group\])")
ESCAPE = re.compile(rb"\x1b(?:\[[0-?]*+[ -/]*+[@-~]|\][^\x07\x1b\n]*+|[ -/]*+[0-~])")
CONTROLS = bytes([*range(9), 11, 12, *range(14, 32), 127])


class LogBlock(Struct, frozen=True, dict=True):
    """Hold whole lines of a log, unless one is longer than a block. The text is cleaned only if it is read."""

    raw: bytes
    first_line: int
    newlines: int
    starts_a_line: bool
    is_last: bool
    # Any other file is shown as it is, but for its credentials.
    is_log: bool = True

    @property
    def last_line(self) -> int:
        return self.first_line + self.newlines

    @cached_property
    def text(self) -> bytes:
        """Return the block cleaned and masked, with the same lines as `raw`."""
        return masked(self._as_on_a_terminal() if self.is_log else self.raw)

    def _as_on_a_terminal(self) -> bytes:
        text = _without_codes(TIMESTAMP.sub(b"\n", b"\n" + self.raw))
        if b"group" in text:
            text = GROUP.sub(b"\n", text)
        if b"\r" in text and b"\r" in (text := text.replace(b"\r\n", b"\n")):
            text = b"\n".join([line.rstrip(b"\r").rpartition(b"\r")[2] for line in text.split(b"\n")])
        return text[1:]

    @property
    def rough(self) -> bytes:
        """Return the block with only its colour codes removed.

        That is much cheaper than `text`, and holds all that it does.
        """
        return _without_codes(self.raw) if self.is_log else self.raw


def cleaned(text: str) -> str:
    """Clean and mask a short piece of a job's output that came by another way than its log."""
    raw = text.encode(errors="replace")
    return LogBlock(raw, 1, raw.count(b"\n"), starts_a_line=True, is_last=True).text.decode(errors="replace")


def _without_codes(text: bytes) -> bytes:
    if b"\r" in text:
        text = SECTION.sub(b"", text)
    if b"\x1b" in text:
        text = ESCAPE.sub(b"", text)
    # Looking for one byte is so fast that all these searches cost less than one translation.
    return text.translate(None, CONTROLS) if any(control in text for control in CONTROLS) else text


async def blocks_of(chunks: AsyncIterator[bytes], *, is_log: bool = True) -> AsyncGenerator[LogBlock]:
    """Cut a log into the same blocks however the network cut it, so that a line's offsets hold from call to call."""
    held, line, starts_a_line = b"", 1, True
    async for piece in _even_pieces(chunks):
        held += piece
        if is_log and b"+" in held and CONTINUATION.search(held):
            held = _joined(held, has_ended=len(piece) < BLOCK_BYTES)
        if len(held) >= BLOCK_BYTES:
            cut = _place_to_cut(held)
            raw, held = held[:cut], held[cut:]
            block = LogBlock(raw, line, raw.count(b"\n"), starts_a_line, is_last=False, is_log=is_log)
            yield block
            line, starts_a_line = block.last_line, raw.endswith(b"\n")
            # Bytes that have already arrived would otherwise keep out the deadline and other calls.
            await asyncio.sleep(0)
    held = held.removesuffix(b"\n") if is_log else held
    yield LogBlock(held, line, held.count(b"\n"), starts_a_line, is_last=True, is_log=is_log)


def _joined(held: bytes, *, has_ended: bool) -> bytes:
    """Join each part that GitLab's runner marked with + to the last line of its own stream."""
    parts = held.split(b"\n")
    lines: list[list[bytes]] = []
    last_of: dict[bytes, list[bytes]] = {}
    for place, part in enumerate(parts, 1):
        header = HEADER.match(part)
        begun = last_of.get(header[1]) if header and header[2] == b"+" else None
        if header and header[2] == b"+" and not last_of and len(lines) == 1:
            # What is held starts inside a line longer than a block, so its stream is not known.
            begun = last_of[header[1]] = lines[0]
        # The rest of an unfinished part is added to the end of what is held, so it must stay there.
        if header and begun and (has_ended or place < len(parts) or begun is lines[-1]):
            begun.append(part[header.end() :])
            continue
        lines.append([part])
        if header:
            last_of[header[1]] = lines[-1]
    return b"\n".join(map(b"".join, lines))


async def _even_pieces(chunks: AsyncIterator[bytes]) -> AsyncGenerator[bytes]:
    waiting = bytearray()
    async for chunk in chunks:
        waiting += chunk
        while len(waiting) >= BLOCK_BYTES:
            yield bytes(waiting[:BLOCK_BYTES])
            del waiting[:BLOCK_BYTES]
    yield bytes(waiting)


def _place_to_cut(held: bytes) -> int:
    """Choose where a block ends: after a line that cannot be continued, or else outside any credential, code or
    character.
    """
    end = len(held) - LOOKAHEAD
    for latest in (end - BLOCK_BYTES // 16, end):
        if (newline := held.rfind(b"\n", 0, latest)) >= 0:
            return newline + 1
    around = int(BLOCK_BYTES * SHARE_AROUND_A_CUT)
    start, end = end - 2 * around, end - around
    # A space is the best guess for a token that codes interrupt.
    end = held.rfind(b" ", end - around // 2, end) + 1 or end
    if (named := start + start_of_one_at(held[start:], end - start)) < end:
        return named
    if (escape := held.rfind(b"\x1b", end - LOOKAHEAD, end)) >= 0:
        return escape
    return next((place for place in range(end, end - 4, -1) if held[place] & 0xC0 != 0x80), end)
