"""Put a call's failure into words."""

import logging
from typing import Literal

from anyforge.engine.context import Context
from anyforge.engine.declare import Action, Effect
from anyforge.errors import CHECK_THE_URL, Denied, FeatureOff, Forbidden, ForgeError, NotFound, ToolError, Unreachable
from anyforge.results import Project

log = logging.getLogger("anyforge")


Cause = Literal["input", "not_found", "unauthorized", "forge", "bug"]


class FailedCall(ToolError):
    """Carry a failure in its final words."""

    def __init__(self, message: str, cause: Cause, previous_text: str = "") -> None:
        super().__init__(message)
        self.cause = cause
        # What a write of the call may have replaced or deleted. It is not cut with the message.
        self.previous_text = previous_text


def cause_of(error: Exception) -> Cause:
    if isinstance(error, FailedCall):
        return error.cause
    if isinstance(error, NotFound):
        return "not_found"
    if isinstance(error, ForgeError) and error.status == 401:
        return "unauthorized"
    if isinstance(error, ForgeError | Unreachable | TimeoutError):
        return "forge"
    return "input" if isinstance(error, ToolError) else "bug"


def worded(error: Exception) -> str:
    if isinstance(error, ToolError):
        return str(error)
    # Without the exception's message, which can quote a header or a reply.
    log.error("unexpected %s", type(error).__name__, exc_info=(type(error), Exception(), error.__traceback__))
    return f"anyforge failed unexpectedly ({type(error).__name__}). This is a bug; the server's log has the details."


async def blame_project(ctx: Context, project: Project, error: Denied, action: Action) -> None:
    """Raise the true cause of a bare 403 or 404, if the project is missing, archived or has the feature turned off."""
    is_refused_write = isinstance(error, Forbidden) and action.effect is not Effect.READ
    if not (isinstance(error, NotFound) or is_refused_write or action.features):
        return
    projects = ctx.ports.projects
    try:
        found = await projects.get_project(await projects.addressable(project))
    except NotFound as missing:
        if not missing.is_from_the_api:
            raise Unreachable(
                f"{ctx.instance.url} answered 404 with a web page, not API data. {CHECK_THE_URL}"
            ) from None
        raise NotFound(
            f"Project {project} not found: it does not exist, or the token cannot see it. "
            "browse_projects search finds its path."
        ) from None
    except ToolError:
        return
    if is_refused_write and found.archived:
        raise ToolError(f"{found.path} is archived, so it is read-only until its owner unarchives it.")
    if (off := [name for name in action.features if name in found.turned_off]) and not ctx.journal.may_have_written:
        raise FeatureOff(project, off[0])
