"""Put a permission rule's question to the person at the terminal."""

import signal
import sys

import click

from anyforge.cli.streams import tell
from anyforge.engine.permissions.questions import Answer, Question
from anyforge.errors import NotPermitted


async def ask_on_terminal(question: Question, *, yes: bool) -> Answer:
    if yes:
        return "agreed"
    tell(question.text)
    # A pipe on standard input may hold other people's text, which must not answer.
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        raise NotPermitted("This needs a person's agreement, so nothing was written. If you have it, add --yes.")
    # asyncio's handler only cancels the task, which a blocking prompt does not notice.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        return "agreed" if click.confirm("Go ahead?", err=True) else "declined"
    except click.Abort:
        return "declined"
    finally:
        signal.signal(signal.SIGINT, handler)
