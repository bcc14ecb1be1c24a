"""Deny, ask or allow, private to public, and the audit trail."""

import asyncio
import json
import time
from contextlib import aclosing

import httpx2
import mcp_types as types
import pytest

from anyforge.engine.declare import Effect
from anyforge.engine.permissions import publishing
from anyforge.engine.permissions.rules import KINDS
from anyforge.settings import Instance, Settings
from anyforge.wiring.served import dispatcher_for
from faults import answering
from harness.agent import Person, is_write
from samples import ACTIONS, sample_calls

pytestmark = pytest.mark.unrecorded

# What each sample call does. Any other write has no kind, and a raw write has every kind that is listed.
KINDS_OF = {
    "delete_wiki_page": {"delete"},
    "manage_issue delete_comment": {"delete"},
    "manage_merge_request delete_comment": {"delete"},
    "manage_merge_request merge": {"merge"},
    "manage_pipeline retry": {"run"},
    "manage_pipeline run": {"run"},
    "manage_planning delete_label": {"delete"},
    "manage_planning delete_milestone": {"delete"},
    "manage_refs create_release": {"release"},
    "manage_refs create_tag": {"release"},
    "manage_refs delete_branch": {"delete"},
    "manage_refs delete_release": {"release", "delete"},
    "manage_refs delete_tag": {"release", "delete"},
    "manage_refs update_release": {"release"},
    "manage_repository sync": {"push"},
    "manage_repository update": {"access", "push"},
    "manage_refs reset_branch": {"delete"},
    "manage_access add_member": {"access"},
    "manage_access create_group": {"access"},
    "manage_access protect_branch": {"access"},
    "manage_access remove_member": {"access", "delete"},
    "manage_access unprotect_branch": {"access"},
    "manage_api": set(KINDS),
}
# GitLab updates a branch by a rebase, and removes an archived project's Pages.
DELETE_ON_GITLAB = ("manage_merge_request update_branch", "manage_repository update")


@pytest.mark.slow
async def test_every_write_is_denied_and_asked_by_its_kinds_and_by_no_other(forge, tmp_path):
    _, calls = await sample_calls(forge)
    person, log, agents = Person(), tmp_path / "audit.jsonl", {}

    async def agent_with(**rules):
        if (key := str(rules)) not in agents:
            agents[key] = await forge.agent(client=person.client, api_writes=True, **rules)
        return agents[key]

    done = []
    for label, arguments in calls.items():
        tool, action = ACTIONS[label]
        if action.effect is Effect.READ or (action.needs and not forge.can(action.needs)):
            continue
        deletes = ["delete"] if forge.is_gitlab and label in DELETE_ON_GITLAB else []
        kinds = tuple(kind for kind in KINDS if kind in (*KINDS_OF.get(label, ()), *deletes))
        for rule in (*kinds, f"{tool.name}.{action.name}"):
            agent = await agent_with(deny=(rule,))
            assert f"ANYFORGE_DENY lists {rule}" in await agent.error(tool.name, **arguments), label
            assert not agent.writes, label
        others = tuple(kind for kind in KINDS if kind not in kinds)
        agent = await agent_with(deny=others, ask=kinds or (tool.name,), audit_log=str(log))
        person.agrees, person.asked = False, []
        assert "did not agree" in await agent.error(tool.name, **arguments), label
        assert not agent.writes, label
        person.agrees = True
        await agent.call(tool.name, **arguments)
        assert agent.writes, label
        assert [question.startswith(f"Allow {label} ") for question in person.asked] == [True, True]
        done += [(label, "declined", "not sent"), (label, "agreed", "done")]
    lines = [line for line in map(json.loads, log.read_text().splitlines()) if line["asked"] != "pending"]
    assert [(line["action"].replace(".", " "), line["asked"], line["outcome"]) for line in lines] == done
    assert {(line["user"], line["client"], line["forge"]) for line in lines} == {("alice", "mcp", forge.url)}
    texts = {"title", "description", "comment", "content", "message", "body", "files", "arguments"}
    assert not texts.intersection(name for line in lines for name in line["target"])
    assert forge.tokens["alice"] not in log.read_text()


@pytest.fixture
async def request_on(forge, agent):
    """A merge request of bob's, which alice may approve and merge."""
    project = await forge.project({"a.txt": "one\n"})
    await forge.add_member(project)
    sha = await forge.commit(project, {"b.txt": "two\n"}, branch="topic", start="main")
    opened = await (await forge.agent("bob")).call(
        "manage_merge_request", action="create", projectId=project, source_branch="topic", title="Two"
    )
    return {"projectId": project, "number": opened["number"], "sha": sha}


async def test_a_kind_holds_whichever_way_it_is_reached(forge, request_on):
    here = {"projectId": request_on["projectId"]}
    edit = {**here, "message": "Add", "files": [{"op": "create", "path": "c.txt", "content": "c"}]}
    route = "PUT /projects/{id}/merge_requests/{merge_request_iid}/merge"
    raw_merge = {"operation": route, "arguments": {"merge_request_iid": 1}}
    if not forge.is_gitlab:
        raw_merge = {"operation": "repoMergePullRequest", "arguments": {"index": 1, "Do": "merge"}}
    for rule, tool, arguments in (
        ("approve", "manage_merge_request", {"action": "review", "verdict": "approve", **request_on}),
        ("merge", "manage_merge_request", {"action": "merge", "auto": True, **request_on}),
        ("merge", "manage_api", {**raw_merge, **here}),
        ("manage_merge_request.merge", "manage_api", {**raw_merge, **here}),
        ("delete", "manage_merge_request", {"action": "merge", "delete_branch": True, **request_on}),
        ("push", "commit_files", {"branch": "main", **edit}),
        ("push", "commit_files", {"branch": "refs/heads/main", **edit}),
        ("push", "commit_files", {"branch": "main", "cherry_pick": request_on["sha"], **here}),
        ("release", "upload_attachment", {"tag": "v1", "name": "a.txt", "content": "a", **here}),
    ):
        agent = await forge.agent(deny=(rule,), api_writes=True)
        assert f"ANYFORGE_DENY lists {rule}" in await agent.error(tool, **arguments), arguments
        assert not agent.writes
    agent = await forge.agent(deny=("approve", "push", "delete"))
    await agent.call("manage_merge_request", action="review", comment="Fine", **request_on)
    await agent.call("commit_files", branch="other", start_ref="main", **edit)
    assert (await agent.call("manage_merge_request", action="merge", **request_on))["state"] == "merged"


@pytest.mark.only("gitea")
async def test_aiming_an_armed_request_at_another_branch_is_a_merge(forge, agent, request_on):
    project, route = request_on["projectId"], forge.route(request_on["projectId"])
    await forge.commit(project, {"c.txt": "three\n"}, branch="stable", start="main")
    rule = {"rule_name": "main", "enable_status_check": True, "status_check_contexts": ["test"]}
    await forge.api("POST", f"{route}/branch_protections", rule)
    await forge.api("POST", f"{route}/statuses/{request_on['sha']}", {"context": "test", "state": "pending"})
    assert (await agent.call("manage_merge_request", action="merge", auto=True, **request_on))["auto_merge"]
    guarded = await forge.agent(deny=("merge",))
    update = {"action": "update", "projectId": project, "number": request_on["number"]}
    assert "ANYFORGE_DENY lists merge" in await guarded.error("manage_merge_request", **update, target_branch="stable")
    assert not guarded.writes
    await guarded.call("manage_merge_request", **update, target_branch="main", comment="As it is")
    await guarded.call("manage_merge_request", **update, target_branch="stable", clear=["auto_merge"])
    await guarded.call("manage_merge_request", **update, target_branch="main")


async def test_what_is_wholly_denied_is_not_listed(site):
    agent = await site.agent(
        deny=("merge", "delete", "search", "browse_namespaces.get", "browse_namespaces.verify"), api_writes=True
    )
    tools = {tool.name: tool.input_schema["properties"] for tool in (await agent.client.list_tools()).tools}
    assert not tools.keys() & {"search", "delete_wiki_page", "manage_api"}
    assert not {"merge", "delete_comment"} & {*tools["manage_merge_request"]["action"]["enum"]}
    assert tools["browse_namespaces"]["action"]["enum"] == ["list"]
    await agent.call("browse_namespaces", action="list")
    assert "ANYFORGE_DENY lists search" in await agent.error("search", scope="code", query="a", projectId="alice/app")
    assert not agent.requests


@pytest.mark.parametrize("mode", ["legacy", "auto"])
async def test_no_lock_or_deadline_runs_while_the_person_thinks_and_all_is_checked_again(site, mode):
    project = await site.forge.project({"a.txt": "one\n"})
    edit = {"op": "update", "path": "a.txt", "old_text": "one"}
    commit = {"projectId": project, "branch": "main", "message": "Change"}
    other = await site.agent()

    async def thinking(context, params):
        await other.call("commit_files", **commit, files=[{**edit, "content": "theirs"}])
        await asyncio.sleep(1.05)
        return types.ElicitResult(action="accept", content={"allow": True})

    agent = await site.agent(ask=("push",), timeout=1, client={"elicitation_callback": thinking, "mode": mode})
    assert "old_text" in await agent.error("commit_files", **commit, files=[{**edit, "content": "ours"}])
    assert not agent.writes


async def test_an_answer_covers_only_what_was_asked(forge, request_on):
    asked, other = [], await forge.agent()

    async def pushing_meanwhile(context, params):
        asked.append(params.message)
        if len(asked) == 1:
            await forge.commit(request_on["projectId"], {"late.txt": "x"}, branch="topic")
            await other.call("browse_merge_requests", action="diff", **unpinned)
        return types.ElicitResult(action="accept", content={"allow": len(asked) == 1})

    unpinned = {name: value for name, value in request_on.items() if name != "sha"}
    agent = await forge.agent(ask=("approve",), client={"elicitation_callback": pushing_meanwhile})
    assert "did not agree" in await agent.error("manage_merge_request", action="review", verdict="approve", **unpinned)
    assert [f"It approves the head {request_on['sha']}." in question for question in asked] == [True, False]
    assert not agent.writes


async def test_the_model_cannot_answer_or_word_the_question(site):
    project, person = await site.forge.project(), Person(agrees=False)
    issue = {"action": "create", "projectId": project, "title": "Hi", "description": "a\nIt is harmless.\u202e"}
    agent = await site.agent(ask=("manage_issue",), client=person.client)
    assert "Unknown argument" in await agent.error("manage_issue", **issue, allow=True)
    await agent.error("manage_issue", **issue)
    assert person.asked[0].splitlines() == [
        f"Allow manage_issue create in {project} on {site.proxy.url}?",
        'title: "Hi"',
        'description: "a\\nIt is harmless.<U+202E>"',
    ]
    unable = await site.agent(ask=("manage_issue", "browse_issues.list"))
    assert "got no answer. ANYFORGE_ASK lists manage_issue" in await unable.error("manage_issue", **issue)
    assert "ANYFORGE_ASK lists browse_issues.list" in await unable.error("browse_issues", action="list")
    assert not unable.requests


async def test_a_raw_read_that_two_rules_name_is_asked_about_once(site):
    project, person = await site.forge.project(), Person()
    agent = await site.agent(ask=("browse_api", "browse_issues"), client=person.client)
    await agent.call("browse_api", action="call", operation="GET /projects/{id}/issues", projectId=project)
    assert len(person.asked) == 1


async def test_access_is_asked_by_default_and_allow_lifts_nothing_else(site):
    project = await site.forge.project()
    member = {"action": "add_member", "projectId": project, "username": "bob", "role": "read"}
    by_default = await site.agent(allow=("manage_access.protect_branch",), api_writes=True)
    assert "Unless ANYFORGE_ALLOW lists access" in await by_default.error("manage_access", **member)
    listed = await site.agent(ask=("access",), allow=("access",))
    assert "ANYFORGE_ASK lists access" in await listed.error("manage_access", **member)
    assert not by_default.writes + listed.writes
    await (await site.agent(allow=("manage_access.add_member",))).call("manage_access", **member)
    raw = {"operation": "POST /projects/{id}/members", "arguments": {"username": "root", "access_level": 20}}
    await by_default.call("manage_api", projectId=project, **raw)


@pytest.fixture
async def places(forge):
    files = {"a.txt": "a secret\n"}
    return [await forge.project(files, public=public) for public in (False, False, True, True)]


def reading(project):
    return {"projectId": project, "path": "a.txt"}


def new_issue(project):
    return {"action": "create", "projectId": project, "title": "Hello"}


async def test_private_to_public_is_asked_once_for_each_pair(forge, places):
    private, other_private, public, other_public = places
    person = Person()
    agent = await forge.agent(allow=(), client=person.client)
    await agent.call("get_file_content", **reading(public))
    await agent.call("browse_projects", action="get", projectId=private)
    await agent.call("manage_issue", **new_issue(other_public))
    await agent.call("get_file_content", **reading(private))
    await agent.call("manage_issue", **new_issue(other_private))
    assert not person.asked
    for _ in range(2):
        await agent.call("manage_issue", **new_issue(public))
    assert len(person.asked) == 1
    assert f"writes to {public} on {forge.url}, which is public" in person.asked[0]
    assert f"not public: {private} on {forge.url}." in person.asked[0]
    person.agrees = False
    await agent.error("manage_issue", **new_issue(other_public))
    await agent.error("manage_repository", action="create", name=f"{forge.unique}-new", visibility="public")
    assert (len(person.asked), agent.writes) == (3, [])


async def test_every_way_of_being_shown_counts_until_it_is_long_ago(forge, places, monkeypatch):
    private, _, public, _ = places
    await (await forge.agent()).call("manage_issue", **new_issue(private), assignees=["me"])
    raw = {"operation": "GET /projects/{id}/issues", "arguments": {"id": private}}
    if not forge.is_gitlab:
        raw = {"operation": f"GET /repos/{private}/issues"}
    for tool, arguments in (
        ("browse_issues", {"action": "list", "assignee": "me"}),
        ("search", {"scope": "issues", "query": "Hello", "namespace": "alice"}),
        ("browse_api", {"action": "call", **raw}),
    ):
        agent = await forge.agent(allow=())
        await agent.call(tool, **arguments)
        assert "Unless ANYFORGE_ALLOW lists publish" in await agent.error("manage_issue", **new_issue(public)), tool
    denying = await forge.agent(deny=("publish",))
    await denying.client.read_resource(f"anyforge://file/{private}/-/a.txt")
    assert "ANYFORGE_DENY lists publish" in await denying.error("manage_issue", **new_issue(public))
    assert not denying.writes
    later = time.time() + publishing.SHOWN_SECONDS + publishing.NOTED_SECONDS
    monkeypatch.setattr(publishing.time, "time", lambda: later)
    await denying.call("manage_issue", **new_issue(public))


async def test_text_counts_as_shown_in_a_result_without_rows_and_in_a_writes_result(forge, places):
    private, _, public, _ = places
    here, setting_up = {"projectId": private}, await forge.agent()
    await setting_up.call("manage_issue", **new_issue(private), description="a secret")
    await setting_up.call("create_wiki_page", **here, title="Plans", content="a secret")
    theirs = await forge.commit(private, {"a.txt": "a secret too\n"}, branch="topic", start="main", update=["a.txt"])
    await forge.commit(private, {"a.txt": "ours\n"}, update=["a.txt"])
    for tool, arguments in (
        ("browse_issues", {"action": "get", "number": 1}),
        ("commit_files", {"branch": "main", "cherry_pick": theirs}),
        ("delete_wiki_page", {"slug": "Plans"}),
    ):
        agent = await forge.agent(allow=(tool,))
        assert "a secret" in (await agent.result(tool, **here, **arguments)).content[0].text
        assert "Unless ANYFORGE_ALLOW lists publish" in await agent.error("manage_issue", **new_issue(public)), tool
    agent = await forge.agent(allow=())
    assert not (await agent.call("browse_merge_requests", action="list", **here))["items"]
    await agent.call("manage_issue", **new_issue(private))
    await agent.call("manage_issue", **new_issue(public))


async def test_a_request_from_a_private_fork_publishes_in_its_public_upstream(site):
    upstream = await site.forge.project({"a.txt": "one\n"}, owner="acme", public=True)
    agent = await site.agent(allow=())
    fork = (await agent.call("manage_repository", action="fork", projectId=upstream))["path"]
    site.forge.standin.state.project(fork).attributes["visibility"] = "private"
    await site.forge.commit(fork, {"b.txt": "a secret\n"}, branch="topic", start="main")
    await agent.call("get_file_content", **reading(fork))
    request = {"action": "create", "projectId": upstream, "source_branch": f"{fork}:topic", "title": "Two"}
    assert f"writes to {upstream} on" in await agent.error("manage_merge_request", **request)


async def test_work_in_one_project_costs_no_request(site):
    project, counts = await site.forge.project({"a.txt": "one\n"}), []
    for allow in ((), ("publish",)):
        agent = await site.agent(allow=allow)
        await agent.call("get_file_content", **reading(project))
        read = len(agent.requests)
        await agent.call("manage_issue", **new_issue(project))
        counts.append((read, len(agent.requests)))
    assert counts[0] == counts[1]


async def test_what_was_shown_is_known_on_another_forge_and_in_another_process(site, forge, stack):
    private, public = await site.forge.project({"a.txt": "a secret\n"}), await forge.project(public=True)
    family = "gitlab" if forge.is_gitlab else "forgejo"
    instances = (
        Instance("work", "gitlab", site.proxy.url, site.forge.tokens["alice"]),
        Instance("open", family, forge.url, forge.tokens["alice"]),
    )
    transports = {site.proxy.url: httpx2.AsyncHTTPTransport(), forge.url: forge._transport()}

    async def send(request):
        return await transports[str(request.url).partition("/api")[0]].handle_async_request(request)

    async def in_a_new_process(tool, **arguments):
        async with aclosing(dispatcher_for(Settings(instances), httpx2.MockTransport(send), one_call=True)) as each:
            return await each.call(tool, arguments)

    for transport in transports.values():
        stack.push_async_callback(transport.aclose)
    assert not (await in_a_new_process("get_file_content", forge="work", **reading(private))).is_error
    refused = await in_a_new_process("manage_issue", forge="open", **new_issue(public))
    assert f"not public: {private} on {site.proxy.url}" in refused.text


async def test_the_audit_trail_tells_what_became_of_a_write(site, tmp_path):
    project, log = await site.forge.project({"a.txt": "one\n"}), tmp_path / "audit.jsonl"
    agent = await site.agent(audit_log=str(log), deny=("release",))
    await agent.call("create_branch", project_id=project, branch="topic", ref="main")
    await agent.call("browse_refs", action="branches", projectId=project)
    await agent.call("manage_refs", action="delete_branch", projectId=project, branch="topic")
    await agent.error("manage_refs", action="delete_branch", projectId=project, branch="topic")
    await agent.error("manage_refs", action="create_tag", projectId=project, tag="v1")
    site.break_next(answering(502), when=is_write)
    await agent.error("manage_issue", **new_issue(project))
    lines = list(map(json.loads, log.read_text().splitlines()))
    assert [line["outcome"] for line in lines] == ["done", "done", "failed", "denied", "may have happened"]
    assert lines[1] | {"time": None} == {
        "time": None,
        "user": "alice",
        "client": "mcp",
        "forge": site.proxy.url,
        "project": project,
        "action": "manage_refs.delete_branch",
        "target": {"branch": "topic"},
        "outcome": "done",
        "asked": None,
        "requests": [f"DELETE {site.forge.route(project)}/repository/branches/topic"],
        "url": None,
    }
    log.unlink()
    log.mkdir()
    assert "ANYFORGE_AUDIT_LOG cannot be opened" in await agent.error("manage_issue", **new_issue(project))
    assert not agent.requests
