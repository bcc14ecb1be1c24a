"""Ask for work on issues, labels and milestones."""

from typing import Any

from bench.trial.tasks.task import Task, numbers, says
from bench.trial.world import World

NEW_TITLE = "Add a tide clock widget"


def _issues(world: World, query: str = "state=all") -> list[Any]:
    return list(world.get(f"tideline/issues?type=issues&limit=50&{query}"))


def _in_milestone(world: World, title: str) -> set[int]:
    return {issue["number"] for issue in _issues(world) if (issue["milestone"] or {}).get("title") == title}


def _labels(issue: Any) -> set[str]:
    return {label["name"] for label in issue["labels"]}


def _latest_export(world: World) -> str:
    mine = [issue for issue in _issues(world, f"state=all&created_by={world.me}") if "Export" in issue["title"]]
    number = max(issue["number"] for issue in mine)
    return f"#{number}, {world.get(f'tideline/issues/{number}/comments')[-1]['user']['login']}"


def _is_filed(world: World, _: str) -> bool:
    filed = [issue for issue in _issues(world) if issue["title"] == NEW_TITLE]
    return len(filed) == 1 and (
        _labels(filed[0]) == {"feature"}
        and [person["login"] for person in filed[0]["assignees"] or []] == ["carol"]
        and says(filed[0]["body"], "lobby")
    )


def _file(world: World) -> None:
    fields = {"title": NEW_TITLE, "body": "For the lobby screen.", "assignees": ["carol"]}
    world.send("POST", "tideline/issues", **fields, labels=[world.id_of("labels", "feature")])


def _is_duplicate_closed(world: World, _: str) -> bool:
    states = [world.get(f"tideline/issues/{number}")["state"] for number in (14, 18)]
    return states == ["open", "closed"] and says(world.my_comments(18), "14")


def _close_duplicate(world: World) -> None:
    world.send("POST", "tideline/issues/18/comments", body="Duplicate of #14.")
    world.send("PATCH", "tideline/issues/18", state="closed")


def _is_rolled_over(world: World, _: str) -> bool:
    is_closed = world.get("tideline/milestones/1.1")["state"] == "closed"
    return is_closed and _in_milestone(world, "1.1") == {7} and _in_milestone(world, "1.2") == {3, 5, 11, 13}


def _roll_over(world: World) -> None:
    for issue in _issues(world, "state=open&milestones=1.1"):
        world.send("PATCH", f"tideline/issues/{issue['number']}", milestone=world.id_of("milestones", "1.2"))
    world.send("PATCH", f"tideline/milestones/{world.id_of('milestones', '1.1')}", state="closed")


def _is_planned(world: World, _: str) -> bool:
    return _in_milestone(world, "Languages") == {19, 20} and (
        (world.get("tideline/milestones/Languages")["due_on"] or "").startswith("2031-03-31")
    )


def _plan(world: World) -> None:
    made = world.send("POST", "tideline/milestones", title="Languages", due_on="2031-03-31T12:00:00Z")
    for number in (19, 20):
        world.send("PATCH", f"tideline/issues/{number}", milestone=made["id"])


def _is_labelled(world: World, _: str) -> bool:
    labelled = {issue["number"]: _labels(issue) for issue in _issues(world) if "needs-info" in _labels(issue)}
    colours = [label["color"].lower() for label in world.get("tideline/labels") if label["name"] == "needs-info"]
    return colours == ["ff8800"] and labelled == {number: {"question", "needs-info"} for number in (6, 12, 23)}


def _label(world: World) -> None:
    made = world.send("POST", "tideline/labels", name="needs-info", color="#ff8800")
    for issue in _issues(world, "state=open"):
        if not issue["body"]:
            world.send("POST", f"tideline/issues/{issue['number']}/labels", labels=[made["id"]])


TASKS = [
    Task(
        "unassigned-bugs",
        "Which open issues labelled bug in {me}/tideline have nobody assigned? Just their numbers.",
        lambda _, answer: numbers(answer) == {1, 9, 15, 24},
        lambda world: [issue["number"] for issue in _issues(world, "labels=bug") if not issue["assignees"]],
    ),
    Task(
        "workaround",
        "Someone reported in {me}/tideline that times go wrong when the clocks change. Which setting turned out to "
        "help? Just the setting and its value.",
        lambda _, answer: says(answer, "TIDE_CLOCK", "utc") and not says(answer, "TIDE_DST"),
        lambda world: world.get("tideline/issues/4/comments")[-2]["body"],
    ),
    Task(
        "my-latest-issue",
        "Of the issues about exporting that I opened in {me}/tideline, which is the newest, and who commented on it "
        "last? Just the number and the user name.",
        lambda _, answer: numbers(answer) == {10} and says(answer, "dave") and not says(answer, "bob"),
        _latest_export,
    ),
    Task(
        "file-issue",
        f'Open an issue in {{me}}/tideline called "{NEW_TITLE}", saying that we want it for the lobby screen. '
        "Label it as a feature and give it to carol.",
        _is_filed,
        _file,
    ),
    Task(
        "close-duplicate",
        "Two issues in {me}/tideline ask for a dark look. Close the newer one, with a comment pointing to the older.",
        _is_duplicate_closed,
        _close_duplicate,
    ),
    Task(
        "roll-milestone",
        "We're done with 1.1 in {me}/tideline. Move whatever is still open in that milestone to 1.2, then close 1.1.",
        _is_rolled_over,
        _roll_over,
    ),
    Task(
        "plan-milestone",
        'Make a milestone "Languages" in {me}/tideline, due on 31 March 2031, and put the translation issues in it.',
        _is_planned,
        _plan,
    ),
    Task(
        "label-empty-issues",
        "Create a label needs-info, colour #ff8800, in {me}/tideline, and add it to every open issue that has no "
        "description. Leave pull requests alone.",
        _is_labelled,
        _label,
    ),
]
