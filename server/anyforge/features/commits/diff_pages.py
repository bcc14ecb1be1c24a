"""Show a diff as an index of files and then their numbered hunks, in pages that each fit a result."""

import json
from collections.abc import Iterator
from itertools import islice
from typing import Annotated

from msgspec import Struct

from anyforge.engine.context import Context
from anyforge.engine.parameters import PageSize
from anyforge.errors import ToolError
from anyforge.features.commits.file_rows import FileRow, file_row, outline
from anyforge.results import Listing, Paging, Saved, Text, notes, text_or_none
from anyforge.structs import replace
from anyforge.text.byte_budget import ByteBudget
from anyforge.text.diffs import SET_ASIDE, Diff, FileDiff, WantedFiles, bytes_for_numbers, numbered
from anyforge.text.names import nearest, quoted, some_of
from anyforge.text.patches import patch_of

# A generated or deleted file up to this size costs less to show than to ask for.
SMALL_BYTES = 2000
# A row's field names, counts and note.
ROW_BYTES = 220
OUTLINE_BYTES = 4000

# A review or a release needs every file or commit, not the first few.
LongPaging = Annotated[Paging, PageSize(100)]


class DiffPage(Listing[FileRow], kw_only=True):
    head_sha: str | None = None
    base_sha: str | None = None
    later_files: list[str] | None = None
    diff: Text | None


class DiffStyle(Struct, frozen=True):
    # A deleted file with more than this has only its row.
    deleted_bytes: int = SMALL_BYTES
    numbers_removed_lines: bool = True


PLAIN = DiffStyle()


class DiffPiece(Struct, frozen=True):
    file: FileDiff
    size: int
    # None for all of the file's hunks, which are numbered only on the page that is asked for.
    text: str | None = None


def diff_page(
    diff: Diff,
    wanted: WantedFiles,
    paging: Paging,
    budget: ByteBudget,
    head_sha: str | None = None,
    style: DiffStyle = PLAIN,
) -> DiffPage:
    chosen, note = chosen_files(diff, wanted)
    outline_budget = budget.resized(min(OUTLINE_BYTES, budget.bytes // 12))
    budget = budget.resized(budget.bytes - outline_budget.bytes)
    files = [_collapsed(file, wanted, budget, style) for file in chosen]
    # Large files go last, so that they push no other off a page.
    files.sort(key=lambda file: len(file.hunks) > budget.bytes // 4)
    pages = _packed((piece for file in files for piece in _pieces(file, budget, style)), paging.size, budget)
    shown, *later = list(islice(pages, paging.page - 1, paging.page + 1)) or [[]]
    texts = (_whole(piece.file, style) if piece.text is None else piece.text for piece in shown)
    return DiffPage(
        page=paging.page,
        has_next=bool(later),
        total=None if diff.incomplete else len(files),
        note=note,
        items=[file_row(piece.file) for piece in shown],
        head_sha=head_sha,
        later_files=outline(files[len(shown) :], outline_budget) if paging.page == 1 else [],
        diff=text_or_none("\n".join(filter(None, texts))),
    )


async def saved_patch(ctx: Context, diff: Diff, wanted: WantedFiles, note: str | None) -> Saved:
    """Save the wanted files' changes as one patch. One with a gap is refused, since it would apply and be wrong."""
    files, _ = chosen_files(diff, wanted)
    lacking = [file.path for file in files if not file.binary and (file.missing or "\ufffd" in file.hunks)]
    if diff.incomplete or lacking:
        gap = diff.incomplete or f"The exact changes of {some_of(lacking)} are not known."
        raise ToolError(f"This diff cannot be given whole. {gap} Narrow it by path, or use git.")
    return replace(await ctx.save(patch_of(files).encode()), note=note)


def chosen_files(diff: Diff, wanted: WantedFiles) -> tuple[list[FileDiff], str | None]:
    """Return the wanted files, and what the caller must know of the others."""
    selected = [file for file in diff.files if wanted.selects(file)]
    if wanted.paths and not selected:
        raise unchanged(min(wanted.paths), diff)
    files = [file for file in selected if not wanted.excludes(file)]
    excluded = f"exclude left out {len(selected) - len(files)} of {len(selected)} files." if wanted.exclude else None
    return files, notes(diff.incomplete, excluded)


def unchanged(path: str, diff: Diff) -> ToolError:
    known = ", ".join(map(quoted, nearest(path, (file.path for file in diff.files), 3)))
    hint = f"Nearest changed files: {known}." if known else "It changes no files."
    return ToolError(f"{quoted(path)} is not in this diff. {hint} {diff.incomplete or ''}".rstrip())


def _collapsed(file: FileDiff, wanted: WantedFiles, budget: ByteBudget, style: DiffStyle) -> FileDiff:
    size = 0 if wanted.names(file) else len(file.hunks)
    if size > SMALL_BYTES and file.is_generated:
        return replace(file, hunks="", missing=f"generated, {SET_ASIDE}")
    if size > budget.bytes or (file.status == "deleted" and size > style.deleted_bytes):
        return replace(file, hunks="", missing=SET_ASIDE)
    return file


def _heading(file: FileDiff) -> str:
    return f"## {file.path if file.path.isprintable() else json.dumps(file.path, ensure_ascii=False)}\n"


def _whole(file: FileDiff, style: DiffStyle) -> str:
    return _heading(file) + numbered(file.hunks, removed_too=style.numbers_removed_lines) if file.hunks else ""


def _pieces(file: FileDiff, budget: ByteBudget, style: DiffStyle) -> Iterator[DiffPiece]:
    """Yield a file's diff as one piece, or as several if a page cannot hold it."""
    heading = _heading(file)
    frame = ROW_BYTES + budget.size_of(json.dumps([file.path, file.old_path]) + heading)
    size = frame + budget.size_of(file.hunks) + bytes_for_numbers(file.hunks)
    if size <= budget.bytes or not file.hunks:
        yield DiffPiece(file, size)
        return
    lead = ""
    for part in budget.resized(budget.bytes - frame).parts(_whole(file, style).removeprefix(heading)):
        yield DiffPiece(file, frame + budget.size_of(part), heading + lead + part.removesuffix("\n"))
        lead = "" if part.endswith("\n") else "…"


def _packed(pieces: Iterator[DiffPiece], most_files: int, budget: ByteBudget) -> Iterator[list[DiffPiece]]:
    page: list[DiffPiece] = []
    used = 0
    for piece in pieces:
        if page and (used + piece.size > budget.bytes or len(page) == most_files or page[-1].file is piece.file):
            yield page
            page, used = [], 0
        page.append(piece)
        used += piece.size
    if page:
        yield page
