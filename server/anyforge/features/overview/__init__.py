"""Summarise a project in one call, from what the other features read."""
