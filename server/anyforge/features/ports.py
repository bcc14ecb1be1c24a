"""List every port. A forge family's table in `wiring/` must have each of them, or mypy fails."""

# The tables name each port through this module, which only the type checker loads.
# mypy: implicit-reexport

from typing import Protocol

from anyforge.features.access.port import Access
from anyforge.features.activity.port import Events
from anyforge.features.attachments.port import Attachments
from anyforge.features.ci.deployments import Deployments
from anyforge.features.ci.port import Pipelines
from anyforge.features.commits.port import Commits
from anyforge.features.doctor.port import Doctor
from anyforge.features.files.port.committing import Committing
from anyforge.features.files.port.reading import Files
from anyforge.features.issues.port import Issues
from anyforge.features.merge_requests.port.editing import MergeRequests
from anyforge.features.merge_requests.port.merging import (
    Merging,
)
from anyforge.features.people.port.iterations import Iterations
from anyforge.features.people.port.lookup import PersonLookup
from anyforge.features.people.port.members import Members
from anyforge.features.people.port.namespaces import Namespaces
from anyforge.features.people.port.users import Users
from anyforge.features.planning.port import Planning
from anyforge.features.projects.port.projects import Projects
from anyforge.features.projects.port.repositories import Repositories
from anyforge.features.raw_api.port import RawApi
from anyforge.features.refs.port.refs import Refs
from anyforge.features.refs.port.releases import Releases
from anyforge.features.reviews.port import Reviews
from anyforge.features.search.port import Search
from anyforge.features.wiki.port import Wiki
from anyforge.git.mirrors import Mirrors


class Ports(Protocol):
    @property
    def access(self) -> Access: ...
    @property
    def attachments(self) -> Attachments: ...
    @property
    def commits(self) -> Commits: ...
    @property
    def committing(self) -> Committing: ...
    @property
    def doctor(self) -> Doctor: ...
    @property
    def events(self) -> Events: ...
    @property
    def deployments(self) -> Deployments: ...
    @property
    def files(self) -> Files: ...
    @property
    def issues(self) -> Issues: ...
    @property
    def iterations(self) -> Iterations: ...
    @property
    def merging(self) -> Merging: ...
    @property
    def members(self) -> Members: ...
    @property
    def merge_requests(self) -> MergeRequests: ...
    @property
    def mirrors(self) -> Mirrors: ...
    @property
    def namespaces(self) -> Namespaces: ...
    @property
    def person_lookup(self) -> PersonLookup: ...
    @property
    def pipelines(self) -> Pipelines: ...
    @property
    def planning(self) -> Planning: ...
    @property
    def projects(self) -> Projects: ...
    @property
    def raw_api(self) -> RawApi: ...
    @property
    def refs(self) -> Refs: ...
    @property
    def releases(self) -> Releases: ...
    @property
    def repositories(self) -> Repositories: ...
    @property
    def reviews(self) -> Reviews: ...
    @property
    def search(self) -> Search: ...
    @property
    def users(self) -> Users: ...
    @property
    def wiki(self) -> Wiki: ...
