"""Cards and panels."""
