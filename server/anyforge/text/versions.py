"""Parse version numbers."""

import re


def version_in(text: str) -> tuple[int, ...] | None:
    """Return the numbers that a version such as 18.9.1-ee starts with."""
    numbers = re.match(r"v?([0-9]{1,4}(?:\.[0-9]{1,4}){1,2})", text)
    return tuple(map(int, numbers[1].split("."))) if numbers else None
