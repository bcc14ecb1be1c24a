"""Declare the people tools' actions, by importing their modules."""

from anyforge.features.people.tools import namespaces, users

__all__ = ["namespaces", "users"]
