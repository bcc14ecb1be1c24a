"""Mark what the text of a write's receipt need not say in full. JSON has all of it."""

from collections.abc import Mapping

from anyforge.engine.text_layout import Tree
from anyforge.results import Abbreviated, Implied
from anyforge.text.shas import FULL_SHA

# Not `head_sha`, which guards a merge: someone who can push could make another commit with the same first digits.
# Nor a commit that the write may have left unreachable, which git fetches only by its whole sha.
COMMIT_FIELDS = ("sha", "commit_sha", "merge_commit_sha")


def in_brief(receipt: Tree, sent: Mapping[str, object]) -> Tree:
    """Abbreviate a receipt's shas, and mark as implied what only repeats the caller's arguments or another field."""
    reachable = () if "deleted" in receipt else COMMIT_FIELDS
    brief = receipt | {name: Abbreviated(receipt[name]) for name in reachable if _is_a_sha(receipt.get(name))}
    url, number = receipt.get("url"), receipt.get("number")
    is_known_ticket = number and number == sent.get("number")
    if url and (is_known_ticket or url.endswith(f"/commit/{receipt.get('sha')}")):
        brief["url"] = Implied(url)
    if number and not is_known_ticket and (title := receipt.get("title")) and title == sent.get("title"):
        brief["title"] = Implied(title)
    return brief


def _is_a_sha(value: object) -> bool:
    return isinstance(value, str) and bool(FULL_SHA.fullmatch(value))
