"""Apply a review's suggestions in one commit."""

from itertools import pairwise
from typing import Annotated

from msgspec import Struct

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect
from anyforge.engine.parameters import Alias, MergeRequestNumber, Prose
from anyforge.engine.strangers.authors import Authors
from anyforge.errors import ToolError
from anyforge.features.files.edits import FileEdit
from anyforge.features.files.port.committing import LFS_POINTER, CommitBase
from anyforge.features.files.tools.committing import commit_edits
from anyforge.features.merge_requests.tools import source_branch
from anyforge.features.merge_requests.tools.editing import manage_merge_request
from anyforge.features.refs.port.refs import CommitSha
from anyforge.features.reviews.line_tracking import FILE_BYTES, places_of
from anyforge.features.reviews.port import Suggestion, Thread
from anyforge.features.reviews.suggestions import is_applied, suggestions_in, with_lines_replaced
from anyforge.features.reviews.tools.threads import thread_named
from anyforge.features.tickets.port import of_ticket
from anyforge.features.tickets.reading import existing
from anyforge.forges.capabilities import COUNT_SUGGESTIONS_FROM_ONE_LINE, RESOLVE_THREADS
from anyforge.results import Project, Result, notes
from anyforge.structs import replace
from anyforge.text.names import some_of
from anyforge.text.shas import blob_sha

NAMED_THREADS = 10


class SuggestionsApplied(Result, kw_only=True):
    sha: str | None
    branch: str
    # The threads' ids.
    applied: list[str]
    suggested_by: list[str]
    resolved: bool
    note: str | None


class _Offer(Struct, frozen=True):
    thread: Thread
    author: str
    suggestion: Suggestion


class _Placed(Struct, frozen=True):
    offer: _Offer
    path: str
    first: int
    last: int


@manage_merge_request.action(
    Effect.DESTRUCTIVE, check="browse_merge_requests commits", replaces="PUT /suggestions/(batch_apply|*/apply)"
)
async def apply_suggestions(
    ctx: Context,
    project: Project,
    number: MergeRequestNumber,
    thread_ids: list[str] | None = None,
    message: Annotated[Prose, Alias("commit_message")] | None = None,
) -> SuggestionsApplied:
    """of thread_ids, or all open"""
    request, threads = await together(
        existing(ctx.ports.merge_requests, project, number),
        of_ticket(project, number, ctx.ports.reviews.threads(project, number)),
    )
    if request.state != "open" or not (head := await source_branch.tip_of(ctx, project, request)):
        raise ToolError(f"Merge request {number} is not open, or has no branch to commit to.")
    named = {thread.id: thread for thread in (thread_named(threads, number, name) for name in thread_ids or ())}
    skipped: dict[str, str] = {}
    chosen = list(named.values()) or [each for each in threads if not each.resolved]
    offers = await _offers(ctx, request.project or project, chosen, set(thread_ids or ()), skipped)
    holder, branch = request.fork or project, request.source_branch
    texts = await _texts(ctx, holder, head, {offer.thread.path or "" for offer in offers})
    placed = await _placed(ctx, project, number, head, offers, texts, skipped)
    applied = [each.offer.thread.id or "" for each in placed]
    skipped |= {name or "": "it has no suggestion to take" for name in named if name not in (*applied, *skipped)}
    reasons = some_of([f"{name} ({why})" for name, why in skipped.items()], NAMED_THREADS)
    if not placed or named.keys() - set(applied):
        raise ToolError(
            f"Nothing was committed. Cannot apply {reasons}." if skipped else "No open thread has a suggestion."
        )
    await ctx.permissions.writes_branch(holder, branch)
    message = message or f"Apply {len(placed)} suggestion{'s' * (len(placed) > 1)} from the review"
    with ctx.journal.step("suggestions committed"):
        base = CommitBase(branch, head, branch)
        made = await commit_edits(ctx, holder, base, message, _edits(placed, texts, head), overwrite=True)
    if resolves := await ctx.connection.can(RESOLVE_THREADS):
        for thread in (each.offer.thread for each in placed if each.offer.thread.resolved is False):
            with ctx.journal.step(f"thread {thread.id} resolved"):
                await ctx.ports.reviews.set_resolved(project, number, thread, resolved=True)
    return SuggestionsApplied(
        sha=made.sha,
        branch=branch,
        applied=applied,
        suggested_by=sorted({each.offer.author for each in placed}),
        resolved=resolves,
        note=notes(reasons and f"Not applied: {reasons}.", None if resolves else "This forge cannot resolve threads."),
    )


async def _offers(
    ctx: Context, project: str, threads: list[Thread], names: set[str], skipped: dict[str, str]
) -> list[_Offer]:
    """Return one suggestion for each thread: that of a reply that is named, or else the latest.

    Anybody can add code to a public thread after the caller has read it. So an outsider's suggestion counts only if
    its own comment is named, and a thread's id names its first comment.
    """
    offers, authors = [], Authors(ctx.connection)
    from_last_line = await ctx.connection.can(COUNT_SUGGESTIONS_FROM_ONE_LINE)
    for thread in threads:
        if not thread.anchor or thread.anchor.side != "new":
            continue
        name, first = thread.id or "", thread.comments[0]
        replies = [comment for comment in thread.comments[1:] if str(comment.id) in names]
        for comment in reversed(replies or thread.comments):
            written = suggestions_in(comment.body, thread.anchor, counts_from_last_line=from_last_line)
            if not (found := list(thread.suggestions.get(comment.id, written))):
                continue
            author, is_named = comment.author or "", bool(replies or (names and comment is first))
            if not is_named and await authors.is_outsider(project, author):
                own_name = name if comment is first else str(comment.id)
                skipped[own_name] = f"{author} has no write access, so read it, then name it in thread_ids"
                continue
            if len(found) == 1:
                offers.append(_Offer(thread, author, found[0]))
            else:
                skipped[name] = "it offers several"
            break
    return offers


async def _texts(ctx: Context, project: Project, head: str, paths: set[str]) -> dict[str, str]:
    """Return those of these files that are UTF-8 text, and small enough for their lines to be followed."""
    found = await together(*(ctx.ports.files.read_start(project, path, CommitSha(head), FILE_BYTES) for path in paths))
    return {
        path: text
        for path, data in zip(paths, found, strict=True)
        if data and len(data) < FILE_BYTES and b"\0" not in data and not data.startswith(LFS_POINTER)
        if (text := data.decode(errors="ignore")).encode() == data
    }


async def _placed(
    ctx: Context,
    project: Project,
    number: int,
    head: str,
    offers: list[_Offer],
    texts: dict[str, str],
    skipped: dict[str, str],
) -> list[_Placed]:
    """Find where each suggestion's lines are now, in their files' order. Name the unusable ones in `skipped`."""
    spans = [replace(offer.thread, anchor=offer.suggestion.anchor) for offer in offers]
    placed = []
    for offer, place in zip(offers, await places_of(ctx, project, number, head, spans), strict=True):
        name, path, anchor = offer.thread.id or "", offer.thread.path or "", offer.suggestion.anchor
        if path not in texts:
            skipped[name] = "its file is gone, very large or not UTF-8 text"
        elif not place.first or not place.last or len(place.code) != anchor.last - anchor.first + 1:
            skipped[name] = "its lines have changed"
        elif place.last > texts[path].removesuffix("\n").count("\n") + 1:
            skipped[name] = "it reaches past the end of the file"
        elif is_applied(texts[path], place.first, place.last, offer.suggestion.lines):
            skipped[name] = "it is applied already"
        # GitLab moves a thread to the new head for as long as its last line stays, whatever became of the others.
        elif offer.suggestion.replaced not in (None, place.code):
            skipped[name] = "its lines have changed"
        else:
            placed.append(_Placed(offer, path, place.first, place.last))
    placed.sort(key=lambda each: (each.path, each.first))
    for one, other in pairwise(placed):
        if one.path == other.path and other.first <= one.last:
            raise ToolError(
                f"The suggestions of {one.offer.thread.id} and {other.offer.thread.id} change the same lines, so "
                "nothing was committed. Choose between them with thread_ids."
            )
    return placed


def _edits(placed: list[_Placed], texts: dict[str, str], head: str) -> list[FileEdit]:
    edited, algorithm = dict[str, str](), "sha256" if len(head) == 64 else "sha1"
    # From the bottom up, so that each one's numbers still hold.
    for each in reversed(placed):
        text = edited.get(each.path, texts[each.path])
        edited[each.path] = with_lines_replaced(text, each.first, each.last, each.offer.suggestion.lines)
    return [
        FileEdit("update", path, content=text, last_commit_sha=blob_sha(texts[path].encode(), algorithm=algorithm))
        for path, text in edited.items()
    ]
