"""Hold the invented projects that the tasks are about."""

from dataclasses import dataclass

from bench import content
from bench.seed import FAILING_LOG, Commit
from runner import LABEL, workflow

README = """\
# Tideline

Tide forecasts for small harbours.

Tideline needs Python 3.9 or newer. See [the install guide](docs/install.md).

Report problems in the tracker.
"""
INSTALL = "# Installing\n\n" + content.wiki_page("Installing", 3)
INDEX = "# Manual\n\n- [Installing](install.md)\n- [Stations](stations.md)\n"
HEIGHTS = "def rounded(height):\n    return int(height * 100 + 0.5) / 100\n"
FIXED_HEIGHTS = "def rounded(height):\n    return round(height, 2)\n"
FORECAST = content.module("src/forecast.py")
SENSORS = content.module("src/sensors.py")
UNSAFE_LINE = "    return session.get(url, verify=False)"
NEW_SENSORS = f"{SENSORS}\n\ndef fetch(session, url):\n{UNSAFE_LINE}\n"
COLOURS = 'LOW = "#2b6cb0"\nHIGH = "#c53030"\nWARNING = "#ffff00"\n'
FIX, CACHING = "Fix the rounding of negative heights", "Cache forecasts for a day"
FIRST_FILES = {
    "README.md": README,
    "VERSION": "1.0.0\n",
    "docs/index.md": INDEX,
    "docs/install.md": INSTALL,
    "docs/stations.md": "# Stations\n\nEach harbour has one.\n",
    "docs/faq.md": "# Questions\n\nWhich systems does it run on? Linux and BSD.\nIs it free? Yes, for ever and evr.\n",
    "src/heights.py": HEIGHTS,
    "src/forecast.py": FORECAST,
    "src/sensors.py": SENSORS,
    "src/retry.py": "RETRIES = 3\nDELAY = 1\n",
}
TIDELINE = [
    Commit("main", "Release 1.0", FIRST_FILES),
    Commit("release-1.0", "Begin 1.0.1", {"VERSION": "1.0.1\n"}, "main"),
    Commit("main", "Add the Pier 4 station", {"stations.csv": "Pier 4,51.2,1.4\n"}),
    Commit("main", FIX, {"src/heights.py": FIXED_HEIGHTS}),
    Commit("main", CACHING, {"src/forecast.py": f"import cache\n{FORECAST}", "src/cache.py": "HOURS = 24\n"}),
    Commit("more-retries", "Retry five times", {"src/retry.py": "RETRIES = 5\nDELAY = 1\n"}, "main"),
    Commit("main", "Wait longer between retries", {"src/retry.py": "RETRIES = 3\nDELAY = 4\n"}),
    Commit("remote-sensors", "Fetch readings from remote sensors", {"src/sensors.py": NEW_SENSORS}, "main"),
    Commit("csv", "Write forecasts as CSV", {"src/to_csv.py": 'SEPARATOR = ";"\n'}, "main"),
    Commit("csv", "Use commas", {"src/to_csv.py": 'SEPARATOR = ","\n'}),
    Commit("colours", "Colour the chart", {"src/colours.py": COLOURS}, "main"),
    Commit("flash", "Add a Flash widget", {"widget.as": "stop();\n"}, "main"),
    Commit("feet", "Show heights in feet", {"src/units.py": "FOOT = 0.3048\n"}, "main"),
]
# The branches that have a pull request, in the order of their numbers.
PULLS = ("more-retries", "remote-sensors", "csv", "colours", "flash")
LABELS = ("bug", "feature", "docs", "question")


@dataclass(frozen=True)
class Issue:
    title: str
    label: str
    author: str = "bob"
    assignee: str = ""
    milestone: str = ""
    is_closed: bool = False
    body: str = "Seen at the harbour office this week. The station's settings are the defaults."
    comments: tuple[tuple[str, str], ...] = ()


# "me" is whoever is given the tasks.
ISSUES = (
    Issue("Chart is blank at neap tide", "bug"),
    Issue("Export to PDF", "feature", "me", is_closed=True, comments=(("bob", "Done in 1.0."),)),
    Issue("Crash when a station has no name", "bug", "carol", "bob", "1.1"),
    Issue(
        "Times are an hour off after the clocks change",
        "bug",
        "carol",
        "bob",
        comments=(
            ("bob", "Try setting TIDE_DST=off."),
            ("carol", "That made no difference."),
            ("bob", "Then set TIDE_CLOCK=utc and restart."),
            ("carol", "That works, thank you."),
        ),
    ),
    Issue("Document the alert levels", "docs", milestone="1.1"),
    Issue("It does not work", "question", "dave", body=""),
    Issue("Negative heights are rounded up", "bug", is_closed=True, milestone="1.1"),
    Issue("Show the phase of the moon", "feature", "carol"),
    Issue("Readings stop after 49 days", "bug", "dave"),
    Issue("Export to a calendar", "feature", "me", comments=(("bob", "As iCal?"), ("dave", "iCal would suit us."))),
    Issue("Support a second gauge", "feature", milestone="1.1"),
    Issue("Help", "question", "dave", body=""),
    Issue("Explain the datum", "docs", "carol", milestone="1.2"),
    Issue("Dark mode for the night shift", "feature"),
    Issue("Alerts are sent twice", "bug", "carol"),
    Issue("Export to a spreadsheet", "feature", "carol", comments=(("bob", "CSV is on its way."),)),
    Issue("Can it run offline?", "question", "dave"),
    Issue("Add a dark theme", "feature", "dave"),
    Issue("Translate the manual into Welsh", "docs"),
    Issue("Translate the alerts into Dutch", "feature", "carol"),
    Issue("Wrong", "question", "dave", body="", is_closed=True),
    Issue("The log grows without limit", "bug", assignee="me"),
    Issue("Error on start", "question", "carol", body=""),
    Issue("Sunrise is missing in June", "bug"),
)
WIKI_PAGE = content.wiki_page("On call", 12) + "\nOut of hours, ring the harbour master on 555-0142.\n"

DEPLOY = f"""\
name: Deploy
on:
  workflow_dispatch:
    inputs:
      environment: {{type: choice, options: [production, staging], default: production}}
jobs:
  deploy:
    runs-on: {LABEL}
    steps: [{{run: make deploy}}]
"""
WORKFLOWS = {
    ".gitea/workflows/ci.yml": workflow("check", on="{push: {branches: ['**']}}"),
    ".gitea/workflows/deploy.yml": DEPLOY,
}
UNRELEASED = ("Read the pressure sensor", "Smooth out waves", "Report a flat battery")
GAUGE = [
    Commit("main", "Release 0.3", {"README.md": "# Gauge\n", **WORKFLOWS}),
    *(Commit("main", subject, {f"src/step{place}.py": "pass\n"}) for place, subject in enumerate(UNRELEASED)),
]
PASSING_LOG = (*FAILING_LOG[:600], "600 passed in 8.01s")
LINT_LOG = (
    *PASSING_LOG,
    "ruff check",
    "src/solar.py:17:5: F841 Local variable `volts` is never used",
    "Found 1 error.",
)
# Each has a pull request, numbered from 1, and a run with this result and log.
GAUGE_BRANCHES = (
    (Commit("solar", "Charge from a solar panel", {"src/solar.py": "pass\n"}, "main"), "failure", LINT_LOG),
    (Commit("radio", "Send readings by radio", {"src/radio.py": "pass\n"}, "main"), "success", PASSING_LOG),
    (Commit("frost", "Warn of frost", {"src/frost.py": "pass\n"}, "main"), "failure", FAILING_LOG),
)
# Each service's version of Python.
SERVICES = {"svc-alerts": "3.9", "svc-ingest": "3.9", "svc-maps": "3.13", "svc-tables": "3.9"}
ALERTS_ACCESS = {"bob": "read", "carol": "write", "dave": "admin"}
