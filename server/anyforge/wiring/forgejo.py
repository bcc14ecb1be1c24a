"""Build the adapters for Forgejo and Gitea."""

from functools import cached_property
from typing import TYPE_CHECKING

from anyforge.forges.capabilities import LIST_ENVIRONMENTS
from anyforge.forges.connection import Connection, Driver
from anyforge.forges.forgejo.dialect import DIALECT
from anyforge.forges.forgejo.version import host_aliases, identify

if TYPE_CHECKING:
    from anyforge.features import ports


class ForgejoPorts:
    """Load and build each adapter on its first use, so that a command pays only for the features that it calls."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection

    @cached_property
    def attachments(self) -> "ports.Attachments":
        from anyforge.features.attachments.forgejo import ForgejoAttachments

        return ForgejoAttachments(self.connection)

    @cached_property
    def commits(self) -> "ports.Commits":
        from anyforge.features.commits.forgejo import ForgejoCommits

        return ForgejoCommits(self.connection)

    @cached_property
    def committing(self) -> "ports.Committing":
        from anyforge.features.files.forgejo.committing import ForgejoCommitting

        return ForgejoCommitting(self.connection)

    @cached_property
    def doctor(self) -> "ports.Doctor":
        from anyforge.features.doctor.forgejo import ForgejoDoctor

        return ForgejoDoctor(self.connection)

    @cached_property
    def events(self) -> "ports.Events":
        from anyforge.features.activity.forgejo import ForgejoEvents

        return ForgejoEvents(self.connection)

    @property
    def deployments(self) -> "ports.Deployments":
        raise LIST_ENVIRONMENTS.refusal("forgejo")

    @cached_property
    def files(self) -> "ports.Files":
        from anyforge.features.files.forgejo.reading import ForgejoFiles

        return ForgejoFiles(self.connection)

    @cached_property
    def issues(self) -> "ports.Issues":
        from anyforge.features.issues.forgejo import ForgejoIssues

        return ForgejoIssues(self.connection)

    @cached_property
    def iterations(self) -> "ports.Iterations":
        from anyforge.features.people.forgejo.iterations import ForgejoIterations

        return ForgejoIterations(self.connection)

    @cached_property
    def merging(self) -> "ports.Merging":
        from anyforge.features.merge_requests.forgejo.merging import ForgejoMerging

        return ForgejoMerging(self.connection)

    @cached_property
    def access(self) -> "ports.Access":
        from anyforge.features.access.forgejo.access import ForgejoAccess

        return ForgejoAccess(self.connection)

    @cached_property
    def members(self) -> "ports.Members":
        from anyforge.features.people.forgejo.members import ForgejoMembers

        return ForgejoMembers(self.connection)

    @cached_property
    def merge_requests(self) -> "ports.MergeRequests":
        from anyforge.features.merge_requests.forgejo.editing import ForgejoMergeRequests

        return ForgejoMergeRequests(self.connection)

    @cached_property
    def mirrors(self) -> "ports.Mirrors":
        from anyforge.git.mirrors import Mirrors

        return Mirrors(self.connection)

    @cached_property
    def namespaces(self) -> "ports.Namespaces":
        from anyforge.features.people.forgejo.namespaces import ForgejoNamespaces

        return ForgejoNamespaces(self.connection)

    @cached_property
    def person_lookup(self) -> "ports.PersonLookup":
        from anyforge.features.people.forgejo.lookup import ForgejoPersonLookup

        return ForgejoPersonLookup(self.connection)

    @cached_property
    def pipelines(self) -> "ports.Pipelines":
        from anyforge.features.ci.forgejo.pipelines import ForgejoPipelines

        return ForgejoPipelines(self.connection)

    @cached_property
    def planning(self) -> "ports.Planning":
        from anyforge.features.planning.forgejo import ForgejoPlanning

        return ForgejoPlanning(self.connection)

    @cached_property
    def projects(self) -> "ports.Projects":
        from anyforge.features.projects.forgejo.projects import ForgejoProjects

        return ForgejoProjects(self.connection)

    @cached_property
    def raw_api(self) -> "ports.RawApi":
        from anyforge.features.raw_api.forgejo import ForgejoRawApi

        return ForgejoRawApi(self.connection)

    @cached_property
    def refs(self) -> "ports.Refs":
        from anyforge.features.refs.forgejo.refs import ForgejoRefs

        return ForgejoRefs(self.connection)

    @cached_property
    def releases(self) -> "ports.Releases":
        from anyforge.features.refs.forgejo.releases import ForgejoReleases

        return ForgejoReleases(self.connection)

    @cached_property
    def repositories(self) -> "ports.Repositories":
        from anyforge.features.projects.forgejo.repositories import ForgejoRepositories

        return ForgejoRepositories(self.connection)

    @cached_property
    def reviews(self) -> "ports.Reviews":
        from anyforge.features.reviews.forgejo import ForgejoReviews

        return ForgejoReviews(self.connection)

    @cached_property
    def search(self) -> "ports.Search":
        from anyforge.features.search.forgejo import ForgejoSearch

        return ForgejoSearch(self.connection)

    @cached_property
    def users(self) -> "ports.Users":
        from anyforge.features.people.forgejo.users import ForgejoUsers

        return ForgejoUsers(self.connection)

    @cached_property
    def wiki(self) -> "ports.Wiki":
        from anyforge.features.wiki.forgejo.pages import ForgejoWiki

        return ForgejoWiki(self.connection)


DRIVER = Driver(DIALECT, identify, ForgejoPorts, host_aliases)
