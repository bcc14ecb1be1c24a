from collections.abc import Iterator

from anyforge.client.allowlist import NO_PROJECT
from anyforge.client.paging import Rows
from anyforge.concurrency import together
from anyforge.errors import Feature, NotFound
from anyforge.features.people.namespaces import existing_namespace, no_such_namespace
from anyforge.features.people.port.namespaces import Namespace
from anyforge.features.projects.merged_lists import ProjectSources, SortFields, allowed_places, if_allowed, merged_page
from anyforge.features.projects.port.projects import (
    NamespaceProject,
    ProjectDetail,
    ProjectFilter,
    ProjectRow,
    Projects,
)
from anyforge.forges.gitlab.adapter import GitLabAdapter
from anyforge.forges.gitlab.search_words import SHORTEST_WORD, has_only_short_words, with_short_words
from anyforge.results import Listing, Paging, Project
from anyforge.text.one_line_summaries import headline
from anyforge.text.times import day, moment
from anyforge_api.call import Call
from anyforge_api.gitlab import calls, models


class GitLabProjects(GitLabAdapter, Projects):
    async def addressable(self, project: Project) -> Project:
        return project

    async def get_project(self, project: Project) -> ProjectDetail:
        found = await self.send(calls.get_project(project))
        return ProjectDetail(
            id=found.id,
            path=found.path_with_namespace or project,
            visibility=found.visibility,
            archived=found.archived or None,
            updated=moment(found.last_activity_at),
            description=found.description,
            name=found.name if found.name != found.path else None,
            url=found.web_url,
            clone_url=found.http_url_to_repo,
            ssh_url=found.ssh_url_to_repo,
            default_branch=found.default_branch,
            empty=found.empty_repo or None,
            topics=found.topics or found.tag_list or [],
            stars=found.star_count,
            forks=found.forks_count,
            forked_from=self._if_visible(found.forked_from_project),
            open_issues=found.open_issues_count,
            turned_off=sorted(_turned_off(found)),
            import_status=None if found.import_status in ("none", "finished") else found.import_status,
        )

    def _if_visible(self, parent: models.BasicProjectDetails | None) -> str | None:
        path = parent.path_with_namespace if parent else None
        return path if self.sender.allowlist.allows(path) else None

    async def turned_off(self, project: Project) -> frozenset[Feature]:
        return _turned_off(await self.send(calls.get_project(project)))

    async def projects_in(self, namespace: str) -> list[NamespaceProject]:
        # A user's id is not that of their namespace.
        path = (await existing_namespace(self.ports.namespaces, namespace)).path if namespace.isdecimal() else namespace
        for call in (
            calls.list_group_projects(path, include_subgroups=True, with_shared=False, order_by="id", sort="asc"),
            calls.list_user_projects(path, order_by="id", sort="asc"),
        ):
            try:
                found = await self.visible(self.rows(call, NO_PROJECT).map(_in_namespace), lambda row: row.path).all()
            except NotFound:
                continue
            return sorted(found, key=lambda project: project.path.casefold())
        raise no_such_namespace(namespace)

    async def list_projects(self, wanted: ProjectFilter, paging: Paging) -> Listing[ProjectRow]:
        by_similarity = wanted.order_by == "similarity"
        is_short = has_only_short_words(wanted.search)
        if not by_similarity and (places := await allowed_places(self.sender, wanted)):
            listing = await self._in_places(places, wanted, paging)
        elif is_short and not by_similarity and " " not in (wanted.search or ""):
            # With its slash, a group's name of two letters is long enough to be searched for.
            start = f"/{wanted.search}/".casefold()
            in_group = self._on_the_site(wanted, start[1:]).where(
                lambda project: start in f"/{project.path_with_namespace}".casefold()
            )
            lists = [self._on_the_site(wanted, wanted.search), in_group]
            listing = await merged_page(self.sender, lists, [], wanted, _sort_fields, paging)
        else:
            listing = await with_short_words(self._on_the_site(wanted, wanted.search), wanted.search, _searched).page(
                paging
            )
        notes = [listing.note] if listing.note else []
        if by_similarity:
            notes.append("Ordered by similarity, GitLab lists only projects that you are a member of.")
        if is_short:
            notes.append(f"Without a word of {SHORTEST_WORD} characters, GitLab matches only a whole name.")
        listing.note = " ".join(notes) or None
        return listing.with_items([_row(project) for project in listing.items])

    def _on_the_site(self, wanted: ProjectFilter, search: str | None) -> Rows[models.ProjectWithAccess]:
        call = calls.list_projects(
            search=search,
            # It swaps the project's own name for its full path, which a short word would have to equal.
            search_namespaces=bool(search and not has_only_short_words(search)) or None,
            visibility=wanted.visibility,
            with_programming_language=wanted.language,
            topic=",".join(wanted.topics) or None,
            owned=wanted.owned or None,
            membership=wanted.membership or None,
            starred=wanted.starred or None,
            order_by=wanted.order_by,
            sort=wanted.sort,
        )
        return self._allowed(call)

    def _allowed(self, call: Call[list[models.ProjectWithAccess]]) -> Rows[models.ProjectWithAccess]:
        return self.visible(self.rows(call, NO_PROJECT), lambda project: project.path_with_namespace)

    async def _in_places(
        self, places: ProjectSources, wanted: ProjectFilter, paging: Paging
    ) -> Listing[models.ProjectWithAccess]:
        named: list[models.ProjectWithAccess | None] = []
        if wanted.language:
            # Only the site's list knows languages.
            paths = (*places.projects, *(f"{namespace}/" for namespace in places.namespaces))
            lists = [self._on_the_site(wanted, path) for path in paths]
        else:
            named, namespaces = await together(
                together(*(if_allowed(self.send(calls.get_project(path))) for path in places.projects)),
                together(*map(self.ports.namespaces.find_namespace, places.namespaces)),
            )
            lists = [rows for namespace in namespaces if namespace for rows in self._lists_of(namespace, wanted)]
        return await merged_page(
            self.sender,
            [rows.where(lambda project: _matches(project, wanted)) for rows in lists],
            [project for project in named if project and _matches(project, wanted)],
            wanted,
            _sort_fields,
            paging,
        )

    def _lists_of(self, namespace: Namespace, wanted: ProjectFilter) -> Iterator[Rows[models.ProjectWithAccess]]:
        path, search, order_by, sort = namespace.path, wanted.search, wanted.order_by, wanted.sort
        yield self._allowed(
            calls.list_user_projects(path, search=search, order_by=order_by, sort=sort)
            if namespace.kind == "user"
            else calls.list_group_projects(
                path, include_subgroups=True, with_shared=False, search=search, order_by=order_by, sort=sort
            )
        )
        # That search leaves out the names of groups.
        if search:
            yield self._on_the_site(wanted, f"{path}/ {search}")


def _sort_fields(project: models.ProjectWithAccess, wanted: ProjectFilter) -> SortFields:
    name = project.name if wanted.order_by == "name" else project.path
    changed = project.updated_at if wanted.order_by == "updated_at" else project.last_activity_at
    return SortFields(project.id or 0, name, changed)


def _matches(project: models.ProjectWithAccess, wanted: ProjectFilter) -> bool:
    topics = {topic.casefold() for topic in project.topics or project.tag_list or ()}
    return (
        all(word in _searched(project).casefold() for word in (wanted.search or "").casefold().split())
        and wanted.is_in_namespace(project.path_with_namespace)
        and wanted.visibility in (None, project.visibility)
        and {topic.casefold() for topic in wanted.topics} <= topics
    )


def _searched(project: models.ProjectWithAccess) -> str:
    return " ".join(filter(None, (project.path_with_namespace, project.name_with_namespace, project.description)))


def _row(project: models.ProjectWithAccess) -> ProjectRow:
    return ProjectRow(
        id=project.id,
        path=project.path_with_namespace or "",
        visibility=project.visibility,
        archived=project.archived or None,
        updated=day(project.last_activity_at),
        description=headline(project.description),
    )


def _turned_off(project: models.ProjectWithAccess) -> frozenset[Feature]:
    levels: dict[Feature, str | None] = {
        "code": project.repository_access_level,
        "issues": project.issues_access_level,
        "merge_requests": project.merge_requests_access_level,
        "releases": project.releases_access_level,
        # `wiki_enabled` is also false for a user who may not see the wiki, so it is only a fallback.
        "wiki": project.wiki_access_level or ("disabled" if project.wiki_enabled is False else None),
        "ci": project.builds_access_level,
        "packages": "disabled" if project.packages_enabled is False else project.package_registry_access_level,
    }
    return frozenset(feature for feature, level in levels.items() if level == "disabled")


def _in_namespace(project: models.ProjectWithAccess) -> NamespaceProject:
    return NamespaceProject(
        id=project.id or 0,
        path=Project(project.path_with_namespace or ""),
        default_branch=project.default_branch,
        empty=bool(project.empty_repo),
        archived=bool(project.archived),
        turned_off=_turned_off(project),
    )
