"""The use cases of a call."""
