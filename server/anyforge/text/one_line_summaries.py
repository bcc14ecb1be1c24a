"""Reduce a long text to one cell of a row."""

HEADLINE_CHARACTERS = 100


def headline(text: str | None) -> str | None:
    """Return a text's first line, with an ellipsis if anything is left out."""
    whole = (text or "").strip()
    line = whole[:HEADLINE_CHARACTERS].partition("\n")[0].rstrip()
    return (line if line == whole else f"{line}…") or None
