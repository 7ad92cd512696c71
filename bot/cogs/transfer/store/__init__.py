"""The rows that a campaign is read from, and those that it fills."""
