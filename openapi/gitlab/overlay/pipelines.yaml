- reason: A log is plain text.
  reply: GET /projects/{id}/jobs/{job_id}/trace
  returns: bytes
- reason: An object that we do not use.
  schema: CiJob
  remove: [project]
- reason: An object that we do not use.
  schema: CiBridge
  remove: [project]
- reason: Wrongly typed in a job's user, and we do not use them.
  schema: User
  remove: [followers, following, is_followed]
