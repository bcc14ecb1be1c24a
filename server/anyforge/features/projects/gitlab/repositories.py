from anyforge.client.allowlist import NO_PROJECT, Scope
from anyforge.errors import ForgeError, NotFound, ToolError
from anyforge.features.people.namespaces import anothers_namespace, existing_namespace
from anyforge.features.projects.port.repositories import About, Created, Destination, NewRepository, Repositories
from anyforge.forges.gitlab.adapter import GitLabAdapter
from anyforge.results import Project
from anyforge_api.gitlab import calls, models

TOPIC_REFUSED = (
    "GitLab would not store one of these topics, so nothing was changed. A topic is in ASCII, is given once, and "
    "differs from every other on the server by more than spaces and signs: where C exists, write cpp for C++."
)

NOT_MODIFIED = 304


class GitLabRepositories(GitLabAdapter, Repositories):
    async def create(self, place: Destination, new: NewRepository) -> Created:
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

    async def fork(self, project: Project, place: Destination) -> Created:
        namespace_id, namespace = await self._namespace(place)
        path, scope = place.path, None
        if self.sender.allowlist:
            path = path or (await self.path_of(project)).rpartition("/")[2]
            scope = f"{namespace}/{path}"
        # Names are unique in a namespace too, so the source's would defeat a new path.
        body = models.ForkProjectBody(namespace_id=namespace_id, name=place.name or place.path, path=path)
        return _fork(await self._start_fork(project, body, scope))

    async def update(self, project: Project, change: About) -> None:
        body = models.UpdateProjectBody(description=change.description, topics=change.topics)
        with self.sender.journal.step() as step:
            updated = await self.send(calls.update_project(project, body))
        # If it cannot store a topic, GitLab rolls the whole update back, and answers 200 with null.
        if change.topics and not updated.id and not await self._has_topics(project, change.topics):
            step.settle("undone")
            raise ToolError(TOPIC_REFUSED)

    async def _has_topics(self, project: Project, topics: list[str]) -> bool:
        stored = (await self.ports.projects.get_project(project)).topics
        return {topic.casefold() for topic in topics} == {topic.casefold() for topic in stored}

    async def rename(self, project: Project, path: str, name: str) -> None:
        await self.send(calls.update_project(project, models.UpdateProjectBody(name=name, path=path)))

    async def set_default_branch(self, project: Project, branch: str) -> None:
        await self.send(calls.update_project(project, models.UpdateProjectBody(default_branch=branch)))

    async def set_archived(self, project: Project, *, archived: bool) -> None:
        await self.send((calls.archive_project if archived else calls.unarchive_project)(project))

    async def set_star(self, project: Project, *, starred: bool) -> None:
        try:
            await self.send((calls.star_project if starred else calls.unstar_project)(project))
        except ForgeError as error:
            if error.status != NOT_MODIFIED:
                raise

    async def fork_now(self, fork: Created) -> Created:
        return _fork(await self.send(calls.get_project(str(fork.id))))

    async def _start_fork(self, project: Project, body: models.ForkProjectBody, scope: Scope) -> models.Project:
        try:
            return await self.send(calls.fork_project(project, body), scope)
        except NotFound as error:
            # Only the 404 for a missing right names nothing.
            if "404 not found" not in error.detail.casefold():
                raise
            raise ToolError(f"GitLab does not let this user fork {project}: forks are off, or need a role.") from None

    async def _namespace(self, place: Destination) -> tuple[int | None, str | None]:
        """Return the id of the namespace that a new project goes into, and its path if the allowlist needs that."""
        key, needs_path = place.namespace, bool(self.sender.allowlist)
        if key is None:
            return None, (await self.send(calls.get_current_user(), NO_PROJECT)).username if needs_path else None
        if key.isdecimal() and not needs_path:
            return int(key), None
        namespace = await existing_namespace(self.ports.namespaces, key)
        if namespace.id is None:
            raise anothers_namespace(namespace)
        return namespace.id, namespace.path


def _fork(project: models.Project | models.ProjectWithAccess) -> Created:
    fork = _created(project)
    fork.import_status = project.import_status
    if fork.is_copying:
        fork.note = "The fork exists, and GitLab is still copying into it. browse_projects get shows the state."
    elif fork.import_status == "failed":
        fork.note = f"The project exists, but the copy failed: {project.import_error or 'no reason given'}"
    return fork


def _created(project: models.Project | models.ProjectWithAccess) -> Created:
    return Created(
        id=project.id,
        path=project.path_with_namespace,
        visibility=project.visibility,
        default_branch=project.default_branch,
        url=project.web_url,
    )
