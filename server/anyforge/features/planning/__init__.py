"""Read and write labels and milestones."""
