"""Write to standard output and standard error, so that other people's text cannot control a terminal."""

import re
import sys

import click

# All control characters but tab and line feed, a CR that ends no line, and what reverses the text's direction.
CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]|\r(?!\n)")


def harmless(text: str) -> str:
    """Spell out the characters that a terminal would act on, as JSON does."""
    return CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def emit(*lines: str) -> None:
    """Print data. A pipe gets it as bytes, so that neither colour codes nor line ends in it are changed."""
    if lines:
        text = "\n".join(lines)
        click.echo(harmless(text) if sys.stdout.isatty() else text.encode())


def tell(*lines: str) -> None:
    for line in lines:
        click.echo(harmless(line), err=True)
