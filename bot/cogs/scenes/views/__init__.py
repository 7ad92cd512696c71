"""The card of a scene, and its private panels."""
