"""The exact chances of rolls, reactions and contests."""
