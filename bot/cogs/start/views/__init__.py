"""The welcome card, and the panels that it leads to."""
