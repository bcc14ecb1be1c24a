"""Put a question to the person through the client's elicitation, in the way that its protocol revision has."""

from collections.abc import Awaitable, Callable
from typing import Any

import mcp_types as types
from mcp.server import ServerRequestContext
from mcp.shared.exceptions import MCPError
from mcp_types.version import HANDSHAKE_PROTOCOL_VERSIONS
from pydantic import ValidationError

from anyforge.engine.permissions.questions import Answer, Question

# Where the HTTP server puts its own way to reach a client, which the SDK lacks when it keeps no sessions.
ELICIT_IN_SCOPE = "anyforge.elicit"
Elicit = Callable[[types.ElicitRequestFormParams], Awaitable[types.ElicitResult | None]]

# A required field, since some clients accept a form that has none without showing it.
FORM: dict[str, Any] = {
    "type": "object",
    "properties": {"allow": {"type": "boolean", "title": "Allow this call", "default": False}},
    "required": ["allow"],
}


def shows_forms(capabilities: types.ClientCapabilities | None) -> bool:
    elicitation = capabilities.elicitation if capabilities else None
    # An empty capability means forms, as it did before there were modes.
    return elicitation is not None and (elicitation.form is not None or elicitation.url is None)


class Elicitation:
    """Ask about one `tools/call`. An answer comes from the client alone, never from the call's arguments."""

    def __init__(self, ctx: ServerRequestContext[None, Any], params: types.CallToolRequestParams) -> None:
        self._ctx, self._responses = ctx, params.input_responses or {}
        # From revision 2026-07-28 on, the question is the call's result, and the call comes again with the answer.
        self.input_required: types.InputRequiredResult | None = None

    async def ask(self, question: Question) -> Answer:
        ctx, form = self._ctx, types.ElicitRequestFormParams(message=question.text, requested_schema=FORM)
        if ctx.request is not None and ctx.protocol_version in HANDSHAKE_PROTOCOL_VERSIONS:
            elicit: Elicit | None = ctx.request.scope.get(ELICIT_IN_SCOPE)
            return _answer(await elicit(form) if elicit else None)
        if not shows_forms(ctx.session.client_capabilities):
            return "could not ask"
        if ctx.protocol_version in HANDSHAKE_PROTOCOL_VERSIONS:
            try:
                return _answer(await ctx.session.elicit_form(question.text, FORM, ctx.request_id))
            except (MCPError, ValidationError):
                return "could not ask"
        if isinstance(response := self._responses.get(question.key), types.ElicitResult):
            return _answer(response)
        self.input_required = types.InputRequiredResult(input_requests={question.key: types.ElicitRequest(params=form)})
        return "pending"


def _answer(result: types.ElicitResult | None) -> Answer:
    # A client that runs unattended cancels every question.
    if result is None or result.action == "cancel":
        return "could not ask"
    return "agreed" if result.action == "accept" and (result.content or {}).get("allow") is True else "declined"
