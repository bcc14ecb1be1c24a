- reason: The page list is an array, though it is not paged.
  reply: GET /projects/{id}/wikis
  returns: [WikiPageBasic]
- reason: Undocumented, but passed on to the commit. A GitLab that drops it writes its own message.
  body: POST /projects/{id}/wikis
  add: {message: string}
- reason: Undocumented, but passed on to the commit. A GitLab that drops it writes its own message.
  body: PUT /projects/{id}/wikis/{slug}
  add: {message: string}
