"""Read history, diffs and comparisons."""
