from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from anyforge.errors import ToolError
from anyforge.features.ci import archives
from anyforge.features.ci.gitlab import artifacts as gitlab_artifacts
from features.ci.helpers import finish, project_with_ci
from runner import zipped

REPORT = "".join(f"row {number}\n" for number in range(1, 2001)).encode()
FILES = {
    "out/report.txt": REPORT,
    "out/app.bin": b"\x7fELF\0\0",
    ".env": b"A=1\nDB_PASS=hunter22\n",
    "tree": b"oak",
}


async def test_artifacts_are_listed_and_one_file_is_read(forge):
    project = await project_with_ci(forge, "build", "docs")
    finish(forge, project, build=("success", ["ok"], FILES), docs=("success", ["ok"], {"index.html": b"<p>"}))
    agent, call = await forge.agent(max_result_bytes=10_000), {"action": "artifacts", "projectId": project}
    call["pipeline_id"] = (await agent.call("browse_pipelines", action="get", projectId=project))["pipeline_id"]

    def read(**more):
        return agent.call("browse_pipelines", **call, **more)

    assert sorted(row["path"] for row in (await read())["items"]) == ["build", "docs"]
    assert [row["path"] for row in (await read(path="build"))["items"]] == [f"build/{name}" for name in sorted(FILES)]
    assert (await read(path="build/out/"))["items"][1] == {"path": "build/out/report.txt", "size": len(REPORT)}
    start = await read(path="build/out/report.txt")
    assert (start["total_lines"], start["next"]) == (2001, f"start_line={start['end_line'] + 1}")
    assert REPORT.decode().startswith(start["content"])
    assert (await read(path="build/out/report.txt", grep="^row 1999"))["content"] == "1999: row 1999"
    assert (await read(path="build/.env"))["content"] == "A=1\nDB_PASS=[masked]\n"
    assert (await read(path="build/tree"))["content"] == "oak"
    assert (await read(path="docs/index.html"))["content"] == "<p>"
    for wanted, words in [
        ({"path": "build/out/app.bin"}, "not text"),
        ({"path": "build/nothing"}, "path='build' lists its files"),
        ({"path": "out/report.txt"}, "starts with an artifact's name"),
        ({"grep": "row"}, "for one file"),
    ]:
        assert words in await agent.error("browse_pipelines", **call, **wanted)


@pytest.mark.only("gitlab")
async def test_the_url_of_a_jobs_file_reads_it_without_the_whole_archive(forge, agent):
    project = await forge.project({"a": "a"})
    finish(forge, project, build=("success", ["ok"], FILES))
    (row,) = (await agent.call("browse_pipelines", action="artifacts", projectId=project))["items"]
    forge.standin.state.project(project).store["jobs"][0]["retried"] = True
    url = forge.web(project, f"jobs/{row['job_id']}/artifacts/file/out/report.txt")
    assert (await agent.call("browse_pipelines", action="artifacts", projectId=url, end_line=1))["content"] == "row 1"
    assert [request.url.path.rpartition("/")[2] for request in agent.requests] == [str(row["job_id"]), "report.txt"]
    files = await agent.call("browse_pipelines", action="artifacts", projectId=project, job_id=row["job_id"])
    assert [row["path"] for row in files["items"]] == sorted(FILES)


def downloaded(data, size=None):
    async def chunks():
        yield data

    return archives.downloaded("out.txt", size, nullcontext(SimpleNamespace(chunks=chunks())))


async def test_an_artifact_that_is_no_zip_is_its_one_file():
    async with downloaded(b"plain") as archive, archive.open("out.txt") as chunks:
        assert [chunk async for chunk in chunks] == [b"plain"]
        assert await archive.sizes("") == {"out.txt": 5}


async def test_an_archive_is_bounded_and_a_broken_one_is_named(monkeypatch):
    whole = zipped({"a": REPORT})
    with pytest.raises(ToolError, match="cannot be unpacked"):
        async with downloaded(whole[:60] + b"\xff" * 40 + whole[100:]) as archive, archive.open("a") as chunks:
            [chunk async for chunk in chunks]
    monkeypatch.setattr(archives, "ARCHIVE_BYTES", 100)
    for data, declared in ((b"", 101), (whole, None)):
        with pytest.raises(ToolError, match="passes the limit"):
            await downloaded(data, declared).__aenter__()


@pytest.mark.only("gitlab")
async def test_folders_past_the_limit_and_reports_kept_apart_are_named(forge, agent, monkeypatch):
    monkeypatch.setattr(gitlab_artifacts, "FOLDERS_LISTED", 2)
    project = await forge.project({"a": "a"})
    finish(forge, project, build=("success", ["ok"], {"a/b/c/d.txt": b"d", "a/b/e.txt": b"e"}), unit=("failed", ["no"]))
    build, unit = forge.standin.state.project(project).store["jobs"]
    unit["cases"] = [{"status": "failed"}]
    call = {"action": "artifacts", "projectId": project}
    found = await agent.call("browse_pipelines", **call, job_id=build["id"])
    assert ([row["path"] for row in found["items"]], "not opened" in found["note"]) == (["a/b/c/", "a/b/e.txt"], True)
    assert (await agent.call("browse_pipelines", **call, job_id=build["id"], path="a/b/c/"))["total"] == 1
    for wanted in ({}, {"job_id": unit["id"]}):
        assert "junit of unit" in (await agent.call("browse_pipelines", **call, **wanted))["note"]


@pytest.mark.only("gitlab")
async def test_a_file_named_like_the_listings_route_is_read_itself(forge, agent):
    project = await forge.project({"a": "a"})
    finish(forge, project, build=("success", ["ok"], {"tree.json": b'{"oak": 1}'}))
    found = await agent.call("browse_pipelines", action="artifacts", projectId=project, path="build/tree.json")
    assert found["content"] == '{"oak": 1}'
