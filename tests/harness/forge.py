"""A forge for one test, and ways to set it up and inspect it that do not go through anyforge."""

import base64
import hashlib
from urllib.parse import quote

import httpx2
import pytest

from anyforge.settings import Instance
from harness.agent import Agent
from standin.git import Repository

# Shared, because loading the certificates takes about 25 ms.
TLS = httpx2.create_ssl_context()


class NoStandIn:
    def __bool__(self):
        return False

    @property
    def state(self):
        pytest.skip("seeds the stand-in directly, which a real server does not allow")


class Forge:
    """alice is the user under test, bob another person, root an administrator and acme alice's organisation."""

    def __init__(self, stack, server, url, tokens, *, test, folder, standin=None, replaying=False):
        self.server, self.name, self.url, self.tokens = server, server.product, url, tokens
        self.is_gitlab = self.name == "gitlab"
        self.standin, self.replaying = standin or NoStandIn(), replaying
        self.unique = "t" + hashlib.sha256(test.encode()).hexdigest()[:7]
        """A word that is this test's alone, and the same on every run."""
        self._stack, self._folder, self._projects = stack, folder, 0
        self.http = httpx2.AsyncClient(transport=self._transport(), timeout=60)
        stack.push_async_callback(self.http.aclose)

    def can(self, capability):
        return capability.is_on(self.server)

    def _transport(self):
        return httpx2.ASGITransport(self.standin) if self.standin else httpx2.AsyncHTTPTransport(verify=TLS)

    async def agent(self, user="alice", **settings):
        family = "gitlab" if self.is_gitlab else "forgejo"
        instance = Instance(family, family, self.url, self.tokens[user])
        return await Agent.start(self._stack, instance, self._transport(), **settings)

    async def api(self, method, path, body=None, *, user="alice", **options):
        url = f"{self.url}/api/{'v4' if self.is_gitlab else 'v1'}{path}"
        headers = {"Authorization": f"Bearer {self.tokens[user]}"}
        reply = await self.http.request(method, url, json=body, headers=headers, **options)
        assert reply.is_success, f"{method} {path}: {reply.status_code} {reply.text}"
        return reply.json() if "json" in reply.headers.get("content-type", "") and reply.content else reply.content

    def route(self, project):
        return f"/projects/{quote(project, safe='')}" if self.is_gitlab else f"/repos/{project}"

    def web(self, project, gitlab="", forgejo=""):
        """A URL inside a project, given what follows its path on each family."""
        return f"{self.url}/{project}/-/{gitlab}" if self.is_gitlab else f"{self.url}/{project}/{forgejo}"

    async def project(self, files=None, *, owner="alice", name="", public=False, description=""):
        """A new project, with `files` on main. It has no commits without them."""
        self._projects += 1
        name = f"{self.unique}-{name or self._projects}"
        if self.is_gitlab:
            body = {"path": name, "visibility": "public" if public else "private", "description": description}
            if owner != "alice":
                body["namespace_id"] = await self._namespace_id(owner)
            await self.api("POST", "/projects", body)
        else:
            body = {"name": name, "private": not public, "description": description}
            await self.api("POST", "/user/repos" if owner == "alice" else f"/orgs/{owner}/repos", body)
        if files:
            await self.commit(f"{owner}/{name}", files, message="Initial commit")
        return f"{owner}/{name}"

    async def _namespace_id(self, path):
        if self.standin:
            return self.standin.state.namespace(path).id
        return (await self.api("GET", f"/namespaces/{quote(path, safe='')}"))["id"]

    async def commit(self, project, files, *, branch="main", start=None, message="Change", update=(), user="alice"):
        """Create `files`, replace those named in `update`, and delete those that are None. Returns the sha."""
        changes = []
        for path, content in files.items():
            operation = "delete" if content is None else "update" if path in update else "create"
            encoded = base64.b64encode(content.encode() if isinstance(content, str) else content or b"").decode()
            changes.append((operation, path, encoded))
        if self.is_gitlab:
            actions = [{"action": o, "file_path": p, "content": c, "encoding": "base64"} for o, p, c in changes]
            body = {"branch": branch, "commit_message": message, "actions": actions}
            body |= {"start_branch": start} if start else {}
            return (await self.api("POST", f"{self.route(project)}/repository/commits", body, user=user))["id"]
        body = {"message": message, "files": [{"operation": o, "path": p, "content": c} for o, p, c in changes]}
        body |= {"branch": start, "new_branch": branch} if start else {"branch": branch}
        return (await self.api("POST", f"{self.route(project)}/contents", body, user=user))["commit"]["sha"]

    def push(self, project, files, *, message="Push", **options):
        """Commit with git itself, for what the APIs cannot write."""
        self.push_many(project, [(files, message)], **options)

    def push_many(self, project, commits, *, wiki=False, branch="main", **details):
        if self.replaying:
            return
        if self.standin:
            found = self.standin.state.project(project)
            repository = found.wiki if wiki else found.repository
        else:
            site = self.url.replace("://", f"://oauth2:{self.tokens['alice']}@")
            remote = f"{site}/{project}{'.wiki' if wiki else ''}.git"
            repository = Repository(self._folder / remote.rpartition("/")[2])
            repository.run("fetch", remote, "+refs/heads/*:refs/heads/*")
        for files, message in commits:
            encoded = {path: text.encode() if isinstance(text, str) else text for path, text in files.items()}
            repository.commit(branch, encoded, message, **details)
        if not self.standin:
            assert repository.run("push", remote, branch) is not None

    async def add_member(self, project, user="bob", *, writes=True, by="alice"):
        if self.is_gitlab:
            body = {"username": user, "access_level": 30 if writes else 20}
            await self.api("POST", f"{self.route(project)}/members", body, user=by)
        else:
            body = {"permission": "write" if writes else "read"}
            await self.api("PUT", f"{self.route(project)}/collaborators/{user}", body, user=by)

    async def configure(self, project, gitlab, forgejo):
        await self.api("PUT" if self.is_gitlab else "PATCH", self.route(project), gitlab if self.is_gitlab else forgejo)

    async def archive(self, project):
        if self.is_gitlab:
            await self.api("POST", f"{self.route(project)}/archive")
        else:
            await self.api("PATCH", self.route(project), {"archived": True})
