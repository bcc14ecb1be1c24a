- reason: One change in a new commit, from doc/api/commits.md.
  define: CommitAction
  add:
    action: string
    file_path: string
    previous_path: string
    content: string
    encoding: string
    last_commit_id: string
- reason: The spec describes the upload that Workhorse makes of the body, not the JSON that a client sends.
  body: POST /projects/{id}/repository/commits
  remove: [file]
  add:
    branch: string
    commit_message: string
    start_branch: string
    start_sha: string
    stats: boolean
    actions: [CommitAction]
- reason: The fields that we read of a search's rows, whose kind depends on its scope.
  define: SearchHit
  add:
    path: string
    filename: string
    data: string
    startline: integer
    id: any
    message: string
    author_name: string
    authored_date: string
- reason: The spec gives no reply.
  reply: GET /projects/{id}/search
  returns: [SearchHit]
