"""The private panels of an adventure."""
