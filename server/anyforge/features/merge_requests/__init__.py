"""Read, open, update and merge merge requests."""
