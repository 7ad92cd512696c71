"""Marvel action rolls, made freely or for a call."""
