"""Explain why a branch or a tag was not created. The forges give no reason, or blame a sha that is fine."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Literal

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.errors import ForgeError, ToolError
from anyforge.results import Paging, Project
from anyforge.text.names import quoted
from anyforge.text.paths import is_within

NewRef = Literal["branch", "tag"]

ALIKE = Paging(1, 100)
IF_PROTECTED = "If a rule protects that name, choose another."
# Gitea's, and then GitLab's.
MISLEADING = ("cannot lock ref", "same name already exists", "invalid reference name", " is invalid")


def is_unexplained(error: ForgeError) -> bool:
    return error.status == 500 or any(words in error.detail for words in MISLEADING)


@asynccontextmanager
async def creating(ctx: Context, project: Project, kind: NewRef, name: str) -> AsyncIterator[None]:
    try:
        yield
    except ForgeError as error:
        raise await why_not_created(ctx, project, kind, name, error) from None


async def why_not_created(ctx: Context, project: Project, kind: NewRef, name: str, error: ForgeError) -> ToolError:
    if not is_unexplained(error):
        return error
    refs = ctx.ports.refs
    find, search = (refs.branch_head, refs.list_branches) if kind == "branch" else (refs.tag_commit, refs.list_tags)
    with suppress(ToolError):
        sha, alike = await together(find(project, name), search(project, name.partition("/")[0], ALIKE))
        if not sha:
            ctx.journal.settle("undone")
            for other in (row.name for row in alike.items):
                if is_within(other, name) or is_within(name, other):
                    return ToolError(
                        f"Git cannot hold the {kind} {quoted(name)} beside {quoted(other)}. Choose another name."
                    )
            return error.reworded(f"The {kind} {quoted(name)} was not created. {IF_PROTECTED} {error}")
    return error
