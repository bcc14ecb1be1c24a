import re

from anyforge.client.allowlist import NO_PROJECT
from anyforge.client.paging import Rows
from anyforge.concurrency import together
from anyforge.errors import Denied, Feature, ForgeError
from anyforge.features.people.namespaces import existing_namespace
from anyforge.features.projects.merged_lists import ProjectSources, SortFields, allowed_places, if_allowed, merged_page
from anyforge.features.projects.port.projects import (
    NamespaceProject,
    ProjectDetail,
    ProjectFilter,
    ProjectRow,
    Projects,
)
from anyforge.forges.adapter import BaseAdapter
from anyforge.results import Listing, Paging, Project
from anyforge.structs import replace
from anyforge.text.one_line_summaries import headline
from anyforge.text.times import day, moment
from anyforge_api.call import Call
from anyforge_api.forgejo import calls, models

NAME = re.compile(r"[\w.-]+", re.ASCII)


class ForgejoProjects(BaseAdapter, Projects):
    async def addressable(self, project: Project) -> Project:
        if not project.isdigit():
            return project
        return Project((await self.send(calls.get_repo_by_id(int(project)))).full_name or project)

    async def get_project(self, project: Project) -> ProjectDetail:
        repo = await self.send(calls.get_repo(project))
        parent = repo.parent.full_name if repo.parent else None
        return ProjectDetail(
            id=repo.id,
            path=repo.full_name or project,
            visibility=visibility_of(repo),
            archived=repo.archived or None,
            updated=moment(repo.updated_at),
            description=repo.description,
            template=repo.template or None,
            url=repo.html_url,
            website=repo.website,
            clone_url=repo.clone_url,
            ssh_url=repo.ssh_url,
            default_branch=repo.default_branch,
            empty=repo.empty or None,
            topics=repo.topics or [],
            stars=repo.stars_count,
            forks=repo.forks_count,
            forked_from=parent if self.sender.allowlist.allows(parent) else None,
            open_issues=repo.open_issues_count,
            turned_off=sorted(_turned_off(repo)),
        )

    async def turned_off(self, project: Project) -> frozenset[Feature]:
        return _turned_off(await self.send(calls.get_repo(project)))

    async def projects_in(self, namespace: str) -> list[NamespaceProject]:
        # One request is enough for most. It matches a part of the owner's name, so a longer list is asked for by id.
        alike = await self._found(calls.search_repos(q=f"{namespace}/")).fetch(1, self.sender.dialect.largest_page)
        repos = [
            repo for repo in alike.rows if (repo.full_name or "").casefold().startswith(f"{namespace.casefold()}/")
        ]
        if not repos or namespace.isdecimal() or len(alike.rows) != alike.total:
            owner = await existing_namespace(self.ports.namespaces, namespace)
            repos = await self._found(calls.search_repos(uid=owner.id, exclusive=True, sort="id", order="asc")).all()
        allowed = (_in_namespace(repo) for repo in repos if self.sender.allowlist.allows(repo.full_name))
        return sorted(allowed, key=lambda project: project.path.casefold())

    def _found(self, search: Call[models.SearchResults]) -> Rows[models.Repository]:
        return self.rows_in(search, lambda found: found.data, NO_PROJECT)

    async def list_projects(self, wanted: ProjectFilter, paging: Paging) -> Listing[ProjectRow]:
        if places := await allowed_places(self.sender, wanted):
            listing = await self._in_places(places, wanted, paging)
        else:
            listing = await self._on_the_site(wanted, paging)
        return listing.with_items([_row(repo) for repo in listing.items])

    async def list_own_projects(self, wanted: ProjectFilter, paging: Paging) -> Listing[ProjectRow]:
        try:
            return await super().list_own_projects(wanted, paging)
        except Denied:
            # Without the scope read:user, the token cannot say whose it is.
            pass
        return await self.list_projects(wanted, paging)

    async def _on_the_site(self, wanted: ProjectFilter, paging: Paging) -> Listing[models.Repository]:
        user = await self.send(calls.get_current_user(), NO_PROJECT) if wanted.is_by_relation else None
        user_id = user.id if user else None
        word = _longest_word(wanted)
        lists = [self._search(wanted, word, user_id)]
        # The forge looks at the owner's name only before a slash.
        if word and NAME.fullmatch(word):
            lists.append(self._search(wanted, f"{word}/", user_id))
        # The forge's own alphabetical order is by owner first.
        if not wanted.is_by_name and len(lists) == 1:
            return await lists[0].page(paging)
        return await merged_page(self.sender, lists, [], wanted, _sort_fields, paging)

    async def _in_places(
        self, places: ProjectSources, wanted: ProjectFilter, paging: Paging
    ) -> Listing[models.Repository]:
        repos, lists = await together(
            together(*(if_allowed(self.send(calls.get_repo(path))) for path in places.projects)),
            together(*(self._of_owner(name, wanted) for name in places.namespaces)),
        )
        named = [repo for repo in repos if repo and _matches(repo, wanted)]
        return await merged_page(self.sender, [rows for rows in lists if rows], named, wanted, _sort_fields, paging)

    async def _of_owner(self, name: str, wanted: ProjectFilter) -> Rows[models.Repository] | None:
        try:
            owner = await self.find(calls.get_user(name), NO_PROJECT)
        except ForgeError as error:
            if error.status != 403:
                raise
            # The token lacks read:user. This also lists the owners whose names are longer.
            return self._search(wanted, f"{name}/", None).where(lambda repo: _matches(repo, wanted))
        word = _longest_word(wanted) or ""
        phrase = None if word.casefold() in name.casefold() else word
        return self._search(replace(wanted, owned=True), phrase, owner.id) if owner else None

    def _search(self, wanted: ProjectFilter, phrase: str | None, user_id: int | None) -> Rows[models.Repository]:
        """Search for projects. The forge takes either one phrase or one topic, and the rest is applied here."""
        by_topic = bool(wanted.topics) and not phrase
        call = calls.search_repos(
            q=wanted.topics[0] if by_topic else phrase,
            topic=by_topic or None,
            include_desc=bool(phrase) or None,
            uid=user_id if wanted.owned or wanted.membership else None,
            exclusive=wanted.owned or None,
            starred_by=user_id if wanted.starred else None,
            is_private=wanted.visibility == "private" if wanted.visibility else None,
            # Any other order starts from ids, which follow creation times and never tie.
            sort="updated" if wanted.is_by_change else "id",
            order=wanted.sort or "desc",
        )
        repos = self.visible(self._found(call), lambda repo: repo.full_name)
        is_left = wanted.visibility in ("public", "internal") or wanted.language or wanted.topics
        return repos.where(lambda repo: _matches(repo, wanted)) if is_left or len(_words(wanted)) > 1 else repos


def _words(wanted: ProjectFilter) -> list[str]:
    """Split a search into words, at commas too, which to the forge would mean "or"."""
    return (wanted.search or "").replace(",", " ").split()


def _longest_word(wanted: ProjectFilter) -> str | None:
    return max(_words(wanted), key=len, default=wanted.search)


def _sort_fields(repo: models.Repository, _: ProjectFilter) -> SortFields:
    return SortFields(repo.id or 0, repo.name, repo.updated_at)


def _matches(repo: models.Repository, wanted: ProjectFilter) -> bool:
    return (
        all(word.casefold() in _searched_text(repo) for word in _words(wanted))
        and wanted.is_in_namespace(repo.full_name)
        and wanted.visibility in (None, visibility_of(repo))
        and (not wanted.language or wanted.language.casefold() == (repo.language or "").casefold())
        and {topic.casefold() for topic in wanted.topics} <= set(repo.topics or ())
    )


def _searched_text(repo: models.Repository) -> str:
    return " ".join([repo.full_name or "", repo.description or "", *(repo.topics or ())]).casefold()


def visibility_of(repo: models.Repository) -> str:
    """Return a repository's visibility.

    One that is not private, but whose owner is hidden from the public, is internal.
    """
    if repo.private:
        return "private"
    return "internal" if repo.internal or (repo.owner and repo.owner.visibility == "limited") else "public"


def _row(repo: models.Repository) -> ProjectRow:
    return ProjectRow(
        id=repo.id,
        path=repo.full_name or "",
        visibility=visibility_of(repo),
        archived=repo.archived or None,
        updated=day(repo.updated_at),
        description=headline(repo.description),
    )


def _turned_off(repo: models.Repository) -> frozenset[Feature]:
    switches: dict[Feature, bool | None] = {
        "code": repo.has_code,
        "issues": repo.has_issues and not repo.external_tracker,
        "merge_requests": repo.has_pull_requests,
        "releases": repo.has_releases,
        "wiki": repo.has_wiki and not repo.external_wiki,
        "ci": repo.has_actions,
        "packages": repo.has_packages,
    }
    return frozenset(feature for feature, is_on in switches.items() if is_on is False)


def _in_namespace(repo: models.Repository) -> NamespaceProject:
    return NamespaceProject(
        id=repo.id or 0,
        path=Project(repo.full_name or ""),
        default_branch=repo.default_branch,
        empty=bool(repo.empty),
        archived=bool(repo.archived),
        turned_off=_turned_off(repo),
    )
