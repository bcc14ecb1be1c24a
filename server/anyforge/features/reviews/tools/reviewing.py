"""Review a merge request."""

from dataclasses import dataclass
from typing import Annotated

from anyforge.concurrency import in_thread, together
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect
from anyforge.engine.parameters import Alias, Does, MergeRequestNumber, Needs, Prose
from anyforge.errors import ToolError
from anyforge.features.commits.diff_pages import unchanged
from anyforge.features.merge_requests.tools.editing import manage_merge_request
from anyforge.features.reviews.current_diff import current_diff
from anyforge.features.reviews.port import DiffVersion, PlacedComment, Review, Verdict
from anyforge.features.tickets.port import of_ticket
from anyforge.forges.capabilities import COMMENT_ON_FILES, DRAFT_REVIEWS
from anyforge.results import Project, Result, notes
from anyforge.text.diffs import Diff, FileDiff, Line, Side, WantedFiles, lines_of, normalize_path, spans
from anyforge.text.edits import same_sha
from anyforge.text.names import quoted

INLINE_COMMENTS = 100
# GitLab applies a longer suggestion to only some of its lines.
SUGGESTED_LINES = 100
FAULTS_SHOWN = 5
CHECK = "browse_merge_requests threads"
PENDING = "It is pending: the token's user reads and publishes it on the merge request's page. threads omits it."

CommentText = Annotated[Prose, Alias("body")]


@dataclass(frozen=True)
class InlineComment:
    path: Annotated[str, Alias("file_path")]
    line: Annotated[int, Alias("end_line"), "none: the file"] | None = None
    body: Annotated[Prose, Alias("comment")] = ""
    side: Side = "new"
    start_line: int | None = None
    suggestion: Annotated[Prose, "replaces the lines"] | None = None
    clear: Annotated[bool, "suggests deleting them"] = False

    @property
    def replacement(self) -> str | None:
        return "" if self.clear else self.suggestion


class Reviewed(Result, kw_only=True):
    verdict: Verdict | None
    draft: bool | None
    comments: int
    head_sha: str
    url: str | None
    note: str | None


@manage_merge_request.action(Effect.DESTRUCTIVE, check=CHECK, replaces="POST MR/*/(approve|discussions|reviews)")
async def review(
    ctx: Context,
    project: Project,
    number: MergeRequestNumber,
    verdict: Annotated[Verdict, Alias("event"), Does("approve", ("approve",))] = "comment",
    comment: CommentText = "",
    comments: list[InlineComment] | None = None,
    sha: Annotated[str, Alias("head_sha")] | None = None,
    draft: Annotated[bool, Needs(DRAFT_REVIEWS)] = False,
) -> Reviewed:
    """verdict, comment (summary), comments (inline; line as diff shows it, side old for a removed line);
    optional sha (diff's head_sha) refuses a newer push"""
    reviews, comments = ctx.ports.reviews, comments or []
    if verdict != "approve" and not comment and not comments:
        raise ToolError(f"The verdict {verdict} needs comment or comments, to say why.")
    if draft and verdict != "comment":
        raise ToolError("A draft holds no verdict: the person who publishes it gives one. Leave verdict or draft out.")
    if len(comments) > INLINE_COMMENTS:
        raise ToolError(f"A review takes at most {INLINE_COMMENTS} comments. Send the rest in another.")
    if not all(inline.line for inline in comments):
        await ctx.connection.require(COMMENT_ON_FILES)

    async def changes_commented_on() -> tuple[DiffVersion, Diff]:
        if comments:
            return await current_diff(ctx, project, number, WantedFiles(*(inline.path for inline in comments)))
        return await reviews.current_version(project, number), Diff()

    (version, changes), plan = await of_ticket(
        project,
        number,
        together(changes_commented_on(), reviews.check_review(project, number, verdict, is_draft=draft)),
    )
    if sha and not same_sha(sha, version.head):
        raise ToolError("The merge request's head is no longer that sha, so nothing was posted. Read its diff again.")
    if verdict != "comment" and not version.is_open:
        raise ToolError("It is merged or closed, so it takes only the verdict comment. Nothing was posted.")
    if verdict == "approve":
        ctx.permissions.does("approve", f"approves the head {version.head}")
    placed = await in_thread(_placed, comments, changes)
    posted = await reviews.post_review(project, number, Review(version, verdict, comment, placed, plan, draft))
    return Reviewed(
        verdict=None if draft else verdict,
        draft=draft or None,
        comments=len(placed),
        head_sha=version.head,
        url=posted.url,
        note=notes(PENDING if draft else None, posted.note),
    )


def _placed(comments: list[InlineComment], changes: Diff) -> list[PlacedComment]:
    """Place each comment on its diff lines, or refuse them all. Forgejo accepts any line, and GitLab fails halfway."""
    placed, faults = [], []
    shown: dict[tuple[str, Side], dict[int, tuple[FileDiff, Line]]] = {}
    for index, comment in enumerate(comments):
        path, side = normalize_path(comment.path), comment.side
        # A file that became a link is two entries. A renamed one answers to its old path too.
        files = [f for f in changes.files if f.path == path] or [f for f in changes.files if f.old_path == path]
        if (path, side) not in shown:
            shown[path, side] = {n: (f, line) for f in files for line in lines_of(f.hunks) if (n := line.on(side))}
        lines, last = shown[path, side], comment.line
        numbers = range(comment.start_line or last, last + 1) if last else range(0)
        if not files:
            faults.append(f"comments[{index}]: {unchanged(path, changes)}")
        elif fault := _fault_in(comment, numbers) or _fault_in_place(comment, numbers, files, lines):
            faults.append(f"comments[{index}]: {fault}")
        else:
            chosen = [lines[number][1] for number in numbers]
            file = lines[last][0] if last else files[-1]
            placed.append(PlacedComment(file, side, chosen, comment.body, comment.replacement))
    if faults:
        advice = f"Nothing was posted. Correct the {len(faults)} below, or move that text to comment."
        raise ToolError("\n".join([advice, *(fault.rstrip() for fault in faults[:FAULTS_SHOWN])]))
    return placed


def _fault_in(comment: InlineComment, numbers: range) -> str | None:
    suggests = comment.replacement is not None
    if comment.suggestion and comment.clear:
        return "suggestion and clear contradict each other. Give one."
    if not comment.body and not suggests:
        return "it needs body, suggestion, or clear to suggest deleting the lines."
    if not comment.line:
        return "start_line, suggestion and clear need line." if comment.start_line or suggests else None
    if not numbers:
        return "start_line is after line, which is the last of its lines."
    if suggests and comment.side == "old":
        return "a suggestion replaces lines of the new side."
    if suggests and numbers[SUGGESTED_LINES:]:
        return f"a suggestion replaces at most {SUGGESTED_LINES} lines."
    return None


def _fault_in_place(
    comment: InlineComment, numbers: range, files: list[FileDiff], shown: dict[int, tuple[FileDiff, Line]]
) -> str | None:
    path, side = quoted(normalize_path(comment.path)), comment.side
    if not all(file.takes_comments for file in files):
        return f"{path} is past GitLab's diff limits, and takes none inline."
    if not (absent := next((number for number in numbers if number not in shown), None)):
        return None
    fault = f"{side} line {absent} of {path} is not in the diff. Its {side} lines there: {spans(shown)}."
    if side == "new" and any(line.old == absent and not line.new for file in files for line in lines_of(file.hunks)):
        fault += " The removed line of that number takes side old."
    return f"{fault} {files[0].missing or ''}"
