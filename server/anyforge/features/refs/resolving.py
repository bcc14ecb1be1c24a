"""Resolve a caller's ref to a commit. Every tool that takes a ref comes here, so all take the same spellings."""

import re
from collections.abc import Awaitable, Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

from anyforge.concurrency import skipped, together
from anyforge.engine.context import Context
from anyforge.errors import ToolError
from anyforge.features.refs.port.refs import PREFIXES, CommitSha, Refs, ResolvedRef, no_such_ref, split_ref
from anyforge.results import Project
from anyforge.text.names import quoted
from anyforge.text.shas import FULL_SHA, MAYBE_A_SHA, split_steps

if TYPE_CHECKING:
    from anyforge.git.mirror import Mirror

T = TypeVar("T")
SHA_LIKE = re.compile(r"[0-9a-fA-F]{4,64}")
NO_BARE_NAME = re.compile(rf"HEAD|refs/.*|{FULL_SHA.pattern}|.*[~^].*")


async def find_ref(ctx: Context, project: Project, ref: str, mirror: "Mirror | None" = None) -> ResolvedRef | None:
    """Return what a branch, a tag, a sha or HEAD names, with any steps back such as `~2`. None if it names nothing.

    A mirror that was opened with this ref knows its branches and tags, which saves those requests.
    """
    refs, (start, steps) = ctx.ports.refs, split_steps(ref)
    if steps:
        base = await find_ref(ctx, project, start, mirror)
        sha = base and await refs.commit_of(project, base.sha + steps)
        return ResolvedRef(CommitSha(sha), "commit", ref, base.ambiguous_name) if base and sha else None
    branch, tag, sha = await (_in_mirror(refs, project, ref, mirror) if mirror else _on_the_forge(refs, project, ref))
    return ResolvedRef.among(ref, branch=branch, tag=tag) or (
        ResolvedRef(CommitSha(sha), "commit", ref) if sha else None
    )


async def _on_the_forge(refs: Refs, project: Project, ref: str) -> Sequence[str | None]:
    """Return the commits that a ref names as a branch, as a tag, and as anything else."""
    kind, name = split_ref(ref)
    is_bare = not NO_BARE_NAME.fullmatch(ref)
    return await together(
        refs.branch_head(project, name) if is_bare or kind == "branch" else skipped(),
        refs.tag_commit(project, name) if is_bare or kind == "tag" else skipped(),
        refs.commit_of(project, ref) if not kind and (not is_bare or SHA_LIKE.fullmatch(ref)) else skipped(),
    )


async def _in_mirror(refs: Refs, project: Project, ref: str, mirror: "Mirror") -> Sequence[str | None]:
    if ref == "HEAD":
        return None, None, mirror.head
    branch, tag = (mirror.refs.get(prefix + split_ref(ref)[1]) for prefix in PREFIXES.values())
    if ResolvedRef.among(ref, branch=branch, tag=tag):
        return branch, tag, None
    # Only the forge knows whether the project still has a sha.
    known = mirror.confirmed | mirror.refs
    return None, None, known[ref] if ref in known else await refs.commit_of(project, ref)


async def resolve_ref(
    ctx: Context, project: Project, ref: str | None, mirror: "Mirror | None" = None, *, writing: bool = False
) -> ResolvedRef:
    """Return what a ref names, or without one the default branch's head. A write is refused an ambiguous name."""
    found = await find_ref(ctx, project, ref or "HEAD", mirror)
    if found is None:
        is_empty = not mirror.refs if mirror else (await ctx.ports.projects.get_project(project)).empty
        raise no_such_ref(None if is_empty else ref)
    if writing and (name := found.ambiguous_name):
        raise ToolError(
            f"{quoted(name)} is both a branch and a tag, so nothing was written. "
            f"Give refs/heads/{name} or refs/tags/{name}."
        )
    return found


async def read_at(
    ctx: Context, project: Project, ref: str, read: Callable[[str], Awaitable[T]]
) -> tuple[T, str | None]:
    """Read through a route that takes a ref by name. Return the result, and a note if the name is ambiguous."""
    if split_steps(ref)[1]:
        base = await resolve_ref(ctx, project, ref)
        return await read(base.sha), base.note
    if NO_BARE_NAME.fullmatch(ref) or MAYBE_A_SHA.fullmatch(ref):
        return await read(ref), None
    # The name is nearly always unambiguous, so the read does not wait to learn that.
    result, found = await together(read(ref), find_ref(ctx, project, ref))
    return (await read(found.sha), found.note) if found and found.note else (result, None)


async def name_for_a_receipt(ctx: Context, project: Project, ref: str | None) -> str | None:
    """Return the ref that a write starts from, which without one is the default branch."""
    return ref if ref not in (None, "HEAD") else (await ctx.ports.projects.get_project(project)).default_branch
