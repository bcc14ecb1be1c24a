"""Many writers of one page, in random orders of their reads and writes, on a wiki that is held in memory."""

import asyncio
import difflib
import random
from contextlib import asynccontextmanager, nullcontext
from types import SimpleNamespace

import pytest

from anyforge.features.wiki import merges
from anyforge.features.wiki.concurrent_edits import write_page
from anyforge.features.wiki.port import WikiPage
from anyforge.git.line_diffs import LineChange

pytestmark = pytest.mark.slow

WRITERS = 8


class RacedWiki:
    """Play the wiki's port and its mirror. The last write wins, as on every forge."""

    def __init__(self, seed, text):
        self.random, self.commits = random.Random(seed), []
        self.commit(text, "Create")

    def commit(self, text, message):
        at = len(self.commits)
        self.commits.append(
            SimpleNamespace(sha=str(at), parents=[str(at - 1)], text=text, message=message, author="", committed_at=0)
        )

    async def delay(self):
        for _ in range(int(self.random.expovariate(self.random.choice([1, 0.2, 0.03])))):
            await asyncio.sleep(0)

    async def find_page(self, project, name):
        await self.delay()
        return WikiPage(name, name, self.commits[-1].text, None, None, name)

    async def settled(self, project, page):
        return page

    async def update_page(self, project, page, title, text, message):
        await self.delay()
        self.commit(text, message)
        return page

    def file_of(self, name, files):
        return name

    @asynccontextmanager
    async def open(self, project, wiki):
        await self.delay()
        yield SimpleNamespace(head=self.commits[-1].sha, tree=self.tree, file=self.file, log=self.log)

    async def tree(self, sha):
        return []

    async def file(self, sha, path):
        return self.commits[int(sha)].text.encode()

    async def log(self, tip, path):
        for commit in self.commits[int(tip) :: -1]:
            yield commit


async def changes_without_git(old, new):
    opcodes = difflib.SequenceMatcher(None, old, new).get_opcodes()
    return [LineChange(*span) for kind, *span in opcodes if kind != "equal"]


async def tick(wiki, box):
    journal = SimpleNamespace(step=lambda *name: nullcontext(SimpleNamespace()))
    ctx = SimpleNamespace(ports=SimpleNamespace(wiki=wiki, mirrors=wiki), journal=journal)

    def edit(text):
        return text.replace(f"[ ] {box}", f"[x] {box}")

    page = await wiki.find_page("acme/app", "Home")
    await write_page(ctx, "acme/app", page, None, edit(page.content), "Update", edit)


async def test_no_order_of_reads_and_writes_loses_an_edit(monkeypatch):
    monkeypatch.setattr(merges, "line_changes", changes_without_git)
    for seed in range(150):
        wiki = RacedWiki(seed, "".join(f"[ ] {box}\n" for box in range(WRITERS)))
        await asyncio.gather(*(tick(wiki, box) for box in range(WRITERS)))
        assert "[ ]" not in wiki.commits[-1].text, seed
