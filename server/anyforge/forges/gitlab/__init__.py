"""Hold what the adapters for GitLab share."""
