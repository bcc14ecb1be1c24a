"""Set up the three ways to work: our MCP tools, our command line, and a shell with tea."""

import asyncio
import json
import os
import signal
import subprocess
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from bench.clients import Reply, Stdio, over_stdio
from bench.processes import Launch
from bench.tokens import compact, tokens, tool_list_tokens
from bench.trial.world import World

# The person whom each way works for.
PEOPLE = {"mcp": "anna", "cli": "emma", "shell": "lisa"}
COMMAND_SECONDS = 300
SHELL_USAGE = """\
Run a shell command with:

    {run} do TASK 'COMMAND'

Each command runs in a new bash, in a folder that is the task's own, starts empty and keeps its files.
git can already clone from and push to {url}/OWNER/NAME.git."""
MCP_USAGE = """\
Call one of the tools listed below with:

    {run} do TASK TOOL 'ARGUMENTS AS JSON'

`{run} tools` lists them again."""
CLI_NOTE = (
    "The shell has `anyforge`, which is logged in and whose skill is below, and git, curl and jq. "
    "I agree to any permission question that anyforge asks about these tasks."
)
TEA_NOTE = "The shell has `tea`, which is logged in, and git, curl and jq. $GITEA_URL and $GITEA_TOKEN are set."


@dataclass(frozen=True)
class Tools:
    client: Stdio
    # What the model is given before any task, and its tokens.
    manual: str
    manual_tokens: int
    usage: str = MCP_USAGE

    async def do(self, task: str, words: list[str]) -> Reply:
        try:
            arguments = json.loads(" ".join(words[1:]) or "{}")
        except ValueError as error:
            return Reply(f"The arguments are not JSON: {error}", is_error=True)
        return await self.client.call(words[0], arguments)


@dataclass(frozen=True)
class Shell:
    environment: dict[str, str]
    usage: str
    manual: str = ""

    @property
    def manual_tokens(self) -> int:
        return tokens(self.manual)

    async def do(self, task: str, words: list[str]) -> Reply:
        folder = Path(self.environment["HOME"], task)
        folder.mkdir(exist_ok=True)
        process = await asyncio.create_subprocess_exec(
            *("bash", "-c", " ".join(words)),
            cwd=folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        try:
            output, _ = await asyncio.wait_for(process.communicate(), COMMAND_SECONDS)
        except TimeoutError:
            return Reply(f"Stopped after {COMMAND_SECONDS} seconds.", is_error=True)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
        return Reply(output.decode(errors="replace").rstrip("\n"), is_error=bool(process.returncode))


Way = Tools | Shell


def _shell_environment(world: World, home: Path, program: Path) -> dict[str, str]:
    """Make a home in which git is logged in, with this one program added to the system's."""
    (home / "bin").mkdir(parents=True)
    (home / "bin" / program.name).symlink_to(program)
    (home / ".git-credentials").write_text(
        world.site.sandbox.url.replace("://", f"://{world.me}:{world.token}@") + "\n"
    )
    identity = f"[user]\nname = {world.me}\nemail = {world.me}@example.com\n"
    (home / ".gitconfig").write_text(f"{identity}[credential]\nhelper = store\n")
    return {"HOME": str(home), "PATH": f"{home / 'bin'}:{os.defpath}", "LANG": "C.UTF-8"}


def _output(environment: dict[str, str], *command: str) -> str:
    done = subprocess.run(command, env=environment, cwd=environment["HOME"], check=True, capture_output=True, text=True)
    return done.stdout


def our_shell(world: World, home: Path, anyforge: Path) -> Shell:
    environment = _shell_environment(world, home, anyforge) | world.site.sandbox.environment(world.me)
    return Shell(environment, f"{SHELL_USAGE}\n{CLI_NOTE}", _output(environment, "anyforge", "skill"))


def tea_shell(world: World, home: Path, tea: Path) -> Shell:
    url = world.site.sandbox.url
    environment = _shell_environment(world, home, tea) | {"GITEA_URL": url, "GITEA_TOKEN": world.token}
    _output(environment, "tea", "login", "add", "--name", "forge", "--url", url, "--token", world.token)
    _output(environment, "tea", "login", "default", "forge")
    return Shell(environment, f"{SHELL_USAGE}\n{TEA_NOTE}")


@asynccontextmanager
async def our_tools(world: World, anyforge: Path) -> AsyncIterator[Tools]:
    launch = Launch("anyforge", (str(anyforge),), world.site.sandbox.environment(world.me) | {"PATH": os.defpath})
    async with over_stdio(launch, agrees=True) as client:
        tools = await client.tools()
        listed = (f"## {tool['name']}\n{tool['description']}\n{compact(tool['inputSchema'])}" for tool in tools)
        yield Tools(client, "\n\n".join([client.instructions, *listed]).strip(), tool_list_tokens(tools))
