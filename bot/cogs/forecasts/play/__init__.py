"""Working out a forecast."""
