# Lists that GitLab's docs give as one comma-separated string, which every version and compatible server reads.
- reason: Labels are documented as comma-separated text, and one assignee needs no list.
  query: GET /issues
  retype: {labels: string, assignee_username: string}
- reason: Labels are documented as comma-separated text, and one assignee needs no list.
  query: GET /projects/{id}/issues
  retype: {labels: string, assignee_username: string}
- reason: Labels are documented as comma-separated text, and one assignee needs no list.
  query: GET /merge_requests
  retype: {labels: string, assignee_username: string}
- reason: Labels are documented as comma-separated text, and one assignee needs no list.
  query: GET /projects/{id}/merge_requests
  retype: {labels: string, assignee_username: string}
- reason: Documented as comma-separated text.
  query: GET /projects
  retype: {topic: string}
- reason: Documented as comma-separated text.
  body: POST /projects/{id}/issues
  retype: {labels: string}
- reason: Documented as comma-separated text.
  body: PUT /projects/{id}/issues/{issue_iid}
  retype: {add_labels: string, remove_labels: string}
- reason: Documented as comma-separated text.
  body: POST /projects/{id}/merge_requests
  retype: {labels: string}
- reason: Documented as comma-separated text.
  body: PUT /projects/{id}/merge_requests/{merge_request_iid}
  retype: {add_labels: string, remove_labels: string}
