"""Declare the GraphQL operations on epics, and their variables."""

from anyforge.client.graphql import Fields, GraphQLOperation
from anyforge.features.issues.gitlab.work_items import PACKAGE
from anyforge.forges.gitlab.graphql import AtPath, PageByNumber
from anyforge.forges.gitlab.schema import Data


class Filter(Fields, frozen=True):
    path: str
    subgroups: bool
    iids: list[str] | None = None
    state: str | None = None
    labels: list[str] | None = None
    author: str | None = None
    search: str | None = None
    sort: str | None = None
    after: str | None = None


class Description(Fields, frozen=True):
    description: str


class Assignees(Fields, frozen=True):
    assignee_ids: list[str]


class ChosenMilestone(Fields, frozen=True):
    milestone_id: str | None


class Dates(Fields, frozen=True):
    due_date: str | None
    is_fixed: bool


class FirstLabels(Fields, frozen=True):
    label_ids: list[str]


class LabelChange(Fields, frozen=True):
    add_label_ids: list[str]
    remove_label_ids: list[str]


class Shared(Fields, frozen=True, kw_only=True):
    title: str | None = None
    confidential: bool | None = None
    description_widget: Description | None = None
    assignees_widget: Assignees | None = None
    milestone_widget: ChosenMilestone | None = None
    start_and_due_date_widget: Dates | None = None


class NewEpic(Shared, frozen=True, kw_only=True):
    namespace_path: str
    work_item_type_id: str
    labels_widget: FirstLabels | None = None


class EpicChange(Shared, frozen=True, kw_only=True):
    id: str
    state_event: str | None = None
    labels_widget: LabelChange | None = None


class Create(Fields, frozen=True):
    input: NewEpic


class Update(Fields, frozen=True):
    input: EpicChange


class NoteText(Fields, frozen=True):
    id: str
    body: str


class Id(Fields, frozen=True):
    id: str


LIST = GraphQLOperation(PACKAGE, "epics.graphql", Filter, Data)
TYPE = GraphQLOperation(PACKAGE, "epic_type.graphql", AtPath, Data)
NOTES = GraphQLOperation(PACKAGE, "epic_notes.graphql", PageByNumber, Data)
CREATE = GraphQLOperation(PACKAGE, "create_epic.graphql", Create, Data)
UPDATE = GraphQLOperation(PACKAGE, "update_epic.graphql", Update, Data)
ADD_NOTE = GraphQLOperation(PACKAGE, "add_note.graphql", NoteText, Data)
EDIT_NOTE = GraphQLOperation(PACKAGE, "edit_note.graphql", NoteText, Data)
DELETE_NOTE = GraphQLOperation(PACKAGE, "delete_note.graphql", Id, Data)
