"""Fill in what a command leaves out from the checkout's current branch, as `gh` and `glab` do."""

from collections.abc import Awaitable, Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import click

from anyforge.cli.actions.arguments import Arguments, is_number
from anyforge.cli.actions.verbs import Verb, flag_of, loaded_verbs
from anyforge.cli.defaults import current_branch
from anyforge.engine.parameters import PROJECT
from anyforge.engine.text_layout import Tree
from anyforge.errors import ToolError
from anyforge.text.names import quoted, some_of

Caller = Callable[[Verb, Mapping[str, Any]], Awaitable[Tree]]


class BranchDefault(NamedTuple):
    argument: str
    # The arguments that say what is meant, so that the branch does not.
    unless: tuple[str, ...]
    help: str


ITS_REQUEST = BranchDefault("number", ("numbers",), "NUMBER may be a URL or a branch; default: the current branch.")
ITS_SOURCE = BranchDefault("source_branch", (), "The source is the current branch by default.")
ITS_CI = BranchDefault("ref", ("pipeline_id", "number", "job_id"), "In a checkout, --ref is the current branch.")


def branch_default(verb: Verb) -> BranchDefault | None:
    if verb.words in ("ci get", "ci diagnose", "ci artifacts"):
        return ITS_CI
    if verb.words == "mr create":
        return ITS_SOURCE
    return ITS_REQUEST if verb.noun == "mr" and "number" in verb.parameters else None


async def fill_from_branch(verb: Verb, given: Arguments, call: Caller, *, is_checkouts_project: bool) -> None:
    """Add the branch or its merge request to the arguments. A branch says nothing about another project."""
    if not (default := branch_default(verb)) or given.values.keys() & default.unless:
        return
    named = given.values.get(default.argument)
    if named is None:
        if (
            not is_checkouts_project
            or given.values.keys() & {PROJECT, "forge"}
            or not (named := current_branch(Path()))
        ):
            return
    elif default is not ITS_REQUEST or not named.strip() or is_number(named):
        return
    given.give(default.argument, await _request_of(named, given, call) if default is ITS_REQUEST else named)


async def _request_of(branch: str, given: Arguments, call: Caller) -> str:
    verbs = loaded_verbs("mr")
    place = {name: value for name, value in given.values.items() if name in (PROJECT, "forge")}
    found = await call(verbs["list"], place | {"source_branch": branch})
    if "project" not in found and PROJECT not in place:
        raise click.UsageError(f"A branch is looked up in one project. Name it with {flag_of(PROJECT)}.")
    numbers = []
    for row in found["items"]:
        # Anyone can open one from a fork's branch of the same name.
        if not (await call(verbs["get"], place | {"number": row["number"]})).get("from_fork"):
            numbers.append(str(row["number"]))
    if len(numbers) > 1:
        raise ToolError(f"The branch {quoted(branch)} has the merge requests {some_of(numbers)}. Give one's number.")
    if not numbers:
        of_forks = some_of([str(row["number"]) for row in found["items"]])
        others = f" From a fork's branch of that name: {of_forks}." if of_forks else ""
        raise ToolError(f"The branch {quoted(branch)} has no open merge request.{others} Give a number or a URL.")
    return numbers[0]
