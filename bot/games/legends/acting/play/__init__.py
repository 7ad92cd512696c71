"""The use cases of the panel and of saved moves."""
