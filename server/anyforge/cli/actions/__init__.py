"""Give every declared action a command: `anyforge NOUN VERB [REQUIRED...] [--flag VALUE]`."""
