"""A campaign to and from its file: JSON, zipped if it is large. Both ways are slow."""
