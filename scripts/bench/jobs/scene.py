"""Describe the jobs' projects on either forge, and check what a job left there."""

import base64
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from bench import content, seed
from bench.forges import Harnessed
from bench.jobs import story
from features.merge_requests.helpers import report_ci, until_checked
from features.tickets.helpers import Tracker


@dataclass(frozen=True)
class Shared:
    """Hold what the jobs only read."""

    quiet: str
    services: dict[str, str]
    busy: str
    force_pushed: str
    failing: str


@dataclass(frozen=True)
class Scene:
    forge: Harnessed
    shared: Shared
    # One server's own, like `chores`.
    project: str
    reviewed: Any
    chores: str
    behind: Any

    async def get(self, project: str, gitlab: str, gitea: str) -> Any:
        return await self.forge.api("GET", self.forge.route(project) + (gitlab if self.forge.is_gitlab else gitea))

    async def head_of(self, project: str, branch: str) -> str:
        return str((await self.get(project, f"/repository/branches/{branch}", f"/branches/{branch}"))["commit"]["id"])

    async def pass_ci(self) -> None:
        head = await self.head_of(self.chores, story.BEHIND_BRANCH)
        await report_ci(self.forge, self.behind, "success", sha=head)
        until_checked(self.forge, self.behind, head=head)

    async def is_triaged(self, milestone: str | None = content.MILESTONE) -> bool:
        tracker = Tracker(self.forge, None, self.project)
        issue = await tracker.stored(seed.DISCUSSED)
        found = issue.labels, issue.assignees, issue.milestone, await tracker.comments(seed.DISCUSSED)
        return found == (["bug", story.TRIAGE_LABEL], ["bob"], milestone, [*seed.REMARKS, story.TRIAGE_REMARK])

    async def is_proposed(self) -> bool:
        at = f"?ref={story.BRANCH}"
        texts = [
            await self.get(self.project, f"/repository/files/{quote(path, safe='')}/raw{at}", f"/raw/{path}{at}")
            for path in content.MODULES
        ]
        titles = [row["title"] for row in await self.get(self.project, "/merge_requests", "/pulls")]
        return texts == [story.edited(path).encode() for path in content.MODULES] and story.TITLE in titles

    async def is_reviewed(self) -> bool:
        if self.forge.is_gitlab:
            threads = await self.forge.api("GET", f"{self.reviewed.route}/discussions")
            notes = [note for thread in threads for note in thread["notes"] if note.get("position")]
            made = {(note["position"]["new_path"], note["position"]["new_line"], note["body"]) for note in notes}
        else:
            (review,) = await self.forge.api("GET", f"{self.reviewed.route}/reviews")
            notes = await self.forge.api("GET", f"{self.reviewed.route}/reviews/{review['id']}/comments")
            made = {(note["path"], note["position"], note["body"]) for note in notes}
        return made == {(path, story.INLINE_LINE, body) for path, body in story.INLINE.items()}

    async def is_fixed(self) -> bool:
        page = await self.get(self.project, f"/wikis/{seed.LONG_PAGE}", f"/wiki/page/{seed.LONG_PAGE}")
        text = page["content"] if self.forge.is_gitlab else base64.b64decode(page["content_base64"]).decode()
        return bool(text.strip() == story.FIXED_PAGE.strip())

    async def is_released(self) -> bool:
        tag = (await self.get(self.project, f"/repository/tags/{story.TAG}", f"/tags/{story.TAG}"))["commit"]
        release = await self.get(self.project, f"/releases/{story.TAG}", f"/releases/tags/{story.TAG}")
        found = tag.get("id") or tag["sha"], (release.get("description") or release["body"]).strip()
        return found == (await self.head_of(self.project, "main"), story.NOTES.strip())

    async def has_landed(self) -> bool:
        request = await Tracker(self.forge, None, self.chores).stored(self.behind.number, "merge_requests")
        branches = await self.get(self.chores, "/repository/branches", "/branches")
        return bool(request.state == "merged" and [branch["name"] for branch in branches] == ["main"])

    async def is_swept(self) -> bool:
        tracker = Tracker(self.forge, None, self.chores)
        issues = [await tracker.stored(number) for number in range(1, story.SWEPT + story.UNSWEPT + 1)]
        swept = ([story.SWEPT_LABEL, story.TRIAGE_LABEL], ["bob"])
        return [(i.labels, i.assignees) for i in issues] == [swept] * story.SWEPT + [([], [])] * story.UNSWEPT
