"""The cache is disposable, and git's processes are few and short-lived."""

import asyncio
import hashlib
import os
import shutil
import sys
import tempfile
import time
from types import SimpleNamespace

import httpx2
import pytest

from anyforge.client.deadline import Reserve
from anyforge.git import fetches as fetching
from anyforge.git import program, store
from anyforge.git.store import size_of
from anyforge.settings import Settings
from faults import Proxy, forwarded, healthy
from features.mirror.helpers import Gate, fetches, mirror_of

pytestmark = [pytest.mark.only("standin"), pytest.mark.slow]

SMALL_MEGABYTE = 100_000


def noise(seed, kilobytes):
    """Text that takes so much room in a pack."""
    return hashlib.shake_128(seed.encode()).hexdigest(kilobytes * 900)


async def project_of(forge, kilobytes=1):
    project = await forge.project()
    forge.push(project, {"a.txt": "needle\n"} | {f"f{n}": noise(f"{project}{n}", kilobytes // 4 + 1) for n in range(4)})
    return project


@pytest.fixture
def small_megabytes(monkeypatch):
    """So that a tenth as much fills the cache."""
    monkeypatch.setattr(store, "limits", SimpleNamespace(MB=SMALL_MEGABYTE))


def search_in(project):
    return {"projectId": project, "scope": "code", "query": "needle"}


async def finds(agent, project):
    return (await agent.call("search", **search_in(project)))["items"] == [
        {"path": "a.txt", "line": 1, "text": "needle"}
    ]


async def test_the_mirror_used_longest_ago_goes_first_unless_it_is_in_use(forge, mirrors, small_megabytes):
    first, second, third = [await project_of(forge, 35) for _ in range(3)]
    agent = await forge.agent(cache_mb=1)

    async def was_cached(project):
        assert await finds(agent, project) and size_of(mirrors) <= SMALL_MEGABYTE
        return not fetches(agent.requests)

    order = [first, second, first, third, first]
    assert [await was_cached(project) for project in order] == [False, False, True, False, True]
    async with mirror_of(forge, third):
        assert await was_cached(first) and not await was_cached(second)
    assert await was_cached(third)


async def test_a_project_larger_than_the_cache_is_refused_and_a_narrower_question_fits(forge, mirrors, small_megabytes):
    project, agent = await project_of(forge, 120), await forge.agent(cache_mb=1)
    assert "does not fit in ANYFORGE_CACHE_MB" in await agent.error("search", **search_in(project))
    assert size_of(mirrors) == 0
    assert (await agent.call("search", **search_in(project), path="a.txt"))["total"] == 1
    base = forge.standin.state.project(project).repository.resolve("main")
    forge.push(project, {"a.txt": "changed\n", "f0": noise("other", 120)})
    compared = await agent.call("browse_commits", action="compare", projectId=project, base=base)
    assert (compared["total"], "total_files" in compared, "a narrower path" in compared["note"]) == (1, False, True)
    diff = await agent.call("browse_commits", action="diff", projectId=project, base=base, sha="main", path="a.txt")
    assert "1+changed" in diff["diff"]


def overwrite(files, change):
    for file in list(files):
        data = file.read_bytes()
        file.unlink()
        file.write_bytes(change(data))


DAMAGES = {
    "flipped": lambda folder: overwrite(
        folder.rglob("*.pack"), lambda d: d[:12] + bytes(b ^ 85 for b in d[12:-20]) + d[-20:]
    ),
    "cut": lambda folder: overwrite(folder.rglob("*.pack"), lambda data: data[: len(data) // 2]),
    "no index": lambda folder: overwrite(folder.rglob("*.idx"), lambda _: b""),
    "no packs": lambda folder: [file.unlink() for file in folder.glob("objects/pack/*")],
    "config": lambda folder: overwrite([folder / "config"], lambda _: b"\0\0[garbage"),
    "empty config": lambda folder: overwrite([folder / "config", folder / "HEAD"], lambda _: b""),
    "notes": lambda folder: overwrite(folder.glob("*.txt"), lambda _: b"\xff" + b"1" * 40 + b"\n" + b"2" * 40 + b"\n"),
    "no objects": lambda folder: shutil.rmtree(folder / "objects"),
    "no cache": lambda folder: shutil.rmtree(folder.parent.parent),
}


@pytest.mark.parametrize("first", [0, 1])
async def test_a_damaged_mirror_is_replaced_within_the_call(forge, agent, mirrors, first):
    project = await project_of(forge)
    calls = [
        ("search", search_in(project)),
        ("browse_commits", {"action": "blame", "projectId": project, "path": "a.txt"}),
    ]
    right = [await agent.call(tool, **call) for tool, call in calls]
    shutil.copytree(mirrors, whole := mirrors.parent.with_name("whole"))
    tool, call = calls[first]
    for name, damage in DAMAGES.items():
        shutil.rmtree(mirrors)
        shutil.copytree(whole, mirrors)
        (folder,) = mirrors.glob("*-*")
        damage(folder)
        assert await agent.call(tool, **call) == right[first], name


async def test_a_full_disk_is_named_and_frees_the_other_mirrors(forge, agent, mirrors, wrap_git):
    earlier, project = await project_of(forge), await project_of(forge)
    wrap_git("")
    assert await finds(agent, earlier)
    wrap_git('[ $1 = index-pack ] && echo "fatal: write error: No space left on device" >&2 && exit 128')
    assert "the disk is full" in await agent.error("search", **search_in(project))
    assert not list(mirrors.rglob("*.pack"))
    wrap_git("")
    assert await finds(agent, project)


async def test_a_home_that_cannot_be_written_to_still_works(forge, agent, tmp_path, monkeypatch):
    # Permissions would not stop root, but nobody can make a folder inside a file.
    (tmp_path / "home").write_text("")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "home" / ".cache"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    assert await finds(agent, await project_of(forge))
    assert list(tmp_path.glob("anyforge-*/mirrors/*/objects/pack/*.pack"))


async def test_a_first_fetch_outlasts_its_call_and_is_not_begun_again(forge, stack, monkeypatch):
    project, gate = await project_of(forge), Gate(forge)
    agent, call = await gate.agent(stack), {"projectId": project, "scope": "commits", "query": "push"}
    gate.close()
    with monkeypatch.context() as patched:
        patched.setattr(Reserve.TO_ANSWER, "_value_", 1)
        assert "Send the same call again" in await agent.error("search", **call)
        await gate.reached.wait()
        assert "still fetching" in await agent.error("search", **call)
    gate.open()
    assert (await agent.call("search", **call))["total"] == 1
    assert not fetches(agent.requests)


async def test_a_fetch_that_falls_silent_is_tried_again(forge, stack, monkeypatch):
    project, gate = await project_of(forge), Gate(forge)
    agent = await gate.agent(stack)
    gate.close()
    monkeypatch.setattr(fetching, "SILENT_SECONDS", (0.05, 0.1))
    assert "sent nothing for 0.1 s" in await agent.error("search", **search_in(project))
    assert len(fetches(agent.requests)) == 2

    async def mended():
        await gate.reached.wait()
        # The connection that is stuck stays so.
        gate.__init__(forge)

    gate.reached.clear()
    monkeypatch.setattr(fetching, "SILENT_SECONDS", (0.5, 60))
    assert (await asyncio.gather(finds(agent, project), mended()))[0]


async def test_a_mirror_goes_after_a_month_unused_or_with_its_forge(forge, agent, mirrors):
    first, second = await project_of(forge), await project_of(forge)
    assert await finds(agent, first)
    (unused,) = mirrors.glob("*-*")
    os.utime(unused, (0, time.time() - 31 * 24 * 3600))
    assert await finds(agent, second)
    (used,) = mirrors.glob("*-*")
    await store.Store(Settings()).discard_all_of("https://other.example.com")
    assert used.exists() and used != unused
    await store.Store(Settings()).discard_all_of(forge.url)
    assert not list(mirrors.glob("*-*"))


async def test_a_cancelled_call_ends_its_git_and_leaves_no_partial_pack(forge, stack, mirrors, started):
    project, gate = await project_of(forge, 400), Gate(forge)
    agent = await gate.agent(stack)
    await agent.call("search", **search_in(project), path="a.txt")
    gate.close()
    call = asyncio.create_task(agent.call("search", **search_in(project)))
    await gate.reached.wait()
    (receiving,) = (process for process in started if process.returncode is None)
    call.cancel()
    await asyncio.wait_for(receiving.wait(), 20)
    await fetching.finish()
    assert not list(mirrors.rglob("tmp_*"))
    gate.open()
    assert await finds(agent, project)


async def test_many_calls_share_one_fetch_and_a_few_processes(forge, agent, started, monkeypatch):
    monkeypatch.setattr(program, "PROCESSES", 2)
    project = await project_of(forge)
    results = await asyncio.gather(*(agent.client.call_tool("search", search_in(project)) for _ in range(8)))
    assert all("a.txt" in result.content[0].text for result in results)
    assert len(fetches(agent.requests)) == 1
    # Two that answer, and the one that receives.
    assert max(process.beside for process in started) <= 2
    assert all(process.returncode is not None for process in started)


async def test_a_process_that_is_killed_in_a_fetch_holds_up_no_other(forge, stack, mirrors):
    project, halfway = await project_of(forge, 400), asyncio.Event()

    async def stalling(forward, out):
        start, body = await forwarded(forward)
        out.write(start + body[: len(body) // 2])
        await out.drain()
        halfway.set()

    proxy = Proxy(
        httpx2.ASGITransport(forge.standin), choose=lambda r: stalling if b"blob:limit" in r.content else healthy
    )
    await stack.enter_async_context(proxy.running())
    settings = {
        "GITLAB_URL": proxy.url,
        "GITLAB_TOKEN": forge.tokens["alice"],
        "XDG_CACHE_HOME": str(mirrors.parent.parent),
    }
    command = ["-m", "anyforge", "call", "search", f'{{"projectId": "{project}", "scope": "code", "query": "needle"}}']
    other = await asyncio.create_subprocess_exec(
        sys.executable, *command, env=settings | {"PATH": os.environ["PATH"], "HOME": str(mirrors.parent.parent)}
    )
    try:
        await asyncio.wait_for(halfway.wait(), 60)
        proxy.choose = lambda _: healthy
        agent = await forge.agent(url=proxy.url)
        waiting = asyncio.create_task(finds(agent, project))
        while len(list(mirrors.glob("*/users/*"))) < 4 and not waiting.done():
            await asyncio.sleep(0.01)
        assert not fetches(agent.requests)
    finally:
        other.kill()
        await other.wait()
    assert await waiting
    assert len(list(mirrors.glob("*-*"))) == 1 and not list(mirrors.rglob("tmp_*"))
