"""Declare the CI tools' actions, by importing their modules."""

from anyforge.features.ci.tools import artifacts, control, reading

__all__ = ["artifacts", "control", "reading"]
