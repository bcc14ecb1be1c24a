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
    start_project: string
    author_name: string
    author_email: string
    force: boolean
    allow_empty: boolean
    stats: boolean
    actions: [CommitAction]
