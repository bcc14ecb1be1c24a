"""Read and write wiki pages and their history."""
