- reason: Each row is an issue with its link's id and type.
  schema: Issue
  add: {issue_link_id: integer, link_type: string, link_created_at: string, link_updated_at: string}
- reason: A list.
  reply: GET /projects/{id}/issues/{issue_iid}/links
  returns: [Issue]
- reason: A list.
  reply: GET /projects/{id}/issues/{issue_iid}/closed_by
  returns: [MergeRequestBasic]
- reason: A list.
  reply: GET /projects/{id}/issues/{issue_iid}/related_merge_requests
  returns: [MergeRequestBasic]
- reason: It is paged.
  query: GET /projects/{id}/issues/{issue_iid}/closed_by
  add: {page: integer, per_page: integer}
- reason: It is paged.
  query: GET /projects/{id}/issues/{issue_iid}/related_merge_requests
  add: {page: integer, per_page: integer}
- reason: They are numbers.
  schema: Issue
  retype: {weight: integer, moved_to_id: integer}
- reason: Empty text erases it, and digits are read as a number.
  body: PUT /projects/{id}/issues/{issue_iid}
  retype: {weight: string}
- reason: Assignees is a list.
  schema: IssueBasic
  retype: {assignees: [UserBasic]}
