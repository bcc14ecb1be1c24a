"""Check a set-up."""
