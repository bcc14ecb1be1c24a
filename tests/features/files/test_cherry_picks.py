"""Cherry-picks and reverts. A push holds the present time, so no cassette can match it."""

import json

import httpx2
import pytest

from features.files.helpers import Repo, after, around_writes
from features.merge_requests.helpers import open_merge_request, until_checked

pytestmark = pytest.mark.unrecorded

TEXT = "".join(f"line {number}\n" for number in range(1, 21))


class Backport(Repo):
    """Has the branches main and stable, which start alike."""

    def pick(self, what, **more):
        return self.agent.call("commit_files", **self.picking(what, more))

    def pick_fails(self, what, **more):
        return self.agent.error("commit_files", **self.picking(what, more))

    def picking(self, what, more):
        return {"projectId": self.project, "branch": "stable", more.pop("verb", "cherry_pick"): what} | more

    def change(self, branch, files, **more):
        return self.forge.commit(self.project, files, branch=branch, update=("a.txt", "b.bin"), **more)

    async def log(self, ref="stable"):
        call = {"action": "list", "projectId": self.project, "ref": ref}
        return (await self.agent.call("browse_commits", **call))["items"]


@pytest.fixture
async def code(forge, agent):
    project = await forge.project({"a.txt": TEXT, "b.bin": b"\0b"})
    await forge.commit(project, {"VERSION": "1\n"}, branch="stable", start="main")
    return Backport(forge, project, agent)


async def test_a_backport_keeps_its_author_and_can_be_reverted(forge, agent, code):
    await forge.add_member(code.project)
    await code.change("stable", {"a.txt": TEXT.replace("line 20", "stable")})
    fix = await code.change("main", {"a.txt": TEXT.replace("line 2\n", "fix\n"), "c": "c"}, message="Fix", user="bob")
    start = (await code.refs("branches"))["stable"]
    made = await code.pick(fix[:8], branch="backport", start_ref="stable")
    assert (made["commits"], made["files_changed"], len(agent.writes)) == (1, 2, 1)
    assert await code.parents(made["sha"]) == [start]
    assert (
        await code.read("a.txt", "backport") == TEXT.replace("line 20", "stable").replace("line 2\n", "fix\n").encode()
    )
    shown = await agent.text("browse_commits", action="get", projectId=code.project, sha=made["sha"])
    assert f"cherry picked from commit {fix}" in shown
    assert (await code.log("backport"))[0]["author"].lower().startswith("bob")
    assert "already has" in await code.pick_fails(forge.web(code.project, *[f"commit/{fix}"] * 2), branch="backport")
    undone = await code.pick(made["sha"], verb="revert", branch="backport")
    assert undone["subject"] == 'Revert "Fix"'
    assert (await code.log("backport"))[0]["author"].lower().startswith("alice")
    assert await code.read("a.txt", "backport") == await code.read("a.txt", "stable")
    assert await code.modes("backport") == await code.modes("stable")


@pytest.mark.parametrize(("method", "commits"), [("merge", 1), ("squash", 1), ("rebase", 2)])
async def test_a_merged_request_is_picked_whole(forge, agent, code, method, commits):
    if forge.is_gitlab and method == "rebase":
        await forge.configure(code.project, {"merge_method": "ff"}, {})
    else:
        await code.change("main", {"before": "0"}, message="Earlier")
    await code.change("feature", {"one": "1"}, start="main", message="One")
    await code.change("feature", {"two": "2"}, message="Two")
    if not forge.is_gitlab:
        await code.change("main", {"beside": "0"}, message="Beside")
    opened = await open_merge_request(forge, code.project)
    assert "not merged" in await code.pick_fails("!1")
    until_checked(forge, opened)
    body = {"squash": method == "squash"} if forge.is_gitlab else {"Do": method}
    await forge.api("PUT" if forge.is_gitlab else "POST", f"{opened.route}/merge", body)
    await code.change("feature", {"later": "3"}, message="After the merge")
    assert (await code.pick(opened.url))["commits"] == commits
    assert set(await code.modes("stable")) == {"a.txt", "b.bin", "VERSION", "one", "two"}
    kept = set(await code.modes("main")) - {"one", "two"}
    assert (await code.pick("!1", verb="revert", branch="main", message="Undo"))["commits"] == 1
    assert set(await code.modes("main")) == kept


async def test_a_conflict_shows_its_hunks_and_takes_their_resolutions(agent, code):
    def edited(second, fifteenth):
        return TEXT.replace("line 2\n", second).replace("line 15\n", fifteenth).replace("\n", "\r\n")

    await code.change("main", {"a.txt": edited("line 2\n", "line 15\n")})
    await code.change("stable", {"a.txt": edited("Title\n=======\n", "ours\n"), "b.bin": b"\0ours"})
    fix = await code.change("main", {"a.txt": edited("two\n", "theirs\n"), "b.bin": b"\0theirs"})
    shown = await code.pick_fails(fix)
    assert "line 1\\n<<<<<<<< ours\\nTitle\\n=======\\n|||||||| base\\nline 2\\n========\\ntwo\\n" in shown
    assert "two\\n>>>>>>>> theirs\\nline 3\\nline 4" in shown
    assert "CONFLICT" in shown
    assert not agent.writes
    given = [{"path": "a.txt", "hunk": 1, "content": "one\ntwo"}, {"path": "b.bin", "take": "theirs"}]
    left = await code.pick_fails(fix, resolutions=given)
    assert ('"hunk":2' in left, '"hunk":1' in left) == (True, False)
    given.append({"path": "a.txt", "hunk": 2, "take": "both"})
    for wrong, why in [
        ({"path": "a.txt", "hunk": 3, "take": "ours"}, "no such conflict"),
        ({"path": "a.txt", "hunk": 1, "take": "ours"}, "given twice"),
        ({"path": "c", "take": "ours", "content": "x"}, "either take or content"),
        ({"path": "c", "content": "<<<<<<< ours\nx"}, "conflict marker"),
    ]:
        assert why in await code.pick_fails(fix, resolutions=[*given, wrong])
    whole = {"path": "a.txt", "hunk": 1, "content": TEXT}
    assert "repeats the lines around" in await code.pick_fails(fix, resolutions=[whole, *given[1:]])
    await code.change("stable", {"other": "x"})
    assert "has moved since" in await code.pick_fails(fix, resolutions=given)
    assert not agent.writes
    assert (await code.pick(fix, resolutions=given))["hunks_resolved"] == 3
    assert await code.read("a.txt", "stable") == edited("one\ntwo\n", "ours\ntheirs\n").encode()
    assert await code.read("b.bin", "stable") == b"\0theirs"


async def test_a_range_numbers_a_files_hunks_on_from_commit_to_commit(code):
    await code.change("stable", {"a.txt": TEXT.replace("line 2\n", "x\n").replace("line 15", "y"), "b.bin": None})
    first = TEXT.replace("line 2\n", "first\n")
    await code.change("main", {"a.txt": first})
    await code.change("main", {"a.txt": first.replace("line 15", "second"), "b.bin": b"\0new"})
    given = [{"path": "a.txt", "hunk": 1, "take": "theirs"}]
    assert '"hunk":1' in await code.pick_fails("stable..main")
    shown = await code.pick_fails("stable..main", resolutions=given)
    assert '"hunk":2' in shown
    assert "Taking ours leaves no such file" in shown
    given += [{"path": "a.txt", "hunk": 2, "content": ""}, {"path": "b.bin", "take": "ours"}]
    assert (await code.pick("stable..main", resolutions=given))["commits"] == 2
    assert await code.read("a.txt", "stable") == first.replace("line 15\n", "").encode()
    assert "b.bin" not in await code.modes("stable")


async def test_resolutions_meet_no_hunk_that_is_not_known_to_have_been_shown(forge, code):
    await code.change("stable", {"a.txt": TEXT.replace("line 15", "ours")})
    fix = await code.change("main", {"a.txt": TEXT.replace("line 15", "theirs").replace("line 2\n", "fix\n")})
    assert "theirs" in await code.pick_fails(fix)
    await code.change("stable", {"a.txt": TEXT.replace("line 15", "ours").replace("line 2\n", "new\n")})
    restarted = Backport(forge, code.project, await forge.agent())
    for caller, spelling in ((code, fix[:10]), (restarted, fix)):
        error = await caller.pick_fails(spelling, resolutions=[{"path": "a.txt", "take": "theirs"}])
        assert ("No resolution was applied" in error, caller.agent.writes) == (True, [])


async def test_content_for_a_whole_file_keeps_its_line_ends(code):
    await code.change("stable", {"a.txt": None})
    fix = await code.change("main", {"a.txt": "one\r\ntwo\r\n"})
    assert "Taking ours leaves no such file" in await code.pick_fails(fix)
    await code.pick(fix, resolutions=[{"path": "a.txt", "content": "one\nthree\n"}])
    assert await code.read("a.txt", "stable") == b"one\r\nthree\r\n"


async def test_a_number_that_may_name_something_else_is_not_taken_for_a_request(forge, code):
    head = await code.change("12", {"c": "c"}, start="main")
    assert f"Give {head} or !12" in await code.pick_fails("12")
    for typed in ("#12", f"{code.project}#12"):
        assert ("names an issue" if forge.is_gitlab else "no merge request 12") in await code.pick_fails(typed)


async def test_a_refused_push_is_passed_on_and_is_not_in_doubt(forge, code):
    fix = await code.change("main", {"c": "c"})
    await code.protect("stable")
    error = await code.pick_fails(fix)
    assert "allowed to push" in error
    assert "start_ref" in error
    assert "Check with" not in error
    await forge.add_member(code.project, writes=False)
    reader = Backport(forge, code.project, await forge.agent("bob"))
    assert "nothing was written" in await reader.pick_fails(fix, branch="new", start_ref="stable")
    assert "new" not in await code.refs("branches")


async def test_a_branch_that_moves_meanwhile_is_not_overwritten(agent, code):
    fix = await code.change("main", {"c": "c"})
    around_writes(agent, after(lambda: code.change("stable", {"rival": "r"})))
    await code.pick(fix)
    assert len(agent.writes) == 2
    assert {"c", "rival"} <= set(await code.modes("stable"))


@pytest.mark.only("standin")
@pytest.mark.parametrize("reply", [httpx2.Response(502), httpx2.Response(200, content=b"0005\1")])
async def test_a_push_without_a_report_may_have_happened(agent, code, reply):
    async def lose_the_reply(send):
        await send()
        return reply

    fix = await code.change("main", {"c": "c"})
    around_writes(agent, lose_the_reply)
    assert "may have happened" in await code.pick_fails(fix)
    assert len(agent.writes) == 1


@pytest.mark.only("standin")
async def test_a_picked_message_may_not_close_an_issue_outside_the_allowlist(forge, code):
    fix = await code.change("main", {"c": "c"}, message="Fixes other/app#1")
    bound = Backport(forge, code.project, await forge.agent(projects=(code.project,)))
    assert "outside ANYFORGE_PROJECTS" in await bound.pick_fails(fix)
    assert not bound.agent.writes


@pytest.mark.only("standin")
@pytest.mark.parametrize(
    ("side", "kept"),
    [("ours", {"thing", "left", "kind"}), ("theirs", {"thing/inside", "right", "kind"})],
)
async def test_a_side_is_taken_where_names_or_kinds_of_file_clash(forge, code, side, kept):
    forge.push(code.project, {"a.txt": None, "left": TEXT, "thing": "x", "kind": "x"}, branch="stable")
    theirs = {"a.txt": None, "right": TEXT, "thing/inside": "y", "kind": "target"}
    forge.push(code.project, theirs, modes={"kind": "120000"})
    paths = {row["path"] for row in json.loads(await code.pick_fails("main"))["items"]}
    assert paths == {"left", "right", "thing", "kind"}
    given = [{"path": path, "take": side} for path in paths]
    if side == "theirs":
        await code.pick("main", resolutions=given)
    else:
        assert "already has" in await code.pick_fails("main", resolutions=given)
    modes = await code.modes("stable")
    assert (set(modes) - {"b.bin", "VERSION"}, modes["kind"]) == (kept, "120000" if side == "theirs" else "100644")


@pytest.mark.only("standin")
async def test_a_first_commit_is_reverted_in_a_sha256_repository(forge, agent):
    await forge.api("POST", "/projects", {"path": "long", "repository_object_format": "sha256"})
    code = Backport(forge, "alice/long", agent)
    await forge.commit(code.project, {"a.txt": TEXT})
    await code.change("stable", {"c": "c"}, start="main")
    assert len((await code.pick("main", verb="revert"))["sha"]) == 64
    assert set(await code.modes("stable")) == {"c"}


@pytest.mark.only("gitea")
async def test_a_private_address_stays_out_and_a_demand_for_signatures_is_explained(forge, code):
    fix = await code.change("main", {"c": "c"})
    await forge.api("PATCH", "/user/settings", {"hide_email": True})
    try:
        made = await code.pick(fix, branch="new", start_ref="stable")
    finally:
        await forge.api("PATCH", "/user/settings", {"hide_email": False})
    commit = await forge.api("GET", f"{forge.route(code.project)}/git/commits/{made['sha']}")
    assert commit["commit"]["committer"]["email"].startswith("alice@noreply.")
    rule = {"rule_name": "stable", "enable_push": True, "require_signed_commits": True}
    await forge.api("POST", f"{forge.route(code.project)}/branch_protections", rule)
    # The hook of Gitea 1.27.1 fails on an unsigned commit without naming the rule, so only its own words are known.
    said = "Internal Server Error" if (forge.server.version or ()) >= (1, 27) else "no key to sign with"
    assert said in await code.pick_fails(fix)


@pytest.mark.only("standin")
async def test_a_split_folder_is_confirmed_and_a_file_that_both_added_has_the_taken_mode(forge, agent):
    code = Backport(forge, await forge.project({"d/a": "a", "d/b": "b"}), agent)
    await code.change("stable", {"d/a": None, "d/b": None, "x/a": "a", "y/b": "b", "run": "ours\n"}, start="main")
    forge.push(code.project, {"d/c": "c", "run": "theirs\n"}, modes={"run": "100755"})
    assert "Take either side" in await code.pick_fails("main")
    await code.pick("main", resolutions=[{"path": path, "take": "theirs"} for path in ("d", "run")])
    assert await code.modes("stable") == dict.fromkeys(["x/a", "y/b", "d/c"], "100644") | {"run": "100755"}
