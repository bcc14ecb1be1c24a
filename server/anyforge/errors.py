"""Define the failures that are shown to the caller. Anything else that is raised is a bug of ours."""

from collections.abc import Awaitable
from typing import Literal, Self, TypeVar

CHECK_THE_URL = (
    "Check the URL and its sub-path, that GITLAB_URL is a GitLab and FORGEJO_URL a Forgejo or Gitea, and that any "
    "proxy passes on API requests with their %2F. `anyforge doctor` checks the set-up."
)


class ToolError(Exception):
    """Tell the caller what went wrong and what to do next."""


class Unsupported(ToolError):
    """Refuse something that this forge cannot do, and name the alternative."""


class Unreachable(ToolError):
    """Report that the forge itself did not answer: the network, TLS or something in front of it failed."""


class Interrupted(Unreachable):
    """Report a download that broke after part of it was used, so that only the whole call can try again."""


class OutsideAllowlist(ToolError):
    """Refuse a project that ANYFORGE_PROJECTS does not allow."""


class NotPermitted(ToolError):
    """Refuse a call that a permission rule denies, or that the person did not agree to."""


class ForgeError(ToolError):
    """Report an error status. `detail` is in the forge's own words, so logic may look at it."""

    def __init__(
        self,
        message: str,
        status: int,
        detail: str = "",
        retry_after: float | None = None,
        *,
        is_from_the_api: bool = True,
    ) -> None:
        super().__init__(message)
        self.status, self.detail, self.retry_after = status, detail, retry_after
        self.is_from_the_api = is_from_the_api

    def reworded(self, message: str) -> Self:
        """Replace the message, and keep the type and status by which callers know the error."""
        self.args = (message,)
        return self


class Denied(ForgeError):
    """Report a 403 or 404. Forges give either for what is hidden from the token, turned off or missing."""


class Forbidden(Denied):
    def __init__(self, message: str, detail: str = "", retry_after: float | None = None) -> None:
        super().__init__(message, 403, detail, retry_after)


class MissingScope(Forbidden):
    """Report a 403 that is about the token's scopes, not its user's rights."""


class NotFound(Denied):
    def __init__(
        self, message: str, detail: str = "", *, is_from_the_api: bool = True, is_about_the_route: bool = False
    ) -> None:
        super().__init__(message, 404, detail, is_from_the_api=is_from_the_api)
        # GitLab says when it has no such route, as opposed to a route that found nothing.
        self.is_about_the_route = is_about_the_route


class SettingsError(Exception):
    """Stop start-up because of a faulty setting."""


T = TypeVar("T")


async def if_found(read: Awaitable[T]) -> T | None:
    """Return what was read, or None for a 404."""
    try:
        return await read
    except NotFound:
        return None


async def or_not_found(read: Awaitable[T], message: str) -> T:
    """Return what was read, and give a 404 this message."""
    try:
        return await read
    except NotFound:
        raise NotFound(message) from None


Feature = Literal["code", "issues", "merge_requests", "releases", "wiki", "ci", "packages"]


class FeatureOff(ToolError):
    def __init__(self, project: str, *features: Feature) -> None:
        names = " and ".join(feature.replace("_", " ") for feature in features)
        super().__init__(
            f"{project} has {names} turned off, or handled by an outside service. "
            "An owner can turn that on in the project's settings."
        )
