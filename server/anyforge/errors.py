"""Failures that are shown to the caller. Anything else that is raised is a bug of ours."""


class ToolError(Exception):
    """Says what went wrong and what to do next."""


class Unsupported(ToolError):
    """This forge cannot do it. The message names the alternative."""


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
