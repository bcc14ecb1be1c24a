"""Manage who may do what: members, branch protection and new groups."""
