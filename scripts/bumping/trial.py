"""Run the checks on a copy of this checkout that has the regenerated files, and then install those at once."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

NOT_COPIED = shutil.ignore_patterns(".git", ".venv", ".cache", "node_modules", "dist")
TYPE_CHECK = "Type check"
STOPS = (signal.SIGINT, signal.SIGTERM)


@dataclass(frozen=True)
class Check:
    name: str
    passed: bool
    output: str


def commands(forge: str) -> dict[str, list[str]]:
    others = "not gitea and not forgejo" if forge == "gitlab" else "not gitlab"
    replay = ["tests/features", "tests/scenarios", "--slow", "-k", others, "-q", "--tb=no", "-rfE"]
    return {TYPE_CHECK: ["mypy"], "Replay tests": ["pytest", *replay]}


@contextmanager
def running_checks(root: Path, files: dict[str, str], forge: str) -> Iterator[Callable[[], list[Check]]]:
    """Start the checks on a copy of `root` that has `files`. Call the result to wait for them."""
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="anyforge-bump-")))
        copy = shutil.copytree(root, scratch / "project", ignore=NOT_COPIED, symlinks=True)
        install(copy, files)
        # These come before the installed project, which points at the real tree.
        search = os.pathsep.join(str(copy / folder) for folder in ("server", "generated"))
        environment = os.environ | {"PYTHONPATH": search, "NO_COLOR": "1", "COLUMNS": "240"}
        running = {}
        for name, command in commands(forge).items():
            with (scratch / name).open("w") as log:
                running[name] = subprocess.Popen(
                    [sys.executable, "-m", *command],
                    cwd=copy,
                    env=environment,
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    start_new_session=True,
                )
            stack.callback(_stop, running[name])

        def output(name: str) -> str:
            return (scratch / name).read_text(errors="replace").replace(f"{copy}{os.sep}", "")

        yield lambda: [Check(name, process.wait() == 0, output(name)) for name, process in running.items()]


def _stop(process: subprocess.Popen[bytes]) -> None:
    if process.poll() is None:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def install(root: Path, files: dict[str, str]) -> None:
    """Write all of `files` or none."""
    wanted = {root / name: text.encode() for name, text in files.items()}
    before = {file: file.read_bytes() if file.exists() else None for file in wanted}
    handlers = {stop: signal.signal(stop, signal.SIG_IGN) for stop in STOPS}
    written = []
    try:
        for file, data in wanted.items():
            if data != before[file]:
                _replace(file, data)
                written.append(file)
    except OSError:
        for file in written:
            if (original := before[file]) is None:
                file.unlink()
            else:
                _replace(file, original)
        raise
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, handler)


def _replace(file: Path, data: bytes) -> None:
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        staged = Path(folder, file.name)
        staged.write_bytes(data)
        staged.replace(file)
