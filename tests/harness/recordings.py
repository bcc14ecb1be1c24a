"""Replies that real servers gave, read in place from a folder beside the repository."""

import json
import re
from collections import defaultdict
from functools import cache
from pathlib import Path
from types import SimpleNamespace

from specs.prune import read_choices

ROOT = Path(__file__).parents[2]
FOLDER = ROOT.parent / "shared" / "recorded"
FAMILIES = ("gitlab", "forgejo")


@cache
def routes(family):
    """Each chosen operation's "METHOD /path" as a pattern."""
    chosen = read_choices(ROOT / "openapi" / family)
    return {name: re.sub(r"\\\{(\w+)\\\}", _value, re.escape(route)) for name, route in chosen.items()}


def _value(placeholder):
    return {"index": r"\d+", "user_id": r"\d+", "filepath": ".+"}.get(placeholder[1], "[^/]+")


@cache
def recordings(family):
    """By operation. Empty when the folder is absent."""
    found, file = defaultdict(list), FOLDER / f"{family}.jsonl"
    for line, text in enumerate(file.read_bytes().splitlines() if FOLDER.is_dir() else (), 1):
        recording = SimpleNamespace(**json.loads(text), place=f"{file.name}:{line}")
        request = f"{recording.method} {re.sub(r'^/api/v[14]', '', recording.path)}"
        if matching := [name for name, pattern in routes(family).items() if re.fullmatch(pattern, request)]:
            found[max(matching, key=lambda name: len(routes(family)[name]))].append(recording)
    return dict(found)
