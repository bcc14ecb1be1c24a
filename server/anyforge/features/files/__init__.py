"""Read and commit files."""
