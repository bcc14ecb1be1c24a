"""Declare and check the arguments that name a branch, a tag or a ref."""

import re
from collections.abc import Awaitable, Callable
from functools import partial
from string import whitespace
from typing import Annotated

from anyforge import limits
from anyforge.engine.parameters import Alias, FromUrl, Keep, Parsed
from anyforge.errors import ToolError
from anyforge.features.refs.port.refs import RefKind, split_ref
from anyforge.forges.locations import is_url
from anyforge.text.names import quoted

# The rules of git-check-ref-format.
INVALID = re.compile(r"[\0- \x7f~^:?*\[\\]|\.\.|@\{|(^|/)[./]|\.lock(/|$)|[./]$|^@?$")
# Git allows these, but each would shadow another ref or pass for an option.
MISLEADING = re.compile(r"HEAD|-.*|refs/.*|[0-9a-f]{40}|[0-9a-f]{64}")


def _short_name(wanted: RefKind, text: str) -> str:
    if is_url(text):
        raise ValueError(f"give the {wanted}'s name, not a URL")
    if len(text) > limits.NAME_CHARACTERS:
        raise ValueError(f"it is longer than {limits.NAME_CHARACTERS} characters")
    kind, name = split_ref(text.strip(whitespace))
    if kind not in (None, wanted):
        raise ValueError(f"that is a {kind}, and a {wanted} is needed")
    return name


def _no_url(text: str) -> str:
    if is_url(text):
        raise ValueError("give a branch, tag or sha, not a URL")
    return text


Branch = Annotated[str, Parsed(partial(_short_name, "branch"))]
# Unlike Ref, a URL given as the project does not supply it, since giving it asks for a new branch.
StartRef = Annotated[str, Parsed(_no_url)]
Tag = Annotated[str, Parsed(partial(_short_name, "tag")), FromUrl("release", "tag"), Alias("tag_name")]
Ref = Annotated[str, FromUrl("file", "ref"), FromUrl("history", "ref"), FromUrl("commit", "sha")]
CommitOrRequest = Annotated[str, FromUrl("commit", "sha"), FromUrl("merge_request", "number")]
Search = Annotated[str, Alias("query")]
# Git allows a no-break space at the end of a name.
ExactBranch = Annotated[Branch, Keep.SPACES]
ExactTag = Annotated[Tag, Keep.SPACES]


async def exact_or_trimmed(name: str, find: Callable[[str], Awaitable[object]]) -> str:
    return name if name == name.strip() or await find(name) else name.strip()


def request_number(text: str) -> int | None:
    """Return the number of the merge request that a `CommitOrRequest` names, or None if it names a commit."""
    # Seven digits alone may be a short sha.
    found = re.fullmatch(r"[!#]([0-9]{1,9})|([0-9]{1,6})", text)
    return int(found[1] or found[2]) if found else None


def check_new_name(name: str) -> None:
    if MISLEADING.fullmatch(name) or INVALID.search(name):
        raise ToolError(
            f"{quoted(name)} cannot name a branch or tag. Give a short name such as fix/login, "
            "without spaces, '..' or any of ~^:?*[\\."
        )
