import re
from datetime import date, datetime

from anyforge.client.allowlist import NO_PROJECT
from anyforge.client.paging import Batch, Rows
from anyforge.concurrency import together
from anyforge.features.activity.port import Event, EventFilter, Events, no_such_user, reference
from anyforge.forges.gitlab.adapter import GitLabAdapter
from anyforge.results import Listing, Paging, Project
from anyforge.structs import replace
from anyforge.text.one_line_summaries import headline
from anyforge.text.times import moment
from anyforge_api.gitlab import calls, models

# The forge's own filter compares class names. So it misses the issues that are stored as work items, comments on diffs
# and in threads, and most project events.
FILTERED_HERE = ("issue", "note", "project")
KINDS = {"work_item": "issue", "diff_note": "note", "discussion_note": "note", "legacy_diff_note": "note"}
TODO_TYPES = {"merge_request": "MergeRequest"}
REASONS = {"directly_addressed": "mentioned"}
ACTIONS = {"commented on": "commented", "accepted": "merged", "destroyed": "deleted"}


class GitLabEvents(GitLabAdapter, Events):
    async def user_events(self, username: str | None, wanted: EventFilter, paging: Paging) -> Listing[Event]:
        kind, before, after = _query(wanted)
        call = calls.list_events(target_type=kind, before=before, after=after)
        if username:
            call = calls.list_user_events(await self._key_of(username), target_type=kind, before=before, after=after)
        events = self.rows(call, NO_PROJECT)
        paths: dict[int | None, str | None] = {}

        async def fetch(page: int, size: int) -> Batch:
            batch = await events.fetch(page, size)
            # An event names its project by id alone.
            ids = list({event.project_id for event in batch.rows if event.project_id and wanted.admits(_row(event))})
            found = await together(*(self.sender.allowlist.path_of(str(number)) for number in ids))
            paths.update(zip(ids, found, strict=True))
            return batch

        rows = replace(events, fetch=fetch).map(lambda event: _row(event, paths.get(event.project_id)))
        return await _page(self.visible(rows, lambda row: row.project), wanted, paging)

    async def _key_of(self, username: str) -> str:
        """Return the name or id to ask for a user by.

        The route takes all digits for an id, and a dot for a format's start.
        """
        if not username.isdecimal() and "." not in username:
            return username
        if person := await self.ports.person_lookup.with_username(username):
            return str(person.id)
        raise no_such_user(username)

    async def project_events(self, project: Project, wanted: EventFilter, paging: Paging) -> Listing[Event]:
        kind, before, after = _query(wanted)
        call = calls.list_project_events(project, target_type=kind, before=before, after=after)
        return await _page(self.rows(call).map(_row), wanted, paging)

    async def inbox(self, wanted: EventFilter, paging: Paging) -> Listing[Event]:
        return await _page(self._todos(TODO_TYPES.get(wanted.target_type or "")), wanted, paging)

    async def in_inbox(self, ids: frozenset[int]) -> list[Event]:
        return (await self._todos(None).where(lambda row: row.id in ids).first(len(ids)))[0]

    async def mark_done(self, row: Event) -> None:
        await self.send(calls.mark_todo_done(row.id or 0), row.project or NO_PROJECT)

    def _todos(self, kind: str | None) -> Rows[Event]:
        todos = self.rows(calls.list_todos(state="pending", type_=kind), NO_PROJECT)
        return self.visible(todos, lambda todo: todo.project.path_with_namespace if todo.project else None).map(_todo)


async def _page(rows: Rows[Event], wanted: EventFilter, paging: Paging) -> Listing[Event]:
    """Return a page of events, read from the list's start, since GitLab removes hidden rows after paging and
    counting.
    """

    async def fetch(page: int, size: int) -> Batch:
        return replace(await rows.fetch(page, size), total=None)

    size = rows.largest if wanted or rows.filtered else min(paging.end + 1, rows.largest)
    return await replace(rows, fetch=fetch, largest=size).where(wanted.admits).page(paging)


def _query(wanted: EventFilter) -> tuple[str | None, str | None, str | None]:
    """Return GitLab's type, before and after.

    It excludes whole days in its own zone, so it is asked for more than is kept.
    """
    kind = None if wanted.target_type in FILTERED_HERE else wanted.target_type
    return kind, _shifted(wanted.before, 2), _shifted(wanted.after, -2)


def _shifted(time: datetime | None, days: int) -> str | None:
    return date.fromordinal(min(max(time.toordinal() + days, 1), date.max.toordinal())).isoformat() if time else None


def _kind(class_name: str | None) -> str:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", (class_name or "Project").partition("::")[0]).lower()
    return KINDS.get(words, words)


def _row(event: models.Event, project: str | None = None) -> Event:
    kind = _kind(event.target_type)
    row = Event(
        time=moment(event.created_at),
        project=project,
        author=event.author_username or (event.author.username if event.author else None),
        action=ACTIONS.get(event.action_name or "", event.action_name),
        target_type=kind,
        target=reference(kind, event.target_iid),
        title=headline(event.target_title),
    )
    if push := event.push_data:
        row.action = "deleted" if push.action == "removed" else push.action
        row.target_type, row.title = push.ref_type, headline(push.commit_title)
        row.target = push.ref or (f"{push.ref_count} refs" if push.ref_count else None)
    elif note := event.note:
        row.target, row.title = reference(_kind(note.noteable_type), note.noteable_iid), headline(note.body)
    return row


def _todo(todo: models.Todo) -> Event:
    kind, target = _kind(todo.target_type), todo.target or models.TodoTarget()
    # The only work items that a group itself holds are its epics.
    kind = "epic" if kind == "issue" and todo.group and not todo.project else kind
    return Event(
        id=todo.id,
        time=moment(todo.created_at),
        project=todo.project.path_with_namespace if todo.project else todo.group.full_path if todo.group else None,
        author=todo.author.username if todo.author else None,
        reason=REASONS.get(todo.action_name or "", todo.action_name),
        target_type=kind,
        target=reference(kind, target.iid),
        state="open" if target.state == "opened" else target.state,
        title=headline(target.title or todo.body),
    )
