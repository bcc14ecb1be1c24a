- reason: A merge request can have several reviewers.
  reply: GET /projects/{id}/merge_requests/{merge_request_iid}/reviewers
  returns: [MergeRequestReviewer]
