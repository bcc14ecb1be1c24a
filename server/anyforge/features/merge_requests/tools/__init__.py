"""Declare the merge request tools' actions, by importing their modules."""

from anyforge.features.merge_requests.tools import editing, merging, overview, review_requests, update_branch

__all__ = ["editing", "merging", "overview", "review_requests", "update_branch"]
