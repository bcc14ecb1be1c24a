"""Do what every command does first: load its modules and read the settings."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from anyforge.cli.flags import given_flags

if TYPE_CHECKING:
    from anyforge.cli.options import Setup


def read_settings(
    *,
    serving: bool = False,
    with_tokens: bool = True,
    with_logins: bool = True,
    signing_in: bool = False,
    examining: bool = False,
) -> "Setup":
    from anyforge.cli.options import read_setup

    return read_setup(
        given_flags(),
        os.environ,
        Path(),
        serving=serving,
        with_tokens=with_tokens,
        with_logins=with_logins,
        signing_in=signing_in,
        examining=examining,
    )


@contextmanager
def loading() -> Iterator[None]:
    """Turn off garbage collection during imports, since what they create lives as long as the process."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
