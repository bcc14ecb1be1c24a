"""Give git the rules of a commit's .gitattributes files, which it reads by itself only in a checkout."""

import hashlib
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePosixPath
from posixpath import dirname

from anyforge.cache import write_atomically
from anyforge.concurrency import in_thread, together
from anyforge.git.diffing import NAMED_PATHS
from anyforge.git.history import History
from anyforge.git.store import cannot_write
from anyforge.git.trees import batches, fields_of

NAME = ".gitattributes"
# A pattern, in quotes or bare, and its attributes. Only the top file may define a macro, and none may negate.
RULE = re.compile(rb'^[ \t]*(?![#!]|"!|\[attr\])(?:"((?:[^"\\\n]|\\.)*)"|(\S+))(.*)', re.MULTILINE)


class Attributes(History):
    async def kept_in_lfs(self, commit: str, paths: Sequence[str]) -> list[str]:
        """Return those of these paths that the commit's rules put in Git LFS."""
        if not (rules := await self._rules_for(commit, paths)):
            return []
        stdin = "".join(f"{path}\0" for path in paths).encode()
        settings = [self._setting_for(rules)]
        output = await self.run("check-attr", "--stdin", "-z", "filter", stdin=stdin, settings=settings)
        fields = list(fields_of(output))
        return [path for path, value in zip(fields[::3], fields[2::3], strict=True) if value == "lfs"]

    async def _rules_for(self, commit: str, paths: Iterable[str]) -> bytes:
        """Return the rules of every folder above these paths, as one file at the top would have them."""
        if not (wanted := await in_thread(_files_above, paths)):
            return b""
        found: dict[str, str] = {}
        named = wanted if len(wanted) < NAMED_PATHS else ()
        async with self.stream("ls-tree", "-r", "-z", commit, paths=named) as output:
            async for batch in batches(output):
                for facts, _, path in (record.partition("\t") for record in batch if record.endswith(NAME)):
                    # Git follows no link here.
                    if path in wanted and facts.startswith("100"):
                        found[dirname(path)] = facts.rpartition(" ")[2]
        await self.fetch_blobs(found.values())
        # A deeper folder's rules come later, and so win.
        folders = sorted(found)
        texts = await together(*(self.blob(found[folder]) for folder in folders))
        rules = (rule for pair in zip(folders, texts, strict=True) for rule in _from_the_top(*pair))
        return await in_thread(b"\n".join, rules)

    def _setting_for(self, rules: bytes) -> str:
        """Return the setting by which a command obeys these rules. They can name only git's own drivers."""
        file = self._folder / f"attributes-{hashlib.sha256(rules).hexdigest()}"
        try:
            if not file.exists():
                write_atomically(file, rules)
        except OSError as error:
            raise cannot_write(error.strerror) from None
        return f"core.attributesFile={file}"


def _files_above(paths: Iterable[str]) -> set[str]:
    places = [PurePosixPath(folder) for folder in set(map(dirname, paths))]
    return {str(folder / NAME) for place in places for folder in (place, *place.parents)}


def _from_the_top(folder: str, text: bytes) -> Iterator[bytes]:
    """Yield a folder's rules, with their patterns made relative to the top folder."""
    text = text.removeprefix(b"\xef\xbb\xbf")
    if not folder:
        yield text
        return
    prefix = _escaped(re.sub(rb"[][*?\\]", rb"\\\g<0>", folder.encode()))
    for rule in RULE.finditer(text):
        pattern = _escaped(rule[2]) if rule[2] else rule[1]
        # A pattern without a slash matches at any depth.
        inner = pattern.removeprefix(b"/") if b"/" in pattern.rstrip(b"/") else b"**/" + pattern
        yield b'"/%s/%s"%s' % (prefix, inner, rule[3])


def _escaped(pattern: bytes) -> bytes:
    """Make a pattern fit to stand in quotes."""
    return re.sub(rb'["\\\n]', lambda found: b"\\%03o" % ord(found[0]), pattern)
