"""What a search matches: literal text within one line, whatever its letter case."""

from collections.abc import Iterator

SHOWN_CHARACTERS = 200


class Query:
    def __init__(self, text: str) -> None:
        self.text = text
        self._folded = text.casefold()

    def is_in(self, text: str) -> bool:
        return self._folded in text.casefold()

    def lines_of(self, text: str, first: int = 1) -> Iterator[tuple[int, str]]:
        """Each matching line with its number. Of a long line, the part around the match."""
        for number, line in enumerate(text.split("\n") if self.is_in(text) else (), first):
            if self.is_in(line):
                yield number, self._around(line.strip())

    def best_line(self, text: str | None) -> str | None:
        """For the forges' own searches, which match word by word: a line with the text, or else with a word of it."""
        for query in (self, *map(Query, sorted(self.text.split(), key=len, reverse=True))):
            for _, line in query.lines_of(text or ""):
                return line
        return None

    def _around(self, line: str) -> str:
        start = max(min(line.casefold().find(self._folded) - SHOWN_CHARACTERS // 4, len(line) - SHOWN_CHARACTERS), 0)
        end = start + SHOWN_CHARACTERS
        return ("…" if start else "") + line[start:end] + ("…" if end < len(line) else "")
