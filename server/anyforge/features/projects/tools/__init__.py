"""Declare the project tools' actions, by importing their modules."""

from anyforge.features.projects.tools import creating, finding, starring, updating

__all__ = ["creating", "finding", "starring", "updating"]
