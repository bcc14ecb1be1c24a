- reason: Without `simple`, a signed-in caller gets whole projects.
  reply: GET /projects
  returns: [ProjectWithAccess]
