"""Sheets and logs, to and from text, JSON and CSV."""
