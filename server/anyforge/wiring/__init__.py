"""Join the features: the index of tools, and a table of adapters for each forge family."""
