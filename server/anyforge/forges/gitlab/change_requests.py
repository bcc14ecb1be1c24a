"""Requesting changes, which GitLab offers only through GraphQL."""

from typing import Any

from anyforge.concurrency import together
from anyforge.errors import ToolError, Unsupported
from anyforge.forges.gitlab.base import GitLabAdapter
from anyforge.forges.http.policy import NO_PROJECT
from anyforge.forges.http.routes import SiteCall
from anyforge.ports.common import Project
from anyforge_api.gitlab import calls, models

FIELD = "mergeRequestRequestChanges"
# A skipped field is validated but not run, which shows whether this GitLab has it.
MUTATION = f"""mutation($path: ID!, $iid: String!, $skip: Boolean!) {{
  {FIELD}(input: {{projectPath: $path, iid: $iid}}) @skip(if: $skip) {{ errors }}
}}"""
# The permission that the mutation asks for, which a reviewer may lack.
PERMISSION = """query($path: ID!, $iid: String!) {
  project(fullPath: $path) { mergeRequest(iid: $iid) { userPermissions { updateMergeRequest } } }
}"""


class ChangeRequests(GitLabAdapter):
    async def require_change_requests(self, project: Project, number: int) -> None:
        refusal, may = await together(self._mutation(project, number, skip=True), self._may_update(project, number))
        if f"'{FIELD}' doesn't exist" in refusal:
            raise Unsupported(
                f"This GitLab cannot request changes through its API: it lacks the GraphQL mutation {FIELD}. "
                "Nothing was posted. The verdict comment posts the same comments without blocking the merge."
            )
        if refusal:
            raise ToolError(f"GitLab would refuse to request changes: {refusal}. Nothing was posted.")
        if may is False:
            raise ToolError(
                "GitLab does not let this user request changes, since they may not edit this merge request. "
                "Nothing was posted. The verdict comment posts the same comments."
            )

    async def _may_update(self, project: Project, number: int) -> bool | None:
        """None when GitLab does not say."""
        match await self._graphql(project, number, PERMISSION, only_reads=True):
            case {"data": {"project": {"mergeRequest": {"userPermissions": {"updateMergeRequest": bool(may)}}}}}:
                return may
        return None

    async def join_reviewers(self, project: Project, number: int) -> bool:
        """Only a reviewer may request changes. True if the user had to be added."""
        user, request = await together(
            self.send(calls.get_current_user(), NO_PROJECT), self.send(calls.get_merge_request(project, number))
        )
        reviewers = [reviewer.id for reviewer in request.reviewers or () if reviewer.id]
        if not user.id or user.id in reviewers:
            return False
        # A tier with one reviewer keeps the first, so nobody is displaced.
        change = models.UpdateMergeRequestBody(reviewer_ids=[*reviewers, user.id])
        changed = await self.send(calls.update_merge_request(project, str(number), change))
        if user.id not in [reviewer.id for reviewer in changed.reviewers or ()]:
            raise ToolError(
                "Only a reviewer can request changes, and GitLab did not add this user as one; its free tier takes "
                "one reviewer. No comment was posted. Set reviewers with update, or use the verdict comment."
            )
        return True

    async def request_changes(self, project: Project, number: int) -> None:
        if refusal := await self._mutation(project, number, skip=False):
            raise ToolError(f"GitLab refused to request changes: {refusal}.")

    async def _mutation(self, project: Project, number: int, *, skip: bool) -> str:
        """GraphQL answers 200 to a failure, so this gives its errors, if any."""
        reply = await self._graphql(project, number, MUTATION, only_reads=skip, skip=skip)
        outcome = (reply.get("data") or {}).get(FIELD) or {}
        errors = [error.get("message") for error in reply.get("errors") or ()] + (outcome.get("errors") or [])
        return "; ".join(map(str, errors))[:300]

    async def _graphql(
        self, project: Project, number: int, query: str, *, only_reads: bool, **more: object
    ) -> dict[str, Any]:
        body = {"query": query, "variables": {"path": await self.path_of(project), "iid": str(number), **more}}
        call: SiteCall[dict[str, Any]] = SiteCall(
            "POST", "/api/graphql", dict[str, Any], {}, {}, body, only_reads=only_reads
        )
        return await self.send(call, project)
