"""Sign HTTP callers in by OAuth. This server issues tokens of its own, and has the forge say who is asking."""
