"""Read a handler's typed arguments from its signature.

Inside `Annotated`, a string is the argument's published description, and the markers below change how it is read.
"""

import inspect
import types
from collections.abc import Callable
from datetime import date, datetime
from enum import Enum
from functools import cache
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from msgspec import Struct

from anyforge.cursors import Cursor
from anyforge.forges.capabilities import Capability
from anyforge.forges.urls import UrlKind
from anyforge.results import Paging, Project
from anyforge.settings import Kind
from anyforge.structs import replace
from anyforge.text import times
from anyforge.text.lines import LineRange


class Keep(Enum):
    SPACES = "not trimmed"
    EMPTY = "not trimmed, and empty text is a value"
    ZERO = "0 and negative numbers are values"


M = TypeVar("M")


class FromUrl(Struct, frozen=True):
    """Let a pasted URL of this kind supply the argument, from its part `key`."""

    kind: UrlKind
    key: str


class Parsed(Struct, frozen=True):
    """Publish the argument as a string, and convert it with `parse`, which raises ValueError."""

    parse: Callable[[str], object]


class Alias(Struct, frozen=True):
    """Accept another name for the argument, without publishing it."""

    name: str


class Advice(Struct, frozen=True):
    """Give this advice to a caller who passes one of these words, which the argument does not take."""

    words: tuple[str, ...]
    advice: str


class FileUrls(Struct, frozen=True):
    """Mark a list of paths in which an item may be a file's URL, which also supplies the project and the ref."""


class Several(Struct, frozen=True):
    """Mark a list that gives several of the argument `of`. Each item may be a URL, as that argument may."""

    of: str


class AddsColumns(Struct, frozen=True):
    """Mark a switch without which a list's rows lack these columns. A command that picks one turns it on."""

    columns: tuple[str, ...]


class InPlaceOfProject(Struct, frozen=True):
    """Mark a group or user that a call names in place of a project."""


class AnyPage(Struct, frozen=True):
    """Let the URL of any page in the project name it, for an action that no page could narrow or redirect."""


class PageSize(Struct, frozen=True):
    """Set the size of a page for when the caller names none. It marks `Paging`."""

    rows: int
    # Too large a size is lowered, not refused. For an action whose answer may be no list at all.
    clamps: bool = False


class Unpublished(Struct, frozen=True):
    """Leave the argument out of the schema and the usage line, since only a pasted URL is meant to supply it."""


class LocalFile(Struct, frozen=True):
    """Mark the path of a local file, which the schema lists only where ANYFORGE_UPLOAD_DIR allows any."""


class Needs(Struct, frozen=True):
    """Refuse the argument, or just these `values` of it, on a server that lacks the capability."""

    capability: Capability
    values: tuple[str, ...] = ()

    def holds_for(self, value: object) -> bool:
        return _is_given(value, self.values)


class Does(Struct, frozen=True):
    """Give a call this kind, for the permission rules, when it has the argument or just these `values` of it."""

    kind: Kind
    values: tuple[str, ...] = ()

    def holds_for(self, value: object) -> bool:
        return _is_given(value, self.values)


def _is_given(value: object, values: tuple[str, ...]) -> bool:
    given = value if isinstance(value, list) else [value]
    return any(item in values for item in given) if values else bool(value)


class SecondsToWait(Struct, frozen=True):
    """Extend the call's deadline by the argument's value in seconds, up to `limits.WAIT_SECONDS`."""


class AsSent(Struct, frozen=True, eq=False):
    """Publish the argument with this schema, and give it to the handler unconverted, for it to validate."""

    schema: dict[str, Any]


WholeProject = Annotated[Project, AnyPage()]
Prose = Annotated[str, Keep.SPACES]
Verbatim = Annotated[str, Keep.EMPTY]
Overwrite = Annotated[bool, "replace even a text too long to read"]
Since = Annotated[datetime, Parsed(times.start_of)]
Until = Annotated[datetime, Parsed(times.end_of)]
SearchText = Annotated[str, Alias("query"), Alias("q")]
DueDate = Annotated[date, Parsed(times.calendar_day), Alias("due_on"), Alias("deadline")]
Number = Annotated[int, Alias("iid"), Alias("index")]
IssueNumber = Annotated[Number, FromUrl("issue", "number"), Alias("issue_iid"), Alias("issue_number")]
MergeRequestNumber = Annotated[
    Number, FromUrl("merge_request", "number"), Alias("merge_request_iid"), Alias("pull_number"), Alias("pr_number")
]

# The inner name of `projectId` and its other spellings.
PROJECT = "project"


class Parameter(Struct, frozen=True):
    name: str
    # str, int, float, bool, a Literal, a dataclass, or a list of one of these.
    type: Any
    required: bool = False
    markers: tuple[object, ...] = ()

    @property
    def description(self) -> str | None:
        return next((marker for marker in reversed(self.markers) if isinstance(marker, str)), None)

    def marker(self, kind: type[M]) -> M | None:
        return next((marker for marker in self.markers if isinstance(marker, kind)), None)

    def takes_from_url(self, key: str) -> bool:
        return any(link.key == key for link in self.from_urls)

    @property
    def published(self) -> bool:
        return Unpublished() not in self.markers

    def without_choices(self, words: set[str]) -> "Parameter":
        is_list = get_origin(self.type) is list
        choices = get_args(self.type)[0] if is_list else self.type
        if get_origin(choices) is not Literal:
            return self
        kept: Any = Literal[tuple(word for word in get_args(choices) if word not in words)]
        return replace(self, type=list[kept] if is_list else kept)

    @property
    def from_urls(self) -> list[FromUrl]:
        return [marker for marker in self.markers if isinstance(marker, FromUrl)]


# A handler takes each of these as one object; the caller gives its parts.
GROUPS: dict[type, tuple[Parameter, ...]] = {
    Paging: (
        Parameter("page", int),
        Parameter("per_page", int, markers=(Alias("limit"),)),
        Parameter("cursor", str, markers=(Parsed(Cursor.parse),)),
    ),
    LineRange: (
        Parameter("start_line", int, markers=(Keep.ZERO, FromUrl("file", "start_line"))),
        Parameter("end_line", int, markers=(Keep.ZERO, FromUrl("file", "end_line"))),
        Parameter("offset", int),
    ),
}


@cache
def parameters_of(declaration: Callable[..., object]) -> tuple[Parameter, ...]:
    """Return the arguments of a handler, after its context, or the fields of a dataclass."""
    declared = list(inspect.signature(declaration).parameters.values())
    if not isinstance(declaration, type):
        del declared[0]
    parameters = []
    for argument in declared:
        kind, markers = _unwrapped(argument.annotation)
        assert kind is not Project or argument.name == PROJECT
        parameters.append(Parameter(argument.name, kind, argument.default is argument.empty, markers))
    return tuple(parameters)


def _unwrapped(annotation: Any) -> tuple[Any, tuple[object, ...]]:
    if get_origin(annotation) is Annotated:
        kind, markers = _unwrapped(annotation.__origin__)
        return kind, markers + annotation.__metadata__
    if get_origin(annotation) in (Union, types.UnionType):
        (given,) = (member for member in get_args(annotation) if member is not types.NoneType)
        return _unwrapped(given)
    return annotation, ()
