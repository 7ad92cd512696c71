"""Stuff of Legends: its features, and beside them what they share."""
