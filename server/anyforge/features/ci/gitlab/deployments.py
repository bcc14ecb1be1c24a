"""Read GitLab's environments and their deployments."""

from anyforge.features.ci.deployments import Deployment, Deployments, Environment
from anyforge.forges.gitlab.adapter import GitLabAdapter
from anyforge.results import Project
from anyforge_api.gitlab import calls


class GitLabDeployments(GitLabAdapter, Deployments):
    async def environments(self, project: Project) -> list[Environment]:
        found = await self.rows(calls.list_environments(project, states="available")).all()
        return [Environment(id=e.id or 0, name=e.name or "", tier=e.tier, url=e.external_url) for e in found]

    async def last_good_deployment(self, project: Project, environment: Environment) -> Deployment | None:
        # Only the route of one environment has this field. It is the successful deployment that finished last.
        last = (await self.send(calls.get_environment(project, environment.id))).last_deployment
        if not last or not last.sha:
            return None
        job = last.deployable
        return Deployment(
            ref=last.ref,
            sha=last.sha,
            finished=(job.finished_at if job else None) or last.updated_at,
            by=last.user.username if last.user else None,
            job_id=job.id if job else None,
        )

    async def contains(self, project: Project, deployment: Deployment, sha: str) -> bool:
        if sha == deployment.sha:
            return True
        # Unrelated histories give a 404, and a commit that is gone a 400.
        base = await self.find(calls.get_merge_base(project, refs=[sha, deployment.sha]))
        return bool(base and base.id == sha)
