"""One MCP server for GitLab, Forgejo and Gitea."""
