"""GitLab runs a line such as `/merge` in a description or note, with the token's rights. Here it stays text."""

import re

from anyforge import limits
from anyforge.errors import ToolError

# Any word counts, since each release adds commands. A path such as /usr/bin is never one.
COMMAND = re.compile(r"/\w+(?:\s|$)")
# Syntax of GitLab's own, past which its idea of a code block can differ from CommonMark's.
MULTILINE_QUOTE = re.compile(r" {0,3}>>>")
FRONT_MATTER = re.compile(r"\A(?:(?>.*?coding:).*\n)?\s*(?:---|\+\+\+|;;;)")


def as_text(text: str) -> str:
    """`text` with a backslash, which Markdown does not show, before each such line outside a fenced code block.

    Applying it twice changes nothing more.
    """
    # GitLab drops every CR before it looks for commands.
    lines = text.replace("\r", "").split("\n")
    commands = _outside_code(lines, [number for number, line in enumerate(lines) if COMMAND.match(line)])
    for number in commands:
        lines[number] = f"\\{lines[number]}"
    return "\n".join(lines) if commands else text


def as_typed(stored: str) -> str:
    """Undoes `as_text`."""
    lines = stored.split("\n")
    escaped = [number for number, line in enumerate(lines) if line.startswith("\\") and COMMAND.match(line, 1)]
    for number in _outside_code(lines, escaped):
        lines[number] = lines[number][1:]
    return "\n".join(lines)


def _outside_code(lines: list[str], numbers: list[int]) -> list[int]:
    code = _fenced(lines) if numbers else set()
    return [number for number in numbers if number not in code]


def _fenced(lines: list[str]) -> set[int]:
    """The lines that GitLab is sure to read as code."""
    source = "\n".join(lines).removeprefix("\ufeff")
    if ("```" not in source and "~~~" not in source) or FRONT_MATTER.match(source):
        return set()
    # Parsing takes seconds a megabyte, during which no other call runs.
    if len(source) > limits.MB:
        raise ToolError("GitLab keeps at most 1 MB in a description or comment. Put the rest in a file.")
    from markdown_it import MarkdownIt

    code: set[int] = set()
    for token in MarkdownIt("commonmark").disable("inline").parse(source):
        if token.level or not token.map:
            continue
        start, end = token.map
        if token.type != "fence":
            if any(MULTILINE_QUOTE.match(line) for line in lines[start:end]):
                break
        elif end - start > 1 and lines[end - 1].strip().startswith(token.markup):
            code.update(range(start, end))
    return code
