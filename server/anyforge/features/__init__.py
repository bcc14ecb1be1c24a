"""Hold one folder for each feature: its tools, its port, and an adapter for each forge family."""
