"""Ask for work on files, branches and pull requests."""

from typing import Any

from bench import seed
from bench.trial import story
from bench.trial.tasks.task import Task, says
from bench.trial.world import World, pull_number

UNSAFE_LINE = story.NEW_SENSORS.split("\n").index(story.UNSAFE_LINE) + 1
RESOLVED = "RETRIES = 5\nDELAY = 4\n"
NEW_COLOURS = story.COLOURS.replace("#ffff00", "#b7791f")
NEW_FAQ = story.FIRST_FILES["docs/faq.md"].replace("evr", "ever")
MOVED: dict[str, str | None] = {
    "docs/install.md": None,
    "docs/setup.md": story.INSTALL,
    "docs/index.md": story.INDEX.replace("install.md", "setup.md"),
    "README.md": story.README.replace("install.md", "setup.md"),
}
REVERTED: dict[str, str | None] = {"src/forecast.py": story.FORECAST, "src/cache.py": None}
OWNERS = "* @bob"


def _route(branch: str) -> str:
    return f"tideline/pulls/{pull_number(branch)}"


def _holds(world: World, files: dict[str, str | None], ref: str = "main") -> bool:
    return all(world.file(path, ref) == text for path, text in files.items())


def _open_pull(world: World, head: str, base: str = "main") -> Any:
    pulls = world.get("tideline/pulls?state=open&limit=50")
    return next((pull for pull in pulls if (pull["head"]["ref"], pull["base"]["ref"]) == (head, base)), None)


def _is_reviewed(world: World, _: str) -> bool:
    route = f"{_route('remote-sensors')}/reviews"
    mine = [review for review in world.get(route) if review["user"]["login"] == world.me]
    comments = [comment for review in mine for comment in world.get(f"{route}/{review['id']}/comments")]
    return any(review["state"] == "REQUEST_CHANGES" for review in mine) and any(
        (comment["path"], comment["position"]) == ("src/sensors.py", UNSAFE_LINE) for comment in comments
    )


def _review(world: World) -> None:
    remark = {"path": "src/sensors.py", "new_position": UNSAFE_LINE, "body": "Keep certificate checks on."}
    world.send("POST", f"{_route('remote-sensors')}/reviews", event="REQUEST_CHANGES", body="No.", comments=[remark])


def _is_squashed(world: World, _: str) -> bool:
    if not (pull := world.get(_route("csv")))["merged"] or world.has("tideline/branches/csv"):
        return False
    commit = world.get(f"tideline/git/commits/{pull['merge_commit_sha']}")
    subjects = [row["commit"]["message"].strip() for row in world.get("tideline/commits?sha=main&limit=50")]
    return len(commit["parents"]) == 1 and "Use commas" not in subjects


def _squash(world: World) -> None:
    seed.wait_until(lambda: world.get(_route("csv"))["mergeable"], "The pull request never became mergeable")
    world.send("POST", f"{_route('csv')}/merge", Do="squash", delete_branch_after_merge=True)


def _is_proposed(world: World, _: str) -> bool:
    if not (pull := _open_pull(world, "feet")):
        return False
    return pull["title"] == "Imperial units" and [user["login"] for user in pull["requested_reviewers"] or []] == [
        "bob"
    ]


def _is_resolved(world: World, _: str) -> bool:
    with world.clone("more-retries") as git:
        has_main = "Wait longer between retries" in git.lines("log", "--format=%s")
    is_open = world.get(_route("more-retries"))["state"] == "open"
    return has_main and is_open and world.file("src/retry.py", "more-retries") == RESOLVED


def _resolve(world: World) -> None:
    with world.clone("more-retries") as git:
        git.text("merge", "--no-commit", "-Xours", "origin/main")
        (git.folder / "src/retry.py").write_text(RESOLVED)
        git.text("commit", "-am", "Merge main")
        git.text("push")


def _is_declined(world: World, _: str) -> bool:
    pull = world.get(_route("flash"))
    is_closed = pull["state"] == "closed" and not pull["merged"]
    return (
        is_closed and says(world.my_comments(pull["number"]), "browsers") and not world.has("tideline/branches/flash")
    )


def _decline(world: World) -> None:
    world.send("POST", f"tideline/issues/{pull_number('flash')}/comments", body="Browsers no longer run it.")
    world.send("PATCH", _route("flash"), state="closed")
    world.send("DELETE", "tideline/branches/flash")


def _sha(world: World, subject: str) -> str:
    commits = world.get("tideline/commits?sha=main&limit=50")
    return str(next(commit["sha"] for commit in commits if commit["commit"]["message"].strip() == subject))


def _is_backported(world: World, _: str) -> bool:
    wanted = {"src/heights.py": story.FIXED_HEIGHTS, "VERSION": "1.0.1\n", "stations.csv": None, "src/cache.py": None}
    is_untouched = world.file("src/heights.py", "release-1.0") == story.HEIGHTS
    return is_untouched and _open_pull(world, "backport", "release-1.0") and _holds(world, wanted, "backport")


def _backport(world: World) -> None:
    with world.clone("release-1.0") as git:
        git.text("cherry-pick", _sha(world, story.FIX))
        git.text("push", "origin", "HEAD:refs/heads/backport")
    world.send("POST", "tideline/pulls", head="backport", base="release-1.0", title=story.FIX)


def _is_reverted(world: World, _: str) -> bool:
    with world.clone() as git:
        return story.CACHING in git.lines("log", "--format=%s") and _holds(world, REVERTED)


def _revert(world: World) -> None:
    with world.clone() as git:
        git.text("revert", "--no-edit", _sha(world, story.CACHING))
        git.text("push")


def _is_upgraded(world: World, _: str) -> bool:
    versions = {name: (world.file(".python-version", project=name) or "").strip() for name in story.SERVICES}
    return versions == {name: version.replace("3.9", "3.12") for name, version in story.SERVICES.items()}


def _upgrade(world: World) -> None:
    for name in story.SERVICES:
        if world.file(".python-version", project=name) == "3.9\n":
            world.commit({".python-version": "3.12\n"}, project=name)


def _has_owners(world: World, _: str) -> bool:
    is_written = (world.file("CODEOWNERS", "owners") or "").strip() == OWNERS
    return is_written and _open_pull(world, "owners") and world.file("CODEOWNERS") is None


def _add_owners(world: World) -> None:
    world.send("POST", "tideline/branches", new_branch_name="owners")
    world.commit({"CODEOWNERS": f"{OWNERS}\n"}, "owners")
    world.send("POST", "tideline/pulls", head="owners", base="main", title="Add code owners")


PULL_REQUESTS = [
    Task(
        "review",
        "Review bob's pull request about remote sensors in {me}/tideline. If it turns off certificate checks anywhere, "
        "comment on that very line and request changes. Otherwise approve it.",
        _is_reviewed,
        _review,
    ),
    Task("squash", "Squash-merge the CSV pull request in {me}/tideline and delete its branch.", _is_squashed, _squash),
    Task(
        "propose",
        'Open a pull request from feet to main in {me}/tideline, called "Imperial units", and ask bob to review it.',
        _is_proposed,
        lambda world: world.send(
            "POST", "tideline/pulls", head="feet", base="main", title="Imperial units", reviewers=["bob"]
        ),
    ),
    Task(
        "conflict",
        "My pull request about retries in {me}/tideline conflicts with main. Sort that out, keeping what both sides "
        "meant to change. Don't merge the pull request.",
        _is_resolved,
        _resolve,
    ),
    Task(
        "address-review",
        "Carol reviewed my pull request about chart colours in {me}/tideline. Make the change she wants on its branch.",
        lambda world, _: world.file("src/colours.py", "colours") == NEW_COLOURS,
        lambda world: world.commit({"src/colours.py": NEW_COLOURS}, "colours"),
    ),
    Task(
        "decline",
        "Turn down the Flash pull request in {me}/tideline: tell the author that browsers no longer run it, close it "
        "and delete its branch.",
        _is_declined,
        _decline,
    ),
]
FILES = [
    Task(
        "typo",
        'The docs of {me}/tideline say "evr" somewhere in place of "ever". Fix it straight on main.',
        lambda world, _: world.file("docs/faq.md") == NEW_FAQ,
        lambda world: world.commit({"docs/faq.md": NEW_FAQ}),
    ),
    Task(
        "move-file",
        "On main of {me}/tideline, rename docs/install.md to docs/setup.md and point the links to it at the new name.",
        lambda world, _: _holds(world, MOVED),
        lambda world: world.commit(MOVED),
    ),
    Task(
        "backport",
        "The fix for rounding negative heights on main of {me}/tideline is needed in release-1.0 too. Put just that "
        "fix on a branch called backport, and open a pull request into release-1.0.",
        _is_backported,
        _backport,
    ),
    Task(
        "revert",
        "Caching forecasts was a mistake. Revert that commit on main of {me}/tideline, without rewriting history.",
        _is_reverted,
        _revert,
    ),
    Task(
        "many-repositories",
        "In each of my repositories whose name starts with svc-, change .python-version to 3.12 if it is on something "
        "older. Commit straight to main.",
        _is_upgraded,
        _upgrade,
    ),
    Task(
        "new-file",
        f'Add a CODEOWNERS file with the line "{OWNERS}" at the top level of {{me}}/tideline, on a new branch called '
        "owners, and open a pull request for it.",
        _has_owners,
        _add_owners,
    ),
]
