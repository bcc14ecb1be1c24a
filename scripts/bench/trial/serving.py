"""Write the prompts, then run and log whatever the models send."""

import asyncio
import json
import shlex
import sys
from dataclasses import dataclass
from pathlib import Path

from bench.clients import Reply
from bench.processes import LINE_BYTES, BenchError
from bench.trial import results
from bench.trial.tasks.task import Task
from bench.trial.ways import Way
from bench.trial.world import World

# Agents cut a command's output at about this length, so more would be counted but never read.
SHOWN_CHARACTERS = 30_000
PROMPT = """\
I am {me} on the Gitea at {url}. Please do the tasks below, in order. Each stands alone.

{usage}

TASK is the name in the task's heading. In place of a quoted argument you may give `-`, and its text on standard input.
Reach the forge only in this way, and read no file on this machine by other means.

When you have finished a task, or given up on it, send your answer, or a line on what you did. You can do so only once:

    {run} answer TASK 'TEXT'

{manual}

# Tasks

{tasks}
"""


@dataclass(frozen=True)
class Trial:
    folder: Path
    tasks: dict[str, Task]
    worlds: dict[str, World]
    ways: dict[str, Way]

    @property
    def address(self) -> Path:
        return self.folder / "socket"

    def write_prompts(self, name: str, tasks_each: int) -> list[Path]:
        """Write one way's command and its prompts, each of which has tasks of several kinds."""
        way, world, run = self.ways[name], self.worlds[name], self.folder / name
        relay = [sys.executable, "-IS", str(Path(__file__).with_name("relay.py")), str(self.address), name]
        run.write_text(f'#!/bin/sh\nexec {shlex.join(relay)} "$@"\n')
        run.chmod(0o755)
        worded = {task.name: task.worded(world) for task in self.tasks.values()}
        results.log(self.folder, name, manual_tokens=way.manual_tokens, tasks=worded)
        sections = [f"## {task}\n{text}" for task, text in worded.items()]
        facts = {"me": world.me, "url": world.site.sandbox.url, "run": shlex.quote(str(run))}
        prompts = [self.folder / "prompts" / f"{name}-{n + 1}.md" for n in range(-(-len(sections) // tasks_each))]
        for place, prompt in enumerate(prompts):
            tasks = "\n\n".join(sections[place :: len(prompts)])
            prompt.parent.mkdir(exist_ok=True)
            prompt.write_text(PROMPT.format(**facts, usage=way.usage.format(**facts), manual=way.manual, tasks=tasks))
        return prompts

    async def reply_to(self, name: str, words: list[str]) -> Reply:
        if words == ["tools"]:
            return Reply(self.ways[name].manual)
        if len(words) < 3 or words[0] not in ("do", "answer") or words[1] not in self.tasks:
            return Reply("Give `do` or `answer`, a task's name, and then the call or the answer.", is_error=True)
        verb, task, *rest = words
        if results.read(self.folder, name).attempts[task].answer is not None:
            return Reply("That task has been answered.", is_error=True)
        sent = " ".join(rest)
        if verb == "answer":
            is_right = bool(await asyncio.to_thread(self.tasks[task].check, self.worlds[name], sent))
            results.log(self.folder, name, task=task, answer=sent, is_right=is_right)
            return Reply("Recorded.")
        reply = await self.ways[name].do(task, rest)
        shown = reply.text[:SHOWN_CHARACTERS] + ("\n[cut]" if len(reply.text) > SHOWN_CHARACTERS else "")
        results.log(self.folder, name, task=task, call=sent, output=shown)
        return Reply(shown, is_error=reply.is_error)

    async def _connected(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        name, *words = json.loads(await reader.readline())
        try:
            reply = await self.reply_to(name, words)
        except BenchError as error:
            reply = Reply(f"The harness failed: {error}", is_error=True)
        try:
            writer.write(json.dumps({"text": reply.text, "is_error": reply.is_error}).encode())
            await writer.drain()
        finally:
            writer.close()

    async def listen(self) -> asyncio.Server:
        return await asyncio.start_unix_server(self._connected, self.address, limit=LINE_BYTES)
