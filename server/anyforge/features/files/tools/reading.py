"""Read files and folders."""

import codecs
import posixpath
import re
from collections.abc import AsyncIterator
from functools import partial
from typing import Annotated

from msgspec import Struct

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect, Tool
from anyforge.engine.parameters import Alias, FileUrls, FromUrl, Keep, PageSize, Prose
from anyforge.errors import NotFound, ToolError, Unsupported
from anyforge.features.files.port.committing import LFS_POINTER
from anyforge.features.files.port.reading import Blob, EntryType, FolderEntry, type_of_mode
from anyforge.features.refs.names import Ref
from anyforge.features.refs.port.refs import CommitSha, split_ref
from anyforge.features.refs.resolving import resolve_ref
from anyforge.results import Listing, Paging, Project, Result, Saved, Text, notes, page_of
from anyforge.text.byte_budget import ByteBudget
from anyforge.text.encodings import BOM, PROBE_BYTES, encoding_of
from anyforge.text.globs import Glob
from anyforge.text.lines import LineRange, LineSlicer
from anyforge.text.names import nearest, quoted

PATHS_A_READ = 50
FOLDER_PAGE = 100
TOKEN_DIGITS = 12
# Kept free for each file's fields, besides its path.
FIELDS_OF_A_FILE = 250
LFS_SIZE = re.compile(rb"\nsize ([0-9]{1,18})")
LINK_TARGET = re.compile(rb"[^\n\0]{1,4096}")

get_file_content = Tool("get_file_content", "code", features=("code",))


class FileText(Result, kw_only=True):
    path: str
    last_commit_sha: str | None = None
    # The media type.
    binary: str | None = None
    size: int | None = None
    # The content is then the link's target.
    symlink: bool | None = None
    lfs: bool | None = None
    # Set unless the file is UTF-8.
    encoding: str | None = None
    total_lines: int | None = None
    start_line: int | None = None
    end_line: int | None = None
    next: str | None = None
    note: str | None = None
    error: str | None = None
    content: Text | None = None


class FileTexts(Result, kw_only=True):
    note: str | None = None
    items: list[FileText]


class PathMatch(Result):
    path: str
    # None for a plain file.
    type: EntryType | None


class FilesAt(Struct, frozen=True):
    """Name the project and commit that files are read from."""

    project: Project
    # None is the default branch.
    commit: CommitSha | None
    # How errors name that commit.
    named: str
    note: str | None = None


class FileRead(Struct, frozen=True):
    """Hold a file whose share of the result is not settled yet."""

    shown: FileText
    slicer: LineSlicer | None = None

    def size(self, budget: ByteBudget) -> int:
        return budget.size_of(self.slicer.finish().text) if self.slicer else 0

    def within(self, budget: ByteBudget) -> FileText:
        shown = self.shown
        if self.slicer:
            excerpt = self.slicer.finish(budget)
            shown.total_lines, shown.start_line = excerpt.total_lines, excerpt.start_line
            shown.end_line, shown.next, shown.content = excerpt.end_line, excerpt.next, Text(excerpt.text)
            if "\ufffd" in excerpt.text and not shown.encoding:
                shown.note = "Bytes that are not UTF-8 read as U+FFFD. old_text edits keep them."
        return shown


@get_file_content.action(
    Effect.READ, replaces="GET P/(repository/(tree|files/*(/raw)?)|contents(/*)?|raw/*|git/trees/*)", serves_bytes=True
)
async def get(
    ctx: Context,
    project: Project,
    lines: LineRange,
    paging: Annotated[Paging, PageSize(FOLDER_PAGE, clamps=True)],
    path: Annotated[Prose, FromUrl("file", "path"), Alias("file_path"), Alias("filepath")] = "",
    paths: Annotated[list[str], Keep.SPACES, FileUrls()] | None = None,
    ref: Annotated[Ref, FromUrl("release", "tag"), Alias("branch")] | None = None,
    glob: Annotated[str, Alias("pattern")] | None = None,
) -> FileText | FileTexts | Listing[FolderEntry] | Listing[PathMatch] | Saved:
    """Read a file or list a folder (path; root if omitted), or several files (paths). glob lists matching paths at any
    depth under path (** is all)."""
    if glob and (paths or lines != LineRange()):
        raise ToolError("glob lists paths, so it takes neither paths nor lines. Read the files in a second call.")
    try:
        at = await resolve_ref(ctx, project, ref) if ref else None
    except NotFound as error:
        if "/" not in split_ref(ref or "")[1]:
            raise
        # Beside another path, a file's URL can only be read as one long ref.
        raise NotFound(
            f"{error} If projectId is the URL of another path, give the project's own path instead."
        ) from None
    place = FilesAt(project, at.sha, quoted(at.name), at.note) if at else FilesAt(project, None, "the default branch")
    found: FileText | FileTexts | Listing[FolderEntry] | Listing[PathMatch] | Saved
    if ctx.raw_output:
        if glob or paths or not path:
            raise ToolError("Bytes are one file's. Give its path, and neither paths nor glob.")
        found = await _saved(ctx, place, path)
    elif glob:
        found = await _matching(ctx, place, path, glob, paging)
    elif paths:
        _no_pages(paging)
        found = await _several(ctx, place, [path, *paths] if path else paths, lines)
    else:
        found = await _one(ctx, place, path, lines, paging)
    found.note = notes(place.note, found.note)
    return found


async def _one(
    ctx: Context, place: FilesAt, typed: str, lines: LineRange, paging: Paging
) -> FileText | Listing[FolderEntry]:
    path = await ctx.ports.files.exact_path(place.project, typed, place.commit)
    as_a_folder = partial(ctx.ports.files.list_folder, place.project, path, place.commit, paging)
    if not path or typed.endswith("/"):
        read, listing = None, await as_a_folder()
    elif place.commit and "." not in posixpath.basename(path):
        # Probably a folder, and the ref has taken one round trip already.
        read, listing = await together(_read(ctx, place, path, lines), as_a_folder())
    else:
        read = await _read(ctx, place, path, lines)
        listing = None if read else await as_a_folder()
    if read:
        _no_pages(paging)
        return read.within(ctx.budget)
    if listing is None:
        raise await _missing(ctx, place, [path])
    if lines != LineRange():
        raise ToolError(f"{quoted(path or '/')} is a folder, which has no lines. Use page.")
    return listing


async def _saved(ctx: Context, place: FilesAt, typed: str) -> Saved:
    """Save a file's bytes, or for a Git LFS pointer those of the file that it stands for."""
    files = ctx.ports.files
    path = await files.exact_path(place.project, typed, place.commit)
    async with files.open(place.project, path, place.commit) as blob:
        opening = await _opening(blob) if blob else b""
        if blob and not (opening.startswith(LFS_POINTER) and LFS_SIZE.search(opening)):
            return await ctx.save(_rejoined(opening, blob))
    if not blob:
        if await files.list_folder(place.project, path, place.commit, Paging(1, 1)):
            raise ToolError(f"{quoted(typed)} is a folder, which has no bytes of its own.")
        raise await _missing(ctx, place, [path])
    async with files.open_lfs(place.project, path, place.commit) as content:
        if content and not (opening := await _opening(content)).startswith(LFS_POINTER):
            return await ctx.save(_rejoined(opening, content))
    raise NotFound(f"{quoted(path)} is a Git LFS pointer. The forge does not have the file that it stands for.")


async def _matching(ctx: Context, place: FilesAt, typed: str, pattern: str, paging: Paging) -> Listing[PathMatch]:
    glob = Glob(pattern)
    folder = await ctx.ports.files.exact_path(place.project, typed, place.commit)
    async with ctx.ports.mirrors.open(place.project) as mirror:
        commit = place.commit or mirror.head
        entries = await mirror.tree(commit, folder) if commit else []
    if not entries:
        raise await _missing(ctx, place, [folder])
    if entries[0].path == folder:
        raise ToolError(f"{quoted(folder)} is no folder. With glob, path is the folder to look in.")
    # People write the pattern from the folder, or from the top.
    found = [
        PathMatch(entry.path, None if entry.is_file else type_of_mode(entry.mode))
        for entry in entries
        if glob.matches(entry.path) or (folder and glob.matches(entry.path[len(folder) + 1 :]))
    ]
    listing = page_of(found, paging)
    listing.note = None if found else f"None of {len(entries):,} paths matches. Commas separate several globs."
    return listing


def _no_pages(paging: Paging) -> None:
    """Refuse a later page of a file. A file is all of its first page, whatever the page's size."""
    if paging.page > 1 or paging.cursor:
        raise ToolError("page is for folders. Read on in a file with start_line.")


async def _missing(ctx: Context, place: FilesAt, paths: list[str]) -> NotFound:
    folder, name = posixpath.split(paths[0])
    beside = await ctx.ports.files.list_folder(place.project, folder, place.commit, Paging(1, FOLDER_PAGE))
    if beside is None and place.commit is None:
        # This says so if the repository is empty.
        await resolve_ref(ctx, place.project, None)
    types = {entry.name: entry.type for entry in beside.items} if beside else {}
    if types.get(name) == "submodule":
        return NotFound(f"{quoted(paths[0])} is a submodule, whose files are in the project that .gitmodules names.")
    hint = f"Nearest: {', '.join(map(quoted, nearest(name, types, 3)))}." if types else "There is no such folder."
    if "*" in paths[0]:
        hint = "Give a pattern as glob."
    return NotFound(f"{', '.join(map(quoted, paths))} not found on {place.named}. {hint} {place.note or ''}".rstrip())


async def _read(ctx: Context, place: FilesAt, path: str, lines: LineRange) -> FileRead | None:
    files, where = ctx.ports.files, (place.project, path, place.commit)
    async with files.open(*where) as blob:
        if blob is None:
            return None
        shown = FileText(path=path, last_commit_sha=blob.sha and blob.sha[:TOKEN_DIGITS])
        opening = await _opening(blob)
        size = LFS_SIZE.search(opening) if opening.startswith(LFS_POINTER) else None
        read = await _shown(shown, blob, opening, LineRange() if size else lines, ctx.budget, blob.size)
    if size:
        stored = FileText(path=path, last_commit_sha=shown.last_commit_sha, lfs=True)
        async with files.open_lfs(*where) as content:
            if content and not (opening := await _opening(content)).startswith(LFS_POINTER):
                return await _shown(stored, content, opening, lines, ctx.budget, int(size[1]))
        shown.note = "This is a Git LFS pointer. The forge does not have the file that it stands for."
    elif blob.is_symlink or (
        blob.is_symlink is None and LINK_TARGET.fullmatch(opening) and await files.is_symlink(*where)
    ):
        shown.symlink, shown.note = True, "The content is the link's target, relative to its folder."
    return read


async def _opening(blob: Blob) -> bytes:
    opening = b""
    async for chunk in blob.chunks:
        opening += chunk
        if len(opening) >= PROBE_BYTES:
            break
    return opening


async def _rejoined(opening: bytes, blob: Blob) -> AsyncIterator[bytes]:
    yield opening
    async for chunk in blob.chunks:
        yield chunk


async def _shown(
    shown: FileText, blob: Blob, opening: bytes, lines: LineRange, budget: ByteBudget, size: int | None
) -> FileRead:
    if not (encoding := encoding_of(opening)):
        import mimetypes

        shown.binary = mimetypes.guess_type(shown.path)[0] or "application/octet-stream"
        shown.size = size or len(opening) + sum([len(chunk) async for chunk in blob.chunks])
        return FileRead(shown)
    shown.encoding = None if encoding == "utf-8" else encoding
    slicer, decoder = LineSlicer(lines, budget), codecs.getincrementaldecoder(encoding)("replace")
    # `encoding` stands for the mark, which would be reported as an invisible character.
    slicer.feed(decoder.decode(opening).removeprefix(BOM if shown.encoding else ""))
    async for chunk in blob.chunks:
        slicer.feed(decoder.decode(chunk))
    slicer.feed(decoder.decode(b"", final=True))
    return FileRead(shown, slicer)


async def _several(ctx: Context, place: FilesAt, typed: list[str], lines: LineRange) -> FileTexts:
    files = ctx.ports.files
    if len(set(typed)) > PATHS_A_READ:
        raise ToolError(f"paths takes at most {PATHS_A_READ} files. Read the rest in another call.")
    exact = await together(*(files.exact_path(place.project, path, place.commit) for path in dict.fromkeys(typed)))
    paths = list(dict.fromkeys(exact))
    absent = []

    async def read(path: str) -> tuple[int, FileRead]:
        try:
            found = await _read(ctx, place, path, lines) if path else None
        except Unsupported as refusal:
            return 0, FileRead(FileText(path=path, error=str(refusal)))
        if found:
            try:
                return found.size(ctx.budget), found
            except ToolError as outside_the_file:
                return 0, FileRead(FileText(path=path, error=str(outside_the_file)))
        if await files.list_folder(place.project, path, place.commit, Paging(1, 1)):
            return 0, FileRead(FileText(path=path or "/", error="This is a folder. List it with path."))
        absent.append(path)
        return 0, FileRead(FileText(path=path, error="Not found."))

    reads = await together(*map(read, paths))
    if len(absent) == len(paths):
        raise await _missing(ctx, place, paths)
    left = ctx.budget.bytes - sum(FIELDS_OF_A_FILE + ctx.budget.size_of(path) for path in paths)
    # Small files are shown whole, and the large ones share what remains.
    for waiting, (size, file) in zip(range(len(reads), 0, -1), sorted(reads, key=lambda r: r[0]), strict=True):
        share = left // waiting
        if file.within(ctx.budget.resized(share)).next:
            # Without its token, a read that was cut to make room cannot be written back.
            file.shown.last_commit_sha = None
        left -= min(size, share)
    return FileTexts(items=[file.shown for _, file in reads])
