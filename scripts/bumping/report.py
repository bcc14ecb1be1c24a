"""Write an assessment as Markdown, fit for a merge request's description."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from bumping.assess import Assessment
from bumping.impact import Impact
from bumping.spec_changes import SpecChange
from bumping.trial import Check

TITLES = {"gitlab": "GitLab", "forgejo": "Forgejo", "gitea": "Gitea"}
PLACES = {
    "path": "Path parameter",
    "query": "Query parameter",
    "sent": "Body field",
    "read": "Reply field",
    "model": "Model",
    "operation": "Operation",
}
LISTED = 60
OPERATIONS_A_ROW = 4
OUTPUT_LINES = 25


def report(result: Assessment, outcome: str) -> str:
    return "\n\n".join(_blocks(result, outcome))


def _blocks(result: Assessment, outcome: str) -> Iterator[str]:
    yield f"# Bump the {TITLES[result.forge]} API from {result.old.version} to {result.new.version}"
    yield f"**{'This breaks anyforge.' if result.breaks else 'Nothing breaks.'}** {outcome}"
    source = result.new.url or "no URL, so other checkouts need `scripts/pull.py --from DIR`. `--url` records one"
    yield f"Pin: sha256 `{result.new.sha256}`, {source}."

    yield "## Operations that we use"
    yield from _tables(result.impacts)
    if not result.impacts:
        yield "Nothing was removed, renamed, retyped or newly required."
    if result.additions:
        by_owner = groupby((name.split(".", 1) for name in result.additions), key=lambda pair: pair[0])
        yield "New optional parameters and fields:"
        yield _bullets([f"`{owner}`: {_names(name for _, name in pairs)}" for owner, pairs in by_owner])

    yield "## Overlay"
    words = {"unmatched": "**No longer matches**", "unnecessary": "Now unnecessary"}
    entries = [f"{words[finding.kind]}: `{finding.message}`" for finding in result.findings]
    yield _bullets(entries) or "No entry has stopped matching or become unnecessary."

    yield "## Checks"
    for check in result.checks:
        yield from _check(check)

    yield f"## New operations ({len(result.arrived)})"
    yield _routes(result.arrived) or "None."
    if result.gone:
        yield f"## Operations gone from the spec ({len(result.gone)})"
        yield _routes(result.gone)


def _tables(impacts: list[Impact]) -> Iterator[str]:
    """Write the tables of impacts, in which like changes to one model or operation share a row."""
    headings = ("Breaking change", "Change that we use, without a break", "Change that we do not use")
    tables: dict[str, dict[tuple[SpecChange, str, str, str], list[str]]] = {heading: {} for heading in headings}
    for impact in impacts:
        heading = headings[0 if impact.breaks else 1 if impact.touched else 2]
        operations, touched = _names(impact.operations, OPERATIONS_A_ROW), _names(impact.touched) or "none"
        row = (replace(impact.change, name=""), operations, impact.why, touched)
        tables[heading].setdefault(row, []).append(impact.change.name)
    for heading, table in tables.items():
        rows = [(_sentence(change, names), *cells) for (change, *cells), names in table.items()]
        header = (heading, "Operations", "Why", "Tools and actions")
        width = 3 if heading == headings[2] else 4
        if rows:
            yield "\n".join(f"| {' | '.join(row[:width])} |" for row in (header, ("---",) * 4, *rows))


def _sentence(change: SpecChange, names: list[str]) -> str:
    s, verb_s, be = ("s", "", "are") if len(names) > 1 else ("", "s", "is")
    if change.place in ("sent", "read"):
        subject = f"{PLACES[change.place]}{s} {_names(f'{change.owner}.{name}' for name in names)}"
    elif change.place == "operation" and any(names):
        subject = f"The {' and '.join(names)}"
    else:
        subject = f"{PLACES[change.place]}{s} {_names(name or change.owner for name in names)}"
    predicates = {
        "removed": f"(`{change.detail}`) is removed" if change.detail else f"{be} removed",
        "renamed": f"{be} renamed to `{change.detail}`",
        "retyped": f"change{verb_s} type: {change.detail}",
        "required": f"{be} newly required",
        "narrowed": f"no longer take{verb_s} {_names(change.values)}",
    }
    return f"{subject} {predicates[change.kind]}"


def _check(check: Check) -> Iterator[str]:
    # pytest's progress comes before its summary.
    lines = re.split(r"=+ short test summary info =+", check.output)[-1].strip().splitlines() or [""]
    if check.passed:
        yield f"{check.name}: passed ({lines[-1]})."
    else:
        yield f"{check.name}: **failed**."
        yield "\n".join(["```", *lines[-OUTPUT_LINES:], "```"])


def _routes(routes: list[str]) -> str:
    by_path = groupby((route.split(" ", 1) for route in routes), key=lambda pair: pair[1])
    return _bullets([f"`{', '.join(method for method, _ in pairs)} {path}`" for path, pairs in by_path])


def _names(names: Iterable[str], most: int = LISTED) -> str:
    return ", ".join(_capped([f"`{name}`" for name in names], most))


def _bullets(lines: list[str]) -> str:
    return "\n".join(f"- {line}" for line in _capped(lines, LISTED))


def _capped(items: list[str], most: int) -> list[str]:
    return items if len(items) <= most + 1 else [*items[:most], f"and {len(items) - most} more"]
