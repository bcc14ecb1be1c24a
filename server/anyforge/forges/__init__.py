"""Hold what is particular to a forge family and shared by its adapters: dialect, URL grammar and capabilities."""
