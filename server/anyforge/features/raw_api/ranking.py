"""Rank operations for plain words, by paths, ids, the names of arguments and replies, and any summaries."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import takewhile

from msgspec import Struct

from anyforge.features.raw_api import vocabulary
from anyforge.features.raw_api.lookup import project_parameters, shape
from anyforge.features.raw_api.port import Catalogue, Operation
from anyforge.features.raw_api.signature import arguments_of

QUERY_WORDS = 24
WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
ENDING = re.compile(r"(?<=...)(ies|ied|y|ions?|ings?|als?|ed|es|e|(?<!s)s)$")

# What a word of the query counts for, by where the operation has it.
LAST_SEGMENT, EARLIER_SEGMENT, IN_ID, IN_SUMMARY, IN_A_BODY, IN_ARGUMENTS = 1.0, 0.8, 0.7, 0.6, 0.4, 0.25
IN_A_REPLY, IN_A_FIELD = 0.3, 0.25
MANY_ARGUMENTS = 60
SYNONYM, RELATIVE, DETAIL, PLAIN_VERB = 0.85, 0.6, 0.7, 0.3
ROOT_LETTERS = 5
# The rest are in the same unit as a word's rarity, which runs from about 1 to 7.
UNASKED_WORD = 0.9
RIGHT_METHOD = 2.0
IN_A_PROJECT = 1.0
RIGHT_NUMBER = 0.4


class IndexedOperation(Struct, frozen=True):
    operation: Operation
    weights: dict[str, float]
    path_words: frozenset[str]
    # The first word of a write's last segment, which is often a verb: update, rebase, cancel.
    deed: str | None


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    return re.sub(r"(.)\1$", r"\1", ENDING.sub("", word.lower()))


def stems(text: str) -> list[str]:
    return [stem(word) for word in WORD.findall(text)]


def ranked(catalogue: Catalogue, query: str) -> list[Operation]:
    text = " ".join(re.findall(r"[a-z]+", query.lower())[:QUERY_WORDS])
    text = re.sub(vocabulary.MERGE_REQUEST, "merge request" if catalogue.title == "GitLab" else "pull", text)
    entries, rarity = _index(catalogue)
    words = [word for word in text.split() if word not in vocabulary.FILLER]
    methods = _methods(text, words, entries)
    verb = stem(words[0]) if words else None
    before_details = list(takewhile(lambda word: word not in vocabulary.DETAIL_STARTS, text.split()))
    shares = {word: 1.0 if word in before_details else DETAIL for word in words}
    senses = [_relatives(word, rarity, share) | _senses(word, text, share) for word, share in shares.items()]
    asked = {each for sense in senses for each in sense}
    acts = bool(methods) and methods != vocabulary.READS
    in_a_group = re.search(vocabulary.GROUP, text) and not re.search(vocabulary.PROJECT, text)
    wants_many = not acts and not re.search(r"\b(an?|one|single)\b", text)

    def score(entry: IndexedOperation) -> float:
        found = sum(
            max(sense[word] * entry.weights[word] * rarity[word] for word in shared)
            for sense in senses
            if (shared := sense.keys() & entry.weights.keys())
        )
        operation = entry.operation
        takes_one = operation.path.endswith("}")
        if entry.deed and entry.deed == verb and entry.path_words <= asked and _is_plain(words[0]):
            found += (1 - PLAIN_VERB) * rarity[entry.deed] + RIGHT_METHOD * (operation.method not in (methods or ()))
        return (
            found
            - UNASKED_WORD * len(entry.path_words - asked)
            + (RIGHT_METHOD * (operation.method in methods) if methods else RIGHT_METHOD / 2 * operation.reads)
            + IN_A_PROJECT * (not in_a_group and bool(project_parameters(operation)))
            + RIGHT_NUMBER * (wants_many and not takes_one)
        )

    matching = (entry for entry in entries if not asked.isdisjoint(entry.weights))
    return [entry.operation for entry in sorted(matching, key=score, reverse=True)]


def details_asked(operation: Operation, query: str) -> set[str]:
    """Return the stems of a query that an operation has only among its arguments and its reply's fields.

    A word that the operation lacks counts as the forge's synonym for it.
    """
    words = [word for word in query.lower().split() if word not in vocabulary.FILLER and not _is_plain(word)]
    weights = _entry(operation).weights
    asked = set(stems(re.sub(vocabulary.MERGE_REQUEST, "", " ".join(words)))) - set(stems(vocabulary.IMPLIED))
    details: set[str] = set()
    for word in asked:
        synonyms = {each for phrase, meaning in _synonyms() if phrase == [word] for each in meaning}
        known = {word} if word in weights else synonyms & weights.keys()
        if all(weights[each] < IN_SUMMARY for each in known):
            details |= known
    return details


def _methods(text: str, words: list[str], entries: list[IndexedOperation]) -> vocabulary.Methods | None:
    """Return the HTTP methods that a query's verb asks for, or None if it has no verb, which most often means
    a list.
    """
    if re.match(vocabulary.QUESTION, text):
        return vocabulary.READS
    if known := next((vocabulary.METHODS[word] for word in words if word in vocabulary.METHODS), None):
        return known
    # A first word that no read has in its path is a deed, unless it is a plural or a participle.
    if not words or words[0].endswith(("s", "ed", "ing")):
        return None
    if re.match(vocabulary.COMMAND, text):
        return vocabulary.SETS
    meanings = _senses(words[0], " ".join(words), 1.0).keys()
    if any(entry.operation.reads and entry.path_words & meanings for entry in entries):
        return None
    return vocabulary.SETS if any(entry.deed in meanings for entry in entries) else None


def _senses(word: str, text: str, share: float) -> dict[str, float]:
    """Weigh a word and the forges' synonyms for it. A verb such as "list" is weak evidence of a path."""
    others = [
        each
        for phrase, meaning in _synonyms()
        if stem(word) in phrase and set(phrase) <= set(stems(text))
        for each in meaning
    ]
    others.append(stem(word.removeprefix("un")))
    senses = dict.fromkeys(others, SYNONYM * share)
    if vocabulary.UNDOING.intersection(text.split()):
        senses |= {f"un{each}": share for each in others}
    return senses | {stem(word): PLAIN_VERB if _is_plain(word) else share}


def _relatives(word: str, known: Iterable[str], share: float) -> dict[str, float]:
    """Weigh the known words that share a root with this one but not its stem, as assigned and assignees do."""
    own = stem(word)
    if len(own) < ROOT_LETTERS or _is_plain(word):
        return {}
    alike = (each for each in known if len(each) >= ROOT_LETTERS and (each.startswith(own) or own.startswith(each)))
    return dict.fromkeys(alike, RELATIVE * share)


def _is_plain(word: str) -> bool:
    return word in vocabulary.VERBS or word in vocabulary.UNDOING


@cache
def _synonyms() -> list[tuple[list[str], list[str]]]:
    return [
        (stems(phrase), stems(meaning))
        for phrases, meaning in vocabulary.SYNONYMS.items()
        for phrase in phrases.split(",")
    ]


@cache
def _index(catalogue: Catalogue) -> tuple[list[IndexedOperation], dict[str, float]]:
    entries = [_entry(operation) for operation in catalogue.operations]
    counts = Counter(word for entry in entries for word, weight in entry.weights.items() if weight >= IN_ID)
    known = {word for entry in entries for word in entry.weights}
    rarity = {word: math.log(1 + len(entries) / (counts[word] + 4)) for word in known}
    return entries, rarity | dict.fromkeys(stems(vocabulary.IMPLIED), 1.0)


def _entry(operation: Operation) -> IndexedOperation:
    *earlier, last = [part for part in shape(operation.path).split("/") if WORD.search(part)] or ["root"]
    # GitLab's ids only repeat their paths.
    named = "" if "ApiV4" in operation.id else operation.id
    is_a_form = isinstance(operation.body, dict)
    arguments = arguments_of(operation)
    # A form of hundreds of fields has a word of nearly any query.
    thinned = math.sqrt(MANY_ARGUMENTS / max(len(arguments), MANY_ARGUMENTS))
    sources = (
        (operation.reply_fields, IN_A_FIELD),
        (" ".join(arguments), IN_ARGUMENTS * thinned),
        (" ".join(operation.body) if operation.method in vocabulary.EDITS and is_a_form else "", IN_A_BODY * thinned),
        (operation.returns, IN_A_REPLY),
        (operation.summary, IN_SUMMARY),
        (named, IN_ID),
        (" ".join(earlier), EARLIER_SEGMENT),
        (last, LAST_SEGMENT),
    )
    weights = {word: weight for text, weight in sources for word in stems(text)}
    path_words = frozenset(stems(" ".join([*earlier, last]))) - frozenset(stems(vocabulary.IMPLIED))
    is_a_deed = not operation.reads and not operation.path.endswith("}")
    return IndexedOperation(operation, weights, path_words, stems(last)[0] if is_a_deed else None)
