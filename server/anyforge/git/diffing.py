"""Read what differs between two commits, without fetching large files only to pass them over."""

import re
import zlib
from collections.abc import Callable, Iterable, Sequence

from anyforge import limits
from anyforge.cache import write_atomically
from anyforge.git.program import CHUNK_BYTES, PLACEHOLDERS
from anyforge.git.store import cannot_write
from anyforge.git.trees import RAW, TreeChange, Trees, blobs_of, change_from, fields_of
from anyforge.text.diffs import SET_ASIDE, Diff, FileDiff, Status, WantedFiles
from anyforge.text.git_diffs import DiffReader

STATUSES: dict[str, Status] = {"A": "added", "D": "deleted", "R": "renamed"}
# As many as fit on a command line.
NAMED_PATHS = 200
ANY_FILE_BYTES = limits.MB
# Git itself takes a larger file for binary.
TEXT_FILE_BYTES = 32 * limits.MB
TOO_LARGE = {ANY_FILE_BYTES: "over 1 MB; read it by path", TEXT_FILE_BYTES: "over 32 MB, so not compared"}
BINARY_NAME = re.compile(
    r"\.(a?png|jpe?g|gif|webp|avif|heic|bmp|tiff?|ico|psd|exr|mp[34]|m4[av]|mov|avi|mkv|webm|wav|flac|ogg|ttf|otf|woff2?"
    r"|zip|t?gz|bz2|xz|zst|7z|rar|tar|[jwa]ar|whl|apk|deb|rpm|dmg|iso|img|pdf|docx?|xlsx?|pptx?|exe|dll|so|dylib|a|o|lib"
    r"|wasm|bin|dat|db|sqlite3?|parquet|h5|np[yz]|pkl|pth?|ckpt|onnx|safetensors|gguf|fbx|blend|glb|uasset)$",
    re.IGNORECASE,
)


def may_be_text(path: str) -> bool:
    return not BINARY_NAME.search(path)


def placeholder_for(sha: str) -> bytes:
    return f"\0{sha}".encode()


class Diffing(Trees):
    async def diff(self, old: str, new: str, wanted: WantedFiles | None = None) -> Diff:
        """Return the diff straight from `old` to `new`. Every file is listed, and the wanted ones have their hunks."""
        wanted = wanted or WantedFiles()
        changes = await self.changes(old, new)
        paths, unread = await self._fetch_wanted(old, new, changes, wanted)
        reader = DiffReader(wanted)
        if any(not wanted.paths or wanted.holds(change.path) for change in changes):
            async with self.stream("diff-tree", "-p", "-M", old, new, paths=paths) as output:
                while chunk := await output.read(CHUNK_BYTES):
                    reader.feed(chunk)
        files = reader.finish().files
        listed = {path for file in files for path in (file.path, file.old_path)}
        others = [_described(change) for change in changes if change.path not in listed]
        for file in others:
            file.missing = SET_ASIDE
        return Diff(_marked(files, unread) + others)

    async def diffstat(self, old: str, new: str, wanted: WantedFiles | None = None) -> Diff:
        """Return the changed files that are wanted, with their counts of lines and no hunks."""
        wanted = wanted or WantedFiles()
        paths, unread = await self._fetch_wanted(old, new, await self.changes(old, new), wanted)
        fields = fields_of(await self.run("diff-tree", *RAW, "--numstat", "-M", old, new, paths=paths))
        files: dict[str, FileDiff] = {}
        for line in fields:
            if line.startswith(":"):
                file = _described(change_from(line, fields))
                files[file.path] = file
                continue
            added, removed, path = line.split("\t", 2)
            file = files[path or [next(fields), next(fields)][1]]
            if added == "-":
                file.binary = True
            else:
                file.added, file.removed = int(added), int(removed)
        return Diff(_marked(list(filter(wanted.selects, files.values())), unread))

    async def _fetch_wanted(
        self, old: str, new: str, changes: Sequence[TreeChange], wanted: WantedFiles
    ) -> tuple[list[str], dict[str, str]]:
        """Fetch what a diff of the wanted files reads. Return the paths to give git, and the large files' notes."""
        paths = sorted(wanted.paths)
        read = [change for change in changes if not paths or wanted.holds(change.path)]
        # The other end of a rename may lie anywhere.
        ends = [change for change in changes if change.status in "AD"]
        may_be_renamed = paths and any(c.status in "AD" for c in read) and len({c.status for c in ends}) == 2

        def is_worth_more(path: str) -> bool:
            return path in wanted.paths or may_be_text(path)

        unread = await self.fetch_for_diff([*read, *(ends if may_be_renamed else [])], (old, new), is_worth_more)
        if may_be_renamed:
            renames = [(one.old_path, one.path) for one in await self.renames(old, new)]
            paths += [path for pair in renames if any(map(wanted.holds, pair)) for path in pair]
            if len(paths) > NAMED_PATHS:
                paths, unread = [], await self.fetch_for_diff(changes, (old, new), is_worth_more)
        return paths, unread

    async def renames(self, old: str, new: str, paths: Iterable[str] = ()) -> list[TreeChange]:
        """List the renames, with exact names. Give the added and deleted files to `fetch_for_diff` first."""
        output = await self.run("diff-tree", *RAW, "-M", "--diff-filter=R", old, new, paths=paths)
        fields = fields_of(output, exact=True)
        return [change_from(line, fields) for line in fields]

    async def fetch_for_diff(
        self, changes: Sequence[TreeChange], within: Sequence[str], is_worth_more: Callable[[str], bool]
    ) -> dict[str, str]:
        """Fetch the files of these changes, put placeholders for the large ones, and return a note for each of those.

        `is_worth_more` tells by its path which file gets the higher limit.
        """
        held = await self.fetch_small_blobs(blobs_of(changes), ANY_FILE_BYTES, within=within)
        large = [change for change in changes if not all(sha in held for sha in change.blobs)]
        if second := [change for change in large if is_worth_more(change.path)]:
            held |= await self.fetch_small_blobs(blobs_of(second), TEXT_FILE_BYTES, within=within)
        self._put_placeholders(sha for sha in blobs_of(large) if sha not in held)
        return {
            change.path: TOO_LARGE[TEXT_FILE_BYTES if is_worth_more(change.path) else ANY_FILE_BYTES]
            for change in large
            if not all(sha in held for sha in change.blobs)
        }

    def _put_placeholders(self, shas: Iterable[str]) -> None:
        """Let a diff, a blame or a merge read each of these files as a few binary bytes, unless the real one is here.

        Git has no way to pass over a missing file, even one that it only weighs as the source of a rename.
        """
        try:
            for sha in shas:
                if not (file := self._folder / PLACEHOLDERS / sha[:2] / sha[2:]).exists():
                    file.parent.mkdir(parents=True, exist_ok=True)
                    data = placeholder_for(sha)
                    write_atomically(file, zlib.compress(b"blob %d\0%s" % (len(data), data)))
        except OSError as error:
            raise cannot_write(error.strerror) from None


def _marked(files: list[FileDiff], unread: dict[str, str]) -> list[FileDiff]:
    """Replace what git said of a placeholder."""
    for file in files:
        if note := unread.get(file.path) or unread.get(file.old_path):
            file.added, file.removed, file.hunks, file.binary, file.missing = None, None, "", False, note
    return files


def _described(change: TreeChange) -> FileDiff:
    modes = None if change.status == "A" else change.old_mode, None if change.status == "D" else change.new_mode
    status = STATUSES.get(change.status, "modified")
    return FileDiff(path=change.path, old_path=change.old_path, status=status, modes=modes)
