"""What a handler is given besides its arguments."""

from dataclasses import dataclass, field
from typing import TypeVar

from anyforge.ports.common import Forge
from anyforge.settings import Instance, Settings
from anyforge.text.room import Room

T = TypeVar("T")

# Kept free in every result for the fields around its text.
FIELD_BYTES = 2000


@dataclass
class Context:
    settings: Settings
    instance: Instance
    forge: Forge
    project_is_default: bool = False
    """The result then names the project. A handler that turns out not to use the project clears this."""
    steps_done: list[str] = field(default_factory=list)
    left_no_trace: bool = False
    """Set by a handler that fails after writes which it undid, or which the forge ignored."""

    def port(self, port: type[T]) -> T:
        return self.forge.port(port)

    def done(self, step: str) -> None:
        """Note a write that succeeded, so that a later failure says which half of the call happened."""
        self.steps_done.append(step)

    @property
    def room(self) -> Room:
        return Room(self.settings.max_result_bytes - FIELD_BYTES, escaped=self.settings.output == "json")
