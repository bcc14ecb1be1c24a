"""Give whole tasks to a model three ways, and count what each way costs."""
