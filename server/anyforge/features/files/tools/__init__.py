"""Declare the file tools' actions, by importing their modules."""

from anyforge.features.files.tools import committing, reading

__all__ = ["committing", "reading"]
