"""Forgejo, and Gitea with its few differences."""
