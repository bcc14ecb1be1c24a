import asyncio
import threading

import httpx2
import pytest

from anyforge.text.matching import Query, Regex
from features.merge_requests.helpers import open_merge_request
from features.mirror.helpers import fetches
from features.search.helpers import indexed


def places(rows):
    return [(row.get("path") or row["page_name"], row.get("line")) for row in rows]


@pytest.mark.parametrize(
    ("query", "text", "found"),
    [("strasse", "é Straße", True), ("école", "ÉCOLE", True), ("NEEDLE", "é needle", True), ("ab", "aéb", False)],
)
def test_the_quick_look_folds_case_as_a_line_does(query, text, found):
    assert (Query(query).may_be_in(text.encode()), Query(query).is_in(text)) == (found, found)


async def test_code_search_shows_each_matching_line(forge, agent):
    files = {
        "src/a.py": "x = 1\r\n    Retry(a || b)\r\n\r\nretry(2)\r\n",
        "src2/min.js": "y" * 900 + "retry(3)" + "z" * 900,
        "retry(.txt": "only the name matches",
        "image": b"\0retry(",
    }
    project = await forge.project(files)
    await forge.commit(project, {"src/b.py": "retry(4)"}, branch="dev", start="main")
    where = {"projectId": project, "scope": "code"}
    found = await agent.call("search", **where, query="RETRY(")
    assert "note" not in found
    assert places(found["items"]) == [("retry(.txt", None), ("src/a.py", 2), ("src/a.py", 4), ("src2/min.js", 1)]
    assert (found["total"], found["items"][1]["text"]) == (4, "Retry(a || b)")
    assert "retry(3)" in found["items"][3]["text"]
    assert len(found["items"][3]["text"]) < 210
    assert places((await agent.call("search", **where, query="(a || b)"))["items"]) == [("src/a.py", 2)]
    assert len(agent.requests) == 1
    narrowed = await agent.call("search", **where, query="retry(", ref="dev", path="src/")
    assert places(narrowed["items"]) == [("src/a.py", 2), ("src/a.py", 4), ("src/b.py", 1)]
    assert (await agent.call("search", **where, query="retry(", path="src/a.py"))["total"] == 2
    assert "Ref 'nope' not found" in await agent.error("search", **where, query="retry", ref="nope")
    assert "'*.py' not found" in await agent.error("search", **where, query="retry", path="*.py")
    assert "does not take ref" in await agent.error("search", projectId=project, scope="wiki", query="ab", ref="dev")


async def test_walking_the_matches_yields_each_once(forge, agent):
    project = await forge.project({"a": "needle\n\n\n\n\n\n" * 130})
    rows = await agent.walk("search", projectId=project, scope="code", query="needle", per_page=50)
    assert [row["line"] for row in rows] == list(range(1, 780, 6))


async def test_job_find_the_wiki_page_that_mentions_a_word(forge, agent):
    project = await forge.project()
    where = {"projectId": project, "scope": "wiki"}
    assert (await agent.call("search", **where, query="word"))["items"] == []
    for title, content in {"Home": "Welcome", "On-call guide": "# Paging\nRotate the Vault token.\n"}.items():
        await agent.call("create_wiki_page", projectId=project, title=title, content=content)
    reader = await forge.agent()
    (row,) = (await reader.call("search", **where, query="vault"))["items"]
    assert reader.calls == 1
    assert (row["line"], row["text"]) == (2, "Rotate the Vault token.")
    page = await agent.call("get_wiki_page", projectId=project, page_name=row["page_name"], start_line=2, end_line=2)
    assert page["content"] == row["text"]
    assert places((await agent.call("search", **where, query="home"))["items"]) == [("Home", None)]
    await forge.configure(project, {"wiki_access_level": "disabled"}, {"has_wiki": False})
    assert "wiki turned off" in await agent.error("search", **where, query="vault")


async def test_commit_search_reads_whole_messages(forge, agent):
    project = await forge.project({"a": "a"})
    older = await forge.commit(project, {"b": "b"}, message="Tidy up\n\nAlso [skip CI] here")
    newer = await forge.commit(project, {"c": "c"}, message="[skip ci] Docs", branch="dev", start="main")
    await forge.commit(project, {"d": "d"}, message="Do not skip ci")
    where = {"projectId": project, "scope": "commits", "query": "[skip ci]"}
    (row,) = (await agent.call("search", **where))["items"]
    assert len(fetches(agent.requests)) == 1
    assert (row["sha"], row["title"], row["text"]) == (older[:10], "Tidy up", "Also [skip CI] here")
    on_dev = await agent.call("search", **where, ref="dev")
    assert ([row["sha"] for row in on_dev["items"]], on_dev["total"]) == ([newer[:10], older[:10]], 2)
    starting = await agent.call("search", **where | {"query": r"^\[skip"}, ref="dev", regex=True)
    assert [row["sha"] for row in starting["items"]] == [newer[:10]]


async def test_issues_and_merge_requests_are_searched_apart(forge, agent):
    project = await forge.project({"a": "a"})
    await open_merge_request(forge, project, {"b": "b"}, title="Raise it", body="Why\nThe quota was low")
    for title, description in (("Quota reached", ""), ("Upload fails", "Steps\nIt says: QUOTA\nEnd"), ("Slow", "")):
        made = await agent.call(
            "manage_issue", action="create", projectId=project, title=title, description=description
        )
    closing = {"number": made["number"], "state": "closed", "comment": "Was the quota"}
    await agent.call("manage_issue", action="update", projectId=project, **closing)
    issues = {("open", "Quota reached", None), ("open", "Upload fails", "It says: QUOTA")}
    issues |= set() if forge.is_gitlab else {("closed", "Slow", "Was the quota")}
    where = {"projectId": project, "query": "quota"}
    assert set(await indexed(forge, agent, len(issues), **where, scope="issues")) == issues
    assert len(agent.requests) == (1 if forge.is_gitlab else 2)
    assert await indexed(forge, agent, 1, **where, scope="pull_requests") == [("open", "Raise it", "The quota was low")]
    assert len(agent.requests) == 1


async def test_an_empty_repository_has_no_matches(forge, agent):
    project = await forge.project()
    for scope in ("code", "commits"):
        assert (await agent.call("search", projectId=project, scope=scope, query="word"))["items"] == []


async def test_regex_glob_and_context(forge, agent):
    files = {
        "src/a.py": "import os\r\n\r\ndef load(x):\r\n    name    = 1\r\n",
        "lib/b.js": "load(x)\n",
        "c.py": "the\n",
    }
    where = {"projectId": await forge.project(files), "scope": "code"}
    for asked, expected in [
        # Each of these three is misread or refused by one of GitLab's own engines.
        ({"query": "load(x)"}, [("lib/b.js", 1), ("src/a.py", 3)]),
        ({"query": "name    ="}, [("src/a.py", 4)]),
        ({"query": "the"}, [("c.py", 1)]),
        ({"query": r"^DEF \w+\(.*:$", "regex": True}, [("src/a.py", 3)]),
        ({"query": r"os\s+def", "regex": True}, []),
        ({"query": "load", "glob": "*.py"}, [("src/a.py", 3)]),
        ({"query": "load", "glob": "{lib,docs}/**"}, [("lib/b.js", 1)]),
    ]:
        assert places((await agent.call("search", **where, **asked))["items"]) == expected, asked
    (row,) = (await agent.call("search", **where, query="def", context=1))["items"]
    assert row["text"] == "2 \n3 def load(x):\n4     name    = 1"
    assert "add regex=true" in (await agent.call("search", **where, query=r"def \w+"))["note"]
    assert "note" not in await agent.call("search", **where, query="absent(x)")
    assert "matches no file" in await agent.error("search", **where, query="load", glob="*.rb")


async def test_what_cannot_be_applied_is_refused_before_any_request(mock):
    agent = await mock("gitlab", {})
    for call, words in [
        ({"query": "(a", "regex": True}, "not a usable regular expression"),
        ({"query": "(?<=a)b", "regex": True}, "no look-around"),
        ({"query": "a\nb"}, "within one line"),
        ({"context": 21}, "at most 20"),
        ({"scope": "issues", "regex": True}, "does not take regex"),
        ({"scope": "commits", "glob": "*.py"}, "does not take glob"),
        ({"namespace": "acme"}, "contradict each other"),
        ({"projectId": "*"}, "Give projectId, or namespace"),
    ]:
        assert words in await agent.error("search", **{"projectId": "a/b", "scope": "code", "query": "a"} | call)
        assert not agent.requests


async def test_utf16_is_searched_and_what_was_not_read_is_named(forge, agent):
    pointer = f"version https://git-lfs.github.com/spec/v1\noid sha256:{'0' * 64}\nsize 9\n"
    files = {
        "le.txt": "\ufeffone\r\nGröße\r\n".encode("utf-16-le"),
        "be.txt": "\ufeffGRÖSSE".encode("utf-16-be"),
        "latin.txt": "é\n".encode("latin-1") + "größe".encode(),
        "big.txt": "größe\n" + "filler\n" * 200_000,
        "model.bin": pointer,
        **{f"{n}.png": b"\0%d" % n for n in range(5)},
    }
    project = await forge.project({"README": "x"})
    forge.push(project, files)
    found = await agent.call("search", projectId=project, scope="code", query="größe")
    assert places(found["items"]) == [("be.txt", 1), ("latin.txt", 2), ("le.txt", 2)]
    assert found["note"] == (
        "Not searched, being in LFS: model.bin. "
        "Not searched, being over 1 MB (as path, a file is read up to 10): big.txt. "
        "Not searched, not being UTF-8: latin.txt."
    )
    named = await agent.call("search", projectId=project, scope="code", query="größe", path="big.txt")
    assert places(named["items"]) == [("big.txt", 1)]


@pytest.mark.only("gitlab")
async def test_following_next_visits_each_match_while_the_seen_ones_are_fixed(forge, agent):
    project = await forge.project({f"f{n}": "needle" for n in range(7)})
    call, seen = {"projectId": project, "scope": "code", "query": "needle", "per_page": 3}, []
    while call:
        page = await agent.call("search", **call)
        seen += [row["path"] for row in page["items"]]
        forge.push(project, {row["path"]: "fixed" for row in page["items"]})
        call = page["has_next"] and call | dict(pair.split("=") for pair in page["next"].split())
    assert seen == [f"f{n}" for n in range(7)]


async def test_a_forge_without_git_over_http_is_not_an_empty_result(mock):
    refusal = httpx2.Response(403, text="Interacting with repositories by HTTP protocol is not allowed")
    agent = await mock(
        "forgejo",
        {"GET .*/info/refs": lambda _: refusal, "GET /repos/a/b": {}, "GET .*/pages": [{"sub_url": "Home"}]},
    )
    for scope in ("code", "wiki", "commits"):
        assert "needs git over HTTP" in await agent.error("search", projectId="a/b", scope=scope, query="word")


@pytest.mark.only("gitlab")
@pytest.mark.parametrize("regex", [False, True])
async def test_text_in_another_form_is_found_and_in_another_encoding_is_named(forge, agent, regex):
    composed, decomposed = "Caf\u00e9 \ud55c", "Cafe\u0301 \u1112\u1161\u11ab"
    project = await forge.project()
    forge.push(project, {"nfc": composed, "nfd": decomposed, "latin": "Caf\u00e9".encode("latin-1")})
    call = {"projectId": project, "scope": "code", "regex": regex}
    for query in (composed, decomposed):
        found = await agent.call("search", query=query.upper(), **call)
        assert [row["path"] for row in found["items"]] == ["nfc", "nfd"]
        assert found["note"] == "Not searched, not being UTF-8: latin."
    found = await agent.call("search", query="caf", **call)
    assert (found["total"], found.get("note")) == (3, None)


@pytest.mark.only("standin")
async def test_a_costly_pattern_is_refused_or_matched_while_other_calls_are_served(forge, agent, monkeypatch):
    project, matching, served = await forge.project({"a.txt": "needle\n"}), threading.Event(), threading.Event()
    call = {"projectId": project, "scope": "code", "regex": True}
    assert "too complex" in await agent.error("search", **call, query="a.{1000}.{1000}.{1000}.{1000}x")
    monkeypatch.setattr(Regex, "may_be_in", lambda *_: matching.set() or served.wait(20))
    searching = asyncio.create_task(agent.call("search", **call, query="ne+dle"))
    await asyncio.to_thread(matching.wait)
    await agent.call("browse_projects", action="get", projectId=project)
    served.set()
    assert (await searching)["total"] == 1


@pytest.mark.only("gitlab")
async def test_issues_are_found_by_short_words_outside_the_latin_script(forge, agent):
    project = await forge.project()
    for title in ("无法登录系统", "登录页面太慢", "首页太慢"):
        await agent.call("manage_issue", action="create", projectId=project, title=title)
    for query, numbers in (("登录", [2, 1]), ("登录 太慢", [2]), ('"登录"', [2, 1])):
        found = await agent.call("search", scope="issues", projectId=project, query=query)
        assert [row["number"] for row in found["items"]] == numbers
