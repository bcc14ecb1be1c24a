- reason: Gitea takes it, which spares scanning newer commits. Forgejo ignores it.
  query: GET /repos/{owner}/{repo}/commits
  add: {until: string}
