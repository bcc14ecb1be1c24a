"""Where Forgejo's teams and branch protection differ from Gitea's, from a table of replies shaped by its source."""

import json

import httpx2
import pytest

RULES = "/repos/a/b/branch_protections"
BOB = {"id": 2, "login": "bob"}


def forgejo(version):
    return {"GET /version": {"version": f"{version}.0.1+gitea-1.22.0"}}


@pytest.mark.parametrize("status", [204, 409])
async def test_someone_who_was_only_invited_is_not_called_a_member(mock, status):
    """See InviteOrAddTeamMember in services/org/team_invite.go."""
    team = {"id": 5, "name": "Writers", "permission": "write", "includes_all_repositories": True}
    replies = {
        "GET /users/bob": BOB,
        "GET /orgs/acme": {"id": 9, "username": "acme"},
        "GET /orgs/acme/teams": [team],
        "GET /teams/5/members": [],
        "PUT /teams/5/members/bob": lambda _: httpx2.Response(status),
    }
    agent = await mock("forgejo", forgejo(16) | replies, allow=("access",))
    receipt = await agent.call("manage_access", action="add_member", namespace="acme", username="bob", role="write")
    assert "role" not in receipt
    assert "only invited to the team Writers" in receipt["note"]


async def protecting(mock, version, **rule):
    """See MergeRequiredContextsCommitStatus in services/pull/commit_status.go."""
    rule |= {"rule_name": "main"}
    replies = {
        "GET /repos/a/b/branches/main": {"name": "main", "commit": {"id": "a" * 40}},
        f"GET {RULES}": [rule],
        f"PATCH {RULES}/main": lambda request: rule | json.loads(request.content),
    }
    return await mock("forgejo", forgejo(version) | replies, allow=("access",))


async def test_a_rule_that_requires_every_check_is_not_traded_for_a_glob_that_counts_one(mock):
    call = {"action": "protect_branch", "projectId": "a/b", "branch": "main"}
    older, newer = [await protecting(mock, version, enable_status_check=True) for version in (15, 17)]
    assert "never weakens" in await older.error("manage_access", checks=["lint"], **call)
    assert not older.writes
    assert (await older.call("manage_access", approvals=1, **call))["checks"] == ["*"]
    assert (await newer.call("manage_access", checks=["lint"], **call))["checks"] == ["*", "lint"]


@pytest.mark.parametrize(("version", "check", "is_told"), [(15, "CI / *", True), (15, "CI", False), (17, "*", False)])
async def test_a_glob_that_counts_only_one_check_is_pointed_out(mock, version, check, is_told):
    agent = await protecting(mock, version)
    receipt = await agent.call("manage_access", action="protect_branch", projectId="a/b", branch="main", checks=[check])
    assert ("name each check" in receipt.get("note", "")) is is_told


@pytest.mark.parametrize(
    ("team", "meant"),
    [("survy", "survey"), ("Suvrey", "survey"), ("owner", "Owners"), ("opz", "ops"), ("on_call", "on-call")]
    + [(new, None) for new in ("design", "team-b", "survey2", "survey-leads", "ux")],
)
async def test_a_mistyped_team_is_not_made(mock, team, meant):
    names = ("Owners", "survey", "ops", "on-call", "team-a", "ui")
    replies = {
        "GET /users/bob": BOB,
        "GET /orgs/acme": {"id": 9, "username": "acme"},
        "GET /orgs/acme/teams": [{"id": 5, "name": name, "permission": "write"} for name in names],
        "GET /teams/5/members": [],
        "POST /orgs/acme/teams": {"id": 6, "name": team},
        "PUT /teams/6/members/bob": lambda _: httpx2.Response(204),
        "GET /teams/6/members": [BOB],
    }
    agent = await mock("forgejo", forgejo(16) | replies, allow=("access",))
    call = {"action": "add_member", "namespace": "acme", "username": "bob", "role": "write", "team": team}
    if meant:
        assert f"Did you mean '{meant}'?" in await agent.error("manage_access", **call)
        assert not agent.writes
    else:
        assert f"the new team {team}" in (await agent.call("manage_access", **call))["note"]
