"""The benchmark: `uv run scripts/bench`. docs/performance.md has its method and its figures."""
