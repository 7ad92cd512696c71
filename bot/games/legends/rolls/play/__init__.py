"""Use cases: check who may, load, apply the rules, save and log."""
