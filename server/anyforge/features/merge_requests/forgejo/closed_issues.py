"""Find the issues that a pull request closes.

No route lists them, so they are read as modules/references reads them.
"""

import re
from collections.abc import Iterable

# The forge's default keywords.
CLOSING = re.compile(
    r"(?<![^\s(\[])(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? "
    r"(?:(?P<site>https?://\S+?)/(?=[\w.-]+/[\w.-]+/(?:issues|pulls)/\d))?"
    r"(?P<project>[\w.-]+/[\w.-]+)?(?(site)/(?:issues|pulls)/|[#!])(?P<number>[0-9]+)"
    r"(?=[:;,.?!]?(?:\s|$)|[)\]'\"])",
    re.IGNORECASE,
)
INLINE_CODE = re.compile(r"`[^`\n]*`")
FENCE = re.compile(r" {0,3}(`{3,}|~{3,})")


def closed_by(texts: Iterable[str], site: str, project: str) -> list[tuple[str, int]]:
    """Return the project and number of each issue that these texts close."""
    found = (match for text in texts for match in CLOSING.finditer(text) if match["site"] in (None, site))
    return list(dict.fromkeys((match["project"] or project, int(match["number"][:18])) for match in found))


def without_code(markdown: str) -> str:
    prose, fence = [], None
    for line in markdown.splitlines():
        mark = FENCE.match(line)
        if fence:
            fence = None if mark and mark[1].startswith(fence) else fence
        elif mark:
            fence = mark[1]
        else:
            prose.append(INLINE_CODE.sub("\n", line))
    return "\n".join(prose)
