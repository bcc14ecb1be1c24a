"""List every port. A forge family's table in `wiring/` must have each of them, or mypy fails."""

# The tables name each port through this module, which only the type checker loads.
# mypy: implicit-reexport

from dataclasses import dataclass
from typing import Protocol

from anyforge.features.activity.port import Events
from anyforge.features.attachments.port import Attachments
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


# Frozen, so that a property may stand for a field.
@dataclass(frozen=True)
class Ports(Protocol):
    attachments: Attachments
    commits: Commits
    committing: Committing
    doctor: Doctor
    events: Events
    files: Files
    issues: Issues
    iterations: Iterations
    merging: Merging
    members: Members
    merge_requests: MergeRequests
    mirrors: Mirrors
    namespaces: Namespaces
    person_lookup: PersonLookup
    pipelines: Pipelines
    planning: Planning
    projects: Projects
    raw_api: RawApi
    refs: Refs
    releases: Releases
    repositories: Repositories
    reviews: Reviews
    search: Search
    users: Users
    wiki: Wiki
