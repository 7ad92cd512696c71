import shutil
from collections import Counter
from itertools import count

import pytest

from tests.fuzz.game import Game
from tests.support.table import settings_for


@pytest.fixture
def new_game(template, open_table, faults, tmp_path):
    """Opens a game on a new SQLite database. Only one may be open at a time."""
    numbers = count()

    def opened():
        file = shutil.copyfile(template, tmp_path / f"{next(numbers)}.db")
        return Game.at(open_table(settings_for(f"sqlite:///{file}")), faults)

    return opened


def pytest_terminal_summary(terminalreporter):
    """Say how often random play reached each thing that it counts."""
    reached = Counter()
    for report in terminalreporter.stats.get("passed", ()):
        reached.update(dict(report.user_properties).get("reached", {}))
    if reached:
        counts = ", ".join(f"{name} {count}" for name, count in sorted(reached.items()))
        terminalreporter.write_line(f"Random play reached: {counts}")
