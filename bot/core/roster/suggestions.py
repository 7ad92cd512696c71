"""Autocomplete for members and sides."""

from collections.abc import Iterable, Mapping

from bot.core.roster.members import NPCS, PLAYERS, Member
from bot.core.suggestions import Suggestions, plain
from bot.domain.names import completions, label_of


def members(text: str, among: Iterable[Member], names: Mapping[int, str] = {}) -> Suggestions:
    """Those who are in play come first. `names` tells namesakes apart."""
    by_name = {names.get(m.key, m.label): m for m in sorted(among, key=lambda m: not m.in_play)}
    found = completions(text, by_name.items(), lambda pair: pair[0])
    return [(label_of(name, m.side if m.in_play else m.out_word), name) for name, m in found]


def sides(text: str, among: Iterable[Member]) -> Suggestions:
    return plain(text, (*(member.side for member in among), PLAYERS, NPCS))
