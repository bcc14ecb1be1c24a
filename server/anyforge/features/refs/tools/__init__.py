"""Declare the ref tools' actions, by importing their modules."""

from anyforge.features.refs.tools import branches, moving, releases, tags
from anyforge.features.refs.tools.declarations import browse_refs, create_branch, manage_refs

__all__ = ["branches", "browse_refs", "create_branch", "manage_refs", "moving", "releases", "tags"]
