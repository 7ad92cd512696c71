"""The use cases of /say."""
