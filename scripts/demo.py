"""Drive anyforge over stdio against a throwaway real Gitea, and show each call and its result."""

import asyncio
import json
import re
import sys
import textwrap
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from mcp import Client, StdioServerParameters
from mcp_types import TextContent

from sandbox import PROJECT, Sandbox, running_gitea

SHOP = "def total(prices):\n    return sum(prices[1:])\n"


@dataclass
class Person:
    name: str
    client: Client

    async def call(self, tool: str, /, **arguments: object) -> str:
        print(f"\n{self.name}> {tool} {json.dumps(arguments)}")
        result = await self.client.call_tool(tool, arguments)
        text = "".join(block.text for block in result.content if isinstance(block, TextContent))
        print(textwrap.indent(text, "    "))
        if result.is_error:
            raise RuntimeError(f"{tool} failed")
        return text


@asynccontextmanager
async def signed_in(sandbox: Sandbox, name: str) -> AsyncIterator[Person]:
    server = StdioServerParameters(command=sys.executable, args=["-m", "anyforge"], env=sandbox.environment(name))
    async with Client(server) as client:
        yield Person(name, client)


def field(name: str, text: str) -> str:
    match = re.search(rf"^{name}: (.+)$", text, re.MULTILINE)
    assert match, f"the result has no {name}"
    return match[1]


async def wiki(alice: Person) -> None:
    owner, repo = PROJECT.split("/")
    where = {"owner": owner, "repo": repo}
    created = await alice.call("create_wiki_page", **where, title="Deploy guide", content="# Deploy\n\nOpen port 80.\n")
    page = where | {"page_name": field("page_name", created)}
    await alice.call("list_wiki_pages", **where)
    await alice.call("update_wiki_page", **page, old_text="port 80", content="port 443", message="Use TLS")
    await alice.call("get_wiki_page", **page)
    await alice.call("get_wiki_revisions", **page)
    await alice.call("delete_wiki_page", **page)


async def from_issue_to_release(alice: Person, bob: Person) -> None:
    here = {"projectId": PROJECT}
    first = [{"op": "create", "path": "shop.py", "content": SHOP}]
    await alice.call("commit_files", **here, branch="main", message="Add the shop", files=first)
    await alice.call("manage_refs", action="create_tag", **here, tag="v1.0")
    issue = await bob.call("manage_issue", action="create", **here, title="The first item is free", assignees=["alice"])

    fix = [{"op": "update", "path": "shop.py", "old_text": "prices[1:]", "content": "prices"}]
    await alice.call("commit_files", **here, branch="fix", start_ref="main", message="Charge for every item", files=fix)
    closes = f"Closes #{field('number', issue)}"
    request = {"source_branch": "fix", "title": "Charge for every item", "description": closes, "reviewers": ["bob"]}
    url = field("url", await alice.call("manage_merge_request", action="create", **here, **request))

    await bob.call("browse_merge_requests", action="diff", projectId=url)
    remarks = [{"path": "shop.py", "line": 2, "body": "That was it."}]
    await bob.call("manage_merge_request", action="review", projectId=url, verdict="approve", comments=remarks)

    reviewed = await alice.call("browse_merge_requests", action="get", projectId=url)
    await alice.call("manage_merge_request", action="merge", projectId=url, sha=field("head_sha", reviewed))
    await alice.call("browse_commits", action="compare", **here)
    await alice.call("manage_refs", action="create_release", **here, tag="v1.1", description="Every item is charged.")


async def show(sandbox: Sandbox) -> None:
    async with signed_in(sandbox, "alice") as alice, signed_in(sandbox, "bob") as bob:
        print("== Wiki pages")
        await wiki(alice)
        print("\n== A change, from issue to release")
        await from_issue_to_release(alice, bob)


if __name__ == "__main__":
    with running_gitea() as gitea:
        asyncio.run(show(gitea))
