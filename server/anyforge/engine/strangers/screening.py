"""Run a handler under ANYFORGE_TRUSTED_AUTHORS."""

from collections.abc import Awaitable, Callable

from anyforge.engine.arguments.parsing import ParsedCall
from anyforge.engine.declare import Effect
from anyforge.engine.parameters import InPlaceOfProject
from anyforge.engine.strangers.authors import Authors
from anyforge.engine.strangers.marks import can_be_marked, with_outsiders_marked
from anyforge.forges.connection import Connection
from anyforge.results import Result


async def screened(run: Callable[[], Awaitable[Result]], call: ParsedCall, connection: Connection) -> Result:
    """Return the result of `run`, with untrusted authors' text withheld and outsiders' text marked."""
    authors, action = Authors(connection), call.action
    if connection.settings.withholds_text:
        from anyforge.engine.strangers.withholding import Withholding

        connection.sender.screen = Withholding(call.instance.url, authors, connection.omissions).screened
    if action.effect is not Effect.READ or connection.settings.trusted_authors == ("*",):
        return await run()
    in_a_group = any(call.interpretations[0].get(parameter.name) for parameter in action.marked(InPlaceOfProject))
    project = None if in_a_group else call.project
    is_expected = can_be_marked(action.handler.__annotations__.get("return"))
    return await with_outsiders_marked(run(), project, authors, connection, is_expected=is_expected)
