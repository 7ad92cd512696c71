"""Tables and charts of the odds."""
