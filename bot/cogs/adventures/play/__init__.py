"""Keeping, running and editing adventures."""
