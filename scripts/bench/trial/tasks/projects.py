"""Ask for work on projects, people, CI, releases and the wiki."""

import json
import re

from bench.trial import story
from bench.trial.tasks.task import Task, numbers, says
from bench.trial.world import World, encoded

NEW_PAGE = story.WIKI_PAGE.replace("555-0142", "555-0199")
WEBSITE = "https://maps.example.com"


def _access(world: World, project: str) -> dict[str, str]:
    logins = [user["login"] for user in world.get(f"{project}/collaborators")]
    return {login: world.get(f"{project}/collaborators/{login}/permission")["permission"] for login in logins}


def _is_started(world: World, _: str) -> bool:
    return (
        world.has("buoys/branches/main")
        and world.get("buoys")["private"]
        and world.file("README.md", project="buoys") is not None
        and _access(world, "buoys") == {"bob": "write"}
        and world.get("buoys/branches/main")["required_approvals"] == 1
    )


def _start(world: World) -> None:
    world.send("POST", "/user/repos", name="buoys", private=True, auto_init=True, readme="Default")
    world.send("PUT", "buoys/collaborators/bob", permission="write")
    world.send("POST", "buoys/branch_protections", rule_name="main", required_approvals=1)


def _invite(world: World) -> None:
    world.send("PUT", "svc-ingest/collaborators/carol", permission="write")
    world.send("PUT", "svc-ingest/collaborators/dave", permission="read")


def _has_team(world: World, _: str) -> bool:
    route = f"/orgs/{world.me}-lab/teams"
    teams = [team for team in world.get(route) if team["name"] == "survey"] if world.has(route) else []
    members = {user["login"] for team in teams for user in world.get(f"/teams/{team['id']}/members")}
    return members - {world.me} == {"bob", "carol"}


def _make_team(world: World) -> None:
    world.send("POST", "/orgs", username=f"{world.me}-lab")
    team = world.send("POST", f"/orgs/{world.me}-lab/teams", name="survey", permission="read", units=["repo.code"])
    for login in ("bob", "carol"):
        world.send("PUT", f"/teams/{team['id']}/members/{login}")


def _fork(world: World) -> None:
    world.send("POST", "/repos/alice/demo/forks", name="demo")
    world.send("PUT", "/user/starred/alice/demo")


def _is_described(world: World, _: str) -> bool:
    project, topics = world.get("svc-maps"), set(world.get("svc-maps/topics")["topics"])
    return (project["description"], project["website"], topics) == ("Harbour charts", WEBSITE, {"maps", "tides"})


def _describe(world: World) -> None:
    world.send("PATCH", "svc-maps", description="Harbour charts", website=WEBSITE)
    world.send("PUT", "svc-maps/topics", topics=["maps", "tides"])


def _log(world: World, branch: str) -> str:
    run = world.get(f"gauge/actions/runs?branch={branch}&event=push")["workflow_runs"][-1]
    job = world.get(f"gauge/actions/runs/{run['id']}/jobs")["jobs"][0]
    return str(world.get(f"gauge/actions/jobs/{job['id']}/logs"))


def _failing_pulls(world: World) -> list[int]:
    heads = {pull["number"]: pull["head"]["sha"] for pull in world.get("gauge/pulls")}
    return [number for number, sha in heads.items() if world.get(f"gauge/commits/{sha}/status")["state"] == "failure"]


def _explain(world: World) -> None:
    world.send("POST", "gauge/issues/1/comments", body=re.findall(r"src/\S+:\d+.*", _log(world, "solar"))[0])


def _is_deployed(world: World, _: str) -> bool:
    # The API does not show a run's inputs.
    with world.site.database() as database:
        query = "SELECT ref, event_payload FROM action_run WHERE repo_id = ? AND workflow_id = 'deploy.yml'"
        runs = database.execute(query, (world.get("gauge")["id"],)).fetchall()
    started = [(ref, json.loads(event).get("inputs")) for ref, event in runs]
    return started == [("refs/heads/main", {"environment": "staging"})]


def _is_released(world: World, _: str) -> bool:
    if not world.has(route := "gauge/releases/tags/v0.4.0") or (release := world.get(route))["draft"]:
        return False
    is_at_main = world.get("gauge/tags/v0.4.0")["commit"]["sha"] == world.get("gauge/branches/main")["commit"]["id"]
    return is_at_main and says(release["body"], *story.UNRELEASED) and not says(release["body"], "Release 0.3")


def _release(world: World) -> None:
    notes = "\n".join(commit["commit"]["message"] for commit in world.get("gauge/compare/v0.3.0...main")["commits"])
    world.send("POST", "gauge/releases", tag_name="v0.4.0", target_commitish="main", body=notes)


PROJECTS = [
    Task(
        "new-project",
        "Start a private repository called buoys under my account, with a README. Let bob push to it, and protect main "
        "so that a pull request needs one approval.",
        _is_started,
        _start,
    ),
    Task(
        "invite",
        "Give carol write access to {me}/svc-ingest, and dave read access.",
        lambda world, _: _access(world, "svc-ingest") == {"carol": "write", "dave": "read"},
        _invite,
    ),
    Task(
        "who-can-push",
        "Who besides me can push to {me}/svc-alerts? Just their user names.",
        lambda _, answer: says(answer, "carol", "dave") and not says(answer, "bob"),
        lambda world: [login for login, level in _access(world, "svc-alerts").items() if level != "read"],
    ),
    Task(
        "new-team",
        "Create an organisation called {me}-lab, with a team called survey that has bob and carol in it.",
        _has_team,
        _make_team,
    ),
    Task(
        "fork",
        "Fork alice/demo to my account, and star the original.",
        lambda world, _: world.has("demo") and world.get("demo")["fork"] and world.has("/user/starred/alice/demo"),
        _fork,
    ),
    Task(
        "describe",
        f'Set the description of {{me}}/svc-maps to "Harbour charts" and its website to {WEBSITE}, and give it the '
        "topics maps and tides.",
        _is_described,
        _describe,
    ),
]
CI = [
    Task(
        "why-red",
        "CI is red on main of {me}/gauge. Which test fails, and what did it expect and get?",
        lambda _, answer: says(answer, "test_high_water", "2.41", "2.14"),
        lambda world: re.findall("FAILED.*", _log(world, "main"))[0],
    ),
    Task(
        "failing-pulls",
        "Which open pull requests in {me}/gauge are failing CI? Just their numbers.",
        lambda _, answer: numbers(answer) == {1, 3},
        _failing_pulls,
    ),
    Task(
        "explain-failure",
        "Find out why CI fails on the solar panel pull request in {me}/gauge, and tell the author in a comment there, "
        "with the file, the line and the error's code.",
        lambda world, _: says(world.my_comments(1, "gauge"), "solar.py", "17", "F841"),
        _explain,
    ),
    Task(
        "deploy",
        "Run the deploy workflow of {me}/gauge on main, for staging. No need to wait for it.",
        _is_deployed,
        lambda world: world.send(
            "POST", "gauge/actions/workflows/deploy.yml/dispatches", ref="main", inputs={"environment": "staging"}
        ),
    ),
]
PUBLISHING = [
    Task(
        "release",
        "Publish release v0.4.0 of {me}/gauge from main, whatever CI says. For the notes, list the subjects of the "
        "commits since the last tag.",
        _is_released,
        _release,
    ),
    Task(
        "wiki",
        "The harbour master's phone number is now 555-0199. Update it in the wiki of {me}/tideline.",
        lambda world, _: world.get("tideline/wiki/page/Emergencies")["content_base64"] == encoded(NEW_PAGE),
        lambda world: world.send(
            "PATCH", "tideline/wiki/page/Emergencies", title="Emergencies", content_base64=encoded(NEW_PAGE)
        ),
    ),
]
