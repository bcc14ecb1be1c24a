"""Compile patterns with RE2, whose time is linear in the text whatever the pattern."""

from typing import Any

# At worst, matching takes this many steps for each byte of text.
MOST_STEPS = 10_000


def compile_re2(
    pattern: str | bytes,
    *,
    ignore_case: bool = False,
    within_lines: bool = False,
    captures: bool = False,
    raw_bytes: bool = False,
    most_steps: int = MOST_STEPS,
) -> Any:
    """Return the compiled pattern, or raise ValueError with RE2's reason.

    With `within_lines` no match holds a line break. With `raw_bytes` the text need not be UTF-8.
    """
    # It is slow to import, and most calls need no pattern.
    import re2  # type: ignore[import-untyped]

    options = re2.Options()
    options.log_errors, options.case_sensitive = False, not ignore_case
    options.never_nl, options.never_capture = within_lines, not captures
    if raw_bytes:
        options.encoding = re2.Options.Encoding.LATIN1
    try:
        compiled = re2.compile(pattern, options)
    except re2.error as error:
        raise ValueError(error.args[0].decode(errors="replace").partition(":")[0]) from None
    if compiled.programsize > most_steps:
        raise ValueError(f"it is too complex, passing {most_steps:,} steps, so use fewer or smaller repeats")
    return compiled
