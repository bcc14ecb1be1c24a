"""The logic of reaching any operation of a catalogue. Nothing here is imported before its first use."""
