"""Define the invented project that every server is shown, on either forge."""

import hashlib
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

OWNER = "alice"
NAME = "tideline"
PROJECT = f"{OWNER}/{NAME}"
LABELS = ("bug", "enhancement", "docs", "performance", "needs-triage", "priority-high")
MILESTONE = "v1.1"
START = datetime(2026, 3, 2, 9, 14, 7, tzinfo=UTC)

ISSUE_TITLES = (
    "Export fails when a station name has a comma",
    "Add a dark theme to the dashboard",
    "Document the retention settings",
    "Forecast page is slow with many stations",
    "Times are off by an hour after daylight saving",
    "Support feet as well as metres",
    "Install guide names an old Python version",
    "Import uses too much memory on large files",
    "Login loops when cookies are blocked",
    "Send an alert when a sensor goes quiet",
    "Explain how predictions are computed",
    "Cache the harmonic constants",
    "Chart legend overlaps the axis on phones",
    "Allow filtering readings by quality flag",
    "Broken links in the API reference",
    "Nightly clean-up locks the readings table",
    "Duplicate readings after a reconnect",
    "Add a health check endpoint",
    "Describe the backup procedure",
    "Start-up takes over ten seconds",
)
COMMIT_SUBJECTS = (
    "Add the station model",
    "Parse readings from CSV",
    "Store readings in SQLite",
    "Add the forecast command",
    "Fix rounding of low tides",
    "Document the settings",
    "Retry failed sensor polls",
    "Reject negative intervals",
    "Speed up the daily summary",
    "Update dependencies",
    "Add tests for the importer",
    "Log slow queries",
    "Handle empty station lists",
    "Move parsing into its own module",
    "Prepare the 1.0 release",
    "Fix the time zone of exports",
    "Add paging to the readings API",
    "Remove the unused cache flag",
    "Show the last poll on the dashboard",
    "Validate station coordinates",
)
PROJECTS = {
    NAME: "Tide readings and forecasts for small harbours",
    "billing-service": "Invoices and payment reminders",
    "web-frontend": "The customer dashboard",
    "mobile-app": "Harbour app for iOS and Android",
    "infra": "Terraform for staging and production",
    "sensor-firmware": "Firmware for the pressure gauges",
    "docs": "User guide and API reference",
    "auth-gateway": "Single sign-on proxy",
    "data-pipeline": "Nightly imports and quality checks",
    "design-system": "Shared components and icons",
    "dotfiles": "",
    "alerting": "Rules and on-call routing",
    "python-client": "Client library for the public API",
    "load-tests": "",
    "status-page": "Public uptime page",
    "helm-charts": "Charts for self-hosting",
    "weather-adapter": "Wind and pressure feeds",
    "handbook": "How the team works",
    "map-tiles": "Coastline tile server",
    "scratch": "",
}
README = f"""# Tideline

{PROJECTS[NAME]}. It polls pressure gauges, stores their readings and predicts the next week's tides.

## Install

    pip install tideline
    tideline init --station "North Pier"

## Use

Run `tideline serve` and open the dashboard. `tideline export` writes the readings as CSV, and `tideline forecast`
prints the coming high and low waters. Settings live in `tideline.toml`; the wiki explains each of them.

## Contribute

Run `make test` before you open a pull request. Small changes with a test are merged soonest.
"""
FIELDS = ("height", "pressure", "salinity", "temperature", "wind", "voltage", "drift", "offset", "period", "phase")
MODULES = ("src/stations.py", "src/readings.py", "src/forecast.py")


@dataclass(frozen=True)
class Issue:
    number: int
    title: str
    body: str
    author: str
    labels: tuple[str, ...]
    assignees: tuple[str, ...]


def _issue(number: int, title: str) -> Issue:
    body = (
        f"{title}. We saw this on version 1.0 at two harbours, both with the default settings.\n\n"
        "1. Start the server with a fresh database.\n2. Import last month's readings.\n3. Open the dashboard.\n\n"
        "The log shows nothing unusual. I can send the data file if that helps."
    )
    labels = (LABELS[(number - 1) % 4], *(["priority-high"] if number % 5 == 0 else []))
    return Issue(number, title, body, "bob" if number % 3 else OWNER, labels, (OWNER,) if number % 3 == 2 else ())


ISSUES = tuple(_issue(number, title) for number, title in enumerate(ISSUE_TITLES, 1))


def moment(step: int) -> datetime:
    return START + timedelta(hours=31 * step, minutes=7 * step)


def sha(seed: object) -> str:
    return hashlib.sha1(str(seed).encode(), usedforsecurity=False).hexdigest()


def module(path: str) -> str:
    """Make up about 5 KB of source."""
    functions = (
        f'def {verb}_{name}(station, readings):\n    """The {verb} {name} at one station, or None without data."""\n'
        f"    values = [reading.{name} for reading in readings if reading.station == station.id]\n"
        f"    return {verb}(values) if values else None\n"
        for name in FIELDS
        for verb in ("min", "max")
    )
    return f'"""Helpers of {path}."""\n\nTIMEOUT_SECONDS = 30\n\n\n' + "\n\n".join(functions)


def wiki_page(title: str, sections: int) -> str:
    steps = (
        f"## Step {number}\n\nCheck the {FIELDS[number % len(FIELDS)]} gauge and note its value in the harbour log.\n"
        f"If it differs from reading {number} by more than two percent, calibrate it again.\n"
        for number in range(1, sections + 1)
    )
    return f"# {title}\n\n" + "\n".join(steps)


def committer(index: int) -> str:
    return OWNER if index % 3 else "bob"
