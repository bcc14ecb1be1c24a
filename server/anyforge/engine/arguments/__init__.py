"""Turn a call as it was sent into a handler's typed arguments. `parsing` runs the stages, each once."""
