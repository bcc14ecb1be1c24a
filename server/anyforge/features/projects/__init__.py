"""Find, create and fork projects."""
