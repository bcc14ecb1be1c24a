"""The command line in this process, on the forge under test."""

import asyncio
import shlex
import subprocess

import httpx2
import pytest
from click.testing import CliRunner

from anyforge.cli import main
from anyforge.cli.skill import skill_text
from faults import Proxy
from running.conftest import clean_environment, run  # noqa: F401


def skill_examples():
    return skill_text().split("```")[1].splitlines()[1:]


class Shell:
    def __init__(self, forge, proxy, folder):
        self.forge, self.proxy, self.folder = forge, proxy, folder
        self.url = url = proxy.url if proxy else forge.url
        prefix = "GITLAB" if forge.is_gitlab else "FORGEJO"
        self.environment = {f"{prefix}_URL": url, f"{prefix}_TOKEN": forge.tokens["alice"]}

    def check_out(self, project, branch="main"):
        """Make the working directory a checkout of the project, as far as its remote and its branch go."""
        for command in (f"init -q -b {branch}", f"remote add origin {self.url}/{project}.git"):
            subprocess.run(["git", *command.split()], cwd=self.folder, check=True)

    async def run(self, line, stdin=None, **environment):
        words = shlex.split(line) if isinstance(line, str) else line
        invoke = CliRunner().invoke
        return await asyncio.to_thread(
            invoke, main, words, stdin, env=self.environment | environment, catch_exceptions=False
        )

    async def __call__(self, line, stdin=None, **environment):
        """Return the standard output of a command that must succeed."""
        result = await self.run(line, stdin, **environment)
        assert result.exit_code == 0, result.output
        return result.stdout

    async def refusal(self, line, code=1, **options):
        result = await self.run(line, **options)
        assert (result.exit_code, result.stdout) == (code, ""), result.output
        return result.stderr


@pytest.fixture
async def shell(forge, stack, tmp_path, monkeypatch):
    proxy = None
    if forge.standin:
        proxy = await stack.enter_async_context(Proxy(httpx2.ASGITransport(forge.standin)).running())
    (folder := tmp_path / "checkout").mkdir()
    monkeypatch.chdir(folder)
    return Shell(forge, proxy, folder)
