- reason: A log is plain text.
  reply: GET /projects/{id}/jobs/{job_id}/trace
  returns: bytes
- reason: Its one field is a boolean, which the spec calls a string.
  schema: CiJob
  retype: {project: object}
- reason: Its one field is a boolean, which the spec calls a string.
  schema: CiJobBasic
  retype: {project: object}
- reason: Its one field is a boolean, which the spec calls a string.
  schema: CiBridge
  retype: {project: object}
- reason: Wrongly typed in a job's user, and we do not use them.
  schema: User
  remove: [followers, following, is_followed]
- reason: The spec leaves out routes that end in a wildcard.
  operation: GET /projects/{id}/jobs/{job_id}/artifacts/{artifact_path}
  integers: [job_id]
  returns: bytes
- reason: The archive is a zip file.
  reply: GET /projects/{id}/jobs/{job_id}/artifacts
  returns: bytes
- reason: The route returns a list.
  reply: GET /projects/{id}/merge_requests/{merge_request_iid}/pipelines
  returns: [CiPipelineBasic]
- reason: Its fields are wrongly typed, and we do not use it.
  schema: Environment
  remove: [cluster_agent]
