- reason: A merge request can have several reviewers.
  reply: GET /projects/{id}/merge_requests/{merge_request_iid}/reviewers
  returns: [MergeRequestReviewer]
- reason: One end of a note on several lines.
  define: NoteLine
  add: {line_code: string, type: string, old_line: integer, new_line: integer}
- reason: A position names its diff, and may span lines.
  schema: Note
  retype:
    position:
      position_type: string
      base_sha: string
      start_sha: string
      head_sha: string
      old_path: string
      new_path: string
      old_line: integer
      new_line: integer
      line_range: {start: NoteLine, end: NoteLine}
    suggestions: [Suggestion]
- reason: It is a list.
  reply: GET /projects/{id}/merge_requests/{merge_request_iid}/commits
  returns: [Commit]
- reason: Ids are numbers.
  schema: MergeRequestDiff
  retype: {id: integer, merge_request_id: integer}
- reason: Not strings.
  schema: Suggestion
  retype: {id: integer, from_line: integer, to_line: integer, appliable: boolean, applied: boolean}
- reason: It answers 204, with no note.
  reply: DELETE /projects/{id}/merge_requests/{noteable_id}/notes/{note_id}
- reason: Both are hashes.
  schema: DraftNote
  retype: {discussion_id: string, commit_id: string}
