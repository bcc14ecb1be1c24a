"""Cherry-pick or revert commits in the mirror, and push the result."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.errors import ToolError
from anyforge.features.files.picks import COMMITS_A_CALL, Pick, picks_of, wanted_by
from anyforge.features.files.port.committing import CommitBase
from anyforge.features.files.resolutions import Conflicted, Resolution, Resolver
from anyforge.features.refs.pushing import committer_of, push_branch
from anyforge.results import Project, Result, notes
from anyforge.structs import replace
from anyforge.text.names import quoted, some_of
from anyforge.text.shas import SHORT_SHA

if TYPE_CHECKING:
    from anyforge.git.writing import RawCommit


Verb = Literal["cherry_pick", "revert"]


class Replay(Struct, frozen=True):
    verb: Verb
    # The commits, as the caller named them.
    typed: str
    # With it, all becomes one commit.
    message: str | None
    resolutions: Sequence[Resolution]


class Replayed(Result, kw_only=True):
    sha: str
    branch: str
    commits: int
    subject: str
    files_changed: int
    hunks_resolved: int | None
    note: str | None


async def replay(ctx: Context, project: Project, base: CommitBase, order: Replay) -> Replayed | Conflicted:
    from anyforge.git.trees import empty_tree

    if not (start := base.parent):
        raise ToolError("The repository is empty, so it has no commit to apply.")
    wanted, undoes = await wanted_by(ctx, project, order.typed), order.verb == "revert"
    async with ctx.ports.mirrors.open(project, wanted.ref, wanted.after) as mirror:
        found, committer = await together(picks_of(ctx, project, mirror, wanted), committer_of(ctx))
        if len(picks := found.picks[:: -1 if undoes else 1]) > COMMITS_A_CALL:
            raise ToolError(f"That is {len(picks)} commits, and one call takes {COMMITS_A_CALL}. Give a shorter range.")
        shas = [pick.commit for pick in picks]
        last, *originals = await mirror.raw_commits([start, *shas])
        nothing = empty_tree(mirror.remote.offer.object_format)
        olds = [pick.since or next(iter(one.parents), nothing) for pick, one in zip(picks, originals, strict=True)]
        await mirror.fetch_trees(*olds)
        key = f"{mirror.remote.name.casefold()} {base.branch} {order.verb} {order.typed}"
        resolver = Resolver(ctx, key, [start, *shas], order.resolutions)
        head, made, skipped = start, list["RawCommit"](), list[str]()
        for pick, old, original in zip(picks, olds, originals, strict=True):
            since, until = (pick.commit, old) if undoes else (old, pick.commit)
            if not (tree := await resolver.tree_of(mirror, await mirror.open_merge(head, until, base=since))):
                theirs = f"{'the revert of ' * undoes}{pick.commit[:SHORT_SHA]} {original.subject}"
                return resolver.conflicted(ours=base.branch, theirs=theirs)
            if tree == last.tree:
                skipped.append(pick.commit[:SHORT_SHA])
                continue
            copy = _reverted(pick, original, committer) if undoes else _picked(pick, original)
            made.append(last := replace(copy, tree=tree, parents=[head]))
            head = await mirror.write_commit(last, committer)
        resolver.finish()
        if not (changes := await mirror.changes(start, head)):
            state = "has none of" if undoes else "has"
            raise ToolError(f"The branch already {state} the changes of {quoted(order.typed)}, so nothing was written.")
        if order.message and order.message.strip():
            made = [_as_one(made, order.message, committer)]
            head = await mirror.write_commit(made[0], committer)
        pack = await mirror.pack(head, [start, *(f"{sha}^{{tree}}" for sha in (*shas, *olds))])
        await push_branch(ctx, mirror, base.branch, base.head, head, pack, messages=[each.text for each in made])
    return Replayed(
        sha=head,
        branch=base.branch,
        commits=len(made),
        subject=made[-1].subject,
        files_changed=len(changes),
        hunks_resolved=resolver.resolved or None,
        note=notes(found.note, f"Left out, as they change nothing here: {some_of(skipped)}." if skipped else None),
    )


def _picked(pick: Pick, original: "RawCommit") -> "RawCommit":
    source = f"commits {pick.since}..{pick.commit}" if pick.since else f"commit {pick.commit}"
    return replace(original, message=original.message.rstrip() + f"\n\n(cherry picked from {source})\n".encode())


def _reverted(pick: Pick, original: "RawCommit", author: bytes) -> "RawCommit":
    kept = pick.since or (original.parents[0] if len(original.parents) > 1 else None)
    detail = f", reversing\nchanges made to {kept}" if kept else ""
    message = f'Revert "{original.subject}"\n\nThis reverts commit {pick.commit}{detail}.\n'
    return replace(original, author=author, message=message.encode(), encoding=None)


def _as_one(commits: list["RawCommit"], message: str, committer: bytes) -> "RawCommit":
    """Return one commit in place of these. It keeps their author, if they share one."""
    from anyforge.git.writing import as_message

    authors = {commit.author.rpartition(b">")[0] for commit in commits}
    author = commits[0].author if len(authors) == 1 else committer
    return replace(commits[0], tree=commits[-1].tree, author=author, message=as_message(message), encoding=None)
