"""Look up a setting's value, from flags, then the environment, then the config file."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from anyforge.cli.flags import SETTINGS
from anyforge.errors import SettingsError

T = TypeVar("T")
# Raises ValueError with the end of a sentence whose subject is the setting.
Reader = Callable[[str], T]


def read_as(reader: Reader[T], label: str, text: str) -> T:
    text = text.strip()
    # Docker's and systemd's variable files, and cmd.exe, can leave the quotes in.
    if len(text) > 1 and text[0] == text[-1] and text[0] in "\"'" and text[0] not in text[1:-1]:
        text = text[1:-1].strip()
    try:
        return reader(text)
    except ValueError as error:
        raise SettingsError(f"{label} {error}.") from None


@dataclass
class SettingSources:
    flags: Mapping[str, Sequence[str]]
    environment: Mapping[str, str]
    file: Mapping[str, str] = field(default_factory=dict)

    def _layers(self, name: str) -> list[list[tuple[str, str]]]:
        setting = SETTINGS[name]
        return [
            [(setting.flag, text) for text in self.flags.get(name, ())],
            [(variable, self.environment[variable]) for variable in setting.variables if variable in self.environment],
            [(f"{name} in the config file", self.file[name])] if name in self.file else [],
        ]

    def label(self, name: str) -> str | None:
        """Return the name under which a setting was given, if it was."""
        return next((label for layer in self._layers(name) for label, text in layer if text.strip()), None)

    def one(self, name: str, reader: Reader[T]) -> T | None:
        for layer in self._layers(name):
            values = [(label, read_as(reader, label, text)) for label, text in layer if text.strip()]
            if other := next((label for label, value in values if value != values[0][1]), None):
                raise SettingsError(f"{values[0][0]} and {other} mean the same setting but differ. Keep one.")
            if values:
                return values[0][1]
        return None

    def joined(self, name: str, reader: Reader[tuple[T, ...]]) -> tuple[T, ...]:
        """Return all the items of a list setting, whose flag may be repeated."""
        for layer in self._layers(name):
            if values := [value for label, text in layer if text.strip() for value in read_as(reader, label, text)]:
                return tuple(values)
        return ()

    def every(self, name: str, reader: Reader[T], *, empty_too: bool = False) -> list[T]:
        """Return a restriction's value from every source that gives it, since each of them binds."""
        given = (pair for layer in self._layers(name) for pair in layer)
        return [read_as(reader, label, text) for label, text in given if empty_too or text.strip()]

    def variable(self, name: str, reader: Reader[T]) -> T | None:
        text = self.environment.get(name, "")
        return read_as(reader, name, text) if text.strip() else None
