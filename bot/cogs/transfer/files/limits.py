"""What a campaign's file may hold. An export keeps within these, and an import checks them."""

from dataclasses import dataclass

from bot.domain.adventures import MOST_ADVENTURES
from bot.domain.refusals import Refusal

FORMAT = "legends-bot table"
VERSION = 1
AGAIN = "Nothing was imported. Use a file as /table export made it."

_MIB = 1024**2


class TooMuch(Refusal):
    """A campaign is past one of its limits."""


@dataclass(frozen=True)
class Limit:
    most: int
    what: str
    """What is counted, in the plural."""
    unit: int = 1

    @property
    def size(self) -> int:
        return self.most * self.unit

    def check(self, found: int) -> None:
        if found > self.size:
            raise TooMuch(f"A table's file can hold at most {self.most:,} {self.what}.")


FILE = Limit(10, "MiB", _MIB)
UNPACKED = Limit(32, "MiB once it is unpacked", _MIB)
SWELLING = 200
"""How many times its own size a zip may unpack to, if that is more than `FILE`."""
FIELDS = Limit(20, "fields at its top level")
DEPTH = Limit(8, "levels of nesting")
VALUES = Limit(7_000_000, "values")
PART_LENGTH = Limit(1_000_000, "characters of JSON for one sheet or line")
PART_VALUES = Limit(10_000, "values for one sheet or line")

SHEETS = Limit(500, "sheets")
SHEET_TEXT = Limit(2_000_000, "characters of sheets")
PORTRAITS = Limit(16, "MiB of portraits, as Base64", _MIB)
PORTRAIT_BYTES = Limit(200_000, "bytes for one portrait")
PORTRAIT_SIDE = Limit(512, "pixels on a portrait's side")
LOCKS = Limit(5_000, "locks")
SHEET_LOCKS = Limit(1_000, "locks for one sheet")

ADVENTURES = Limit(MOST_ADVENTURES, "adventures")
ADVENTURE_TEXT = Limit(1_000_000, "characters of adventures")
ADVENTURE_LINES = Limit(25_000, "lines of adventures")

LINES = Limit(20_000, "lines of the log")
LINE_LENGTH = Limit(20_000, "characters in a line's text or its details")
LINE_DICE = Limit(200, "dice in one line")
MENTIONS = Limit(200_000, "mentions of people")
PEOPLE = Limit(2_000, "people's ids")


def most_unpacked(packed: int) -> int:
    """How many bytes a zip of this size may unpack to."""
    return min(UNPACKED.size, max(FILE.size, SWELLING * packed))
