"""The games. No I/O, no Discord, and no randomness but the dice that are passed in."""
