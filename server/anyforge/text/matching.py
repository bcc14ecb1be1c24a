"""Match a search's query, as literal text or a regular expression, within one line and in any letter case."""

import re
from collections.abc import Iterator
from unicodedata import normalize

from anyforge.errors import ToolError
from anyforge.text.regex import compile_re2

SHOWN_CHARACTERS = 200
ASCII = bytes(range(128))
LIKE_A_REGEX = re.compile(r"\\[wsdbWSD.(\[]|\.[*+]|^\^|.\$$|\w\|\w|\[\w-\w|\(\?")


class Query:
    def __init__(self, text: str) -> None:
        self.text = text
        # Text beyond ASCII has several Unicode forms, and other bytes in each encoding.
        self.is_ascii = text.isascii()
        self._folded = self._composed(text.casefold())
        self._characters = {*self._folded, *normalize("NFD", self._folded)}
        self._bytes = self._folded.encode(errors="replace")

    @property
    def looks_like_a_regex(self) -> bool:
        return bool(LIKE_A_REGEX.search(self.text))

    def _composed(self, text: str) -> str:
        return text if self.is_ascii else normalize("NFC", text)

    def could_miss(self, data: bytes) -> bool:
        """Tell whether these bytes could hold a match unseen, since they are in an encoding other than UTF-8."""
        if self.is_ascii or data.isascii():
            return False
        try:
            data.decode()
        except UnicodeDecodeError:
            return True
        return False

    def place_in(self, line: str) -> int | None:
        return None if (place := self._composed(line.casefold()).find(self._folded)) < 0 else place

    def is_in(self, line: str) -> bool:
        return self.place_in(line) is not None

    def may_be_in(self, data: bytes) -> bool:
        """Check quickly whether any of many lines of UTF-8 could match."""
        if not data.isascii():
            # Folding a whole file is slow, and matters only if its other characters can be part of a match, as ß of ss.
            others = data.translate(None, ASCII).decode(errors="replace").casefold()
            if any(character in others for character in self._characters):
                return self.is_in(data.decode(errors="replace"))
        return self._bytes in data.lower()

    def matches(self, lines: list[str]) -> Iterator[tuple[int, str]]:
        """Yield each matching line with its number. A long line is cut to the part around the match."""
        for number, line in enumerate(lines, 1):
            if (place := self.place_in(line)) is not None:
                yield number, excerpt(line.strip(), place - len(line) + len(line.lstrip()))

    def first_line(self, text: str) -> str | None:
        may_match = self.may_be_in(text.encode(errors="replace"))
        return next((line for _, line in self.matches(lines_in(text))), None) if may_match else None

    def best_line(self, text: str | None) -> str | None:
        """Return a line that holds the query, or else one of its words, since the forges' own searches match word by
        word.
        """
        queries = (self, *map(Query, sorted(self.text.split(), key=len, reverse=True)))
        return next(filter(None, (query.first_line(text or "") for query in queries)), None)


class Regex(Query):
    """Match a regular expression with RE2, which takes linear time whatever the pattern."""

    looks_like_a_regex = False

    def __init__(self, text: str) -> None:

        super().__init__(text)
        self.is_ascii = self.is_ascii and not re.search(r"\\[pPx]", text)
        # These hold at each line's ends, but only at the whole text's.
        self._needs_lines = bool(re.search(r"\\[Az]|\(\?\w*-\w*m", text))
        try:
            self._pattern = compile_re2(b"(?m)" + self._composed(text).encode(errors="replace"), ignore_case=True)
        except ValueError as cause:
            raise ToolError(
                f"query is not a usable regular expression ({cause}). "
                "The syntax is RE2's, which has no look-around and no back-reference."
            ) from None

    def place_in(self, line: str) -> int | None:
        data = self._composed(line).encode(errors="replace")
        return len(data[: found.start()].decode(errors="ignore")) if (found := self._pattern.search(data)) else None

    def may_be_in(self, data: bytes) -> bool:
        data = data if data.isascii() else self._composed(data.decode(errors="replace")).encode()
        data = data.replace(b"\r\n", b"\n") if b"\r" in data else data
        return self._needs_lines or bool(self._pattern.search(data))


def lines_in(text: str) -> list[str]:
    return text.replace("\r\n", "\n").removesuffix("\n").split("\n") if text else []


def excerpt(line: str, place: int = 0) -> str:
    start = max(min(place - SHOWN_CHARACTERS // 4, len(line) - SHOWN_CHARACTERS), 0)
    end = start + SHOWN_CHARACTERS
    return ("…" if start else "") + line[start:end] + ("…" if end < len(line) else "")
