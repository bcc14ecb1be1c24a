"""Hold what issues and merge requests share."""
