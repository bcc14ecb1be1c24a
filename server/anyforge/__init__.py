"""Serve GitLab, Forgejo and Gitea to an AI agent through one set of MCP tools."""
