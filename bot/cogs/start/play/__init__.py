"""The use cases of /start."""
