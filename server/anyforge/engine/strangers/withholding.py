"""Take untrusted authors' text out of a forge's JSON reply, before any adapter reads it.

No list, search, receipt, error or raw call can then show it. A title or body whose author the reply does not name is
withheld too, unless it stands where only members can write.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any
from urllib.parse import unquote, urlsplit

import msgspec
from msgspec import Struct

from anyforge.client.allowlist import namespace_of_glob
from anyforge.client.decoding import decoded
from anyforge.concurrency import in_thread, together
from anyforge.engine.strangers.authors import Authors
from anyforge.forges.omitted_parts import Omissions
from anyforge.results import WITHHELD

REMARK = "Text by authors outside ANYFORGE_TRUSTED_AUTHORS was withheld."
SERVES_A_FILE = re.compile(r"swagger|/(raw|media|artifacts)/\{|/raw$")
TEXT = re.compile(r"(title|body|note|description)(_?html)?|\w*(merge|squash)_commit_message\w*", re.IGNORECASE)
# These quote a ticket's title, whoever made the object that holds them.
QUOTES = ("old_title", "new_title", "display_title", "target_title")
# What comes with a text, and is named or filled in by its author.
ENCLOSURES = ("assets", "suggestions")
PEOPLE = ("author", "user", "act_user")
# The field, or the route's last fixed part, under which a title is a member's or the code's own.
MEMBERS_ONLY = re.compile(r"milestone|label|iteration|cadence|wiki|^pages?$|keys?$|draft_notes|status|^action$")
# GraphQL's wrappers, which say nothing of what they hold.
WRAPPERS = ("data", "nodes", "edges", "node")
# Gitea's timeline keeps data, not text, in the body of these events.
DATA_EVENTS = ("pull_push", "label")
# GitLab's own notes: the fixed words that need no author, and those that quote a ticket.
FIXED_WORDS = re.compile(r"[a-z ]+")
QUOTING_NOTE = re.compile(r"changed title|\b(checklist item|task)\b")
# What Gitea's feed says of these is the actor's own text. Its other rows about a ticket quote the ticket's title.
OWN_WORDS = re.compile(r"(create|comment)_(issue|pull|pull_request)|(approve|reject)_pull_request")
ABOUT_A_TICKET = re.compile(r"issue|pull")

Holder = dict[str, Any]


class Writer(Struct, frozen=True):
    project: str | None
    # Empty if the reply does not say.
    username: str


class Passage(Struct, frozen=True):
    """Name some fields of one object, which are shown only if all of these writers are trusted."""

    holder: Holder
    fields: list[str]
    writers: list[Writer]


NOBODY = Writer(None, "")


class Withholding:
    def __init__(self, site: str, authors: Authors, omissions: Omissions) -> None:
        self._sub_path, self._authors, self._omissions = urlsplit(site).path, authors, omissions

    async def screened(self, body: bytes, route: str, project: str | None) -> bytes:
        """Return the reply without untrusted text. `route` is the request's path with its placeholders."""
        if SERVES_A_FILE.search(route):
            return body
        try:
            reply = await decoded(body, Any)
            fixed = [part for part in route.split("/") if "{" not in part]
            found = self._passages(reply, "/".join(fixed[-2:]) if "wiki" in route else fixed[-1], project)
            passages = await in_thread(lambda: list(found))
        except (ValueError, RecursionError):
            return b""
        # Anybody is a member of a project of their own, from which they can link to this one.
        if project and namespace_of_glob(project) is None:
            for passage in passages:
                passage.writers.extend([Writer(project, each.username) for each in passage.writers if each != NOBODY])
        writers = list({writer for passage in passages for writer in passage.writers} - {NOBODY})
        verdicts = await together(*(self._authors.is_trusted(each.project, each.username) for each in writers))
        trusted = {writer for writer, verdict in zip(writers, verdicts, strict=True) if verdict}
        if not (untrusted := [passage for passage in passages if not trusted.issuperset(passage.writers)]):
            return body
        for passage in untrusted:
            for name in passage.fields:
                passage.holder[name] = _in_place_of(name, passage.holder[name])
        # Text that is withheld only for want of an author is mostly in parts of a reply that no result shows.
        if len(trusted) < len(writers):
            self._omissions.remark(REMARK)
        return msgspec.json.encode(reply)

    def _passages(self, value: Any, under: str, project: str | None, owner: Writer = NOBODY) -> Iterator[Passage]:
        """Yield the passages in a value, which stands `under` this field. A work item is the `owner` of its widgets."""
        if isinstance(value, list):
            for item in value:
                yield from self._passages(item, under, project, owner)
        if not isinstance(value, dict):
            return
        project = self._project_of(value, project)
        writer = _writer_of(value, project) or owner
        yield from filter(lambda passage: passage.fields, self._own_passages(value, under, writer))
        for name, part in value.items():
            inherited = writer if name == "widgets" else NOBODY
            yield from self._passages(part, under if name in WRAPPERS else name, project, inherited)

    def _own_passages(self, item: Holder, under: str, writer: Writer) -> Iterator[Passage]:
        def filled(is_wanted: Callable[[str], object]) -> list[str]:
            return [name for name, part in item.items() if part and isinstance(part, str | list) and is_wanted(name)]

        # A to-do's body may be its target's title.
        target = item.get("target")
        also = [_writer_of(target, writer.project) or NOBODY] if isinstance(target, dict) else []
        is_opening = item.get("action_name") in ("opened", "created")
        yield Passage(item, filled(QUOTES.__contains__), [writer if is_opening else NOBODY])
        # A run's payload is JSON inside a string, with the whole of a merge request.
        yield Passage(item, filled("event_payload".__eq__), [NOBODY])
        if ABOUT_A_TICKET.search(operation := str(item.get("op_type", ""))):
            yield Passage(item, filled("content".__eq__), [writer if OWN_WORDS.fullmatch(operation) else NOBODY])
        texts = filled(lambda name: TEXT.fullmatch(name) or name in ENCLOSURES)
        # Only a commit has a short id, and its message is part of the code.
        if item.get("type") in DATA_EVENTS or "short_id" in item:
            return
        if item.get("system") is True and isinstance(said := item.get("body"), str):
            if not FIXED_WORDS.fullmatch(said):
                yield Passage(item, texts, [NOBODY if QUOTING_NOTE.search(said) else writer])
        elif writer != NOBODY:
            yield Passage(item, texts, [writer, *also])
        # A description without a title or an author is a project's, a label's or the like.
        elif item.keys() & {"title", "body", "note", *PEOPLE} and not MEMBERS_ONLY.search(under.lower()):
            yield Passage(item, texts, [NOBODY])

    def _project_of(self, item: Holder, around: str | None) -> str | None:
        """Return an object's own project, since a list or a link can bring one from another than the request's."""
        link = item.get("web_url") or item.get("webUrl") or item.get("html_url")
        if isinstance(link, str) and any(name in item for name in PEOPLE):
            path = unquote(urlsplit(link).path).removeprefix(self._sub_path).strip("/")
            return path.partition("/-/")[0] if "/-/" in path else "/".join(path.split("/")[:2])
        if found := re.fullmatch(r"(.+/.+)[#!]\d+", str(item.get("reference"))):
            return found[1]
        for holder, name in (("repo", "full_name"), ("project", "path_with_namespace")):
            if isinstance(inner := item.get(holder), dict) and isinstance(inner.get(name), str):
                return str(inner[name])
        return around or (str(number) if isinstance(number := item.get("project_id"), int) else None)


def _writer_of(item: Holder, project: str | None) -> Writer | None:
    # What was imported from another site is filed under whoever imported it.
    if item.get("original_author") or item.get("imported") is True:
        return None
    person: Holder = next((item[name] for name in PEOPLE if isinstance(item.get(name), dict)), {})
    username = person.get("login") or person.get("username")
    return Writer(project, username) if isinstance(username, str) and username else None


def _in_place_of(name: str, value: str | list[Any]) -> str | list[Any]:
    if isinstance(value, list):
        return []
    if name == "event_payload":
        return ""
    # A feed's row starts with its ticket's number.
    if name == "content" and (number := re.match(r'(?:\[")?(\d+)', value)):
        return f"{number[1]}|{WITHHELD}"
    return WITHHELD
