"""Define the base class of GitLab's adapters."""

from anyforge.forges.adapter import BaseAdapter
from anyforge.results import Project
from anyforge_api.gitlab import calls


class GitLabAdapter(BaseAdapter):
    async def path_of(self, project: Project) -> str:
        if not project.isdigit():
            return project
        return (await self.send(calls.get_project(project))).path_with_namespace or project
