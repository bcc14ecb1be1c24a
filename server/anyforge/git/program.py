"""Run the `git` program, apart from the user's configuration and with no way to reach the network."""

import asyncio
import os
import re
import shutil
import signal
from collections.abc import AsyncIterable, AsyncIterator, Sequence
from contextlib import asynccontextmanager, nullcontext, suppress
from pathlib import Path
from weakref import WeakKeyDictionary

from anyforge import limits
from anyforge.errors import ToolError, Unsupported
from anyforge.text.versions import version_in

OLDEST = (2, 32)
OLDEST_THAT_MERGES = (2, 38)
PROCESSES = 6
# Of those, the ones that may hold a whole history in memory.
WALKS, WALKING_COMMANDS = 2, ("blame", "log", "merge-base", "rev-list")
# A folder of objects that stand in for files too large to fetch, and the commands that see them.
PLACEHOLDERS, COMPARING_COMMANDS = "placeholders", ("blame", "diff-tree", "merge-tree")
CHUNK_BYTES = 256 * 1024
COMPLAINT_BYTES = 4000
KILL = getattr(signal, "SIGKILL", signal.SIGTERM)

INHERITED = ("PATH", "SYSTEMROOT", "DEVELOPER_DIR", "LD_LIBRARY_PATH")
# These bound each process's memory.
CONFIG = {
    "core.bigFileThreshold": "32m",
    "core.deltaBaseCacheLimit": "32m",
    "core.packedGitLimit": "128m",
    "core.packedGitWindowSize": "16m",
    "pack.threads": "2",
}
ENVIRONMENT = {
    "GIT_CONFIG_COUNT": str(len(CONFIG)),
    **{f"GIT_CONFIG_KEY_{number}": key for number, key in enumerate(CONFIG)},
    **{f"GIT_CONFIG_VALUE_{number}": value for number, value in enumerate(CONFIG.values())},
    "GIT_CONFIG_NOSYSTEM": "1",
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_ATTR_NOSYSTEM": "1",
    "GIT_ALLOW_PROTOCOL": "none",
    "GIT_LITERAL_PATHSPECS": "1",
    "GIT_NO_REPLACE_OBJECTS": "1",
    "GIT_FLUSH": "0",
    "LC_ALL": "C",
    "TZ": "UTC",
    # For the commits that a trial merge needs. They never leave the mirror.
    **{f"GIT_{role}_NAME": "anyforge" for role in ("AUTHOR", "COMMITTER")},
    **{f"GIT_{role}_EMAIL": "anyforge@invalid" for role in ("AUTHOR", "COMMITTER")},
    **{f"GIT_{role}_DATE": "2000-01-01T00:00:00Z" for role in ("AUTHOR", "COMMITTER")},
}

Input = bytes | AsyncIterable[bytes]

_versions: dict[str, tuple[int, ...]] = {}
_slots: WeakKeyDictionary[asyncio.AbstractEventLoop, dict[str, asyncio.Semaphore]] = WeakKeyDictionary()


class GitUnavailable(Unsupported):
    """Report that there is no git program, the forge does not serve git to this token, or the mirror outgrows the
    cache.
    """


class GitFailed(ToolError):
    def __init__(self, command: str, complaint: str) -> None:
        super().__init__(f"git {command} failed: {' '.join(complaint.split())[:300] or 'it was killed'}")
        self.complaint = complaint


async def git_version(at_least: tuple[int, ...] = OLDEST) -> tuple[int, ...]:
    """Return git's version, or raise GitUnavailable saying what to install."""
    program = _program()
    if _versions.get(program, ()) < at_least:
        try:
            said = await output_of(None, ["version"])
        except GitFailed as error:
            raise GitUnavailable(f"This needs the git program, which does not work here: {error}") from None
        _versions[program] = version_in(said.decode(errors="replace").removeprefix("git version ")) or ()
    if (found := _versions[program]) < at_least:
        wanted, installed = (".".join(map(str, version)) for version in (at_least, found))
        raise GitUnavailable(f"This needs git {wanted} or later, and anyforge found {installed}. Upgrade git.")
    return found


def _program() -> str:
    if found := shutil.which("git"):
        return os.path.abspath(found)
    raise GitUnavailable("This needs the git program, which is not on anyforge's PATH. Install git.")


async def output_of(
    folder: Path | None, arguments: Sequence[str], stdin: Input = b"", ok: Sequence[int] = (0,)
) -> bytes:
    output = bytearray()
    async with running(folder, arguments, stdin, ok) as stdout:
        while chunk := await stdout.read(CHUNK_BYTES):
            output += chunk
            if len(output) > limits.REPLY_BYTES:
                raise ToolError(f"Git's answer passes the limit of {limits.REPLY_BYTES // limits.MB} MB. Ask for less.")
    return bytes(output)


@asynccontextmanager
async def running(
    folder: Path | None, arguments: Sequence[str], stdin: Input = b"", ok: Sequence[int] = (0,)
) -> AsyncIterator[asyncio.StreamReader]:
    """Start git and give its output. Leaving early kills git; leaving at the end raises GitFailed if git failed."""
    command = _command_in(arguments)
    walk = _slot("walks", WALKS) if command in WALKING_COMMANDS else nullcontext()
    # Downloads are slow, so they have slots of their own.
    async with walk, _slot("answers" if isinstance(stdin, bytes) else "downloads", PROCESSES):
        process = await _started(folder, arguments)
        assert process.stdin and process.stdout and process.stderr
        feeding = asyncio.create_task(_feed(process.stdin, stdin))
        complaining = asyncio.create_task(_start_of(process.stderr))
        try:
            try:
                yield process.stdout
            except asyncio.IncompleteReadError:
                raise GitFailed(command, await complaining) from None
            if process.stdout.at_eof():
                status, complaint = await process.wait(), await complaining
                if feeding.done():
                    feeding.result()
                # Some commands report an object that they cannot read, and go on without it.
                if status not in ok or re.search(r"^error: ", complaint, re.MULTILINE):
                    raise GitFailed(command, complaint)
        finally:
            await asyncio.shield(_end(process, feeding, complaining))


def _command_in(arguments: Sequence[str]) -> str:
    return _command_in(arguments[2:]) if arguments[0] == "-c" else arguments[0]


def _slot(kind: str, count: int) -> asyncio.Semaphore:
    return _slots.setdefault(asyncio.get_running_loop(), {}).setdefault(kind, asyncio.Semaphore(count))


async def _started(folder: Path | None, arguments: Sequence[str]) -> asyncio.subprocess.Process:
    environment = {name: os.environ[name] for name in INHERITED if name in os.environ} | ENVIRONMENT
    if folder and _command_in(arguments) in COMPARING_COMMANDS and (folder / PLACEHOLDERS).is_dir():
        # Relative to git's working folder, since a colon in the path would split it.
        environment["GIT_ALTERNATE_OBJECT_DIRECTORIES"] = f"{folder.name}/{PLACEHOLDERS}"
    pipe = asyncio.subprocess.PIPE
    try:
        return await asyncio.create_subprocess_exec(
            _program(),
            *arguments,
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            limit=CHUNK_BYTES,
            # Named outright, so that git never looks for a repository around the working directory.
            env=environment | {"GIT_DIR": str(folder or os.devnull)},
            cwd=folder and folder.parent,
        )
    except (OSError, ValueError) as error:
        raise ToolError(f"git could not be started: {error}") from None


async def _feed(pipe: asyncio.StreamWriter, stdin: Input) -> None:
    try:
        # Git stopped reading, and its status says why.
        with suppress(BrokenPipeError, ConnectionResetError):
            if isinstance(stdin, bytes):
                if stdin and not pipe.is_closing():
                    pipe.write(stdin)
                return
            async for chunk in stdin:
                if pipe.is_closing():
                    return
                pipe.write(chunk)
                await pipe.drain()
    finally:
        pipe.close()


async def _start_of(pipe: asyncio.StreamReader) -> str:
    kept = b""
    while chunk := await pipe.read(COMPLAINT_BYTES):
        kept = (kept + chunk)[:COMPLAINT_BYTES]
    return kept.decode(errors="replace")


async def _end(
    process: asyncio.subprocess.Process, feeding: asyncio.Task[None], complaining: asyncio.Task[str]
) -> None:
    assert process.stdout
    if process.returncode is None:
        # process.kill() reaps a process that has just ended, and asyncio then logs that it lost one.
        with suppress(OSError):
            os.kill(process.pid, KILL)
    feeding.cancel()
    # A process has not ended until its pipes are read to their end.
    await asyncio.gather(feeding, complaining, process.stdout.read(), return_exceptions=True)
    await process.wait()
