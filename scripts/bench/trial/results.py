"""Keep each way's log, and make the table and the transcripts from it."""

import json
from dataclasses import dataclass, field
from pathlib import Path

from bench.report import figure, section, table
from bench.tokens import TOOL_LIST_BUDGET, tokens
from bench.trial.ways import PEOPLE


@dataclass
class Attempt:
    text: str
    calls: list[tuple[str, str]] = field(default_factory=list)
    answer: str | None = None
    is_right: bool = False

    @property
    def tokens(self) -> int:
        return sum(tokens(call) + tokens(output) for call, output in self.calls)

    @property
    def summary(self) -> str:
        verdict = "right" if self.is_right else "unanswered" if self.answer is None else "**wrong**"
        return f"{verdict} / {len(self.calls)} / {self.tokens:,}"


@dataclass(frozen=True)
class Record:
    manual_tokens: int
    attempts: dict[str, Attempt]

    @property
    def right(self) -> int:
        return sum(attempt.is_right for attempt in self.attempts.values())

    @property
    def calls(self) -> int:
        return sum(len(attempt.calls) for attempt in self.attempts.values())

    @property
    def tokens(self) -> int:
        return sum(attempt.tokens for attempt in self.attempts.values())


def log(folder: Path, way: str, **event: object) -> None:
    with (folder / f"{way}.jsonl").open("a") as file:
        print(json.dumps(event), file=file)


def read(folder: Path, way: str) -> Record:
    opening, *events = map(json.loads, (folder / f"{way}.jsonl").read_text().splitlines())
    attempts = {task: Attempt(text) for task, text in opening["tasks"].items()}
    for event in events:
        attempt = attempts[event["task"]]
        if "call" in event:
            attempt.calls.append((event["call"], event["output"]))
        else:
            attempt.answer, attempt.is_right = event["answer"], event["is_right"]
    return Record(opening["manual_tokens"], attempts)


def transcript(record: Record) -> str:
    blocks = []
    for task, attempt in record.attempts.items():
        blocks += [f"## {task}: {attempt.summary}", attempt.text]
        blocks += [f"````\n> {call}\n{output}\n````" for call, output in attempt.calls]
        blocks.append(f"Answer: {attempt.answer}")
    return "\n\n".join(blocks) + "\n"


def _share(ours: int, theirs: int) -> str:
    return f"{ours:,} to {theirs:,}" + (f" ({ours / theirs:.0%})" if theirs else "")


def report(folder: Path) -> str:
    """Write each way's transcript, and return the tables."""
    records = {way: read(folder, way) for way in PEOPLE}
    for way, record in records.items():
        (folder / f"{way}-transcript.md").write_text(transcript(record))
    mcp, cli, shell = records["mcp"], records["cli"], records["shell"]
    needed, with_skill = len(shell.attempts) - 1, cli.tokens + cli.manual_tokens
    targets = [
        (
            "Done right, both of our ways",
            f"At least {needed}, and no fewer than the shell",
            f"{mcp.right} by MCP and {cli.right} by command line, to {shell.right}",
            min(mcp.right, cli.right) >= max(needed, shell.right),
        ),
        (
            "Tokens of calls and results, MCP",
            "50% of the shell's",
            _share(mcp.tokens, shell.tokens),
            0 < mcp.tokens <= shell.tokens / 2,
        ),
        ("Calls, MCP", "150% of the shell's", _share(mcp.calls, shell.calls), 0 < mcp.calls <= shell.calls * 1.5),
        (
            "Tokens with our command line, the skill included once",
            "70% of the shell's",
            _share(with_skill, shell.tokens),
            with_skill <= shell.tokens * 0.7,
        ),
        ("Tool list", figure(TOOL_LIST_BUDGET), figure(mcp.manual_tokens), mcp.manual_tokens <= TOOL_LIST_BUDGET),
    ]
    rows = [[task, *(record.attempts[task].summary for record in records.values())] for task in shell.attempts]
    rows.append(["All", *(f"{r.right} / {r.calls} / {r.tokens:,}" for r in records.values())])
    rows.append(["Tool list or skill, tokens", *(figure(record.manual_tokens) for record in records.values())])
    return section(
        "Against a shell (model-labelled)",
        table(("Measure", "Target", "Reached", "Met"), ((*row, "yes" if met else "**no**") for *row, met in targets)),
        "Each cell is verdict / calls / tokens.",
        table(("Task", *records), rows),
    )
