"""Store the logins of `anyforge login`, in a file and the system's keyring. docs/signing-in.md gives the format."""

import asyncio
import os
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from uuid import uuid4

import msgspec
from msgspec import Struct
from platformdirs import user_config_path

from anyforge.client import system_keyring
from anyforge.client.system_keyring import KeyringFailed
from anyforge.errors import ToolError
from anyforge.locks import FileMutex
from anyforge.settings import Family
from anyforge.structs import replace

FORMATS = (1, 2)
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
    read_only: bool = False
    # Made anew at each sign-in. Format 1 has none.
    id: str | None = None
    # The secrets, where no keyring guards them.
    secrets: Secrets | None = None
    # The secrets, encrypted with the key that the keyring holds in `key_entry`.
    encrypted: str | None = None
    key_entry: str | None = None
    # The secrets in this file came from the shared entry.
    was_shared: bool = False

    @property
    def is_in_shared_entry(self) -> bool:
        """Tell whether the secrets are in format 1's keyring entry, which is named by the URL alone.

        Any config folder may have been the last to write it, so the token in it can be another user's.
        """
        return not (self.secrets or self.encrypted)

    @property
    def may_be_anothers(self) -> bool:
        return self.is_in_shared_entry or self.was_shared

    @property
    def sign_in(self) -> tuple[str | None, ...]:
        """Return what stays the same through a refresh, and differs after `anyforge login`."""
        return self.id, self.username, self.client_id


class _Version(Struct):
    version: int


class _File(_Version):
    logins: list[Login]


class Logins:
    """Read and write the stored logins. Only a change needs `locked`, since the file is replaced whole.

    The keyring holds just a key for each config folder. So no folder's token can replace another's, a refresh never
    writes to the keyring, and no token is too long for it, as one of over 1,280 characters is on Windows.
    """

    def __init__(self) -> None:
        self.path = user_config_path("anyforge", appauthor=False) / "logins.json"
        self._keys: dict[str, str] = {}

    def all(self) -> list[Login]:
        if not os.path.exists(self.path):
            return []
        try:
            stored = self.path.read_bytes().removeprefix(b"\xef\xbb\xbf")
            if (version := msgspec.json.decode(stored, type=_Version).version) not in FORMATS:
                raise ToolError(f"{self.path} has format {version}, which needs a newer anyforge. Upgrade this one.")
            return msgspec.json.decode(stored, type=_File).logins
        except OSError as error:
            raise ToolError(f"{self.path} cannot be read: {error.strerror}.") from None
        except (ValueError, RecursionError):
            raise ToolError(f"{self.path} is damaged. Delete it, and run `anyforge login` again.") from None

    def find(self, url: str) -> Login | None:
        return next((login for login in self.all() if login.url == url), None)

    def secrets_of(self, login: Login) -> Secrets:
        try:
            return login.secrets or self._from_keyring(login)
        except KeyringFailed as failure:
            raise KeyringFailed(
                f"{failure} It guards the token for {login.url}. Unlock it, or run "
                f"`anyforge login {login.url} --no-keyring`."
            ) from None

    def _from_keyring(self, login: Login) -> Secrets:
        with suppress(ValueError):
            if login.is_in_shared_entry:
                return msgspec.json.decode(system_keyring.read(login.url) or "", type=Secrets)
            if key := self._key(login.key_entry or ""):
                return _decrypted(login.encrypted or "", key)
        raise KeyringFailed("The system's keyring is locked, or has lost its entry.")

    def _key(self, entry: str) -> str | None:
        if entry not in self._keys and (key := system_keyring.read(entry)):
            self._keys[entry] = key
        return self._keys.get(entry)

    def own_key_entry(self) -> str:
        """Return the name of the keyring's entry with this config folder's key, which is made if there is none."""
        from cryptography.fernet import Fernet

        entry = f"key for {self.path.parent.resolve()}"
        if not self._key(entry):
            system_keyring.write(entry, key := Fernet.generate_key().decode())
            self._keys[entry] = key
        return entry

    def add(self, login: Login, secrets: Secrets) -> None:
        """Store a new sign-in, in place of any for its URL. Its `key_entry` is None, or is from `own_key_entry`."""
        self._put(replace(login, id=uuid4().hex, has_headers=bool(secrets.headers)), secrets)

    def update(self, login: Login, secrets: Secrets) -> None:
        """Store a login's refreshed secrets in the place from which `secrets_of` has read the old ones."""
        if login.is_in_shared_entry:
            with suppress(KeyringFailed):
                return system_keyring.write(login.url, msgspec.json.encode(secrets).decode())
            # The file takes them, since a new refresh token must never be lost.
            login = replace(login, was_shared=True)
        return self._put(login, secrets)

    def _put(self, login: Login, secrets: Secrets) -> None:
        if login.key_entry:
            login = replace(login, encrypted=_encrypted(secrets, self._keys[login.key_entry]))
        else:
            login = replace(login, secrets=secrets)
        self._write({other.url: other for other in (*self.all(), login)})

    def remove(self, login: Login) -> None:
        self._write({other.url: other for other in self.all() if other.url != login.url})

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
        # A reader of format 1 must refuse a newer login, or it would take the shared entry's token for it.
        version = 2 if any(login.id or login.was_shared for login in by_url.values()) else 1
        content = msgspec.json.format(msgspec.json.encode(_File(version, list(by_url.values()))))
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


def _encrypted(secrets: Secrets, key: str) -> str:
    from cryptography.fernet import Fernet

    return Fernet(key).encrypt(msgspec.json.encode(secrets)).decode()


def _decrypted(text: str, key: str) -> Secrets:
    from cryptography.fernet import Fernet, InvalidToken

    try:
        return msgspec.json.decode(Fernet(key).decrypt(text), type=Secrets)
    except InvalidToken:
        raise ValueError("It was encrypted with another key.") from None
