import pytest


class Script:
    """Dice that show the given faces in turn, and note how many sides each had."""

    def __init__(self, *faces):
        self.faces = list(faces)
        self.sides = []

    def roll(self, sides):
        self.sides.append(sides)
        return self.faces.pop(0)


@pytest.fixture(scope="session")
def script():
    return Script
