"""Define the benchmark's command line."""

import asyncio
import os
import signal
import time

import click

from bench import peers, scale, soak, stalls, trips, wide
from bench.chart import chart
from bench.jobs import measuring as jobs
from bench.processes import BenchError
from bench.report import Findings, targets_section, write_figures
from bench.servers import ROOT

PARTS = {
    "peers": peers.measure,
    "jobs": jobs.measure,
    "trips": trips.measure,
    "wide": wide.measure,
    "stalls": stalls.measure,
    "scale": scale.measure,
    "soak": soak.measure,
}
PAGE = ROOT / "docs" / "performance.md"


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(parts: tuple[str, ...]) -> None:
    """Print the figures of the parts named. With none, run all and rewrite docs/performance.md and its chart."""
    # So that the servers are stopped then too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    load, found, failed = os.getloadavg()[0], list[Findings](), []
    for part in parts or PARTS:
        began = time.monotonic()
        try:
            for findings in asyncio.run(PARTS[part]()):
                click.echo(findings.details + findings.markdown)
                found.append(findings)
        except BenchError as error:
            click.echo(f"{part} failed: {error}", err=True)
            failed.append(part)
        click.echo(f"{part} took {time.monotonic() - began:.0f} s", err=True)
    targets = targets_section((target for findings in found for target in findings.targets), load)
    click.echo(targets)
    if failed:
        raise click.ClickException(f"No figures were written, since these failed: {', '.join(failed)}.")
    if not parts:
        write_figures(PAGE, "\n".join([targets, *(findings.markdown for findings in found)]))
        PAGE.with_suffix(".svg").write_text(chart([panel for findings in found for panel in findings.panels]))
