"""A Stuff of Legends character in the panel of /play, and saved moves."""
