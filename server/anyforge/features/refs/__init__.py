"""Read and write branches, tags and releases."""
