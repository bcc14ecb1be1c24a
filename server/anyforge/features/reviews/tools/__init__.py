"""Add the review actions to the merge request tools, by importing their modules."""

from anyforge.features.reviews.tools import applying, changes, reviewing, threads

__all__ = ["applying", "changes", "reviewing", "threads"]
