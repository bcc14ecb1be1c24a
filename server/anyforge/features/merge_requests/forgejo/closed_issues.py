"""Find the issues that a pull request closes.

No route lists them, so they are read as modules/references reads them.
"""

import re
from collections.abc import Iterable

# The forge's default keywords.
KEYWORD = r"(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? "
CLOSING = re.compile(
    rf"(?<![^\s(\[]){KEYWORD}"
    r"(?:(?P<site>https?://\S+?)/(?=[\w.-]+/[\w.-]+/(?:issues|pulls)/\d))?"
    r"(?P<project>[\w.-]+/[\w.-]+)?(?(site)/(?:issues|pulls)/|[#!])(?P<number>[0-9]+)"
    r"(?=[:;,.?!]?(?:\s|$)|[)\]'\"])",
    re.IGNORECASE,
)
MAY_CLOSE = re.compile(rf"{KEYWORD}\S*[#!/][0-9]", re.IGNORECASE)


def closed_by(texts: Iterable[str], site: str, project: str) -> list[tuple[str, int]]:
    """Return the project and number of each issue that these texts close."""
    found = (match for text in texts for match in CLOSING.finditer(text) if match["site"] in (None, site))
    return list(dict.fromkeys((match["project"] or project, int(match["number"][:18])) for match in found))


def prose_of(markdown: str) -> str:
    """Return the text in which the forge looks for references, as modules/markup/mdstripper does.

    That leaves out code, HTML and the text of links. Any other markup parts a keyword from its number.
    """
    if not MAY_CLOSE.search(markdown):
        return ""
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable("text_join")
    prose, is_in_link = [], False
    for block in parser.parse(markdown):
        for token in block.children or ():
            if token.type in ("link_open", "link_close"):
                if token.markup == "autolink":
                    continue
                is_in_link = token.type == "link_open"
            is_text = token.type in ("text", "text_special") and not is_in_link
            # An escape or an entity stays as it was typed.
            prose.append((token.markup or token.content) if is_text else "\n")
        prose.append("\n")
    return "".join(prose)
