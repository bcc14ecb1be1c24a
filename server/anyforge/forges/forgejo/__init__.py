"""Hold what the adapters for Forgejo and Gitea share."""
