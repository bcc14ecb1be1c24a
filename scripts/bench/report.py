"""Hold what a part of the benchmark found, and write it as Markdown."""

import os
import platform
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from sandbox import GITEA_VERSION

FIGURES = re.compile(r"(?s)(?<=<!-- figures -->\n).*(?=<!-- /figures -->)")


@dataclass(frozen=True)
class Target:
    measure: str
    goal: str
    reached: str
    met: bool


@dataclass(frozen=True)
class Panel:
    """Describe one panel of the chart, which has one bar for each server."""

    title: str
    values: dict[str, float]


@dataclass(frozen=True)
class Findings:
    markdown: str
    targets: list[Target]
    panels: list[Panel] = field(default_factory=list)
    # Printed, but not written to the docs.
    details: str = ""


def figure(value: object) -> str:
    if isinstance(value, float):
        return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.1f}"
    return f"{value:,}" if isinstance(value, int) else str(value)


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *([figure(cell) for cell in row] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def section(title: str, *blocks: str) -> str:
    return "\n\n".join([f"### {title}", *blocks]) + "\n"


def targets_section(targets: Iterable[Target], load: float) -> str:
    processor = re.search(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    machine = (
        f"Measured on {date.today()}: {os.cpu_count()} cores of {processor[1] if processor else platform.machine()}, "
        f"{memory:.0f} GB, Linux, Python {platform.python_version()}, Gitea {GITEA_VERSION}. "
        f"Load average before the run: {load:.1f}."
    )
    rows = ((target.measure, target.goal, target.reached, "yes" if target.met else "**no**") for target in targets)
    return section("Targets", machine, table(("Measure", "Target", "anyforge", "Met"), rows))


def write_figures(page: Path, markdown: str) -> None:
    page.write_text(FIGURES.sub(lambda _: f"\n{markdown}\n", page.read_text()))
