from collections.abc import Awaitable, Sequence

from anyforge.client.paging import Rows
from anyforge.client.routes import Segments
from anyforge.concurrency import together
from anyforge.errors import ForgeError
from anyforge.features.projects.features import unless_off
from anyforge.features.refs.port.refs import OpenRequest, RefRow, Refs
from anyforge.forges.adapter import BaseAdapter
from anyforge.results import Listing, Paging, Project
from anyforge.text.shas import split_steps
from anyforge_api.forgejo import calls, models


class ForgejoRefs(BaseAdapter, Refs):
    async def commit_of(self, project: Project, ref: str) -> str | None:
        try:
            # The route for one commit refuses steps such as ~1, and takes these endings for a request of a diff.
            if ref.endswith((".diff", ".patch")) or split_steps(ref)[1]:
                call = calls.list_commits(
                    project, sha=ref, stat=False, verification=False, files=False, page=1, limit=1
                )
                return next((commit.sha for commit in await self.send(call)), None)
            return (await self.send(calls.get_commit(project, ref, stat=False, verification=False, files=False))).sha
        except ForgeError as error:
            # 409 is for an empty repository, and 422 for a name that no ref could have.
            if error.status in (404, 409, 422):
                return None
            raise

    async def open_requests(
        self, project: Project, sources: Sequence[str], target: str | None = None
    ) -> list[OpenRequest]:
        read = self.rows(calls.list_pulls(project, state="open")).map(_request).all()
        found = await unless_off(self.ports.projects, project, "merge_requests", read) or []
        return [request for request in found if request.source_branch in sources or request.target_branch == target]

    async def is_protected(self, project: Project, branch: str) -> bool:
        found = await self.find(calls.get_branch(project, Segments(branch)))
        return bool(found and found.protected)

    async def branch_head(self, project: Project, branch: str) -> str | None:
        found = await self.find(calls.get_branch(project, Segments(branch)))
        return found.commit.id if found and found.commit else None

    async def tag_commit(self, project: Project, tag: str) -> str | None:
        found = await self.find(calls.get_tag(project, Segments(tag)))
        return found.commit.sha if found and found.commit else None

    async def list_branches(self, project: Project, search: str | None, paging: Paging) -> Listing[RefRow]:
        rows = self.rows(calls.list_branches(project)).map(_branch)
        listing, repo = await together(_named(rows, search, paging), self.send(calls.get_repo(project)))
        for row in listing.items:
            row.default = row.name == repo.default_branch or None
        return listing

    async def list_tags(self, project: Project, search: str | None, paging: Paging) -> Listing[RefRow]:
        return await _named(self.rows(calls.list_tags(project)).map(_tag), search, paging)

    async def create_branch(self, project: Project, branch: str, sha: str) -> None:
        body = models.CreateBranchRepoOption(new_branch_name=branch, old_ref_name=sha)
        await self.send(calls.create_branch(project, body))

    async def delete_branch(self, project: Project, branch: str) -> None:
        await self.send(calls.delete_branch(project, Segments(branch)))

    async def create_tag(self, project: Project, tag: str, sha: str, message: str | None) -> None:
        body = models.CreateTagOption(tag_name=tag, target=sha, message=message)
        await self.send(calls.create_tag(project, body))

    async def delete_tag(self, project: Project, tag: str) -> None:
        await self.send(calls.delete_tag(project, Segments(tag)))


def _named(rows: Rows[RefRow], search: str | None, paging: Paging) -> Awaitable[Listing[RefRow]]:
    return (rows.where(lambda row: search.casefold() in row.name.casefold()) if search else rows).page(paging)


def _request(pull: models.PullRequest) -> OpenRequest:
    head, base = pull.head or models.PRBranchInfo(), pull.base or models.PRBranchInfo()
    return OpenRequest(
        number=pull.number or 0,
        author=pull.user.login if pull.user else None,
        source_branch=head.ref or "",
        target_branch=base.ref or "",
        source_project_id=head.repo_id,
        is_from_a_fork=head.repo_id != base.repo_id,
    )


def _branch(branch: models.Branch) -> RefRow:
    commit = branch.commit or models.PayloadCommit()
    return RefRow.of(branch.name, commit.id, commit.timestamp, protected=branch.protected)


def _tag(tag: models.Tag) -> RefRow:
    commit = tag.commit or models.CommitMeta()
    return RefRow.of(tag.name, commit.sha, commit.created)
