"""Send GitLab's GraphQL. An operation is a `.graphql` file beside its adapter, with types for its variables
and reply.
"""

import re
from functools import cached_property
from importlib.resources import files
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from anyforge.client import decoding
from anyforge.client.allowlist import Scope
from anyforge.client.http_errors import DETAIL_CHARACTERS
from anyforge.client.routes import ProtocolCall
from anyforge.client.sender import Sender
from anyforge.errors import ForgeError

V = TypeVar("V", bound="Fields")
T = TypeVar("T", bound="Fields")

# These can come after the mutation has run.
FAILED_MIDWAY = re.compile(r"internal server error|time(d )?out", re.IGNORECASE)
# lib/gitlab/graphql/authorize/authorize_resource.rb
NOT_THERE = "you are attempting to access does not exist"


class Fields(Struct, frozen=True, rename="camel", omit_defaults=True):
    """Hold an operation's variables, or a part of its reply. Give each field of a reply a default."""


class GraphQLError(ForgeError):
    """Report the errors that GraphQL lists inside a reply with status 200."""

    def __init__(self, detail: str) -> None:
        super().__init__(f'GitLab refused the request. It said: "{detail}".', 200, detail)


class NoSuchResource(GraphQLError):
    """Report that what an operation names is missing, moved or hidden from the token."""


class _Problem(Struct):
    message: str = ""


class _Envelope(Struct):
    data: dict[str, Any] | None = None
    errors: list[_Problem] | None = None

    @property
    def lacks_project(self) -> bool:
        data = self.data or {}
        return "project" in data and data["project"] is None and data.get("group") is None

    @property
    def problems(self) -> list[str]:
        payloads = (payload for payload in (self.data or {}).values() if isinstance(payload, dict))
        refusals = [str(error) for payload in payloads for error in payload.get("errors") or ()]
        return [error.message for error in self.errors or ()] + refusals


class GraphQLOperation(Generic[V, T]):
    def __init__(self, package: str, file: str, variables: type[V], reply: type[T]) -> None:
        self.package, self.file, self.variables, self.reply = package, file, variables, reply

    @cached_property
    def document(self) -> str:
        return re.sub(r"(?m)^\s*#.*\n", "", (files(self.package) / self.file).read_text(encoding="utf-8")).strip()

    async def send(self, sender: Sender, variables: V, scope: Scope, *, dry: bool = False) -> T:
        """Send the operation and return its data.

        `scope` is the project that it touches. `dry` vouches that these variables make a mutation do nothing.

        Unlike REST, GraphQL follows no moved path, so the variable `path` is corrected here. A project that it does
        not find is an error, and never passes for one that holds nothing.
        """
        path = getattr(variables, "path", None) if isinstance(scope, str) and not scope.endswith("/*") else None
        try:
            return await self._send(sender, variables, scope, path, dry=dry)
        except NoSuchResource:
            if not path or not (moved := await sender.allowlist.path_of(path)) or moved.casefold() == path.casefold():
                raise
        return await self._send(sender, msgspec.structs.replace(variables, path=moved), moved, moved, dry=dry)

    async def _send(self, sender: Sender, variables: V, scope: Scope, project: str | None, *, dry: bool) -> T:
        call: ProtocolCall[_Envelope] = ProtocolCall(
            "POST",
            "/api/graphql",
            _Envelope,
            body={"query": self.document, "variables": variables},
            only_reads=dry or not self.document.startswith("mutation"),
        )
        with sender.journal.step() as step:
            envelope = await sender.send(call, scope)
        if problems := "; ".join(envelope.problems)[:DETAIL_CHARACTERS]:
            step.settle("sent" if FAILED_MIDWAY.search(problems) else "refused")
            raise (NoSuchResource if NOT_THERE in problems else GraphQLError)(problems)
        if project and envelope.lacks_project:
            raise NoSuchResource(f"no project {project}")
        reply: T = decoding.salvage(envelope.data or {}, self.reply)
        return reply
