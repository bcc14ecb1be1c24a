"""Move a pin to a new spec, and report what that does to the server."""
