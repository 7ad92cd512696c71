"""A Marvel character in the panel of /play."""
