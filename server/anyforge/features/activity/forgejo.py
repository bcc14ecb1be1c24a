from contextlib import suppress
from datetime import timedelta

import msgspec

from anyforge.client.allowlist import NO_PROJECT
from anyforge.client.paging import Rows
from anyforge.concurrency import together
from anyforge.features.activity.port import Event, EventFilter, Events, reference
from anyforge.forges.adapter import BaseAdapter
from anyforge.results import Listing, Paging, Project
from anyforge.text.one_line_summaries import headline
from anyforge.text.times import moment, rfc3339, timestamp
from anyforge_api.forgejo import calls, models

PUBLIC_ONLY = (
    "Of another user, this forge lists only what they did in public projects. browse_events project has the rest."
)
NOTIFIED_WITHIN = timedelta(days=1)
TIES_READ = 250
SUBJECTS = {"Issue": "issue", "Pull": "merge_request", "Commit": "commit", "Repository": "project"}
# An operation's action and what it acts on.
OPERATIONS = {
    "create_repo": ("created", "project"),
    "rename_repo": ("renamed", "project"),
    "transfer_repo": ("transferred", "project"),
    "star_repo": ("starred", "project"),
    "watch_repo": ("watched", "project"),
    "commit_repo": ("pushed", "branch"),
    "delete_branch": ("deleted", "branch"),
    "push_tag": ("created", "tag"),
    "delete_tag": ("deleted", "tag"),
    "mirror_sync_push": ("pushed", "branch"),
    "mirror_sync_create": ("created", "branch"),
    "mirror_sync_delete": ("deleted", "branch"),
    "publish_release": ("published", "release"),
    "create_issue": ("opened", "issue"),
    "close_issue": ("closed", "issue"),
    "reopen_issue": ("reopened", "issue"),
    "comment_issue": ("commented", "issue"),
    "create_pull_request": ("opened", "merge_request"),
    "close_pull_request": ("closed", "merge_request"),
    "reopen_pull_request": ("reopened", "merge_request"),
    "merge_pull_request": ("merged", "merge_request"),
    "auto_merge_pull_request": ("merged", "merge_request"),
    "approve_pull_request": ("approved", "merge_request"),
    "reject_pull_request": ("requested changes", "merge_request"),
    "pull_review_dismissed": ("dismissed a review", "merge_request"),
    "pull_request_ready_for_review": ("marked ready", "merge_request"),
    "comment_pull": ("commented", "merge_request"),
}


class PushedCommit(msgspec.Struct, rename="pascal"):
    message: str = ""


class Push(msgspec.Struct, rename="pascal"):
    """Hold the JSON inside a push's `content`. Its commits are newest first."""

    commits: list[PushedCommit] | None = None


class ForgejoEvents(BaseAdapter, Events):
    async def user_events(self, username: str | None, wanted: EventFilter, paging: Paging) -> Listing[Event]:
        async def page_by(name: str) -> Listing[Event]:
            activity = self.rows(calls.list_user_activity(name, only_performed_by=True), NO_PROJECT)
            return await self._page(activity.map(lambda act: _row(act, act.repo)), wanted, paging, across_projects=True)

        me = self.send(calls.get_current_user(), NO_PROJECT)
        if not username:
            return await page_by((await me).login or "")
        listing, viewer = await together(page_by(username), me)
        if not viewer.is_admin and (viewer.login or "").casefold() != username.casefold():
            listing.note = f"{listing.note or ''} {PUBLIC_ONLY}".strip()
        return listing

    async def project_events(self, project: Project, wanted: EventFilter, paging: Paging) -> Listing[Event]:
        return await self._page(self.rows(calls.list_repo_activity(project)).map(_row), wanted, paging)

    async def inbox(self, wanted: EventFilter, paging: Paging) -> Listing[Event]:
        listing = await self._page(self._notifications(), wanted, paging, across_projects=True)
        await self.unless_denied("the rows' reasons", self._add_reasons([row for row in listing.items if row.target]))
        return listing

    async def in_inbox(self, ids: frozenset[int]) -> list[Event]:
        rows = self.visible(self._notifications(), lambda row: row.project)
        return (await rows.where(lambda row: row.id in ids).first(len(ids)))[0]

    async def mark_done(self, row: Event) -> None:
        await self.send(calls.read_notification(row.id or 0), row.project or NO_PROJECT)

    def _notifications(self) -> Rows[Event]:
        return self.rows(calls.list_notifications(), NO_PROJECT).map(_notification)

    async def _add_reasons(self, rows: list[Event]) -> None:
        """Fill in why each notification came, which the forge does not say, from the user's ties to recently changed
        issues.
        """
        if not (times := [time for row in rows if (time := timestamp(row.time))]):
            return
        since = rfc3339(min(times) - NOTIFIED_WITHIN)
        searches = {
            "review_requested": calls.search_issues(state="all", since=since, review_requested=True),
            "assigned": calls.search_issues(state="all", since=since, assigned=True),
            "mentioned": calls.search_issues(state="all", since=since, mentioned=True),
            "authored": calls.search_issues(state="all", since=since, created=True),
        }
        scans = await together(*(self.rows(call, NO_PROJECT).map(_name).first(TIES_READ) for call in searches.values()))
        for row in rows:
            ties = (tie for tie, (names, _) in zip(searches, scans, strict=True) if (row.project, row.target) in names)
            row.reason = next(ties, "subscribed" if all(is_whole for _, is_whole in scans) else None)

    async def _page(
        self, rows: Rows[Event], wanted: EventFilter, paging: Paging, *, across_projects: bool = False
    ) -> Listing[Event]:
        if wanted:
            rows = rows.until(wanted.is_too_old).where(wanted.admits)
        return await (self.visible(rows, lambda row: row.project) if across_projects else rows).page(paging)


def _name(issue: models.Issue) -> tuple[str | None, str | None]:
    kind = "merge_request" if issue.pull_request else "issue"
    return issue.repository.full_name if issue.repository else None, reference(kind, issue.number)


def _row(activity: models.Activity, repo: models.Repository | None = None) -> Event:
    action, kind = OPERATIONS.get(activity.op_type or "", (activity.op_type, None))
    content, ref = activity.content or "", activity.ref_name or ""
    row = Event(
        time=moment(activity.created),
        project=repo.full_name if repo else None,
        author=activity.act_user.login if activity.act_user else None,
        action=action,
        target_type="note" if action == "commented" else kind,
        target=ref.removeprefix("refs/heads/").removeprefix("refs/tags/") or None,
    )
    if kind in ("issue", "merge_request"):
        number, text = _number_and_text(content)
        row.target, row.title = reference(kind, number), headline(text)
    elif kind == "release":
        row.title = headline(content)
    elif kind == "branch":
        row.target_type = "tag" if ref.startswith("refs/tags/") else kind
        row.action = "created" if action == "pushed" and not content else action
        with suppress(msgspec.DecodeError):
            commits = msgspec.json.decode(content, type=Push).commits
            row.title = headline(commits[0].message.partition("\n")[0]) if commits else None
    return row


def _number_and_text(content: str) -> tuple[str, str]:
    """Split an activity's content, which Gitea and older Forgejo write as `12|text`, and newer Forgejo as a
    JSON array.
    """
    try:
        number, text, *_ = *msgspec.json.decode(content, type=list[str]), "", ""
    except msgspec.DecodeError:
        number, _bar, text = content.partition("|")
    return number if number.isdecimal() else "", text


def _notification(thread: models.NotificationThread) -> Event:
    subject = thread.subject or models.NotificationSubject()
    kind = SUBJECTS.get(subject.type or "", subject.type)
    return Event(
        id=thread.id,
        time=moment(thread.updated_at),
        project=thread.repository.full_name if thread.repository else None,
        target_type=kind,
        target=reference(kind, (subject.url or "").rpartition("/")[2]),
        state=subject.state,
        title=headline(subject.title),
    )
