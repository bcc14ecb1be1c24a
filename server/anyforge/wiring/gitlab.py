"""Build the adapters for GitLab."""

from anyforge.features.activity.gitlab import GitLabEvents
from anyforge.features.attachments.gitlab import GitLabAttachments
from anyforge.features.ci.gitlab import GitLabPipelines
from anyforge.features.commits.gitlab import GitLabCommits
from anyforge.features.doctor.gitlab import GitLabDoctor
from anyforge.features.files.gitlab.committing import GitLabCommitting
from anyforge.features.files.gitlab.reading import GitLabFiles
from anyforge.features.issues.gitlab import GitLabIssues
from anyforge.features.merge_requests.gitlab.editing import GitLabMergeRequests
from anyforge.features.merge_requests.gitlab.merging import GitLabMerging
from anyforge.features.people.gitlab.iterations import GitLabIterations
from anyforge.features.people.gitlab.lookup import GitLabPersonLookup
from anyforge.features.people.gitlab.members import GitLabMembers
from anyforge.features.people.gitlab.namespaces import GitLabNamespaces
from anyforge.features.people.gitlab.users import GitLabUsers
from anyforge.features.planning.gitlab import GitLabPlanning
from anyforge.features.ports import Ports
from anyforge.features.projects.gitlab.projects import GitLabProjects
from anyforge.features.projects.gitlab.repositories import GitLabRepositories
from anyforge.features.raw_api.gitlab import GitLabRawApi
from anyforge.features.refs.gitlab.refs import GitLabRefs
from anyforge.features.refs.gitlab.releases import GitLabReleases
from anyforge.features.reviews.gitlab.reviews import GitLabReviews
from anyforge.features.search.gitlab import GitLabSearch
from anyforge.features.wiki.gitlab import GitLabWiki
from anyforge.forges.connection import Connection, Driver
from anyforge.forges.gitlab.dialect import DIALECT
from anyforge.forges.gitlab.encoded_slashes import GitLabSlashWorkaround
from anyforge.forges.gitlab.version import host_aliases, identify
from anyforge.git.mirrors import Mirrors


def adapters(connection: Connection) -> Ports:
    return Ports(
        attachments=GitLabAttachments(connection),
        commits=GitLabCommits(connection),
        committing=GitLabCommitting(connection),
        doctor=GitLabDoctor(connection),
        events=GitLabEvents(connection),
        files=GitLabFiles(connection),
        issues=GitLabIssues(connection),
        iterations=GitLabIterations(connection),
        merging=GitLabMerging(connection),
        members=GitLabMembers(connection),
        merge_requests=GitLabMergeRequests(connection),
        mirrors=Mirrors(connection),
        namespaces=GitLabNamespaces(connection),
        person_lookup=GitLabPersonLookup(connection),
        pipelines=GitLabPipelines(connection),
        planning=GitLabPlanning(connection),
        projects=GitLabProjects(connection),
        raw_api=GitLabRawApi(connection),
        refs=GitLabRefs(connection),
        releases=GitLabReleases(connection),
        repositories=GitLabRepositories(connection),
        reviews=GitLabReviews(connection),
        search=GitLabSearch(connection),
        users=GitLabUsers(connection),
        wiki=GitLabWiki(connection),
    )


DRIVER = Driver(DIALECT, identify, adapters, host_aliases, GitLabSlashWorkaround)
