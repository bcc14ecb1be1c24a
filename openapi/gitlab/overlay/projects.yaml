- reason: Without `simple`, a signed-in caller gets whole projects.
  reply: GET /projects
  returns: [ProjectWithAccess]
- reason: Likewise.
  reply: GET /users/{user_id}/projects
  returns: [ProjectWithAccess]
- reason: It has all that we read of a project.
  reply: GET /groups/{id}/projects
  returns: [ProjectWithAccess]
- reason: It is true or false.
  schema: ProjectLabel
  retype: {archived: boolean}
- reason: Wrongly typed, and we do not use it.
  schema: ProjectWithAccess
  remove: [shared_with_groups]
- reason: With a file among its fields, the body would be sent as a form.
  body: PUT /projects/{id}
  remove: [avatar]
