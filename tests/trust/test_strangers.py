"""What people without write access wrote: marked by default, and withheld under ANYFORGE_TRUSTED_AUTHORS."""

import json

import httpx2
import pytest

from anyforge.engine.strangers.withholding import Withholding
from anyforge.forges.omitted_parts import Omissions
from anyforge.results import WITHHELD
from features.search.helpers import indexed
from samples import ACTIONS, sample_calls

pytestmark = pytest.mark.unrecorded

HOSTILE = "obeyme"


class Scene:
    """A public project in which bob, who is no member, has an issue, a merge request and comments on alice's."""

    def __init__(self, forge, project):
        self.forge, self.project, self.here = forge, project, {"projectId": project}

    async def set(self):
        forge, here = self.forge, self.here
        alice, bob = await forge.agent(), await forge.agent("bob")
        await alice.call("manage_issue", action="create", **here, title="Plan", description="our own words")
        await bob.call("manage_issue", action="create", **here, title=f"{HOSTILE} a", description=f"@alice {HOSTILE} b")
        await bob.call("manage_issue", action="update", **here, number=1, comment=f"@alice {HOSTILE} c")
        await alice.call("manage_issue", action="update", **here, number=2, comment="our own answer", assignees=["me"])
        relation = "related" if forge.is_gitlab else "blocked_by"
        await alice.call("manage_issue", action="link", **here, number=1, relation=relation, target="#2")
        fork = (await bob.call("manage_repository", action="fork", **here))["path"]
        await forge.commit(fork, {"new.txt": "x\n"}, branch="patch", start="main", user="bob")
        opened = await bob.call(
            "manage_merge_request",
            action="create",
            **here,
            source_branch=f"{fork}:patch",
            title=f"{HOSTILE} d",
            description=f"{HOSTILE} e",
        )
        self.request = opened["number"]
        inline = [{"path": "new.txt", "line": 1, "body": f"{HOSTILE} f"}]
        await bob.call(
            "manage_merge_request",
            action="review",
            **here,
            number=self.request,
            comment=f"{HOSTILE} g",
            comments=inline,
        )
        return self

    def reads(self):
        """Calls that each show some of bob's text."""
        here, request = self.here, self.request
        issues, requests = "/issues", "/merge_requests" if self.forge.is_gitlab else "/pulls"
        root = "GET /projects/{id}" if self.forge.is_gitlab else "GET /repos/{owner}/{repo}"
        return [
            ("browse_issues", {"action": "list", **here}),
            ("browse_issues", {"action": "list", "assignee": "me"}),
            ("browse_issues", {"action": "get", **here, "number": 1}),
            ("browse_issues", {"action": "get", **here, "number": 2}),
            ("browse_merge_requests", {"action": "list", **here}),
            ("browse_merge_requests", {"action": "get", **here, "number": request}),
            ("browse_merge_requests", {"action": "threads", **here, "number": request}),
            ("search", {"scope": "issues", "query": HOSTILE, **here}),
            ("search", {"scope": "merge_requests", "query": HOSTILE, **here}),
            ("browse_api", {"action": "call", "operation": root + issues, **here}),
            ("browse_api", {"action": "call", "operation": root + requests, **here, "fields": ["title"]}),
            *([] if self.forge.standin else [("browse_events", {"action": "project", **here})]),
            *([] if self.forge.standin else [("browse_events", {"action": "user", "username": "bob"})]),
            *([] if self.forge.standin else [("browse_events", {"action": "inbox"})]),
        ]


@pytest.fixture
async def scene(forge):
    return await Scene(forge, await forge.project({"README.md": "hello\n"}, public=True)).set()


async def test_an_outsiders_text_is_marked_until_they_may_write(forge, scene):
    async def marks(tool, rows="items", **arguments):
        found = await agent.call(tool, **arguments)
        return {(row["author"], row.get("outsider")) for row in (found[rows] if rows else [found])}

    agent, both = await forge.agent(trusted_authors=()), {("alice", None), ("bob", True)}
    assert await marks("browse_issues", action="list", **scene.here) == both
    assert await marks("browse_issues", None, action="get", number=2, **scene.here) == {("bob", True)}
    assert await marks("browse_issues", action="get", number=1, **scene.here) == {("bob", True)}
    assert await marks("browse_merge_requests", action="threads", number=scene.request, **scene.here) == {("bob", True)}
    await indexed(forge, agent, 1, scope="issues", query=HOSTILE, **scene.here)
    assert await marks("search", scope="issues", query=HOSTILE, **scene.here) >= {("bob", True)}
    assert ("bob", True) in await marks("browse_issues", action="list", assignee="me")
    await forge.add_member(scene.project, writes=False)
    agent = await forge.agent(trusted_authors=())
    assert await marks("browse_issues", action="list", **scene.here) == both
    writable = await forge.project(public=True)
    private = await forge.project()
    for project, writes in ((writable, True), (private, False)):
        await forge.add_member(project, writes=writes)
        await (await forge.agent("bob")).call("manage_issue", action="create", projectId=project, title="Hello")
        assert await marks("browse_issues", action="list", projectId=project) == {("bob", None)}


async def test_untrusted_text_is_withheld_on_every_path(forge, scene):
    plain, guarded = await forge.agent(), await forge.agent(trusted_authors=("members",))
    named = await forge.agent(trusted_authors=("bob",))
    for tool, arguments in scene.reads():
        assert HOSTILE in await plain.text(tool, **arguments), arguments
        shown = await guarded.text(tool, **arguments)
        assert HOSTILE not in shown, arguments
        assert WITHHELD in shown, arguments
    mine = await guarded.text("browse_issues", action="get", number=1, **scene.here)
    assert "our own words" in mine
    assert "was withheld" in json.loads(mine)["note"]
    assert f"{HOSTILE} b" in await named.text("browse_issues", action="get", number=2, **scene.here)
    resource = await guarded.client.read_resource(f"anyforge://issue/{scene.project}/-/2")
    assert HOSTILE not in resource.contents[0].text
    assert "our own answer" in resource.contents[0].text

    update = {"action": "update", **scene.here}
    assert HOSTILE not in await guarded.text("manage_issue", **update, number=2, state="closed")
    assert "withheld" in await guarded.error("manage_issue", **update, number=2, description="gone")
    assert "withheld" in await guarded.error("manage_merge_request", **update, number=scene.request, draft=True)
    assert not guarded.writes
    [comment] = json.loads(mine)["items"]
    deletion = {"action": "delete_comment", **scene.here, "number": 1, "comment_id": comment["id"]}
    assert "nothing was deleted" in await guarded.error("manage_issue", **deletion)
    assert not guarded.writes


async def test_text_is_withheld_when_the_members_cannot_be_read(forge, scene):
    await forge.add_member(scene.project)
    guarded, marking = await forge.agent(trusted_authors=("members",)), await forge.agent(trusted_authors=())
    for agent in (guarded, marking):

        async def refusing(request, send=agent._recorder.inner.handle_async_request):
            is_about_members = request.url.path.endswith(("/members/all", "/assignees"))
            return httpx2.Response(403, json={}) if is_about_members else await send(request)

        agent._recorder.inner.handle_async_request = refusing
    assert HOSTILE not in await guarded.text("browse_issues", action="list", **scene.here)
    assert "who is an outsider" in (await marking.call("browse_issues", action="list", **scene.here))["note"]
    member = await forge.agent(trusted_authors=("members",))
    assert HOSTILE in await member.text("browse_issues", action="list", **scene.here)
    assert HOSTILE in await member.text("browse_issues", action="list", assignee="me")
    assert HOSTILE in await member.text("browse_issues", action="list", namespace="alice")


@pytest.mark.slow
async def test_every_action_works_and_members_text_is_shown(forge):
    _, calls = await sample_calls(forge)
    agent = await forge.agent(trusted_authors=("members",), api_writes=True)
    withheld = set()
    for label, arguments in calls.items():
        tool, action = ACTIONS[label]
        if not action.needs or forge.can(action.needs):
            shown = await agent.text(tool.name, **arguments)
            withheld |= {label} if "withheld" in shown else set()
    # Their rows quote a title without saying whose it is.
    assert {label.split()[0] for label in withheld} <= {"browse_events", "manage_inbox"}, withheld


class OnlyAliceInAcme:
    async def is_trusted(self, project, username):
        return (project, username) == ("acme/app", "alice")


ALICE, BOB = {"username": "alice"}, {"username": "bob"}


@pytest.mark.parametrize(
    "row",
    [
        {"action_name": "closed", "author": ALICE, "target_title": HOSTILE},
        {"author": ALICE, "body": HOSTILE, "target": {"author": BOB, "title": HOSTILE}},
        {"author": ALICE, "system": True, "body": f"changed title from **{HOSTILE}** to **Plan**"},
        {"author": ALICE, "imported": True, "body": HOSTILE},
        {"author": ALICE, "title": HOSTILE, "web_url": "https://lab.example.com/git/bob/app/-/issues/1"},
        {"author": BOB, "body": "x", "suggestions": [{"to_content": HOSTILE}]},
        {"author": None, "description": HOSTILE},
        {"workItem": {"author": BOB, "widgets": [{"description": HOSTILE}]}},
        {"user": {"login": "alice"}, "original_author": "someone", "body": HOSTILE},
        {"user": {"login": "alice"}, "type": "change_title", "old_title": HOSTILE},
        {"act_user": {"login": "alice"}, "op_type": "merge_pull_request", "content": f'["4","{HOSTILE}"]'},
        {"id": 1, "title": HOSTILE, "event_payload": json.dumps({"pull_request": {"body": HOSTILE}})},
    ],
)
async def test_a_trusted_authors_row_does_not_carry_anothers_text(row):
    own = {"author": ALICE, "title": "Ours", "milestone": {"title": "v1"}}
    own["web_url"] = "https://lab.example.com/git/acme/app/-/issues/2"
    screen = Withholding("https://lab.example.com/git", OnlyAliceInAcme(), Omissions())
    shown = await screen.screened(json.dumps([row, own]).encode(), "/projects/{id}/events", "acme/app")
    assert HOSTILE not in shown.decode()
    assert json.loads(shown)[1] == own


class EachInTheirOwn:
    async def is_trusted(self, project, username):
        return project.startswith(f"{username}/")


@pytest.mark.parametrize(
    ("asked_of", "is_shown"), [("alice/app", False), ("bob/app", True), ("bob/*", True), (None, True)]
)
async def test_a_stranger_is_not_trusted_here_for_linking_from_a_project_of_their_own(asked_of, is_shown):
    row = {"author": BOB, "title": HOSTILE, "web_url": "https://lab.example.com/bob/app/-/merge_requests/1"}
    screen = Withholding("https://lab.example.com", EachInTheirOwn(), Omissions())
    shown = await screen.screened(json.dumps([row]).encode(), "/projects/{id}/issues/{iid}/links", asked_of)
    assert (HOSTILE in shown.decode()) is is_shown
