- reason: A log is plain text.
  reply: GET /projects/{id}/jobs/{job_id}/trace
  returns: bytes
- reason: An object that we do not use.
  schema: CiJob
  remove: [project]
- reason: An object that we do not use.
  schema: CiBridge
  remove: [project]
