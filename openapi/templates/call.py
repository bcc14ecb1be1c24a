from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

import msgspec

T_co = TypeVar("T_co", covariant=True)


class Model(msgspec.Struct, omit_defaults=True):
    """A request or reply body. A field that is None is not sent."""


@dataclass(frozen=True, slots=True)
class Call(Generic[T_co]):
    """A request that has not been sent, and the type of its reply."""

    method: str
    path: str
    returns: Any
    path_values: dict[str, str | int] = field(default_factory=dict)
    query: dict[str, Any] = field(default_factory=dict)
    body: object = None
