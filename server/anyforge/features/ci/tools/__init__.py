"""Declare the CI tools' actions, by importing their modules."""

from anyforge.features.ci.tools import artifacts, control, environments, failures, reading

__all__ = ["artifacts", "control", "environments", "failures", "reading"]
