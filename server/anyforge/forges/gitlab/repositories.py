import asyncio
from contextlib import suppress

from anyforge.errors import NotFound, ToolError, Unsupported
from anyforge.forges.gitlab.base import GitLabAdapter
from anyforge.forges.http.policy import NO_PROJECT, Scope
from anyforge.forges.places import existing_namespace
from anyforge.ports.common import Project
from anyforge.ports.repositories import Created, NewRepository, Place, Repositories
from anyforge_api.gitlab import calls, models

FORK_WAIT_SECONDS = 10
FIRST_PAUSE_SECONDS = 0.2
LONGEST_PAUSE_SECONDS = 2
COPYING = ("scheduled", "started")


class Adapter(GitLabAdapter, Repositories):
    async def create(self, place: Place, new: NewRepository) -> Created:
        if new.default_branch and not new.initialize_with_readme:
            raise Unsupported(
                "On GitLab default_branch needs initialize_with_readme: true. "
                "Without it, the first branch that is pushed becomes the default."
            )
        namespace_id, namespace = await self._namespace(place)
        body = models.CreateProjectBody(
            name=place.name,
            path=place.path,
            namespace_id=namespace_id,
            description=new.description,
            visibility=new.visibility,
            initialize_with_readme=new.initialize_with_readme or None,
            default_branch=new.default_branch,
        )
        scope = f"{namespace}/{place.path}" if self.sender.allowlist else NO_PROJECT
        return _created(await self.send(calls.create_project(body), scope))

    async def fork(self, project: Project, place: Place) -> Created:
        namespace_id, namespace = await self._namespace(place)
        path, scope = place.path, None
        if self.sender.allowlist:
            path = path or (await self.path_of(project)).rpartition("/")[2]
            scope = f"{namespace}/{path}"
        # Names are unique in a namespace too, so the source's would defeat a new path.
        body = models.ForkProjectBody(namespace_id=namespace_id, name=place.name or place.path, path=path)
        fork = await self._copied(await self._start_fork(project, body, scope))
        created = _created(fork)
        created.import_status = fork.import_status
        if fork.import_status in COPYING:
            created.note = "The fork exists, and GitLab is still copying into it. browse_projects get shows the state."
        elif fork.import_status == "failed":
            created.note = f"The project exists, but the copy failed: {fork.import_error or 'no reason given'}"
        return created

    async def _start_fork(self, project: Project, body: models.ForkProjectBody, scope: Scope) -> models.Project:
        try:
            return await self.send(calls.fork_project(project, body), scope)
        except NotFound as error:
            # Only the 404 for a missing right names nothing.
            if "404 not found" not in error.detail.casefold():
                raise
            raise ToolError(f"GitLab does not let this user fork {project}: forks are off, or need a role.") from None

    async def _namespace(self, place: Place) -> tuple[int | None, str | None]:
        """Its id, and its path if the allowlist needs that."""
        key, needs_path = place.namespace, bool(self.sender.allowlist)
        if key is None:
            return None, (await self.send(calls.get_current_user(), NO_PROJECT)).username if needs_path else None
        if key.isdecimal() and not needs_path:
            return int(key), None
        namespace = await existing_namespace(self, key)
        return namespace.id, namespace.path

    async def _copied(
        self, fork: models.Project | models.ProjectWithAccess
    ) -> models.Project | models.ProjectWithAccess:
        """The fork's latest state. It exists already, so nothing that goes wrong here fails the call."""
        pause = FIRST_PAUSE_SECONDS
        with suppress(TimeoutError, ToolError):
            async with asyncio.timeout(min(FORK_WAIT_SECONDS, self.sender.seconds_left / 2)):
                while fork.import_status in COPYING:
                    await asyncio.sleep(pause)
                    fork = await self.send(calls.get_project(str(fork.id)))
                    pause = min(pause * 2, LONGEST_PAUSE_SECONDS)
        return fork


def _created(project: models.Project | models.ProjectWithAccess) -> Created:
    return Created(
        id=project.id,
        path=project.path_with_namespace,
        visibility=project.visibility,
        default_branch=project.default_branch,
        url=project.web_url,
    )
