"""Move a branch with a push from the mirror. Every write that git makes ends here."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from anyforge.engine.context import Context
from anyforge.errors import Forbidden, MissingScope, ToolError
from anyforge.features.refs.port.refs import PREFIXES
from anyforge.results import Project
from anyforge.text.names import quoted

if TYPE_CHECKING:
    from anyforge.git.mirror import Mirror

# As each forge words a rule that demands signatures.
UNSIGNED = re.compile(r"unverified commit|must be signed")
WHY_UNSIGNED = (
    "anyforge has no key to sign with. The forge can sign a plain edit of commit_files, and a merge request's squash."
)
# GitLab links a fork to its upstream's LFS objects only when it does the copying itself.
LFS_MISSING = "LFS objects are missing"
WHY_LFS_MISSING = "anyforge copies no LFS objects between projects. For a fork, Update fork on its page does."
IF_PROTECTED = "Commit to a new branch, with start_ref, then use manage_merge_request create."


class BranchMoved(ToolError):
    """Report that a push was refused because another writer had moved the branch."""


async def committer_of(ctx: Context) -> bytes:
    """Return the token's user as git names a committer. A token that may not read its user commits as anyforge."""
    from anyforge.git.writing import signature

    part = "the token's user, so the committer is anyforge"
    found = await ctx.omissions.optional(part, ctx.ports.person_lookup.commit_identity(), on=Forbidden)
    return signature(*(found or ("anyforge", "anyforge@invalid")))


def head_of(mirror: "Mirror", branch: str) -> str | None:
    return mirror.refs.get(PREFIXES["branch"] + branch)


async def push_branch(
    ctx: Context,
    mirror: "Mirror",
    branch: str,
    old: str | None,
    new: str,
    pack: bytes,
    *,
    messages: Sequence[str] = (),
    rewrites: bool = False,
) -> None:
    """Move a branch of the mirror's project from `old` to `new`. Without `old`, create it."""
    from anyforge.git.remote import PushRefused

    project, refs = Project(mirror.remote.project), ctx.ports.refs
    await ctx.permissions.writes_branch(project, branch, rewrites=rewrites)
    try:
        await mirror.remote.push(PREFIXES["branch"] + branch, old, new, pack, messages)
    except MissingScope:
        raise
    except Forbidden as error:
        raise error.reworded(
            f"The token may not push to {project}, so nothing was written. It needs write access, and on GitLab the "
            f'scope api or write_repository. The forge said: "{error.detail}".'
        ) from None
    except PushRefused as refusal:
        if await refs.branch_head(project, branch) != old:
            raise BranchMoved(f"{quoted(branch)} has just moved, so nothing was written. Send this again.") from None
        if UNSIGNED.search(refusal.reason):
            raise ToolError(f"{refusal} {WHY_UNSIGNED}") from None
        if LFS_MISSING in refusal.reason:
            raise ToolError(f"{refusal} {WHY_LFS_MISSING}") from None
        if old and await refs.is_protected(project, branch):
            raise ToolError(f"{refusal} {IF_PROTECTED}") from None
        raise
