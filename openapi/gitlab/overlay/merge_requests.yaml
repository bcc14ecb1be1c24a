- reason: Not strings.
  schema: MergeRequest
  retype: {rebase_in_progress: boolean, diverged_commits_count: integer}
- reason: Premium sends these as booleans.
  schema: ProjectWithAccess
  add: {merge_pipelines_enabled: boolean, merge_trains_enabled: boolean}
- reason: The reply is a list of issues. One in an external tracker has a name for its id, and no iid.
  reply: GET /projects/{id}/merge_requests/{merge_request_iid}/closes_issues
  returns: [{id: any, iid: integer, project_id: integer, title: string, state: string, web_url: string}]
- reason: The reply is the service's result, and a failure comes with 201 too.
  reply: POST /projects/{id}/merge_requests/{merge_request_iid}/cancel_merge_when_pipeline_succeeds
  returns: {status: string, message: string, http_status: integer}
- reason: The reply says that the rebase has begun.
  reply: PUT /projects/{id}/merge_requests/{merge_request_iid}/rebase
  returns: {rebase_in_progress: boolean}
- reason: The reply is the whole train, of which we use little.
  reply: POST /projects/{id}/merge_trains/merge_requests/{merge_request_iid}
  returns: [{id: integer, status: string, merge_request: {iid: integer}}]
- reason: We use little of a group.
  schema: MergeRequestApprovalStateRule
  retype: {groups: [{id: integer, full_path: string}]}
