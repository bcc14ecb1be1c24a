- reason: A rule has several branches, and the other field is a switch.
  schema: ProjectApprovalRule
  retype: {protected_branches: [ProtectedBranch], applies_to_all_protected_branches: boolean}
- reason: With a file among its fields, the body would be sent as a form.
  body: POST /groups
  remove: [avatar]
- reason: Premium sends it as a number.
  schema: ProjectWithAccess
  retype: {approvals_before_merge: integer}
- reason: Premium sends it as a number.
  schema: Project
  retype: {approvals_before_merge: integer}
