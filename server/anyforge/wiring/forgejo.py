"""Build the adapters for Forgejo and Gitea."""

from anyforge.features.activity.forgejo import ForgejoEvents
from anyforge.features.attachments.forgejo import ForgejoAttachments
from anyforge.features.ci.forgejo.pipelines import ForgejoPipelines
from anyforge.features.commits.forgejo import ForgejoCommits
from anyforge.features.doctor.forgejo import ForgejoDoctor
from anyforge.features.files.forgejo.committing import ForgejoCommitting
from anyforge.features.files.forgejo.reading import ForgejoFiles
from anyforge.features.issues.forgejo import ForgejoIssues
from anyforge.features.merge_requests.forgejo.editing import ForgejoMergeRequests
from anyforge.features.merge_requests.forgejo.merging import ForgejoMerging
from anyforge.features.people.forgejo.iterations import ForgejoIterations
from anyforge.features.people.forgejo.lookup import ForgejoPersonLookup
from anyforge.features.people.forgejo.members import ForgejoMembers
from anyforge.features.people.forgejo.namespaces import ForgejoNamespaces
from anyforge.features.people.forgejo.users import ForgejoUsers
from anyforge.features.planning.forgejo import ForgejoPlanning
from anyforge.features.ports import Ports
from anyforge.features.projects.forgejo.projects import ForgejoProjects
from anyforge.features.projects.forgejo.repositories import ForgejoRepositories
from anyforge.features.raw_api.forgejo import ForgejoRawApi
from anyforge.features.refs.forgejo.refs import ForgejoRefs
from anyforge.features.refs.forgejo.releases import ForgejoReleases
from anyforge.features.reviews.forgejo import ForgejoReviews
from anyforge.features.search.forgejo import ForgejoSearch
from anyforge.features.wiki.forgejo.pages import ForgejoWiki
from anyforge.forges.connection import Connection, Driver
from anyforge.forges.forgejo.dialect import DIALECT
from anyforge.forges.forgejo.version import host_aliases, identify
from anyforge.git.mirrors import Mirrors


def adapters(connection: Connection) -> Ports:
    return Ports(
        attachments=ForgejoAttachments(connection),
        commits=ForgejoCommits(connection),
        committing=ForgejoCommitting(connection),
        doctor=ForgejoDoctor(connection),
        events=ForgejoEvents(connection),
        files=ForgejoFiles(connection),
        issues=ForgejoIssues(connection),
        iterations=ForgejoIterations(connection),
        merging=ForgejoMerging(connection),
        members=ForgejoMembers(connection),
        merge_requests=ForgejoMergeRequests(connection),
        mirrors=Mirrors(connection),
        namespaces=ForgejoNamespaces(connection),
        person_lookup=ForgejoPersonLookup(connection),
        pipelines=ForgejoPipelines(connection),
        planning=ForgejoPlanning(connection),
        projects=ForgejoProjects(connection),
        raw_api=ForgejoRawApi(connection),
        refs=ForgejoRefs(connection),
        releases=ForgejoReleases(connection),
        repositories=ForgejoRepositories(connection),
        reviews=ForgejoReviews(connection),
        search=ForgejoSearch(connection),
        users=ForgejoUsers(connection),
        wiki=ForgejoWiki(connection),
    )


DRIVER = Driver(DIALECT, identify, adapters, host_aliases)
