import re
from pathlib import Path

import pytest

from bot.formats import read_sheets

MANUAL = (Path(__file__).parents[2] / "docs" / "files.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("example", re.findall(r"```\w+\n(.*?)```", MANUAL, re.DOTALL))
def test_every_example_in_the_manual_imports_without_a_notice(example):
    assert read_sheets(example.encode(), "example").notices == ()
