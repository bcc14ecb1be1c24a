from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TypeVar

from anyforge.client.paging import Batch, Rows
from anyforge.concurrency import together
from anyforge.errors import Forbidden, NotFound
from anyforge.features.projects.features import unless_off
from anyforge.features.refs.port.refs import OpenRequest, RefRow, Refs
from anyforge.forges.gitlab.adapter import GitLabAdapter
from anyforge.results import Listing, Paging, Project
from anyforge.structs import replace
from anyforge_api.call import Call
from anyforge_api.gitlab import calls, models

R = TypeVar("R")

# For more, reading every open merge request takes fewer requests.
BRANCHES_ASKED_ABOUT = 30


class GitLabRefs(GitLabAdapter, Refs):
    async def open_requests(
        self, project: Project, sources: Sequence[str], target: str | None = None
    ) -> list[OpenRequest]:
        names = sources if len(sources) <= BRANCHES_ASKED_ABOUT else [None]
        lists = [calls.list_merge_requests(project, state="opened", source_branch=name) for name in names]
        lists += [calls.list_merge_requests(project, state="opened", target_branch=target)] if target else []
        reads = together(*(self.rows(call).map(_request).all() for call in lists))
        found = await unless_off(self.ports.projects, project, "merge_requests", reads) or []
        requests = dict.fromkeys(request for requests in found for request in requests)
        return [request for request in requests if request.source_branch in sources or request.target_branch == target]

    async def _in_repository(self, call: Call[R]) -> R | None:
        with suppress(NotFound), _closed_repository_refused():
            return await self.send(call)
        return None

    async def is_protected(self, project: Project, branch: str) -> bool:
        found = await self._in_repository(calls.get_branch(project, branch))
        return bool(found and found.protected)

    async def commit_of(self, project: Project, ref: str) -> str | None:
        found = await self._in_repository(calls.get_commit(project, ref, stats=False))
        return found.id if found else None

    async def branch_head(self, project: Project, branch: str) -> str | None:
        found = await self._in_repository(calls.get_branch(project, branch))
        return found.commit.id if found and found.commit else None

    async def tag_commit(self, project: Project, tag: str) -> str | None:
        found = await self.find(calls.get_tag(project, tag))
        return found.commit.id if found and found.commit else None

    async def list_branches(self, project: Project, search: str | None, paging: Paging) -> Listing[RefRow]:
        rows = self.rows(calls.list_branches(project, search=search)).map(_branch)
        with _closed_repository_refused():
            return await (searched(rows) if search else rows).page(paging)

    async def list_tags(self, project: Project, search: str | None, paging: Paging) -> Listing[RefRow]:
        rows = self.rows(calls.list_tags(project, search=search)).map(_tag)
        return await (searched(rows) if search else rows).page(paging)

    async def create_branch(self, project: Project, branch: str, sha: str) -> None:
        await self.send(calls.create_branch(project, models.CreateBranchBody(branch=branch, ref=sha)))

    async def delete_branch(self, project: Project, branch: str) -> None:
        await self.send(calls.delete_branch(project, branch))

    async def create_tag(self, project: Project, tag: str, sha: str, message: str | None) -> None:
        await self.send(calls.create_tag(project, models.CreateTagBody(tag_name=tag, ref=sha, message=message)))

    async def delete_tag(self, project: Project, tag: str) -> None:
        await self.send(calls.delete_tag(project, tag))


@contextmanager
def _closed_repository_refused() -> Iterator[None]:
    """Turn the 404 that GitLab's branch and commit routes give for members-only code into the 403 that others give."""
    try:
        yield
    except NotFound as error:
        if "Repository Not Found" in error.detail:
            raise Forbidden("The project's code is for its members only.", error.detail) from None
        raise


def searched(refs: Rows[R]) -> Rows[R]:
    """Page a search for refs, whose first page can hold every match under headers that count all of the
    project's refs.
    """

    async def fetch(page: int, size: int) -> Batch:
        rows = (await refs.fetch(page, size)).rows
        return Batch(rows, None, announces_more=len(rows) == size)

    return replace(refs, fetch=fetch, filtered=True)


def _request(found: models.MergeRequestBasic) -> OpenRequest:
    return OpenRequest(
        number=found.iid or 0,
        author=found.author.username if found.author else None,
        source_branch=found.source_branch or "",
        target_branch=found.target_branch or "",
        source_project_id=found.source_project_id,
        is_from_a_fork=found.source_project_id != found.target_project_id,
    )


def _branch(branch: models.Branch) -> RefRow:
    commit = branch.commit or models.Commit()
    row = RefRow.of(branch.name, commit.id, commit.committed_date, protected=branch.protected)
    row.default = branch.default or None
    return row


def _tag(tag: models.Tag) -> RefRow:
    commit = tag.commit or models.Commit()
    return RefRow.of(tag.name, commit.id, commit.committed_date)
