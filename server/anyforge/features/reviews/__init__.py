"""Read a merge request's diff and threads, and review it."""
