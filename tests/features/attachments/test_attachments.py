import base64
import hashlib

import httpx2
import pytest

from anyforge.features.attachments.tools.downloading import ATTACHMENT_BYTES
from harness.mock import URL

PNG = b"\x89PNG\r\n\x1a\n" + bytes(20)


async def attach(forge, project, name, data, *, to="issues/1"):
    """Returns the attachment's secret, and its link as it stands in Markdown."""
    if forge.is_gitlab:
        secret = hashlib.sha256(data).hexdigest()[:32]
        forge.standin.state.project(project).store["uploads"].append((secret, name, data))
        return secret, f"/uploads/{secret}/{name}"
    # A fixed boundary keeps the request the same on every run.
    headers = {"Authorization": f"token {forge.tokens['alice']}", "Content-Type": "multipart/form-data; boundary=cut"}
    url = f"{forge.url}/api/v1/repos/{project}/{to}/assets"
    secret = (await forge.http.post(url, files={"attachment": (name, data)}, headers=headers)).json()["uuid"]
    return secret, f"/attachments/{secret}"


async def project_with_an_issue(forge):
    project = await forge.project()
    if not forge.is_gitlab:
        await forge.api("POST", f"/repos/{project}/issues", {"title": "Files"})
    return project


async def test_each_kind_of_file_comes_in_its_own_block(forge, agent):
    project = await project_with_an_issue(forge)

    async def download(name, data):
        secret, _ = await attach(forge, project, name, data)
        result = await agent.result("download_attachment", project_id=project, secret=secret, filename=name)
        assert len(agent.requests) == 1
        return result.content

    _, image = await download("misnamed.jpg", PNG)
    assert (image.type, image.mime_type, base64.b64decode(image.data)) == ("image", "image/png", PNG)
    for name in ("archive.zip", "broken.png"):
        _, other = await download(name, b"PK\3\4\0\xff")
        assert (other.type, base64.b64decode(other.resource.blob)) == ("resource", b"PK\3\4\0\xff")


async def test_text_reads_by_url_link_and_range(forge, agent):
    project = await project_with_an_issue(forge)
    secret, link = await attach(forge, project, "résumé.txt", "één\r\ntwo".encode())
    url = f"{forge.url}/{project}{link}" if forge.is_gitlab else f"{forge.url}{link}"
    for arguments in (
        {"secret": url},
        {"url": url},
        {"project_id": url},
        {"project_id": project, "secret": f"![a]({link})"},
    ):
        found = await agent.call("download_attachment", **arguments)
        assert (found["filename"], found["size"], found["content"]) == ("résumé.txt", 10, "één\r\ntwo")
    assert (await agent.call("download_attachment", secret=url, start_line=2))["content"] == "two"
    assert "404" in await agent.error("download_attachment", project_id=project, secret=secret[::-1], filename="a")
    assert "secret cannot be" in await agent.error("download_attachment", project_id=project, secret="../x")


@pytest.mark.only("gitea")
async def test_a_releases_file_reads_by_the_url_that_the_release_shows(forge):
    project = await forge.project({"a": "1"})
    release = await forge.api("POST", f"/repos/{project}/releases", {"tag_name": "app/v1"})
    await attach(forge, project, "100%25 sums.txt", b"sums", to=f"releases/{release['id']}")
    agent = await forge.agent(projects=(project,))
    (asset,) = (await agent.call("browse_refs", action="release", projectId=project, tag="app/v1"))["assets"]
    assert (await agent.call("download_attachment", secret=asset["url"]))["content"] == "sums"
    assert len(agent.requests) == 2
    assert "has a file" in await agent.error("download_attachment", secret=f"{asset['url']}.gz")
    elsewhere = await forge.agent(projects=("bob/*",))
    assert "ANYFORGE_PROJECTS" in await elsewhere.error("download_attachment", secret=asset["url"])


@pytest.mark.parametrize(
    ("encoding", "first_word"), [("utf-16", "Größe"), ("utf-8-sig", "Größe"), ("latin-1", "Gr\ufffd\ufffde")]
)
async def test_a_log_that_is_not_plain_utf_8_is_text(mock, encoding, first_word):
    rest, uuid = ": the build ran out of space on the device\nexit 1", "0" * 36
    reply = httpx2.Response(200, content=f"Größe{rest}".encode(encoding))
    agent = await mock("forgejo", {f"GET /attachments/{uuid}": reply})
    assert (await agent.call("download_attachment", secret=uuid))["content"] == first_word + rest


async def test_a_releases_link_to_another_site_is_not_followed(mock):
    asset = {"name": "a", "uuid": "u", "type": "external", "browser_download_url": "https://files.example.com/a"}
    agent = await mock("forgejo", {"GET /repos/o/r/releases/tags/v1": {"assets": [asset]}})
    assert "another site" in await agent.error("download_attachment", secret=f"{URL}/o/r/releases/download/v1/a")
    assert len(agent.requests) == 1


async def test_the_allowlist_holds_for_attachments(forge):
    allowed, other = await project_with_an_issue(forge), await project_with_an_issue(forge)
    place = "issues/1"
    if not forge.is_gitlab:
        comment = await forge.api("POST", f"/repos/{allowed}/issues/1/comments", {"body": "Here"})
        place = f"issues/comments/{comment['id']}"
    inside, _ = await attach(forge, allowed, "a.txt", b"inside", to=place)
    outside, _ = await attach(forge, other, "a.txt", b"outside")
    agent = await forge.agent(projects=(allowed,))
    found = await agent.call("download_attachment", project_id=allowed, secret=inside, filename="a.txt")
    assert found["content"] == "inside"
    for project in (allowed, other, None):
        await agent.error("download_attachment", project_id=project, secret=outside, filename="a.txt")
        assert forge.is_gitlab or not any(outside in request.url.path for request in agent.requests)


@pytest.mark.parametrize("declares_length", [True, False])
async def test_a_large_file_is_described_and_not_read(mock, declares_length):
    sent = []

    async def body():
        for _ in range(100):
            sent.append(1)
            yield bytes(ATTACHMENT_BYTES // 2)

    headers = {"content-length": str(50 * ATTACHMENT_BYTES)} if declares_length else {}
    agent = await mock(
        "gitlab",
        {"GET .*/uploads/.*": lambda _: httpx2.Response(200, headers=headers, content=body()), "GET .*": {"id": 7}},
    )
    found = await agent.call("download_attachment", project_id="a/b", secret="abc", filename="big.zip")
    assert found["url"].endswith("/-/project/7/uploads/abc/big.zip")
    assert found.get("size") == (50 * ATTACHMENT_BYTES if declares_length else None)
    assert len(sent) <= 3


async def test_object_storage_is_followed_without_the_token(mock):
    moved = httpx2.Response(302, headers={"location": "https://storage.example.com/a/b/abc"})
    agent = await mock("forgejo", {"GET /attachments/abc": moved, "GET /a/b/abc": httpx2.Response(200, text="stored")})
    assert (await agent.call("download_attachment", secret="abc"))["content"] == "stored"
    assert ["authorization" in request.headers for request in agent.requests] == [True, False]


async def test_an_attachment_that_links_elsewhere_is_not_fetched(mock):
    link = httpx2.Response(303, headers={"location": "https://intranet.example.com/admin?abc"})
    agent = await mock("forgejo", {"GET /attachments/abc": link})
    assert "intranet.example.com" in await agent.error("download_attachment", secret="abc")
    assert len(agent.requests) == 1


@pytest.mark.only("gitlab")
async def test_a_wikis_upload_is_read_from_its_git_repository(forge, agent):
    project, folder = await forge.project(), f"uploads/{'c' * 32}"
    large = bytes(ATTACHMENT_BYTES + 1)
    forge.push(project, {"home.md": "hi", f"{folder}/plän.txt": "A plan", f"{folder}/large.zip": large}, wiki=True)
    url = forge.web(project, f"wikis/{folder}/pl%C3%A4n.txt")
    for arguments in ({"secret": url}, {"project_id": project, "secret": f"[a]({folder}/plän.txt)"}):
        assert (await agent.call("download_attachment", **arguments))["content"] == "A plan"
    described = await agent.call("download_attachment", project_id=project, secret=f"{folder}/large.zip")
    assert "over 3 MB" in described["note"]
    assert await agent.call("download_attachment", secret=described["url"]) == described
    missing = await agent.error("download_attachment", secret=f"{url}.gz")
    assert "has no upload" in missing
    assert "17.4" not in missing


@pytest.mark.only("gitlab")
async def test_a_groups_upload_is_read_by_either_of_its_urls(forge):
    state, secret = forge.standin.state, "d" * 32
    state.store["group_uploads"].append(("acme/tools", secret, "epic.txt", b"An epic"))
    agent = await forge.agent(default_project=await forge.project())
    for home in ("groups/acme/tools/-", f"-/group/{state.namespace('acme/tools').id}"):
        url = f"{forge.url}/{home}/uploads/{secret}/epic.txt"
        found = await agent.call("download_attachment", secret=url)
        assert (found["content"], "project" in found) == ("An epic", False)
    assert "has no upload" in await agent.error("download_attachment", secret=f"{url}.gz")
    limited = await forge.agent(projects=("acme/*",))
    assert "ANYFORGE_PROJECTS" in await limited.error("download_attachment", secret=url)


@pytest.mark.only("gitlab")
async def test_only_an_old_gitlab_is_blamed_for_its_version(forge, agent):
    forge.standin.state.version = "17.3.1"
    project = await forge.project()
    secret, _ = await attach(forge, project, "a.txt", b"text")
    error = await agent.error("download_attachment", project_id=project, secret=secret, filename="a.txt")
    assert "It can from version 17.4" in error


async def test_the_true_name_wins_over_its_stand_in_for_old_clients(mock):
    disposition = "inline; filename=r_sum_.txt; filename*=utf-8''r%C3%A9sum%C3%A9.txt"
    reply = httpx2.Response(200, text="x", headers={"content-disposition": disposition})
    agent = await mock("forgejo", {"GET /attachments/abc": reply})
    assert (await agent.call("download_attachment", secret="abc"))["filename"] == "résumé.txt"
