"""Send requests to a forge, with authentication, policy, retries, size limits and plain error messages."""
