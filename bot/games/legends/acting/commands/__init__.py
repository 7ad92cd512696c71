"""/move, and the controls that only this game's panel has."""
