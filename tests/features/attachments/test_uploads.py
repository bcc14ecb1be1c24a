import base64
import os
from types import SimpleNamespace
from urllib.parse import quote

import httpx2
import pytest

from anyforge.errors import ToolError
from anyforge.features.attachments.tools.uploading import UPLOAD_BYTES
from anyforge.features.files.local_files import opened_inside
from features.tickets.helpers import Tracker

PNG = b"\x89PNG\r\n\x1a\n" + bytes(20)
TEXT = " één\r\n/close\n"


@pytest.fixture(autouse=True)
def same_boundary(monkeypatch):
    """A cassette matches a request by its body."""
    monkeypatch.setattr("httpx2._multipart.os", SimpleNamespace(urandom=bytes, SEEK_END=os.SEEK_END))


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "uploads").mkdir()
    return tmp_path / "uploads"


async def names_shown(forge, project, number, kind="issues"):
    """What a person who opens it sees: its files, or on GitLab the comments that link to them."""
    if forge.is_gitlab:
        return [note["body"] for note in await forge.api("GET", f"{forge.route(project)}/{kind}/{number}/notes")]
    return [asset["name"] for asset in await forge.api("GET", f"/repos/{project}/issues/{number}/assets")]


async def new_release(forge, tag, **fields):
    project = await forge.project({"a": "1"})
    body = {"tag_name": tag} | ({"ref": "main"} if forge.is_gitlab else fields)
    await forge.api("POST", f"{forge.route(project)}/releases", body)
    return project


async def test_text_shows_on_an_issue_and_reads_back_by_the_url_returned(forge):
    project = await forge.project()
    agent = await forge.agent(projects=(project,))
    number = await Tracker(forge, agent, project).issue()
    made = await agent.call("upload_attachment", projectId=f"{project}#{number}", name="résumé.txt", content=TEXT)
    assert (made["name"], made["size"], made["attached_to"]) == ("résumé.txt", len(TEXT.encode()), f"#{number}")
    assert len(agent.requests) == (4 if forge.is_gitlab else 3)
    (shown,) = await names_shown(forge, project, number)
    assert "résumé.txt" in shown
    read = await agent.call("download_attachment", secret=made["url"])
    assert (read["filename"], read["content"]) == ("résumé.txt", TEXT)
    missing = await agent.error("upload_attachment", projectId=project, number=99, name="a.txt", content="a")
    assert "browse_issues list" in missing
    assert not agent.writes


async def test_a_local_image_shows_on_a_merge_request(forge, folder):
    project = await forge.project({"a": "1"})
    await forge.commit(project, {"b": "2"}, branch="work", start="main")
    kind = "merge_requests" if forge.is_gitlab else "pulls"
    ends = {"source_branch": "work", "target_branch": "main"} if forge.is_gitlab else {"head": "work", "base": "main"}
    await forge.api("POST", f"{forge.route(project)}/{kind}", {"title": "Work", **ends})
    (folder / "shot.png").write_bytes(PNG)
    agent = await forge.agent(upload_dir=str(folder))
    url = forge.web(project, "merge_requests/1", "pulls/1")
    made = await agent.call("upload_attachment", projectId=url, path="shot.png")
    assert made["attached_to"] == "!1"
    (shown,) = await names_shown(forge, project, 1, kind)
    assert shown.startswith("![shot](/uploads/" if forge.is_gitlab else "shot.png")
    _, image = (await agent.result("download_attachment", secret=made["url"])).content
    assert base64.b64decode(image.data) == PNG
    wrong = await agent.error("upload_attachment", projectId=project, number=1, path="shot.png")
    assert ("no issue 1" if forge.is_gitlab else "Give it as merge_request") in wrong
    assert not agent.writes


async def test_a_releases_file_shows_there_and_is_never_replaced(forge, agent):
    project = await new_release(forge, "app/v1")
    release = {"projectId": project, "tag": "app/v1"}
    contents = {"100% sums.txt": "first", "100& sums.txt": "second"}
    urls = [(await agent.call("upload_attachment", **release, name=n, content=c))["url"] for n, c in contents.items()]
    assets = (await agent.call("browse_refs", action="release", **release))["assets"]
    assert sorted(asset["name"] for asset in assets) == list(contents)
    assert [(await agent.call("download_attachment", secret=url))["content"] for url in urls] == ["first", "second"]
    assert "already has a file" in await agent.error("upload_attachment", **release, name="100% sums.txt", content="x")
    assert not agent.writes
    missing = await agent.error("upload_attachment", projectId=project, tag="v9", name="a.txt", content="a")
    assert "browse_refs releases" in missing
    assert len((await agent.call("browse_refs", action="releases", projectId=project))["items"]) == 1


@pytest.mark.only("gitea")
async def test_a_draft_release_takes_a_file(forge, agent):
    project = await new_release(forge, "v1", draft=True)
    made = await agent.call("upload_attachment", projectId=project, tag="v1", name="a.txt", content="draft")
    assert (await agent.call("download_attachment", secret=made["url"]))["content"] == "draft"


@pytest.mark.only("gitlab")
@pytest.mark.parametrize("off_in", ["project", "site"])
async def test_without_packages_a_release_links_to_an_upload(forge, folder, off_in):
    project = await new_release(forge, "v1")
    if off_in == "site":
        forge.standin.state.store["packages_are_off"].append(True)
    else:
        await forge.configure(project, {"package_registry_access_level": "disabled"}, {})
    (folder / "a.txt").write_text("whole")
    agent = await forge.agent(upload_dir=str(folder))
    made = await agent.call("upload_attachment", projectId=project, tag="v1", path="a.txt")
    assert made["url"].startswith(f"{forge.url}/-/project/") and "/uploads/" in made["url"]
    assert (await agent.call("download_attachment", secret=made["url"]))["content"] == "whole"


@pytest.mark.only("gitlab")
async def test_a_releases_permanent_link_is_followed_only_on_the_forge(forge, agent):
    project = await new_release(forge, "app/v1")
    made = await agent.call("upload_attachment", projectId=project, tag="app/v1", name="a.txt", content="here")
    route = f"{forge.route(project)}/releases/{quote('app/v1', safe='')}/assets/links"
    inside, outside = [
        (await forge.api("POST", route, {"name": name, "url": url, "direct_asset_path": f"/bin/{name}"}))
        for name, url in (("in", f"{made['url']}#1"), ("out", "https://files.example.com/a"))
    ]
    assert (await agent.call("download_attachment", secret=inside["direct_asset_url"]))["content"] == "here"
    assert "another site" in await agent.error("download_attachment", secret=outside["direct_asset_url"])


async def test_nothing_is_attached_in_a_feature_that_is_off(forge, agent):
    project = await new_release(forge, "v1")
    number = await Tracker(forge, agent, project).issue()
    levels = dict.fromkeys(("issues_access_level", "releases_access_level"), "disabled")
    await forge.configure(project, levels, {"has_issues": False, "has_releases": False})
    for target, words in (({"number": number}, "issues turned off"), ({"tag": "v1"}, "releases turned off")):
        assert words in await agent.error("upload_attachment", projectId=project, **target, name="a.txt", content="a")
        assert not agent.writes


@pytest.mark.only("gitea")
async def test_a_type_that_the_forge_refuses_is_named_with_those_it_takes(forge, agent):
    project = await forge.project()
    target = {"projectId": project, "number": await Tracker(forge, agent, project).issue(), "content": "print(1)"}
    error = await agent.error("upload_attachment", **target, name="fix.py")
    assert "refuses the type '.py'" in error
    assert ".txt" in error
    assert "may have happened" not in error
    assert (await agent.call("upload_attachment", **target, name="fix.py.txt"))["name"] == "fix.py.txt"


@pytest.mark.parametrize(
    ("failing", "status", "words"),
    [("uploads", 413, "over a limit"), ("issues/1/notes", 403, "can show it as [a.txt](/uploads/ab/a.txt)")],
)
async def test_a_failed_step_says_what_is_left(mock, failing, status, words):
    replies = {
        "POST .*/uploads": {"full_path": "/-/project/7/uploads/ab/a.txt", "markdown": "[a.txt](/uploads/ab/a.txt)"},
        "GET .*": {"id": 1},
    } | {f"POST .*/{failing}": httpx2.Response(status, json={})}
    agent = await mock("gitlab", replies)
    assert words in await agent.error("upload_attachment", projectId="a/b", number=1, name="a.txt", content="a")


async def test_a_local_file_is_read_only_from_inside_the_folder(mock, folder):
    (secret := folder.parent / "uploads-secret.txt").write_text("secret")
    (folder / "out.txt").symlink_to(secret)
    (folder / "up").symlink_to(folder.parent)
    (folder / "inner").mkdir()
    os.mkfifo(folder / "pipe")
    with (folder / "huge.zip").open("wb") as huge:
        huge.truncate(UPLOAD_BYTES + 1)
    outside = (str(secret), "../uploads-secret.txt", "out.txt", "up/uploads-secret.txt", "../nothing.txt")
    others = {"inner": "directory", "pipe": "plain file", "gone.txt": "No such file", "huge.zip": "limit is 100 MB"}
    agent = await mock("gitlab", {}, upload_dir=str(folder))
    for path, words in (dict.fromkeys(outside, "outside ANYFORGE_UPLOAD_DIR") | others).items():
        assert words in await agent.error("upload_attachment", projectId="a/b", number=1, path=path), path
        assert not agent.requests
    unset = await mock("gitlab", {})
    assert "reads no local file" in await unset.error("upload_attachment", projectId="a/b", number=1, path=str(secret))


def test_a_file_is_sent_as_long_as_it_was_when_opened(folder):
    (log := folder / "a.log").write_bytes(b"12345")
    (folder / "link.log").symlink_to(log)
    with opened_inside(str(folder), str(folder / "link.log")) as (file, size):
        log.write_bytes(b"1234567890")
        assert (size, file.seek(0, os.SEEK_END), file.seek(0), file.read()) == (5, 5, 0, b"12345")
    with opened_inside(str(folder), "a.log") as (file, _):
        log.write_bytes(b"1")
        with pytest.raises(ToolError, match="became shorter"):
            file.read()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"name": "a.txt", "content": "a"}, "exactly one of"),
        ({"number": 1, "tag": "v1", "name": "a.txt", "content": "a"}, "exactly one of"),
        ({"number": 1, "content": "a"}, "name with content"),
        ({"number": 1, "name": "a.txt", "content": "a", "path": "a.txt"}, "name with content"),
        ({"number": 1, "name": "../a.txt", "content": "a"}, "with no folder"),
        ({"number": 1, "name": "é" * 128, "content": "a"}, "255 bytes"),
    ],
)
async def test_unclear_arguments_send_nothing(mock, arguments, words):
    agent = await mock("forgejo", {})
    assert words in await agent.error("upload_attachment", projectId="a/b", **arguments)
    assert not agent.requests


@pytest.mark.parametrize("packages", [True, False])
async def test_overwrite_replaces_a_releases_file(forge, agent, packages):
    release = {"projectId": await new_release(forge, "v1"), "tag": "v1"}
    if not packages:
        await forge.configure(release["projectId"], {"packages_enabled": False}, {"has_packages": False})
    for content, replaced in (("first", None), ("second", True)):
        receipt = await agent.call("upload_attachment", **release, name="sums.txt", content=content, overwrite=True)
        assert receipt.get("replaced") == replaced
    [asset] = (await agent.call("browse_refs", action="release", **release))["assets"]
    assert (await agent.call("download_attachment", secret=asset["url"]))["content"] == "second"
