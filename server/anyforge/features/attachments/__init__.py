"""Read and add files that are attached to issues, comments and releases."""
