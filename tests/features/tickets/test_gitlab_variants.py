"""Older GitLabs, and compatible servers that have only the documented core of its API."""

import json

P = r"/projects/team%2Fapp"
PROJECT = {f"GET {P}": {"id": 1, "path_with_namespace": "team/app"}}


def sent(agent):
    return json.loads(agent.writes[-1].content)


async def test_lists_are_sent_as_the_docs_spell_them(mock):
    labels = [{"id": 1, "name": "bug"}, {"id": 2, "name": "ui"}]
    replies = {f"GET {P}/labels": labels, f"GET {P}/issues|GET /projects": [], f"POST {P}/issues": {"iid": 1}}
    agent = await mock("gitlab", PROJECT | replies)
    await agent.call("browse_issues", action="list", projectId="team/app", labels=["bug", "ui"])
    assert agent.requests[-2].url.params["labels"] == "bug,ui"
    await agent.call("browse_projects", action="search", topics=["a", "b"])
    assert agent.requests[-1].url.params["topic"] == "a,b"
    await agent.call("manage_issue", action="create", projectId="team/app", title="New", add_labels=["bug", "ui"])
    assert sent(agent)["labels"] == "bug,ui"


async def test_group_milestones_are_asked_for_as_every_version_reads_it(mock):
    def milestones(request):
        return [{"id": 3, "title": "Q1", "group_id": 9}] if "include_parent_milestones" in request.url.params else []

    agent = await mock("gitlab", PROJECT | {f"GET {P}/milestones": milestones, f"POST {P}/issues": {"iid": 1}})
    await agent.call("manage_issue", action="create", projectId="team/app", title="New", milestone="Q1")
    assert sent(agent)["milestone_id"] == 3
