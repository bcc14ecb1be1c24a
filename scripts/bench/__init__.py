"""Benchmark anyforge: `uv run scripts/bench`. docs/performance.md has the method and the figures."""
