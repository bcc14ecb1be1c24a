"""Search code, wikis, commits and tickets."""
