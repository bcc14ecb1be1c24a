"""What Windows does differently, played on any system."""

import ntpath
import os
import shlex
import sys
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import pytest

from anyforge.errors import ToolError
from anyforge.features.files import local_files
from anyforge.git.store import Store
from anyforge.settings import Settings
from running.oauth_forge import LAB


@pytest.fixture
def on_windows(monkeypatch):
    for module in ("options", "value_parsers"):
        monkeypatch.setattr(f"anyforge.cli.{module}.sys", SimpleNamespace(platform="win32"))


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        (r"C:\Tools\op.exe read op://lab/#1", [r"C:\Tools\op.exe", "read", "op://lab/#1"]),
        (r'"C:\Program Files\op.exe" --in "D:\a b\"', [r"C:\Program Files\op.exe", "--in", "D:\\a b\\"]),
    ],
)
def test_a_token_command_keeps_its_backslashes(read, on_windows, typed, words):
    assert shlex.split(read(GITLAB_URL=LAB, GITLAB_TOKEN_COMMAND=typed).instances[0].token_command) == words


def test_several_workers_are_refused_at_start_up(refusal, on_windows):
    assert "one worker" in refusal(GITLAB_URL=LAB, ANYFORGE_TRANSPORT="http", ANYFORGE_WORKERS="2")


async def test_a_mirror_that_cannot_be_moved_is_still_discarded(monkeypatch, tmp_path):
    rename, store = Path.rename, Store(Settings(cache_dir=str(tmp_path)))

    def unless_a_lock_is_open(folder, target):
        if any(folder.glob("users/*")):
            raise PermissionError(13, "Access is denied")
        return rename(folder, target)

    if sys.platform != "win32":
        monkeypatch.setattr(Path, "rename", unless_a_lock_is_open)
    async with store.folder_for(LAB, "acme/app", "sha1") as damaged:
        await store.discard(damaged)
        async with store.folder_for(LAB, "acme/app", "sha1") as fresh:
            assert fresh != damaged
    async with store.folder_for(LAB, "acme/app", "sha1"):
        assert list(store.root.glob("*-*")) == [fresh]


@pytest.mark.parametrize("path", [r"\\host\share\x", "//host/share/x", r"\\?\UNC\host\share\x", r"D:\x"])
def test_a_path_on_another_drive_is_refused_before_it_is_resolved(monkeypatch, path):
    resolved = []
    paths = SimpleNamespace(**vars(ntpath) | {"realpath": lambda name: resolved.append(str(name)) or name})
    monkeypatch.setattr(local_files, "os", SimpleNamespace(**vars(os) | {"path": paths}))
    monkeypatch.setattr(local_files, "Path", PureWindowsPath)
    with pytest.raises(ToolError, match="outside ANYFORGE_UPLOAD_DIR"), local_files.opened_inside(r"C:\up", path):
        pass
    assert resolved == [r"C:\up"]
