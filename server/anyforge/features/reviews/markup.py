"""Write Markdown for what a forge has no field for, such as a suggestion."""

import re


def fenced(code: str, label: str = "") -> str:
    """Put code in a fence that it cannot close."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    lines = code and code.removesuffix("\n") + "\n"
    return f"{fence}{label}\n{lines}{fence}"


def paragraphs(*texts: str | None) -> str:
    return "\n\n".join(filter(None, texts))
