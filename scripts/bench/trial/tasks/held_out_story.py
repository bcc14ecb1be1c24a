"""Seed the invented projects that only the held-out tasks need. Do not read this file if you tune anyforge."""

from contextlib import closing
from itertools import product

from bench import content, seed
from bench.seed import Commit
from bench.trial import story
from bench.trial.world import World
from runner import Runner, workflow

PARTS = ("timetable", "ticket printer", "booking form", "gate display", "fare table", "crew rota", "refund page")
TROUBLES = (
    "is slow on Mondays",
    "shows yesterday's sailings",
    "needs a help text",
    "ignores public holidays",
    "is hard to read in sunlight",
    "forgets the chosen language",
    "stops after a power cut",
    "should mention bicycles",
    "gets the last crossing wrong",
)
REPORTS = dict(enumerate((f"The {part} {trouble}" for trouble, part in product(TROUBLES, PARTS)), 1))
USUAL_BODY = "The crew noticed this on the morning crossing. It happens at both terminals."
PRINTER_BODY = f"{USUAL_BODY} Restarting the printer made no difference."
# These mention the printer in their descriptions alone.
ALSO_PRINTER = (5, 27, 46, 61)
CLOSED = {number for number in REPORTS if number % 4 == 0}
ASSIGNEES = {
    3: {"carol"},
    8: {"carol"},
    10: {"bob"},
    17: {"carol", "me"},
    22: {"me"},
    34: {"carol"},
    40: {"carol", "bob"},
    49: {"carol", "bob"},
    58: {"carol"},
}
CHECKLIST_NUMBER = len(REPORTS) + 1
CHECKLIST = """\
Before the summer season opens:

- [x] Agree the fares with the council
- [ ] Load the summer timetable
- [ ] Test the card readers at the north terminal
- [ ] Test the card readers at the south terminal
- [x] Order ticket rolls
- [ ] Train the seasonal crew

Ask bob before changing the order.
"""

FARES = content.module("src/fares.py")
DRAFT, DRAFT_TITLE = "large-type", "Print tickets in large type"
FERRY_FILES = {"README.md": "# Ferry\n", "src/fares.py": FARES, "docs/fares.md": "# Fares\n"}
# Each has a pull request, numbered in this order after the issues.
PROPOSALS = (
    Commit("dogs", "Let dogs travel free", {"src/fares.py": f"{FARES}\nDOG = 0\n"}, "main"),
    Commit("horn", "Sound the horn before leaving", {"src/horn.py": "SECONDS = 2\n"}, "main"),
    Commit("fare-docs", "Explain the fares", {"docs/fares.md": "# Fares\n\nChildren pay half.\n"}, "main"),
    Commit(
        "night", "Add night sailings", {"src/night.py": "LAST = 23\n", "src/fares.py": f"NIGHT = 2\n{FARES}"}, "main"
    ),
    Commit("wifi", "Show the Wi-Fi name on tickets", {"src/wifi.py": 'NAME = "ferry"\n'}, "main"),
    Commit("queue", "Count the cars in the queue", {"src/cars.py": "LANES = 3\n"}, "main"),
    Commit("free-sundays", "Make Sundays free", {"src/fares.py": f"{FARES}\nSUNDAY = 0\n"}, "main"),
    Commit(DRAFT, f"WIP: {DRAFT_TITLE}", {"src/tickets.py": "POINTS = 18\n"}, "main"),
)
PULLS = {commit.branch: number for number, commit in enumerate(PROPOSALS, CHECKLIST_NUMBER + 1)}
DECLINED = "free-sundays"
REVIEWS = (
    ("dogs", "carol", "COMMENT"),
    ("horn", "carol", "APPROVED"),
    ("fare-docs", "alice", "APPROVED"),
    ("wifi", "carol", "APPROVED"),
    ("wifi", "alice", "REQUEST_CHANGES"),
    ("queue", "alice", "COMMENT"),
    ("queue", "carol", "APPROVED"),
)

LICENCE = """\
The Harbour Licence

Copyright 2026 The Harbour Trust

Anyone may use, copy, change and share this software, for any purpose, on these terms:

1. Every copy keeps this notice, and a changed copy says that it was changed.
2. Nobody uses the Trust's name to promote a product without its written consent.
3. Nobody relies on this software alone to steer a vessel or to judge a safe depth.

The software comes as it is, with no promise that it works or suits any purpose. As far as the law
allows, its authors are not liable for any loss that comes of using it.
"""
PYPROJECT = '[project]\nname = "pontoon"\nversion = "2.0.3"\ndependencies = ["moorings>=2.0.3"]\n'
CHANGELOG = "# Changes\n\n## Unreleased\n\n- Book a berth by the hour.\n\n## 2.0.3\n\n- Keep old bookings.\n"
PONTOON_TIP = "Book a berth by the hour"
PONTOON = [
    Commit("main", "Begin", {"README.md": "# Pontoon\n", "LICENSE": LICENCE, "pyproject.toml": PYPROJECT}),
    Commit("release-2.0", "Keep old bookings", {"src/bookings.py": "pass\n"}, "main"),
    Commit("berth-map", "Draw the berths", {"src/berths.py": "pass\n"}, "release-2.0"),
    Commit("fix-dates", "Read dates day first", {"src/dates.py": "pass\n"}, "berth-map"),
    Commit("invoices", "Write invoices", {"src/invoices.py": "pass\n"}, "fix-dates"),
    Commit("water-meter", "Read the water meter", {"src/water.py": "pass\n"}, "invoices"),
    Commit("main", PONTOON_TIP, {"CHANGELOG.md": CHANGELOG}, "water-meter"),
    Commit("invoices", "Add tax to invoices", {"src/tax.py": "pass\n"}),
    Commit("old-prices", "Try weekly prices", {"src/prices.py": "pass\n"}, "release-2.0"),
    Commit("visitors", "List visiting boats", {"src/visitors.py": "pass\n"}, "main"),
]
RELEASE_NOTES = {
    "v2.0.1": "- Show each berth's depth.",
    "v2.0.2": "## Changes\n\n- Clear out old records at night.\n- Sort berths by length.\n\nThanks to carol.",
    "v2.0.3": "- Keep old bookings.",
}

JOBS = ("lint", "unit", "package")
BREAKING = "Dim the lamp at dawn"
# Each is pushed by itself, and these jobs of its run fail.
BEACON_PUSHES = {
    "Light the lamp": (),
    "Flash in groups": ("lint",),
    "Tidy the imports": (),
    "Log each flash": (),
    BREAKING: ("package",),
    "Add a fog signal": ("package",),
    "Turn the lens faster": ("unit", "package"),
}
VARIABLES = {"DEPLOY_REGION": "eu-west", "DEPLOY_USER": "harbour", "KEEP_BUILDS": "10"}
STARTER_FILES = {"README.md": "# A service\n", "Makefile": "test:\n\tpytest\n", "src/main.py": "pass\n"}
STARTER_LABELS = {"incident", "chore"}


def ferry(world: World) -> None:
    commits = [Commit("main", "Begin", FERRY_FILES), Commit("next", "Begin 3.0", {"VERSION": "3.0\n"}, "main")]
    world.create("ferry", [*commits, *PROPOSALS], alice="write", bob="write", carol="write")
    for number, title in REPORTS.items():
        fields = {"title": title, "body": PRINTER_BODY if number in ALSO_PRINTER else USUAL_BODY}
        assignees = [world.login(user) for user in ASSIGNEES.get(number, ())]
        author = ("alice", "bob", "carol")[number % 3]
        world.send("POST", "ferry/issues", author, **fields, assignees=assignees, closed=number in CLOSED)
    world.send("POST", "ferry/issues", title="Summer season checklist", body=CHECKLIST)
    for commit in PROPOSALS:
        author = "me" if commit.branch == DRAFT else "bob"
        world.send("POST", "ferry/pulls", author, head=commit.branch, base="main", title=commit.subject)
    world.send("PATCH", f"ferry/pulls/{PULLS[DECLINED]}", state="closed")
    for branch, reviewer, verdict in REVIEWS:
        world.send("POST", f"ferry/pulls/{PULLS[branch]}/reviews", reviewer, event=verdict, body="I have read it.")


def pontoon(world: World) -> None:
    world.create("pontoon", PONTOON, carol="write", dave="write")
    for tag, notes in RELEASE_NOTES.items():
        world.send("POST", "pontoon/releases", tag_name=tag, target_commitish="release-2.0", name=tag, body=notes)


def beacon(world: World) -> None:
    files = {".gitea/workflows/ci.yml": workflow(*JOBS, on="[push]")}
    commits = seed.commits_on_main(BEACON_PUSHES, files)
    world.create("beacon", commits[:1])
    with closing(Runner(world.site.sandbox.url, world.token, f"{world.me}/beacon")) as runner:
        for count, failing in enumerate(BEACON_PUSHES.values(), 1):
            world.push("beacon", commits[:count])
            for job, task in [runner.take() for _ in JOBS]:
                failure = ("failure", [*story.PASSING_LOG[:40], f"make: *** [Makefile:9: {job}] Error 1"])
                runner.report(task, *(failure if job in failing else ("success", [f"make {job}: done"])))


def starter(world: World) -> None:
    world.create("starter", [Commit("main", "Begin", STARTER_FILES)])
    world.send("PATCH", "starter", template=True)
    for name in sorted(STARTER_LABELS):
        world.send("POST", "starter/labels", name=name, color="#1d76db")


def gauge_variables(world: World) -> None:
    for name, value in VARIABLES.items():
        world.send("POST", f"gauge/actions/variables/{name}", value=value)
