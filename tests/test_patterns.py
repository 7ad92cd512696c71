"""Regular expressions must match alike on every Python that the bot supports."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
POSSESSIVE_GROUP = re.compile(r"(?<!\\)\)(?:[*+?]|\{[\d,]+\})\+")


def test_no_group_is_repeated_possessively():
    """Before 3.11.5, as on Debian 12, `(?:…)*+` keeps part of a failed try. Write `(?>(?:…)*)`."""
    files = [file for package in ("bot", "rules") for file in (ROOT / package).rglob("*.py")]
    assert files
    assert [f for f in files if POSSESSIVE_GROUP.search(f.read_text(encoding="utf-8"))] == []
