"""The Marvel variant: its features, and beside them what they share."""
