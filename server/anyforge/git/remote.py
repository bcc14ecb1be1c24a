"""Send the requests of git's protocol that a mirror makes: `ls-refs` and `fetch` of version 2, and a push.

They go through the sender, so policy, proxy and TLS are those of any request, and git never sees the token.
"""

from collections.abc import AsyncGenerator, AsyncIterator, Iterable, Sequence
from contextlib import aclosing, suppress

from msgspec import Struct

from anyforge.cache import ScopedCache
from anyforge.client.http_errors import Blocked
from anyforge.client.routes import ProtocolCall, Segments
from anyforge.client.sender import Sender
from anyforge.concurrency import together
from anyforge.errors import Forbidden, ForgeError, NotFound, ToolError
from anyforge.git.program import GitUnavailable
from anyforge.structs import replace
from anyforge_api.call import Upload

SERVICE, PUSH_SERVICE = "git-upload-pack", "git-receive-pack"
DELIMITER, END = b"0001", b"0000"
PACK_BAND, MESSAGE_BAND, ERROR_BAND = b"\1", b"\2", b"\3"
REASON_CHARACTERS = 1000


class ServerFeatures(Struct, frozen=True):
    object_format: str
    filters: bool


OFFERS = ScopedCache(dict[str, ServerFeatures])


class RemoteRefs(Struct, frozen=True):
    # Commits by full ref name. A tag gives the commit that it leads to.
    commits: dict[str, str]
    head_name: str | None


class GitForbidden(GitUnavailable):
    """Report that the forge answered git with 403."""


class PushRefused(ToolError):
    """Report that the forge left the branch as it was. `reason` is in its own words, or those of a hook."""

    def __init__(self, reason: str) -> None:
        super().__init__(f'The forge refused the push, so nothing was written. It said: "{reason}".')
        self.reason = reason


class Remote:
    def __init__(self, sender: Sender, project: str, *, wiki: bool) -> None:
        self.sender, self.project = sender, project
        self.name = f"{project}.wiki" if wiki else project
        self.offer = ServerFeatures("sha1", filters=False)

    async def greet(self, prefixes: Sequence[str]) -> RemoteRefs:
        """Ask for the remote's refs.

        Every call starts so, and the forge thereby decides whether this caller may read the code.
        """
        offers = OFFERS.of(self.sender.session)
        try:
            if known := offers.get(self.name):
                self.offer = known
                # It is empty or refused if the project was made anew with another hash.
                with suppress(_Garbled):
                    if (refs := await self._refs(prefixes)).commits:
                        return refs
            # Nearly every repository has the hash that is assumed here, so both requests go at once.
            assumed = self.offer.object_format
            self.offer, guessed = await together(self._offer(), self._refs_unless_refused(prefixes))
            offers[self.name] = self.offer
            return guessed if guessed and self.offer.object_format == assumed else await self._refs(prefixes)
        except Blocked as error:
            raise GitUnavailable(f"This needs git over HTTP. {error}") from None
        except Forbidden as error:
            raise GitForbidden(
                f"This needs git over HTTP, and the forge refused it (403): {error.detail or 'no reason given'} "
                "The token must be allowed to read the repository, and the server to serve git over HTTP."
            ) from None
        except ForgeError as error:
            if error.status != 401:
                raise
            # GitLab's git says 401 to a good project or group token outside its own. The API says it to a bad one.
            if not await self.sender.allowlist.path_of(self.project):
                raise NotFound(f"Project {self.project} not found, or the token cannot see it.") from None
            raise GitUnavailable(
                f"This needs git over HTTP, which refused the token for {self.project} (401) although the API takes "
                "it. A project or group token works with git only inside its own project or group."
            ) from None

    async def _refs_unless_refused(self, prefixes: Sequence[str]) -> RemoteRefs | None:
        """Ask for the refs, or return None if that is refused, as each forge does in its own way for the wrong hash."""
        with suppress(ForgeError, _Garbled):
            return await self._refs(prefixes)
        return None

    async def _offer(self) -> ServerFeatures:
        lines = [line.decode(errors="replace").strip() for line in await self._lines("info/refs", None)]
        if self.name != self.project and lines == [f"# service={SERVICE}"]:
            # So Gitea answers until a wiki's first page.
            raise NotFound(f"The wiki of {self.project} has no pages.")
        if "version 2" not in lines:
            raise GitUnavailable(
                "This needs version 2 of git's protocol, which the forge did not offer. "
                "Any proxy before it must pass on the Git-Protocol header."
            )
        filters = any(line.startswith("fetch=") and "filter" in line for line in lines)
        return ServerFeatures("sha256" if "object-format=sha256" in lines else "sha1", filters)

    async def _refs(self, prefixes: Sequence[str]) -> RemoteRefs:
        commits, head_name = {}, None
        body = self._command("ls-refs", ["peel", "symrefs", *(f"ref-prefix {prefix}" for prefix in prefixes)])
        for line in await self._lines(SERVICE, body):
            sha, name, *attributes = [*line.decode(errors="replace").removesuffix("\n").split(" "), ""]
            for kind, _, value in (attribute.partition(":") for attribute in attributes):
                sha = value if kind == "peeled" else sha
                head_name = value if kind == "symref-target" and name == "HEAD" else head_name
            commits[name] = sha
        return RemoteRefs(commits, head_name)

    async def pack(
        self, wants: Iterable[str], haves: Iterable[str], only: str | None, depth: int | None
    ) -> AsyncGenerator[bytes]:
        """Stream a pack of the wanted objects.

        `only` is a git filter; a server without filters sends more, which does no harm.
        """
        arguments = ["ofs-delta", "no-progress", *(f"want {sha}" for sha in wants), *(f"have {sha}" for sha in haves)]
        arguments += [f"deepen {depth}"] if depth else []
        arguments += [f"filter {only}"] if only and self.offer.filters else []
        call = self._call(SERVICE, self._command("fetch", [*arguments, "done"]))
        async with self.sender.stream(call, self.project) as download, aclosing(_unframed(download.chunks)) as lines:
            async for line in lines:
                if line.startswith(PACK_BAND):
                    yield line[1:]

    async def push(self, ref: str, old: str | None, new: str, pack: bytes, messages: Sequence[str] = ()) -> None:
        """Move a ref to `new`, only if it is at `old`, or without `old` only if it does not exist.

        `messages` are those of the new commits, which the allowlist reads for the issues that they close.
        """
        wishes = "report-status side-band-64k quiet" + (" object-format=sha256" if len(new) == 64 else "")
        body = _framed(f"{old or '0' * len(new)} {new} {ref}\0{wishes}") + END + pack
        call = replace(self._call(PUSH_SERVICE, body), headers=(), only_reads=False, messages=tuple(messages))
        with self.sender.journal.step() as step:
            reply = await self.sender.send(call, self.project)
        # The status is 200 whatever became of the push. Only the report tells.
        step.settle("sent")
        lines = await _lines_in(reply or b"")
        report, said = (b"".join(line[1:] for line in lines if line[:1] == band) for band in (PACK_BAND, MESSAGE_BAND))
        verdicts = [line.decode(errors="replace").strip() for line in await _lines_in(report)]
        if f"ok {ref}" in verdicts:
            return step.settle("done")
        if not (verdict := next((line for line in verdicts if line.startswith(f"ng {ref} ")), None)):
            raise _Garbled
        step.settle("refused")
        words = " ".join(said.decode(errors="replace").split()) or verdict.removeprefix(f"ng {ref} ")
        raise PushRefused(words[:REASON_CHARACTERS])

    def _command(self, name: str, arguments: Iterable[str]) -> bytes:
        heading = [f"command={name}", *(["object-format=sha256"] if self.offer.object_format == "sha256" else [])]
        return b"".join([*map(_framed, heading), DELIMITER, *map(_framed, arguments), END])

    async def _lines(self, route: str, body: bytes | None) -> list[bytes]:
        """Return the lines of a reply, read whole, so that a broken one is asked for again."""
        return await _lines_in(await self.sender.send(self._call(route, body), self.project))

    def _call(self, route: str, body: bytes | None) -> ProtocolCall[bytes]:
        return ProtocolCall(
            "POST" if body else "GET",
            "/{repository}.git/" + route,
            bytes,
            {"repository": Segments(self.name)},
            {} if body else {"service": SERVICE},
            Upload("", body, f"application/x-{route}-request") if body else None,
            "bytes",
            headers=(("Git-Protocol", "version=2"),),
            only_reads=True,
            basic_auth=True,
        )


class _Garbled(ToolError):
    def __init__(self) -> None:
        super().__init__("The forge's git service sent a reply that is cut short or is not git's. Check any proxy.")


def _refusal(words: str) -> ToolError:
    if "not our ref" in words:
        return NotFound(f"The forge no longer has the commit {words.split()[-1][:64]}.")
    # This is also how a busy GitLab sheds load.
    return GitUnavailable(f'The forge\'s git service refused the request: "{words[:300]}".')


def _framed(text: str) -> bytes:
    line = text.encode(errors="replace") + b"\n"
    return b"%04x%s" % (len(line) + 4, line)


async def _lines_in(reply: bytes) -> list[bytes]:
    async def whole() -> AsyncIterator[bytes]:
        yield reply

    return [line async for line in _unframed(whole())]


async def _unframed(chunks: AsyncIterator[bytes]) -> AsyncGenerator[bytes]:
    """Split git's pkt-line stream into lines. Each starts with its length in four hex digits, and the last is END."""
    rest, last = b"", b""
    async for chunk in chunks:
        rest, at = rest + chunk, 0
        while len(digits := rest[at : at + 4]) == 4:
            try:
                end = at + max(int(digits, 16), 4)
            except ValueError:
                raise _Garbled from None
            if end > len(rest):
                break
            if (line := rest[at + 4 : end]).startswith((b"ERR ", ERROR_BAND)):
                raise _refusal(line.removeprefix(b"ERR").lstrip(ERROR_BAND).decode(errors="replace").strip())
            if line:
                yield line
            at, last = end, digits
        rest = rest[at:]
    if rest or last != END:
        raise _Garbled
