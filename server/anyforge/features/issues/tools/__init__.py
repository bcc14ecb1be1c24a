"""Declare the issue tools' actions, by importing their modules."""

from anyforge.features.issues.tools import deleting_labels_and_milestones, labels_and_milestones, links
from anyforge.features.issues.tools.reading import browse_issues
from anyforge.features.issues.tools.writing import manage_issue

__all__ = ["browse_issues", "deleting_labels_and_milestones", "labels_and_milestones", "links", "manage_issue"]
