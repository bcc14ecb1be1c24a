"""Store the logins of `anyforge login`, in a file and the system's keyring. docs/signing-in.md gives the format."""

import asyncio
import os
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import msgspec
from msgspec import Struct
from platformdirs import user_config_path

from anyforge.errors import ToolError
from anyforge.locks import FileMutex
from anyforge.settings import Family
from anyforge.structs import replace

FORMAT = 1
KEYRING_SERVICE = "anyforge"
# Longer than a refresh may take.
LOCK_SECONDS = 45


class Secrets(Struct, frozen=True, omit_defaults=True):
    token: str
    refresh_token: str | None = None
    expires_at: int | None = None
    headers: tuple[tuple[str, str], ...] = ()

    def __repr__(self) -> str:
        return "Secrets(...)"


class Login(Struct, frozen=True, omit_defaults=True):
    url: str
    family: Family
    username: str
    # The id of the OAuth application. None for a pasted token.
    client_id: str | None = None
    aliases: tuple[str, ...] = ()
    ca_file: str | None = None
    client_cert: str | None = None
    client_key: str | None = None
    has_headers: bool = False
    # None where the keyring holds them.
    secrets: Secrets | None = None


class _Version(Struct):
    version: int


class _File(_Version):
    logins: list[Login]


class Logins:
    """Read and write the stored logins. Only `save` and `remove` need `locked`, since the file is replaced whole."""

    def __init__(self) -> None:
        self.path = user_config_path("anyforge", appauthor=False) / "logins.json"

    def all(self) -> list[Login]:
        if not os.path.exists(self.path):
            return []
        try:
            stored = self.path.read_bytes().removeprefix(b"\xef\xbb\xbf")
            if (version := msgspec.json.decode(stored, type=_Version).version) != FORMAT:
                raise ToolError(f"{self.path} has format {version}, which needs a newer anyforge. Upgrade this one.")
            return msgspec.json.decode(stored, type=_File).logins
        except OSError as error:
            raise ToolError(f"{self.path} cannot be read: {error.strerror}.") from None
        except (ValueError, RecursionError):
            raise ToolError(f"{self.path} is damaged. Delete it, and run `anyforge login` again.") from None

    def find(self, url: str) -> Login | None:
        return next((login for login in self.all() if login.url == url), None)

    def secrets_of(self, login: Login) -> Secrets:
        if secrets := login.secrets or _from_keyring(login.url):
            return secrets
        raise ToolError(
            f"The keyring did not give the token for {login.url}: it is locked, out of this program's reach, or has "
            f"lost it. Unlock it, or run `anyforge login {login.url} --no-keyring`."
        )

    def save(self, login: Login, secrets: Secrets, *, use_keyring: bool) -> Login:
        """Store a login.

        If the keyring fails the file takes the secrets, since a new refresh token must never be lost.
        """
        earlier = self.find(login.url)
        in_keyring = use_keyring and _to_keyring(login.url, secrets)
        login = replace(login, has_headers=bool(secrets.headers), secrets=None if in_keyring else secrets)
        self._write({other.url: other for other in (*self.all(), login)})
        if earlier and not earlier.secrets and not in_keyring:
            _leave_keyring(login.url)
        return login

    def remove(self, login: Login) -> bool:
        """Delete a login. Return False if the keyring may still hold its secrets."""
        self._write({other.url: other for other in self.all() if other.url != login.url})
        return bool(login.secrets) or _leave_keyring(login.url)

    @asynccontextmanager
    async def locked(self) -> AsyncIterator[None]:
        lock = FileMutex(file := self.path.with_suffix(".lock"))
        try:
            self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
            async with asyncio.timeout(LOCK_SECONDS):
                await lock.acquire()
        except TimeoutError:
            raise ToolError(f"Another anyforge has held {file} for {LOCK_SECONDS} s. Try again.") from None
        except OSError as error:
            raise self._unwritable(error) from None
        try:
            yield
        finally:
            lock.release()

    def _write(self, by_url: dict[str, Login]) -> None:
        content = msgspec.json.format(msgspec.json.encode(_File(FORMAT, list(by_url.values()))))
        try:
            with tempfile.TemporaryDirectory(dir=self.path.parent) as folder:
                staged = Path(folder, self.path.name)
                staged.touch(0o600)
                with staged.open("wb") as file:
                    file.write(content + b"\n")
                    file.flush()
                    os.fsync(file.fileno())
                staged.replace(self.path)
        except OSError as error:
            raise self._unwritable(error) from None

    def _unwritable(self, error: OSError) -> ToolError:
        return ToolError(f"The login cannot be stored in {self.path.parent}: {error.strerror}.")


# Each system's keyring fails with exceptions of its own, so the three functions below catch any.


def _from_keyring(url: str) -> Secrets | None:
    import keyring

    # Clients start a server with few variables, and without this one Linux's keyring is not found.
    if hasattr(os, "getuid") and os.path.exists(bus := f"/run/user/{os.getuid()}/bus"):
        os.environ.setdefault("DBUS_SESSION_BUS_ADDRESS", f"unix:path={bus}")
    with suppress(Exception):
        return msgspec.json.decode(keyring.get_password(KEYRING_SERVICE, url) or "", type=Secrets)
    return None


def _to_keyring(url: str, secrets: Secrets) -> bool:
    import keyring

    with suppress(Exception):
        keyring.set_password(KEYRING_SERVICE, url, msgspec.json.encode(secrets).decode())
        return _from_keyring(url) == secrets
    return False


def _leave_keyring(url: str) -> bool:
    import keyring

    with suppress(Exception):
        keyring.delete_password(KEYRING_SERVICE, url)
        return True
    return False
