"""The use cases of the judge's screen."""
