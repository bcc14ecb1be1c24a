# GitLab's spec calls every undocumented field a string, and an undocumented list one object.
# The types here are those of recorded replies.
- reason: Coverage is sent as text.
  schema: CiPipeline
  retype: {coverage: string}
- reason: Coverage is sent as text.
  schema: CiPipelineWithMetadata
  retype: {coverage: string}
- reason: Not strings.
  schema: ContainerExpirationPolicy
  retype: {enabled: boolean, keep_n: integer}
- reason: A discussion holds a list of notes.
  schema: Discussion
  retype: {individual_note: boolean, notes: [Note]}
- reason: Not strings, and assignees is a list.
  schema: Issue
  retype: {assignees: [UserBasic], has_tasks: boolean, imported: boolean, subscribed: boolean}
  remove: [_links, blocking_issues_count]
- reason: Ids and the state are numbers.
  schema: Iteration
  retype: {group_id: integer, id: integer, iid: integer, sequence: integer, state: integer}
- reason: A role is a number.
  schema: Member
  retype: {access_level: integer}
- reason: Not strings, and people and labels are lists.
  schema: MergeRequestBasic
  retype: &merge_request
    allow_collaboration: boolean
    allow_maintainer_to_push: boolean
    approvals_before_merge: integer
    assignees: [UserBasic]
    blocking_discussions_resolved: boolean
    force_remove_source_branch: boolean
    has_conflicts: boolean
    labels: [string]
    reviewers: [UserBasic]
    should_remove_source_branch: boolean
    squash: boolean
    squash_on_merge: boolean
- reason: Not strings, and people and labels are lists.
  schema: MergeRequest
  retype: {<<: *merge_request, first_contribution: boolean, subscribed: boolean, user: {can_merge: boolean}}
- reason: Several people can approve.
  schema: MergeRequestApprovals
  retype: {approved_by: [Approvals]}
- reason: An object that we do not use.
  schema: Metadata
  remove: [kas]
- reason: An id is a number.
  schema: Milestone
  retype: {group_id: integer}
- reason: Not strings.
  schema: Note
  retype:
    commands_changes: object
    confidential: boolean
    id: integer
    imported: boolean
    internal: boolean
    noteable_id: integer
    noteable_iid: integer
    position: {head_sha: string, old_path: string, new_path: string, old_line: integer, new_line: integer}
    project_id: integer
    resolvable: boolean
    resolved: boolean
    system: boolean
- reason: Typed as strings, which they are not, and we do not use them.
  schema: Project
  remove: [_links, compliance_frameworks, mirror, requirements_enabled,
           security_and_compliance_enabled, duo_foundational_flows_enabled, duo_remote_flows_enabled,
           merge_pipelines_enabled, merge_trains_enabled, web_based_commit_signing_enabled]
- reason: Typed as strings, which they are not, and we do not use them.
  schema: ProjectWithAccess
  remove: [_links, compliance_frameworks, mirror, requirements_enabled,
           security_and_compliance_enabled, duo_foundational_flows_enabled, duo_remote_flows_enabled,
           merge_pipelines_enabled, merge_trains_enabled, web_based_commit_signing_enabled, permissions]
- reason: Not strings.
  schema: ProjectLabel
  retype:
    closed_issues_count: integer
    id: integer
    is_project_label: boolean
    open_issues_count: integer
    open_merge_requests_count: integer
    subscribed: boolean
- reason: Links and assets are objects; evidences and milestones are lists that we do not use.
  schema: Release
  retype: {_links: {self: string}, assets: {links: [{name: string, url: string}]}}
  remove: [evidences, milestones]
- reason: The target is the issue or merge request itself.
  schema: Todo
  retype: {target: {iid: integer, title: string, state: string}}
- reason: Wrongly typed, and we do not use them.
  schema: UserPublic
  remove: [followers, following, identities, is_followed, scim_identities, shared_runners_minutes_limit]
