"""Older GitLabs, and compatible servers that have only the documented core of its API."""

import hashlib

import httpx2

P = r"/projects/team%2Fapp"
SHA = "a" * 40


async def test_a_file_served_without_headers_can_be_replaced(mock):
    replies = {
        f"GET {P}/repository/files/a.txt/raw": lambda request: httpx2.Response(200, text="old\n"),
        f"GET {P}/repository/branches/main": {"commit": {"id": SHA}},
        f"POST {P}/repository/commits": {"id": SHA},
    }
    agent = await mock("gitlab", replies)
    token = (await agent.call("get_file_content", projectId="team/app", path="a.txt"))["last_commit_sha"]
    assert hashlib.sha1(b"blob 4\0old\n").hexdigest().startswith(token)
    edit = {"op": "update", "path": "a.txt", "content": "new\n", "last_commit_sha": token}
    made = await agent.call("commit_files", projectId="team/app", branch="main", message="Edit", files=[edit])
    assert (made["lines_added"], made["lines_removed"]) == (1, 1)


async def test_a_folder_whose_list_was_not_read_to_its_end_is_not_half_deleted(mock):
    def tree(request):
        """Folders come first, and here nearly fill a scan."""
        page = int(request.url.params["page"])
        kind, mode = ("tree", "040000") if page < 50 else ("blob", "100644")
        rows = [{"id": "a" * 40, "path": f"big/{page}-{n}", "type": kind, "mode": mode} for n in range(100)]
        return httpx2.Response(200, json=rows, headers={"x-next-page": str(page + 1)})

    agent = await mock("gitlab", {"GET .*/branches/main": {"commit": {"id": "c" * 40}}, "GET .*/tree": tree})
    call = {"projectId": "a/b", "branch": "main", "message": "m", "files": [{"op": "delete", "path": "big"}]}
    await agent.error("commit_files", **call)
    assert any(".git/" in request.url.path for request in agent.requests)
    assert not agent.writes
