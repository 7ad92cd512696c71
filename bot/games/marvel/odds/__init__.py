"""The exact chances of actions and attacks."""
