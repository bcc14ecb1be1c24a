"""A repository's state, read without anyforge."""

import asyncio
import json
import os
import sys
from urllib.parse import quote

from harness.agent import is_write


class Code:
    def __init__(self, forge, project):
        self.forge, self.project = forge, project
        self._root = forge.route(project) + ("/repository" if forge.is_gitlab else "")

    async def read(self, path, ref="main"):
        route = f"files/{quote(path, safe='')}/raw" if self.forge.is_gitlab else f"raw/{quote(path)}"
        return await self.forge.api("GET", f"{self._root}/{route}", params={"ref": ref})

    async def modes(self, ref="main"):
        if self.forge.is_gitlab:
            rows = await self.forge.api("GET", f"{self._root}/tree", params={"ref": ref, "recursive": "true"})
        else:
            rows = (await self.forge.api("GET", f"{self._root}/git/trees/{quote(ref, safe='')}?recursive=1"))["tree"]
        return {row["path"]: row["mode"] for row in rows if row["type"] == "blob"}

    async def refs(self, kind):
        """The commit of each of the branches or tags."""
        rows = await self.forge.api("GET", f"{self._root}/{kind}") or []
        return {row["name"]: row["commit"].get("id") or row["commit"]["sha"] for row in rows}

    async def parents(self, sha):
        if self.forge.standin:
            return self.forge.standin.state.project(self.project).repository.text("rev-parse", f"{sha}^@").split()
        if self.forge.is_gitlab:
            return (await self.forge.api("GET", f"{self._root}/commits/{sha}"))["parent_ids"]
        return [parent["sha"] for parent in (await self.forge.api("GET", f"{self._root}/git/commits/{sha}"))["parents"]]

    async def protect(self, branch):
        """Nobody may push to it."""
        if self.forge.is_gitlab:
            rule = {"name": branch, "push_access_level": 0}
            await self.forge.api("POST", f"{self.forge.route(self.project)}/protected_branches", rule)
        else:
            await self.forge.api("POST", f"{self._root}/branch_protections", {"rule_name": branch})

    async def tag(self, name, ref="main"):
        await self.forge.api(
            "POST", f"{self._root}/tags", {"tag_name": name, "ref" if self.forge.is_gitlab else "target": ref}
        )

    async def open_request(self, source, target="main", *, fork=None, user="alice"):
        """Returns its number."""
        forge = self.forge
        if forge.is_gitlab:
            body = {"title": source, "source_branch": source, "target_branch": target}
            if fork:
                body["target_project_id"] = (await forge.api("GET", forge.route(self.project)))["id"]
            return (await forge.api("POST", f"{forge.route(fork or self.project)}/merge_requests", body, user=user))[
                "iid"
            ]
        body = {"title": source, "head": f"{user}:{source}" if fork else source, "base": target}
        return (await forge.api("POST", f"{self._root}/pulls", body, user=user))["number"]

    async def fork(self):
        """bob's."""
        await self.forge.add_member(self.project, writes=False)
        route = f"{self.forge.route(self.project)}/{'fork' if self.forge.is_gitlab else 'forks'}"
        await self.forge.api("POST", route, {}, user="bob")
        return f"bob/{self.project.partition('/')[2]}"

    async def readable_fork(self):
        """bob's, in which alice can look at the state."""
        fork = await self.fork()
        await self.forge.add_member(fork, "alice", writes=False, by="bob")
        return Code(self.forge, fork)


class Repo(Code):
    """With an agent that commits to it."""

    def __init__(self, forge, project, agent):
        super().__init__(forge, project)
        self.agent = agent

    def arguments(self, files, more):
        return {"projectId": self.project, "branch": "main", "message": "Edit", "files": list(files)} | more

    def commit(self, *files, **more):
        return self.agent.call("commit_files", **self.arguments(files, more))

    def fails(self, *files, **more):
        return self.agent.error("commit_files", **self.arguments(files, more))

    async def refused(self, *files, **more):
        error = await self.fails(*files, **more)
        assert not self.agent.writes
        return error

    def get(self, path="", **more):
        return self.agent.call("get_file_content", projectId=self.project, path=path, **more)

    async def token(self, path):
        return (await self.get(path))["last_commit_sha"]


def edit(path, old, new, **more):
    return {"op": "update", "path": path, "old_text": old, "content": new} | more


def create(path, content="new"):
    return {"op": "create", "path": path, "content": content}


def move(old, new, **more):
    return {"op": "move", "from_path": old, "path": new} | more


def delete(path):
    return {"op": "delete", "path": path}


def replace(path, content, token, **more):
    return {"op": "update", "path": path, "content": content, "last_commit_sha": token} | more


def around_writes(agent, *steps):
    """Each step takes the place of one of the agent's next writes, and is given a function that sends it."""
    recorder, waiting = agent._recorder, list(steps)
    send = recorder.inner.handle_async_request

    async def handle(request):
        if waiting and is_write(request):
            return await waiting.pop(0)(lambda: send(request))
        return await send(request)

    recorder.inner.handle_async_request = handle


def after(rival):
    """A step in which someone else writes first."""

    async def step(send):
        await rival()
        return await send()

    return step


async def in_processes(forge, tmp_path, tool, calls, *, machines):
    """A cache folder of its own makes a process as good as another machine's."""
    prefix = "GITLAB" if forge.is_gitlab else "FORGEJO"
    env = os.environ | {f"{prefix}_URL": forge.url, f"{prefix}_TOKEN": forge.tokens["alice"], "ANYFORGE_TIMEOUT": "120"}

    async def run(number, arguments):
        own = env | {"ANYFORGE_CACHE_DIR": str(tmp_path / f"machine-{number % machines}")}
        command = (sys.executable, "-m", "anyforge", "call", tool, json.dumps(arguments))
        pipe = asyncio.subprocess.PIPE
        process = await asyncio.create_subprocess_exec(*command, env=own, stdout=pipe, stderr=asyncio.subprocess.STDOUT)
        output, _ = await process.communicate()
        assert process.returncode == 0, output
        return output.decode()

    return await asyncio.gather(*(run(number, arguments) for number, arguments in enumerate(calls)))
