"""Deliver the bytes of `--raw` and `--save`, only once all of them have arrived."""

import codecs
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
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
        raise _exists_already(path)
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
    """Write a new file, whole or not at all, or write to a device or a named pipe."""
    creates = os.path.isfile(path) or not os.path.exists(path)
    try:
        # "x" refuses a file that was made during the download.
        with ExitStack() as on_failure, open(path, "xb" if creates else "wb") as file:
            if creates:
                on_failure.callback(os.remove, path)
            shutil.copyfileobj(spool, file)
            file.flush()
            on_failure.pop_all()
    except FileExistsError:
        raise _exists_already(path) from None
    except OSError as error:
        raise ToolError(f"Cannot write {quoted(path)}: {error.strerror}.") from None


def _exists_already(path: str) -> ToolError:
    return ToolError(f"{quoted(path)} exists already. Remove it first, or redirect --raw to it.")


def _show(spool: IO[bytes]) -> None:
    if not (encoding := encoding_of(spool.read(PROBE_BYTES))):
        raise ToolError("This is not text, so it is not shown on a terminal. Use --save FILE, or a pipe.")
    spool.seek(0)
    for text in codecs.iterdecode(iter(lambda: spool.readline(CHUNK_BYTES), b""), encoding, "replace"):
        click.echo(harmless(text), nl=False)
