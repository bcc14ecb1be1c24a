"""Wait for the forge to take in a push. Until it has, a merge request shows its old head, diff and checks."""

from anyforge.engine.context import Context
from anyforge.engine.waiting import Wait

# A read can answer with what it has and say so, where a write would have to be refused.
READ_SECONDS, WRITE_SECONDS = 8, 20
# For a check that cannot be told from a conflict, and a refusal that gives no reason.
READ_IN_DOUBT_SECONDS, WRITE_IN_DOUBT_SECONDS = 1, 7


def wait_for_push(ctx: Context, *, writing: bool) -> Wait:
    return ctx.wait("the forge to take in the latest push", WRITE_SECONDS if writing else READ_SECONDS)
