"""Read and write the system's keyring, within a time limit, since a locked one can wait for its password for ever."""

import os
from collections.abc import Callable
from typing import TypeVar

from anyforge.concurrency import in_daemon_thread
from anyforge.errors import ToolError

T = TypeVar("T")

SERVICE = "anyforge"
# Enough to type a password into the keyring's own prompt.
ANSWER_SECONDS = 15


class KeyringFailed(ToolError):
    """Report that the keyring is missing, locked or silent."""


def read(entry: str) -> str | None:
    import keyring

    return _answer(lambda: keyring.get_password(SERVICE, entry))


def write(entry: str, text: str) -> None:
    import keyring

    _answer(lambda: keyring.set_password(SERVICE, entry, text))
    if read(entry) != text:
        raise KeyringFailed("The system's keyring did not keep what it was given.")


def delete(entry: str) -> None:
    import keyring

    _answer(lambda: keyring.delete_password(SERVICE, entry))


def _answer(ask: Callable[[], T]) -> T:
    # Clients start a server with few variables, and without this one Linux's keyring is not found.
    if hasattr(os, "getuid") and os.path.exists(bus := f"/run/user/{os.getuid()}/bus"):
        os.environ.setdefault("DBUS_SESSION_BUS_ADDRESS", f"unix:path={bus}")
    try:
        return in_daemon_thread(ask).result(ANSWER_SECONDS)
    except TimeoutError:
        raise KeyringFailed(
            f"The system's keyring did not answer within {ANSWER_SECONDS} s, so it may be locked."
        ) from None
    # Each system's keyring fails with exceptions of its own.
    except Exception:
        raise KeyringFailed("The system's keyring is locked, or out of this program's reach.") from None
