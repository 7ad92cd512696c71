"""The d10 variant of the Marvel Universe RPG: actions, combat and solitaire play.

Where a function takes `dice: Dice | None`, None is a table that has turned the d10s off.
"""

from rules.marvel import odds

__all__ = ["odds"]
