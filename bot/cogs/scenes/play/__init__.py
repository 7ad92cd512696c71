"""The use cases of a scene."""
