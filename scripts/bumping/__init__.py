"""Moving a pin to a new spec, and reporting what that does to the server."""
