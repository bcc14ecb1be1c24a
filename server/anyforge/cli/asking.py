"""Put a permission rule's question to the person at the terminal."""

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
    try:
        return "agreed" if click.confirm("Go ahead?", err=True) else "declined"
    except click.Abort:
        return "declined"
