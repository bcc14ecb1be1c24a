"""Deliver the bytes of `--raw` and `--save`, only once all of them have arrived."""

import codecs
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

import click

from anyforge.cli.streams import harmless
from anyforge.errors import ToolError
from anyforge.text.encodings import PROBE_BYTES, encoding_of
from anyforge.text.names import quoted

CHUNK_BYTES = 1 << 16


@contextmanager
def raw_output(path: str) -> Iterator[IO[bytes]]:
    """Give a file to write to, and then copy it to `path`, or for - to standard output.

    So a download that breaks delivers nothing, and a slow reader cannot run the call past its deadline.
    """
    if path != "-" and os.path.isfile(path):
        raise ToolError(f"{quoted(path)} exists already. Remove it first, or redirect --raw to it.")
    with tempfile.TemporaryFile() as spool:
        yield spool
        spool.seek(0)
        if path != "-":
            _copy_to(path, spool)
        elif sys.stdout.isatty():
            _show(spool)
        else:
            shutil.copyfileobj(spool, sys.stdout.buffer)
            sys.stdout.buffer.flush()


def _copy_to(path: str, spool: IO[bytes]) -> None:
    try:
        with open(path, "wb") as file:
            shutil.copyfileobj(spool, file)
    except OSError as error:
        raise ToolError(f"Cannot write {quoted(path)}: {error.strerror}.") from None


def _show(spool: IO[bytes]) -> None:
    if not (encoding := encoding_of(spool.read(PROBE_BYTES))):
        raise ToolError("This is not text, so it is not shown on a terminal. Use --save FILE, or a pipe.")
    spool.seek(0)
    for text in codecs.iterdecode(iter(lambda: spool.readline(CHUNK_BYTES), b""), encoding, "replace"):
        click.echo(harmless(text), nl=False)
