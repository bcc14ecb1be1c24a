"""Measure how many of a failure's critical signals `diagnose` shows, on the LogDx-CI data set.

    PYTHONPATH=scripts uv run python -m bench.log_causes LOGDX/cases [--splits dev stress] [--misses] [--show CASE]

The data set is Bowen Qin's, at https://github.com/eyuansu62/LogDx, under CC BY 4.0. Each log is served as a failed
job's by a forge in memory, and the tool's whole answer is scored and counted.
"""

import argparse
import asyncio
import json
import re
from pathlib import Path
from typing import Any

import httpx2
from mcp import Client
from mcp.types import TextContent

from anyforge.serve.server import build_server
from anyforge.settings import Instance, Settings
from anyforge.wiring.served import dispatcher_for
from bench.tokens import tokens

SITE = "https://gitlab.example.com"
# Some of the logs were saved with the escape character spelt out.
SPELT_ESCAPE = (b"^[", b"\x1b")
DECORATION = re.compile(r"\x1b\[[0-9;]*[A-Za-z]|^\ufeff?\S+Z |##\[(?:end)?group\]")


async def diagnosis(job_name: str, log: bytes) -> str:
    def answer(request: httpx2.Request) -> httpx2.Response:
        replies = {"1": {"id": 1, "status": "failed"}, "jobs": [{"id": 2, "name": job_name, "status": "failed"}]}
        last = request.url.path.rpartition("/")[2]
        return (
            httpx2.Response(200, content=log) if last == "trace" else httpx2.Response(200, json=replies.get(last, []))
        )

    settings = Settings(instances=(Instance("gitlab", "gitlab", SITE, "benchmark-token"),))
    async with Client(build_server(dispatcher_for(settings, httpx2.MockTransport(answer)))) as client:
        result = await client.call_tool(
            "browse_pipelines", {"action": "diagnose", "projectId": "a/b", "pipeline_id": 1}
        )
    (block,) = result.content
    assert isinstance(block, TextContent)
    assert not result.is_error, block.text
    return block.text


def _plain(text: str) -> str:
    return " ".join(DECORATION.sub("", text).split())


def is_shown(signal: dict[str, Any], answer: str, lines: list[str]) -> bool:
    """Tell whether the answer holds a signal's text or an alias of it, or else all of its evidence lines."""
    wordings = [signal.get("value") or signal["file"], *signal.get("aliases", ())]
    evidence = [_plain(line) for first, last in signal["evidence_lines"] for line in lines[first - 1 : last]]
    return any(_plain(text) in answer for text in wordings) or all(line in answer for line in evidence)


async def measure(cases: list[Path], *, misses: bool, show: str | None) -> None:
    shown = wanted = whole = 0
    sizes = []
    for case in cases:
        log = (case / "raw.log").read_bytes().replace(*SPELT_ESCAPE)
        answer = await diagnosis(json.loads((case / "case.json").read_text())["job_name"], log)
        signals = json.loads((case / "ground_truth.json").read_text())["required_signals"]
        critical = [
            signal for signal in signals if signal["importance"] == "critical" and signal["type"] != "exit_code"
        ]
        lines = log.decode(errors="replace").split("\n")
        missed = [signal for signal in critical if not is_shown(signal, _plain(answer), lines)]
        shown, wanted, whole = shown + len(critical) - len(missed), wanted + len(critical), whole + (not missed)
        sizes.append(tokens(answer))
        print(f"{case.name:48} {len(critical) - len(missed)}/{len(critical)} {sizes[-1]:6} tokens")
        for signal in missed if misses else ():
            print(f"    missed line {signal['evidence_lines'][0][0]}: {(signal.get('value') or signal['file'])[:100]}")
        if show and show in case.name:
            print(answer)
    print(f"{shown} of {wanted} critical signals ({shown / wanted:.0%}); all of them in {whole} of {len(cases)} logs")
    print(f"{sum(sizes) / len(sizes):,.0f} tokens a job on average, {max(sizes):,} at most")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path, help="the data set, or its cases folder")
    parser.add_argument("--splits", nargs="+", default=["dev", "stress"])
    parser.add_argument("--misses", action="store_true", help="list the signals that are not shown")
    parser.add_argument("--show", metavar="CASE", help="print the answer for the cases of this name")
    options = parser.parse_args()
    root = options.folder / "cases" if (options.folder / "cases").is_dir() else options.folder
    patterns = [f"{version}{split}/*/case.json" for version in ("", "v2/") for split in options.splits]
    cases = [file.parent for pattern in patterns for file in sorted(root.glob(pattern))]
    if absent := [case for case in cases if not (case / "raw.log").is_file()]:
        print(f"Left out, as their logs are missing: {', '.join(case.name for case in absent)}")
    if not (present := [case for case in cases if case not in absent]):
        parser.error(f"{root} has no cases of these splits")
    asyncio.run(measure(present, misses=options.misses, show=options.show))


if __name__ == "__main__":
    main()
