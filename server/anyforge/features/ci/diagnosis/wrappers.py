"""Remove what task runners put before each line of a tool, and bring each task's lines together."""

import re
from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

# Turborepo's `web:test: `, pnpm's `packages/web test: `, Lerna's `web: ` and concurrently's `[web] `.
LABEL = rb"[@A-Za-z][\w@/-]{0,60}(?::[A-Za-z][\w-]{0,30}){0,3}(?: [a-z][\w:-]{0,30})?:|\[[^\]\n]{1,60}\]:?(?: +\|)?"
TIME = rb"\[?(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d{1,9})?Z?\]?"
# These can be nothing else: a step of BuildKit with its seconds, a service of Compose, and a time.
SURE = rb"#\d{1,4} \d+\.\d{1,3}|[A-Za-z][\w.-]{0,60}[-_]\d{1,3} +\||" + TIME
PREFIX = re.compile(rb"(?:(%b)|(%b))(?: |$)" % (SURE, LABEL))
# A label of the tool's own leads a message. Only a wrapper also stands before its blank and its indented lines.
EVIDENCE = re.compile(rb"\n(?:(?:%b)\s|(%b)(?: ?(?=\n)|  )|([\w@/.-]+ [\w:-]+)\$ )" % (SURE, LABEL))
# These say something about the line, so they stay.
SEVERITY = re.compile(rb"(?i)\W*(?:\w+ )?(?:err(?:or)?|fatal|fail\w*|warn(?:ing)?|info|debug|note|help|hint|e)\b")
CHANGING = re.compile(rb"^%b$| \d+\.\d+$" % TIME)
# A wrapper leads line after line, unlike a heading such as `Caused by:`.
REPEATED = re.compile(rb"\n(%b)(?: [^\n]*+)?(?=\n\1[ \n])" % LABEL)
LEAST_REPEATS = 2
# BuildKit around Turborepo, with a time before both.
LAYERS = 3


class Unwrapped(Struct, frozen=True):
    """Hold a text's lines as their tools wrote them. The lists have an item for each line, in its new place."""

    text: bytes
    # Empty if no line was wrapped.
    former_places: list[int] = []
    tasks: list[bytes] = []


def unwrapped(text: bytes) -> Unwrapped:
    found = Unwrapped(text)
    for _ in range(LAYERS):
        if not (inner := _without_a_layer(found)):
            break
        found = inner
    return found


def _without_a_layer(outer: Unwrapped) -> Unwrapped | None:
    text = b"\n" + outer.text + b"\n"
    evidence = set(EVIDENCE.findall(text))
    labels = {label or echoed + b":" for label, echoed in evidence if (label or echoed) and not SEVERITY.match(label)}
    repeats = Counter(REPEATED.findall(text) if labels else ())
    known = {_task_of(label) for label in labels if repeats[label] >= LEAST_REPEATS}
    # A sure form leaves both groups empty.
    if not known and (b"", b"") not in evidence:
        return None
    lines = outer.text.split(b"\n")
    names: list[bytes | None] = [None] * len(lines)
    for place, line in enumerate(lines):
        if (prefix := PREFIX.match(line)) and (prefix[1] or _task_of(prefix[2]) in known):
            lines[place], names[place] = line[prefix.end() :], _task_of(prefix[1] or prefix[2])
    order = list(_by_task(names))
    places, tasks = outer.former_places or range(len(lines)), outer.tasks or [b""] * len(lines)
    return Unwrapped(
        b"\n".join(lines[place] for place in order),
        [places[place] for place in order],
        [b" ".join(filter(None, (tasks[place], names[place]))) for place in order],
    )


def _task_of(prefix: bytes) -> bytes:
    """Return a prefix without its time, which differs from line to line."""
    return b" ".join(CHANGING.sub(b"", prefix).split())


def _by_task(names: list[bytes | None]) -> Iterator[int]:
    """Order the lines so that tasks which ran side by side follow one another. No line passes an unwrapped one."""
    tasks: dict[bytes, list[int]] = {}
    for place, name in enumerate([*names, None]):
        if name is not None:
            tasks.setdefault(name, []).append(place)
            continue
        yield from (each for places in tasks.values() for each in places)
        tasks.clear()
        if place < len(names):
            yield place
