"""Escape GitLab's quick actions, so that a line such as `/merge` in a description or note stays text.

GitLab would run such a line with the token's rights. It is left alone only inside a fence that GitLab is sure to read
as code.
"""

import re
from collections.abc import Callable, Iterator

from anyforge.concurrency import in_thread
from anyforge.forges.capabilities import PARSES_MARKDOWN
from anyforge.forges.connection import Connection
from anyforge.text.names import some_of

Fences = Callable[[list[str]], Iterator[range]]


# Any word counts, since each release adds commands. A path such as /usr/bin is never one.
COMMAND = re.compile(r"/\w+(?:\s|$)")
OPENING = re.compile(r"( {0,3})(`{3,}+(?=[^`]*$)|~{3,})")
# Syntax of GitLab's own, past which its idea of a code block can differ from CommonMark's.
MULTILINE_QUOTE = re.compile(r" {0,3}>>>")
FRONT_MATTER = re.compile(r"\A(?:(?>.*?coding:).*\n)?\s*(?:---|\+\+\+|;;;)")
BLANK = re.compile(r"^[ \t]*$")
# How each kind of HTML block starts and ends. A fence inside one is no fence.
HTML_BLOCKS = [
    (re.compile(rf" {{0,3}}<{start}", re.IGNORECASE), re.compile(end, re.IGNORECASE))
    for start, end in (
        (r"(?:script|pre|style|textarea)(?:[\s>]|$)", r"</(?:script|pre|style|textarea)>"),
        (r"!--", r"-->"),
        (r"\?", r"\?>"),
        (r"!\[CDATA\[", r"\]\]>"),
        (r"![a-z]", r">"),
        (r"/?[a-z]", BLANK.pattern),
    )
]
CODE_SPAN = re.compile(r"`[^`]+`")


def as_text(text: str) -> str:
    """Put a backslash, which Markdown does not show, before each line that any version of GitLab could run.

    Applying it twice changes nothing more.
    """
    return _escaped(text, _plain_fences)


async def as_text_on(connection: Connection, text: str) -> str:
    """Escape quick actions as `as_text` does, but leave more kinds of fence alone on a server known to
    understand them. The call's note names each command.
    """
    await in_thread(note_commands, connection, text)
    anywhere = await in_thread(as_text, text)
    if anywhere == text or (parsed := await in_thread(_escaped, text, _fences)) == anywhere:
        return anywhere
    server = await connection.server()
    return parsed if server.version and PARSES_MARKDOWN.is_on(server) else anywhere


def commands_in(text: str) -> list[str]:
    """Return the commands that stand outside fences, each once, such as `/label`."""
    lines, numbers = _commands(text.replace("\r", ""), _fences)
    return list(dict.fromkeys(lines[number].split()[0].lower() for number in numbers))


def note_commands(connection: Connection, text: str) -> None:
    if commands := commands_in(text):
        connection.omissions.remark(f"Quick actions are not run, so these stay text: {some_of(commands, 20)}.")


def as_typed(stored: str) -> str:
    """Remove the backslashes that escape quick actions, outside fences."""
    lines, escaped = _commands(stored, _fences, prefix="\\")
    for number in escaped:
        lines[number] = lines[number][1:]
    return "\n".join(lines) if escaped else stored


def _escaped(text: str, fences: Fences) -> str:
    # GitLab drops every CR before it looks for commands.
    lines, commands = _commands(text.replace("\r", ""), fences)
    for number in commands:
        lines[number] = f"\\{lines[number]}"
    return "\n".join(lines) if commands else text


def _commands(text: str, fences: Fences, prefix: str = "") -> tuple[list[str], list[int]]:
    """Return a text's lines, and the numbers of those outside fences that are `prefix` and a command.

    A text that has no such line is not split, since it may be very long.
    """
    if not re.search(f"\n{re.escape(prefix)}{COMMAND.pattern}", f"\n{text}"):
        return [], []
    lines = text.split("\n")
    code = {number for fence in fences(lines) for number in fence}
    starts = (number for number, line in enumerate(lines) if line.startswith(f"{prefix}/") and number not in code)
    return lines, [number for number in starts if COMMAND.match(lines[number], len(prefix))]


def _fences(lines: list[str]) -> Iterator[range]:
    """Yield the lines of each closed code fence outside any list or quote, up to the first place where that is in
    doubt.
    """
    lines = [lines[0].removeprefix("\ufeff"), *lines[1:]]
    if FRONT_MATTER.match("\n".join(lines)):
        return
    html_ends: set[re.Pattern[str]] = set()
    numbered = enumerate(lines)
    for start, line in numbered:
        if opening := OPENING.match(line):
            if html_ends or (end := _closing(numbered, *opening.groups())) is None:
                return
            if not opening[1]:
                yield range(start, end + 1)
        elif MULTILINE_QUOTE.match(line):
            return
        elif html_ends or "<" in line:
            html_ends.update(ending for beginning, ending in HTML_BLOCKS if beginning.match(line))
            html_ends = {ending for ending in html_ends if not ending.search(line)}


def _closing(numbered: Iterator[tuple[int, str]], indent: str, marks: str) -> int | None:
    """Find the line that closes a fence.

    An indented fence may be in a list, which a line with less indent would end.
    """
    for number, line in numbered:
        if not line.startswith(indent) and not BLANK.match(line):
            return None
        bare = line.lstrip(" ")
        if len(line) - len(bare) <= 3 and bare.startswith(marks) and BLANK.match(bare.lstrip(marks[0])):
            return number
    return None


def _plain_fences(lines: list[str]) -> Iterator[range]:
    """Yield the fences that older GitLabs know too: three backticks, with no stray backtick or HTML tag before them."""
    position = 0
    for fence in _fences(lines):
        if any(line.startswith("<") or "`" in CODE_SPAN.sub("", line) for line in lines[position : fence.start]):
            return
        if not lines[fence.start].startswith("```") or lines[fence[-1]] != "```" or len(fence) == 2:
            return
        yield fence
        position = fence.stop
