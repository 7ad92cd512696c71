"""The users whom an imported campaign names, so that /privacy can find what is theirs."""

import re
from collections.abc import Iterable

from bot.cogs.transfer.files import limits
from bot.cogs.transfer.model import Happening, Member
from bot.domain.people import TYPED_MENTION

_AT = re.compile("@")


class Mentions:
    """Reads a campaign's lines in turn, and refuses one that names people too often."""

    def __init__(self, members: Iterable[Member], importer: str, importer_id: int) -> None:
        self.everyone: set[int] = set()
        """The users named so far."""
        self._by_name = {importer.lower(): {importer_id}}
        self._count = 0
        for member in members:
            if member.player_id:
                self.everyone.add(int(member.player_id))
            if member.player_id and member.player:
                self._by_name.setdefault(member.player.lower(), set()).add(int(member.player_id))
            self._typed_in("\n".join((member.sheet, *(lock.task for lock in member.locks))))
        self._lengths = set(map(len, self._by_name))

    def in_line(self, line: Happening) -> set[int]:
        text = "\n".join(filter(None, (line.text, line.full_text, line.subject))).lower()
        named = self._typed_in(text)
        starts = [sign.end() for sign in _AT.finditer(text)]
        names = {line.user.lower(), *(text[at : at + n] for at in starts for n in self._lengths)}
        named.update(*(self._by_name[name] for name in self._by_name.keys() & names))
        self._count += max(len(starts), len(named))
        limits.MENTIONS.check(self._count)
        return named

    def _typed_in(self, text: str) -> set[int]:
        """A mention that was typed into a task crosses in the file as it was typed."""
        typed = set(map(int, TYPED_MENTION.findall(text)))
        self.everyone |= typed
        limits.PEOPLE.check(len(self.everyone))
        return typed
