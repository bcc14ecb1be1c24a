"""Declare each type of GitLab's GraphQL schema once, with the fields that some operation selects.

Every field has a default, since each operation selects only a few. A test fails on a field that none selects.
"""

from anyforge.client.graphql import Fields
from anyforge.forges.gitlab.graphql import NodePage, nodes


class Interaction(Fields, frozen=True):
    review_state: str | None = None


class UserNode(Fields, frozen=True):
    id: str = ""
    username: str = ""
    merge_request_interaction: Interaction | None = None


class LabelNode(Fields, frozen=True):
    id: str = ""
    title: str = ""


class MilestoneStats(Fields, frozen=True):
    total_issues_count: int | None = None
    closed_issues_count: int | None = None


class MilestoneNode(Fields, frozen=True):
    id: str = ""
    title: str = ""
    stats: MilestoneStats | None = None


class NoteNode(Fields, frozen=True):
    id: str = ""
    body: str = ""
    system: bool = False
    internal: bool | None = None
    created_at: str | None = None
    author: UserNode | None = None


class WorkItemType(Fields, frozen=True):
    id: str = ""
    name: str = ""


class LinkNode(Fields, frozen=True):
    link_id: str = ""
    link_type: str = ""
    work_item: "WorkItem | None" = None


class Widget(Fields, frozen=True):
    """Hold the fields of every kind of widget. Each kind fills a few of them."""

    parent: "WorkItem | None" = None
    children: "NodePage[WorkItem] | None" = None
    linked_items: NodePage[LinkNode] | None = None
    notes: NodePage[NoteNode] | None = None
    labels: NodePage[LabelNode] | None = None
    assignees: NodePage[UserNode] | None = None
    milestone: MilestoneNode | None = None
    due_date: str | None = None


class WorkItem(Fields, frozen=True):
    id: str = ""
    iid: str = ""
    reference: str = ""
    title: str = ""
    state: str = ""
    description: str | None = None
    confidential: bool = False
    created_at: str | None = None
    updated_at: str | None = None
    closed_at: str | None = None
    web_url: str | None = None
    author: UserNode | None = None
    work_item_type: WorkItemType | None = None
    widgets: list[Widget] | None = None


class CaseNode(Fields, frozen=True):
    status: str | None = None
    name: str | None = None
    classname: str | None = None
    file: str | None = None
    system_output: str | None = None
    stack_trace: str | None = None


class SuiteNode(Fields, frozen=True):
    total_count: int | None = None
    failed_count: int | None = None
    error_count: int | None = None
    test_cases: NodePage[CaseNode] | None = None


class PipelineMessage(Fields, frozen=True):
    content: str = ""


class PipelineNode(Fields, frozen=True):
    id: str = ""
    status: str = ""
    merge_request_event_type: str | None = None
    failure_reason: str | None = None
    error_messages: NodePage[PipelineMessage] | None = None
    test_suite: SuiteNode | None = None


class MergeabilityCheck(Fields, frozen=True):
    identifier: str = ""
    status: str = ""


class UserPermissions(Fields, frozen=True):
    can_merge: bool | None = None
    update_merge_request: bool | None = None


class MergeRequestNode(Fields, frozen=True):
    iid: str = ""
    diff_head_sha: str | None = None
    detailed_merge_status: str | None = None
    squash_read_only: bool | None = None
    mergeability_checks: tuple[MergeabilityCheck, ...] = ()
    user_permissions: UserPermissions | None = None
    has_ci: bool = False
    head_pipeline: PipelineNode | None = None
    approved_by: NodePage[UserNode] | None = None
    reviewers: NodePage[UserNode] | None = None


class Container(Fields, frozen=True):
    """Hold a project's or a group's fields."""

    id: str = ""
    work_items: NodePage[WorkItem] | None = None
    work_item_types: NodePage[WorkItemType] | None = None
    milestones: NodePage[MilestoneNode] | None = None
    pipeline: PipelineNode | None = None
    merge_request: MergeRequestNode | None = None
    merge_requests: NodePage[MergeRequestNode] | None = None


class MutationPayload(Fields, frozen=True):
    work_item: WorkItem | None = None
    note: NoteNode | None = None
    merge_request: MergeRequestNode | None = None


class Data(Fields, frozen=True):
    """Hold the `data` of any reply. A mutation whose payload is read gives it the alias `result`."""

    current_user: UserNode | None = None
    project: Container | None = None
    group: Container | None = None
    result: MutationPayload | None = None

    @property
    def items(self) -> NodePage[WorkItem] | None:
        container = self.project or self.group
        return container.work_items if container else None

    @property
    def widgets(self) -> list[Widget]:
        """Return the widgets of the one work item that was asked for."""
        return [widget for item in nodes(self.items) for widget in item.widgets or ()]
