from anyforge.client.allowlist import NO_PROJECT, Scope
from anyforge.errors import ForgeError
from anyforge.features.people.namespaces import anothers_namespace, existing_namespace
from anyforge.features.projects.forgejo.projects import visibility_of
from anyforge.features.projects.port.repositories import About, Created, Destination, NewRepository, Repositories
from anyforge.forges.adapter import BaseAdapter
from anyforge.results import Project
from anyforge_api.forgejo import calls, models


class ForgejoRepositories(BaseAdapter, Repositories):
    async def create(self, place: Destination, new: NewRepository) -> Created:
        organisation = await self._organisation(place)
        if new.template:
            return await self._generate(new.template, organisation, place, new)
        body = models.CreateRepoOption(
            name=place.path or "",
            description=new.description,
            private=new.visibility == "private",
            auto_init=new.initialize_with_readme or None,
            default_branch=new.default_branch,
        )
        call = calls.create_org_repo(organisation, body) if organisation else calls.create_user_repo(body)
        return _created(await self.send(call, await self._scope(organisation, place.path)), place)

    async def _generate(
        self, template: Project, organisation: str | None, place: Destination, new: NewRepository
    ) -> Created:
        owner = organisation or (await self.send(calls.get_current_user(), NO_PROJECT)).login or ""
        # Webhooks and git hooks stay behind, since they hold secrets and run code.
        body = models.GenerateRepoOption(
            owner=owner,
            name=place.path or "",
            description=new.description,
            private=new.visibility == "private",
            default_branch=new.default_branch,
            git_content=True,
            labels=True,
            topics=True,
        )
        template_owner, _, template_name = template.partition("/")
        call = calls.generate_repo(template_owner, template_name, body)
        return _created(await self.send(call, f"{owner}/{place.path}"), place)

    async def fork(self, project: Project, place: Destination) -> Created:
        organisation = await self._organisation(place)
        # Left to the forge, the fork of a renamed project would get a name that the allowlist has not seen.
        path = place.path or (project.partition("/")[2] if self.sender.allowlist else None)
        call = calls.create_fork(project, models.CreateForkOption(name=path, organization=organisation))
        try:
            created = _created(await self.send(call, await self._scope(organisation, path)), place)
        except ForgeError as error:
            # The forge's own words name the other fork.
            if self.sender.allowlist and "already forked" in error.detail:
                raise error.reworded(
                    f"That namespace already has a fork of {project}, and may have only one."
                ) from None
            raise
        created.import_status = "finished"
        return created

    async def update(self, project: Project, change: About) -> None:
        # The topics go first, since the forge refuses more of those.
        if change.topics is not None:
            await self.send(calls.set_topics(project, models.RepoTopicOptions(topics=change.topics)), step="topics set")
        if change.description is not None or change.website is not None:
            body = models.EditRepoOption(description=change.description, website=change.website)
            await self.send(calls.edit_repo(project, body))

    async def rename(self, project: Project, path: str, name: str) -> None:
        await self.send(calls.edit_repo(project, models.EditRepoOption(name=path)))

    async def set_default_branch(self, project: Project, branch: str) -> None:
        # Never in one request with a new name: Forgejo would look for the branch in the folder that it has just moved.
        call = calls.edit_repo(project, models.EditRepoOption(default_branch=branch))
        with self.sender.journal.step() as step:
            try:
                await self.send(call)
            except ForgeError as error:
                # Gitea saves the change, and then answers 500 if it is still due to look for the project's licence.
                if error.status != 500 or (await self.send(calls.get_repo(project))).default_branch != branch:
                    raise
                step.settle("done")

    async def set_archived(self, project: Project, *, archived: bool) -> None:
        await self.send(calls.edit_repo(project, models.EditRepoOption(archived=archived)))

    async def set_star(self, project: Project, *, starred: bool) -> None:
        await self.send((calls.star_repo if starred else calls.unstar_repo)(project), project)

    async def _organisation(self, place: Destination) -> str | None:
        """Return the organisation that a new repository goes into, or None for the user's own namespace."""
        if not place.namespace:
            return None
        namespace = await existing_namespace(self.ports.namespaces, place.namespace)
        if namespace.kind == "group":
            return namespace.path
        if namespace.id != (await self.send(calls.get_current_user(), NO_PROJECT)).id:
            raise anothers_namespace(namespace)
        return None

    async def _scope(self, organisation: str | None, path: str | None) -> Scope:
        if not self.sender.allowlist:
            return NO_PROJECT
        return f"{organisation or (await self.send(calls.get_current_user(), NO_PROJECT)).login}/{path}"


def _created(repo: models.Repository, place: Destination) -> Created:
    name_dropped = place.name and place.name != place.path
    return Created(
        id=repo.id,
        path=repo.full_name,
        visibility=visibility_of(repo) if repo.id else None,
        default_branch=repo.default_branch,
        url=repo.html_url,
        note="On this forge a repository's path is its only name." if name_dropped else None,
    )
