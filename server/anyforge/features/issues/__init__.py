"""Read and write issues, their comments and their links."""
