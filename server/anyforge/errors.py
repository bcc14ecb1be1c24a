"""Failures that are shown to the caller. Anything else that is raised is a bug of ours."""

WEB_PAGE = "an HTML page, not shown"
"""Stands for the detail of an error that came as a web page."""


class ToolError(Exception):
    """Says what went wrong and what to do next."""


class Unsupported(ToolError):
    """This forge cannot do it. The message names the alternative."""


class Interrupted(ToolError):
    """A download broke after part of it was used, so only the whole call can try again."""


class ForgeError(ToolError):
    """The forge answered with an error status."""

    def __init__(self, message: str, status: int, detail: str = "") -> None:
        super().__init__(message)
        self.status = status
        self.detail = detail


class NotFound(ForgeError):
    def __init__(self, message: str, detail: str = "") -> None:
        super().__init__(message, 404, detail)


class SettingsError(Exception):
    """Stops start-up."""
