"""The use cases of the panel of /play."""
