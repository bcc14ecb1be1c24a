"""Read events and the inbox."""
