"""The commands and controls of a scene."""
