"""Declare actions and run their calls: input, dispatch, waiting and output."""
