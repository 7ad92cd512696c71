"""The panel, and the list and form of saved moves."""
