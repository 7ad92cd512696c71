"""The use cases of /item, and of the buttons that lead to the same changes."""
