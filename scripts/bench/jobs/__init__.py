"""Measure whole jobs, as an agent does them: on a distant forge, with pauses to think."""
