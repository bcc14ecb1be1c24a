"""Build the adapters for GitLab."""

from functools import cached_property
from typing import TYPE_CHECKING

from anyforge.forges.connection import Connection, Driver
from anyforge.forges.gitlab.dialect import DIALECT
from anyforge.forges.gitlab.encoded_slashes import GitLabSlashWorkaround
from anyforge.forges.gitlab.version import host_aliases, identify

if TYPE_CHECKING:
    from anyforge.features import ports


class GitLabPorts:
    """Load and build each adapter on its first use, so that a command pays only for the features that it calls."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection

    @cached_property
    def attachments(self) -> "ports.Attachments":
        from anyforge.features.attachments.gitlab import GitLabAttachments

        return GitLabAttachments(self.connection)

    @cached_property
    def commits(self) -> "ports.Commits":
        from anyforge.features.commits.gitlab import GitLabCommits

        return GitLabCommits(self.connection)

    @cached_property
    def committing(self) -> "ports.Committing":
        from anyforge.features.files.gitlab.committing import GitLabCommitting

        return GitLabCommitting(self.connection)

    @cached_property
    def doctor(self) -> "ports.Doctor":
        from anyforge.features.doctor.gitlab import GitLabDoctor

        return GitLabDoctor(self.connection)

    @cached_property
    def events(self) -> "ports.Events":
        from anyforge.features.activity.gitlab import GitLabEvents

        return GitLabEvents(self.connection)

    @cached_property
    def deployments(self) -> "ports.Deployments":
        from anyforge.features.ci.gitlab.deployments import GitLabDeployments

        return GitLabDeployments(self.connection)

    @cached_property
    def files(self) -> "ports.Files":
        from anyforge.features.files.gitlab.reading import GitLabFiles

        return GitLabFiles(self.connection)

    @cached_property
    def issues(self) -> "ports.Issues":
        from anyforge.features.issues.gitlab import GitLabIssues

        return GitLabIssues(self.connection)

    @cached_property
    def iterations(self) -> "ports.Iterations":
        from anyforge.features.people.gitlab.iterations import GitLabIterations

        return GitLabIterations(self.connection)

    @cached_property
    def merging(self) -> "ports.Merging":
        from anyforge.features.merge_requests.gitlab.merging import GitLabMerging

        return GitLabMerging(self.connection)

    @cached_property
    def access(self) -> "ports.Access":
        from anyforge.features.access.gitlab import GitLabAccess

        return GitLabAccess(self.connection)

    @cached_property
    def members(self) -> "ports.Members":
        from anyforge.features.people.gitlab.members import GitLabMembers

        return GitLabMembers(self.connection)

    @cached_property
    def merge_requests(self) -> "ports.MergeRequests":
        from anyforge.features.merge_requests.gitlab.editing import GitLabMergeRequests

        return GitLabMergeRequests(self.connection)

    @cached_property
    def mirrors(self) -> "ports.Mirrors":
        from anyforge.git.mirrors import Mirrors

        return Mirrors(self.connection)

    @cached_property
    def namespaces(self) -> "ports.Namespaces":
        from anyforge.features.people.gitlab.namespaces import GitLabNamespaces

        return GitLabNamespaces(self.connection)

    @cached_property
    def person_lookup(self) -> "ports.PersonLookup":
        from anyforge.features.people.gitlab.lookup import GitLabPersonLookup

        return GitLabPersonLookup(self.connection)

    @cached_property
    def pipelines(self) -> "ports.Pipelines":
        from anyforge.features.ci.gitlab import GitLabPipelines

        return GitLabPipelines(self.connection)

    @cached_property
    def planning(self) -> "ports.Planning":
        from anyforge.features.planning.gitlab import GitLabPlanning

        return GitLabPlanning(self.connection)

    @cached_property
    def projects(self) -> "ports.Projects":
        from anyforge.features.projects.gitlab.projects import GitLabProjects

        return GitLabProjects(self.connection)

    @cached_property
    def raw_api(self) -> "ports.RawApi":
        from anyforge.features.raw_api.gitlab import GitLabRawApi

        return GitLabRawApi(self.connection)

    @cached_property
    def refs(self) -> "ports.Refs":
        from anyforge.features.refs.gitlab.refs import GitLabRefs

        return GitLabRefs(self.connection)

    @cached_property
    def releases(self) -> "ports.Releases":
        from anyforge.features.refs.gitlab.releases import GitLabReleases

        return GitLabReleases(self.connection)

    @cached_property
    def repositories(self) -> "ports.Repositories":
        from anyforge.features.projects.gitlab.repositories import GitLabRepositories

        return GitLabRepositories(self.connection)

    @cached_property
    def reviews(self) -> "ports.Reviews":
        from anyforge.features.reviews.gitlab.reviews import GitLabReviews

        return GitLabReviews(self.connection)

    @cached_property
    def search(self) -> "ports.Search":
        from anyforge.features.search.gitlab import GitLabSearch

        return GitLabSearch(self.connection)

    @cached_property
    def users(self) -> "ports.Users":
        from anyforge.features.people.gitlab.users import GitLabUsers

        return GitLabUsers(self.connection)

    @cached_property
    def wiki(self) -> "ports.Wiki":
        from anyforge.features.wiki.gitlab import GitLabWiki

        return GitLabWiki(self.connection)


DRIVER = Driver(DIALECT, identify, GitLabPorts, host_aliases, GitLabSlashWorkaround)
