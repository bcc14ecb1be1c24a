"""A stateful stand-in for GitLab, written from its docs and source. It is not GitLab: nothing here is live-verified."""

from standin.app import StandIn

__all__ = ["StandIn"]
