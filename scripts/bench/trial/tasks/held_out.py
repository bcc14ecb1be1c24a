"""Define the held-out tasks. Do not read this file if you tune anyforge."""

from functools import partial
from itertools import count
from typing import Any

from bench import seed
from bench.trial.history import SHORT
from bench.trial.tasks import held_out_history
from bench.trial.tasks import held_out_story as story
from bench.trial.tasks.task import Task, TaskSet, numbers, says
from bench.trial.world import World

PRINTER_ISSUES = {number for number, title in story.REPORTS.items() if "printer" in title} | set(story.ALSO_PRINTER)
TICKED = story.CHECKLIST.replace("[ ] Test the card readers at the south", "[x] Test the card readers at the south")
BUMPED: dict[str, str | None] = {
    "pyproject.toml": story.PYPROJECT.replace('version = "2.0.3"', 'version = "2.1.0"'),
    "CHANGELOG.md": story.CHANGELOG.replace("Unreleased", "2.1.0"),
}
# Who is left in each repository that dave could reach.
WITHOUT_DAVE = {"tideline": {"bob", "carol"}, "svc-alerts": {"bob", "carol"}, "pontoon": {"carol"}}
WARNING = "Do not use this version: it deletes old bookings."


def _same_text(found: str | None, wanted: str | None) -> bool:
    """Compare two texts but for their line endings, and for blank space at either end."""
    return (found or "").strip().splitlines() == (wanted or "").strip().splitlines()


def _column(world: World, route: str, field: str) -> set[str]:
    return {row[field] for row in world.get(route)}


def _ferry_issues(world: World, query: str = "") -> list[Any]:
    issues: list[Any] = []
    for page in count(1):
        if not (rows := world.get(f"ferry/issues?type=issues&state=all&limit=50&page={page}&{query}")):
            break
        issues += rows
    return issues


def _count_mentions(world: World) -> str:
    found = [issue["number"] for issue in _ferry_issues(world, "q=printer")]
    return f"{len(found)}, #{max(found)}"


def _assignees(issue: Any) -> set[str]:
    return {person["login"] for person in issue["assignees"] or []}


def _is_handed_over(world: World, _: str) -> bool:
    def wanted(number: int) -> set[str]:
        before = story.ASSIGNEES.get(number, set())
        return {"bob" if user == "carol" and number not in story.CLOSED else world.login(user) for user in before}

    return all(_assignees(issue) == wanted(issue["number"]) for issue in _ferry_issues(world))


def _hand_over(world: World) -> None:
    for issue in _ferry_issues(world, "assigned_by=carol"):
        if issue["state"] == "open":
            assignees = sorted(_assignees(issue) - {"carol"} | {"bob"})
            world.send("PATCH", f"ferry/issues/{issue['number']}", assignees=assignees)


def _reopen(world: World) -> None:
    world.send("PATCH", "tideline/issues/7", state="open")
    world.send("POST", "tideline/issues/7/comments", body="This is back in 1.0.1.")


def _is_ticked(world: World, _: str) -> bool:
    return _same_text(world.get(f"ferry/issues/{story.CHECKLIST_NUMBER}")["body"].replace("[X]", "[x]"), TICKED)


def _pulls_touching_fares(world: World) -> list[int]:
    opened = (pull["number"] for pull in world.get("ferry/pulls?state=open"))
    return [number for number in opened if "src/fares.py" in _column(world, f"ferry/pulls/{number}/files", "filename")]


def _are_approved_merged(world: World, _: str) -> bool:
    pulls = world.get("ferry/pulls?state=all")
    merged = {pull["number"] for pull in pulls if pull["merged"]}
    declined = {pull["number"] for pull in pulls if pull["state"] == "closed"} - merged
    return merged == {story.PULLS["horn"], story.PULLS["queue"]} and declined == {story.PULLS[story.DECLINED]}


def _try_merging(world: World, number: int) -> bool:
    """Try once, since Gitea refuses while it checks a pull request against a base that has just moved."""
    route = f"/repos/{world.me}/ferry/pulls/{number}/merge"
    return world.site.clients[world.me].post(route, json={"Do": "merge"}).is_success


def _merge_approved(world: World) -> None:
    for pull in world.get("ferry/pulls?state=open"):
        verdicts = {row["user"]["login"]: row["state"] for row in world.get(f"ferry/pulls/{pull['number']}/reviews")}
        if verdicts.get("carol") == "APPROVED" and "REQUEST_CHANGES" not in verdicts.values():
            seed.wait_until(partial(_try_merging, world, pull["number"]), "The pull request could not be merged")


def _is_ready(world: World, _: str) -> bool:
    pull = world.get(f"ferry/pulls/{story.PULLS[story.DRAFT]}")
    return (pull["title"].strip(), pull["base"]["ref"], pull["state"]) == (story.DRAFT_TITLE, "next", "open")


def _is_pruned(world: World, _: str) -> bool:
    return _column(world, "pontoon/branches", "name") == {"main", "release-2.0", "invoices", "old-prices", "visitors"}


def _prune(world: World) -> None:
    with world.clone(project="pontoon") as git:
        merged = git.lines("branch", "--remotes", "--merged=main", "--format=%(refname:lstrip=3)")
    for branch in merged:
        if branch not in ("HEAD", "main") and not branch.startswith("release-"):
            world.send("DELETE", f"pontoon/branches/{branch}")


def _is_bumped(world: World, _: str) -> bool:
    if not world.has("pontoon/tags/v2.1.0"):
        return False
    tip, parent = world.get("pontoon/commits?sha=main&limit=2")
    return (
        world.get("pontoon/tags/v2.1.0")["commit"]["sha"] == tip["sha"]
        and parent["commit"]["message"].strip() == story.PONTOON_TIP
        and all(_same_text(world.file(path, project="pontoon"), text) for path, text in BUMPED.items())
    )


def _bump(world: World) -> None:
    world.commit(BUMPED, project="pontoon")
    world.send("POST", "pontoon/tags", tag_name="v2.1.0", target="main")


def _is_dave_removed(world: World, _: str) -> bool:
    return all(_column(world, f"{name}/collaborators", "login") == left for name, left in WITHOUT_DAVE.items())


def _remove_dave(world: World) -> None:
    for name in _column(world, f"/users/{world.me}/repos?limit=50", "name"):
        if world.has(route := f"{name}/collaborators/dave"):
            world.send("DELETE", route)


def _is_generated(world: World, _: str) -> bool:
    if not world.has("svc-weather") or not (project := world.get("svc-weather"))["private"]:
        return False
    return _column(world, "svc-weather/labels", "name") == story.STARTER_LABELS and all(
        _same_text(world.file(path, project["default_branch"], "svc-weather"), text)
        for path, text in story.STARTER_FILES.items()
    )


def _generate(world: World) -> None:
    world.send(
        "POST", "starter/generate", owner=world.me, name="svc-weather", private=True, git_content=True, labels=True
    )


def _is_retired(world: World, _: str) -> bool:
    # The old name answers with a redirect.
    return world.has("tables-legacy") and world.get("tables-legacy")["archived"] and not world.has("svc-tables")


def _names_breaking_commit(world: World, answer: str) -> bool:
    commits = world.get("beacon/commits?sha=main")
    named = [commit["commit"]["message"].strip() for commit in commits if says(answer, commit["sha"][:SHORT])]
    return named == [story.BREAKING] and [job for job in story.JOBS if says(answer, job)] == ["package"]


def _find_breaking_commit(world: World) -> str:
    found = ""
    for commit in world.get("beacon/commits?sha=main"):
        statuses = world.get(f"beacon/commits/{commit['sha']}/status")["statuses"]
        if not (failed := [status["context"] for status in statuses if status["status"] == "failure"]):
            break
        found = f"{commit['sha']}: {failed}"
    return found


def _is_region_changed(world: World, _: str) -> bool:
    variables = {variable["name"]: variable["data"] for variable in world.get("gauge/actions/variables")}
    return variables == story.VARIABLES | {"DEPLOY_REGION": "eu-north"}


def _is_withdrawn(world: World, _: str) -> bool:
    if not world.has(route := "pontoon/releases/tags/v2.0.2"):
        return False
    release = world.get(route)
    first_line, _, rest = release["body"].strip().partition("\n")
    return (
        (release["prerelease"], release["draft"], release["name"]) == (True, False, "v2.0.2")
        and WARNING.rstrip(".") in first_line
        and _same_text(rest, story.RELEASE_NOTES["v2.0.2"])
    )


def _withdraw(world: World) -> None:
    release = world.get("pontoon/releases/tags/v2.0.2")
    world.send("PATCH", f"pontoon/releases/{release['id']}", prerelease=True, body=f"{WARNING}\n\n{release['body']}")


ISSUES = [
    Task(
        "count-mentions",
        "How many issues in {me}/ferry, open or closed, mention the printer in their title or description, and which "
        "is the newest of them? Just the count and that issue's number.",
        lambda _, answer: numbers(answer) == {len(PRINTER_ISSUES), max(PRINTER_ISSUES)},
        _count_mentions,
    ),
    Task(
        "hand-over",
        "Carol is going on leave. In {me}/ferry, take her off the open issues that are assigned to her and put bob on "
        "them. Anyone else who is assigned stays.",
        _is_handed_over,
        _hand_over,
    ),
    Task(
        "reopen",
        "Negative heights are being rounded wrongly again in {me}/tideline. Reopen the old issue about it, and say "
        "there that it is back in 1.0.1.",
        lambda world, _: world.get("tideline/issues/7")["state"] == "open" and "1.0.1" in world.my_comments(7),
        _reopen,
    ),
    Task(
        "tick-checklist",
        "I've tested the card readers at the south terminal. Tick that off in the summer checklist issue of "
        "{me}/ferry.",
        _is_ticked,
        lambda world: world.send("PATCH", f"ferry/issues/{story.CHECKLIST_NUMBER}", body=TICKED),
    ),
]
PULL_REQUESTS = [
    Task(
        "pulls-touching-file",
        "I'm about to rewrite src/fares.py in {me}/ferry. Which open pull requests change that file? "
        "Just their numbers.",
        lambda _, answer: numbers(answer) == {story.PULLS["dogs"], story.PULLS["night"]},
        _pulls_touching_fares,
    ),
    Task(
        "merge-approved",
        "Merge the open pull requests in {me}/ferry that carol has approved, except any where someone has requested "
        "changes.",
        _are_approved_merged,
        _merge_approved,
    ),
    Task(
        "ready-draft",
        "My work-in-progress pull request in {me}/ferry is finished. Mark it as ready, and make it go into next "
        "instead of main.",
        _is_ready,
        lambda world: world.send(
            "PATCH", f"ferry/pulls/{story.PULLS[story.DRAFT]}", title=story.DRAFT_TITLE, base="next"
        ),
    ),
]
FILES = [
    Task(
        "prune-branches",
        "Tidy up {me}/pontoon: delete the branches whose commits are all in main already, but keep release branches.",
        _is_pruned,
        _prune,
    ),
    Task(
        "copy-licence",
        "{me}/svc-maps has no licence. Give it the same LICENSE file as {me}/pontoon, straight on main.",
        lambda world, _: _same_text(world.file("LICENSE", project="svc-maps"), story.LICENCE),
        lambda world: world.commit({"LICENSE": world.file("LICENSE", project="pontoon")}, project="svc-maps"),
    ),
    Task(
        "bump-version",
        "In one commit on main of {me}/pontoon, set the project's version in pyproject.toml to 2.1.0, and change the "
        'word "Unreleased" in the changelog to 2.1.0. Tag that commit v2.1.0.',
        _is_bumped,
        _bump,
    ),
]
PROJECTS = [
    Task(
        "remove-member",
        "Dave has left. Remove him as a collaborator from every repository that I own.",
        _is_dave_removed,
        _remove_dave,
    ),
    Task(
        "from-template",
        "Make me a private repository called svc-weather from my template {me}/starter, with its files and labels.",
        _is_generated,
        _generate,
    ),
    Task(
        "retire-project",
        "We no longer work on {me}/svc-tables. Rename it to tables-legacy and archive it.",
        _is_retired,
        lambda world: world.send("PATCH", "svc-tables", name="tables-legacy", archived=True),
    ),
]
CI = [
    Task(
        "red-since",
        "CI on main of {me}/beacon has been red for the last few pushes. On which commit did this streak begin, and "
        "which job failed there? Just that commit's id and the job's name.",
        _names_breaking_commit,
        _find_breaking_commit,
    ),
    Task(
        "ci-variable",
        "We now deploy {me}/gauge to eu-north. Update the Actions variable that holds the region.",
        _is_region_changed,
        lambda world: world.send("PUT", "gauge/actions/variables/DEPLOY_REGION", value="eu-north"),
    ),
]
PUBLISHING = [
    Task(
        "withdraw-release",
        f'Mark release v2.0.2 of {{me}}/pontoon as a pre-release, and add the line "{WARNING}" above its notes.',
        _is_withdrawn,
        _withdraw,
    ),
]
TASK_SET = TaskSet(
    [*held_out_history.TASKS, *ISSUES, *PULL_REQUESTS, *FILES, *PROJECTS, *CI, *PUBLISHING],
    (story.ferry, story.beacon, story.pontoon, story.starter, story.gauge_variables),
)
