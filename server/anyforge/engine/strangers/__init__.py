"""Mark what outsiders wrote, and withhold it from a caller who trusts only some authors."""
