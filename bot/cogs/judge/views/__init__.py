"""The panels of the judge's screen."""
