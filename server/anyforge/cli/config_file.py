"""Read the TOML file of named instances."""

import re
import tomllib
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from anyforge.cli import value_parsers
from anyforge.cli.setting_sources import Reader, SettingSources, read_as
from anyforge.errors import SettingsError
from anyforge.settings import Instance

T = TypeVar("T")
S = TypeVar("S", bound=msgspec.Struct)

INSTANCE_NAME = re.compile(r"[a-z0-9][a-z0-9._-]{0,39}")


class InstanceTable(msgspec.Struct):
    type: str
    url: str
    token: str | None = None
    token_env: str | None = None
    token_command: str | None = None
    read_only: bool | str | int = False
    projects: list[str | int] | str | None = None
    default_project: str | int | None = None
    ca_file: str | None = None
    headers: dict[str, str] | list[str] | str | None = None
    aliases: list[str] | str | None = None
    client_cert: str | None = None
    client_key: str | None = None


class TopLevel(msgspec.Struct):
    instances: dict[str, Any] = {}
    default_instance: str | None = None
    read_only: bool | str | int | None = None
    toolsets: list[str] | str | None = None
    projects: list[str | int] | str | None = None
    api_writes: bool | str | int | None = None
    deny: list[str] | str | None = None
    ask: list[str] | str | None = None
    allow: list[str] | str | None = None
    trusted_authors: list[str] | str | None = None
    audit_log: str | None = None
    expose: list[str] | str | None = None
    output: str | None = None
    timeout: float | str | None = None
    max_result_bytes: int | str | None = None
    search_projects: int | str | None = None
    cache_dir: str | None = None
    cache_mb: int | str | None = None
    upload_dir: str | None = None


class ConfigFile:
    def __init__(self, path: str) -> None:
        self._path = path
        try:
            document = tomllib.loads(Path(path).read_text("utf-8-sig"))
        except UnicodeDecodeError:
            raise SettingsError(f"{path} is not UTF-8, which TOML requires. Save it as UTF-8.") from None
        except (OSError, ValueError, RecursionError) as error:
            raise SettingsError(f"{path} cannot be read as TOML: {error}.") from None
        if not document:
            raise SettingsError(f"{path} holds no setting. Fill it in, or leave ANYFORGE_CONFIG out.")
        top = _table(document, TopLevel, path)
        self._tables = {
            name: _table(table, InstanceTable, f"[instances.{name}] in {path}") for name, table in top.instances.items()
        }
        given = {key: value for key, value in msgspec.structs.asdict(top).items() if value is not None}
        self.settings = {key: _as_text(value) for key, value in given.items() if key != "instances"}
        for key in ("cache_dir", "upload_dir"):
            if text := self.settings.get(key, "").strip():
                beside_the_file = partial(value_parsers.folder, beside=str(Path(path).parent))
                self.settings[key] = read_as(beside_the_file, f"{key} in {path}", text)
        if text := self.settings.get("audit_log", "").strip():
            self.settings["audit_log"] = str(Path(path).parent / Path(text).expanduser())
        self.token_variables = list(dict.fromkeys(filter(None, map(_token_variable, self._tables.values()))))

    def instances(self, sources: SettingSources, *, with_tokens: bool) -> list[Instance]:
        return [self._instance(name, table, sources, with_tokens) for name, table in self._tables.items()]

    def _instance(self, name: str, table: InstanceTable, sources: SettingSources, with_tokens: bool) -> Instance:
        where = f"[instances.{name}] in {self._path}"

        def read(key: str, reader: Reader[T]) -> T:
            return read_as(reader, f"{key} of {where}", _as_text(getattr(table, key)))

        if not INSTANCE_NAME.fullmatch(name.lower()):
            raise SettingsError(f"{where}: a name is up to 40 letters, digits, dots, hyphens and underscores.")
        if table.token and table.token_env:
            raise SettingsError(f"{where} has both token and token_env. Keep one.")
        token = read("token", value_parsers.token) if table.token and with_tokens else None
        if (variable := _token_variable(table)) and with_tokens:
            token = sources.variable(variable, value_parsers.token)
            if not token and not table.token_command:
                # Not named, in case the token itself was put there.
                raise SettingsError(f"token_env of {where} must name a variable that is set in this environment.")
        beside_the_file = partial(value_parsers.existing_file, folder=str(Path(self._path).parent))
        return Instance(
            name.lower(),
            "gitlab" if read("type", value_parsers.one_of("gitlab", "forgejo", "gitea")) == "gitlab" else "forgejo",
            read("url", value_parsers.site_url),
            token,
            token_command=read("token_command", value_parsers.command) if table.token_command and with_tokens else None,
            read_only=read("read_only", value_parsers.switch),
            projects=() if table.projects is None else read("projects", value_parsers.allowlist),
            default_project=read("default_project", str) if table.default_project else None,
            ca_file=read("ca_file", beside_the_file) if table.ca_file else None,
            headers=read_as(value_parsers.headers, f"headers of {where}", _as_lines(table.headers or "")),
            aliases=read("aliases", value_parsers.aliases) if table.aliases else (),
            client_cert=read("client_cert", beside_the_file) if table.client_cert else None,
            client_key=read("client_key", beside_the_file) if table.client_key else None,
        )


def _token_variable(table: InstanceTable) -> str:
    name = (table.token_env or "").strip().strip("${}")
    if name and not name.isidentifier():
        raise SettingsError("token_env in the config file takes a variable's name, not the token itself.")
    return name


def _table(data: object, shape: type[S], where: str) -> S:
    keys = shape.__struct_fields__
    if isinstance(data, dict) and (unknown := [key for key in data if key not in keys]):
        raise SettingsError(f"{where} has the unknown key {unknown[0]!r}. The keys there are {', '.join(keys)}.")
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        raise SettingsError(f"{where}: {error}.") from None


def _as_lines(headers: dict[str, str] | list[str] | str) -> str:
    if isinstance(headers, dict):
        headers = [f"{name}: {value}" for name, value in headers.items()]
    return headers if isinstance(headers, str) else "\n".join(headers)


def _as_text(value: object) -> str:
    """Write a TOML value as it would stand in a variable. An empty list stays apart from a setting that is left out."""
    return ",".join(map(str, value)) or "," if isinstance(value, list) else str(value)
