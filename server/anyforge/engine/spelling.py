"""Match names and choices however they are spelt: in any case, and with or without separators."""

from collections.abc import Iterable, Mapping
from typing import Any

from anyforge.engine.parameters import Alias, Parameter
from anyforge.errors import ToolError
from anyforge.text.names import nearest, quoted


def is_filler(value: object) -> bool:
    """Tell whether a value says nothing, as when a model fills in an argument that it does not need."""
    if isinstance(value, str):
        return value.strip().lower() in ("", "0", "false", "[]", "null")
    return not value


def spellings(parameters: Iterable[Parameter]) -> dict[str, str]:
    listed = list(parameters)
    aliases = {folded(m.name): p.name for p in listed for m in p.markers if isinstance(m, Alias)}
    # An argument's own spelling comes last, so that it wins over another that folds to the same.
    return aliases | {folded(p.name): p.name for p in listed} | {p.name: p.name for p in listed}


def by_declared_names(given: Mapping[str, Any], names: Mapping[str, str]) -> dict[str, Any]:
    """Rename arguments to their declared names. Two spellings of one argument must agree."""
    renamed: dict[str, Any] = {}
    for key, value in given.items():
        name = names.get(key) or names.get(folded(key))
        if name is None:
            raise ToolError(f"Unknown argument {quoted(key)}.")
        if name not in renamed or is_filler(renamed[name]):
            renamed[name] = value
        elif not is_filler(value) and str(value) != str(renamed[name]):
            raise ToolError(f"{key} is given twice, under two spellings, with different values.")
    return renamed


def folded(name: str) -> str:
    return name.replace("_", "").replace("-", "").replace(" ", "").casefold()


# Each forge's words for one thing, as `folded` spells them.
SYNONYMS = (
    {"open", "opened", "reopen", "reopened"},
    {"closed", "close", "closedat"},
    {"created", "createdat"},
    {"updated", "updatedat"},
    {"merged", "mergedat"},
    {"related", "relatesto"},
    {"blockedby", "isblockedby"},
    {"epic", "epics"},
    {"task", "tasks"},
    {"incident", "incidents"},
    {"mergerequest", "pullrequest", "mr", "pr", "pull"},
    {"mergerequests", "pullrequests", "mrs", "prs", "pulls"},
    {"approve", "approved"},
    {"requestchanges", "changesrequested", "requestedchanges"},
    {"failed", "failure"},
    {"success", "passed", "succeeded"},
    {"canceled", "cancelled"},
    {"running", "inprogress"},
    {"pending", "queued", "waiting"},
    {"old", "left"},
    {"new", "right"},
    {"move", "rename"},
    {"code", "blobs"},
    {"issue", "issues"},
    {"fastforward", "ff", "fastforwardonly"},
    {"asc", "ascending"},
    {"desc", "descending"},
)


def choose(word: object, choices: Iterable[str]) -> str:
    listed = list(choices)
    if word in listed:
        return str(word)
    key = folded(str(word))
    same = next((group for group in SYNONYMS if key in group), set())
    for accepted in ({key}, same):
        if match := next((choice for choice in listed if folded(choice) in accepted), None):
            return match
    raise ValueError(f"use one of {', '.join(listed if len(listed) <= 20 else nearest(str(word), listed))}")
