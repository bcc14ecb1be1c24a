"""Decide whether a call is denied, asked about or allowed, and record what it wrote."""
