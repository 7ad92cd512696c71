"""A table's words: its skills, and the numbers that are usual at it. None of them is a rule."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz

from bot.domain.names import checked_text, name_key, plain_key
from bot.domain.refusals import Refusal, check_range
from bot.domain.sheets import Game, LegendsSheet, Sheet
from rules.legends.skill import RANKS, THRESHOLDS

MOST_SKILLS = 100
_ALIKE = 80
_STEM = 4
"""A name of at least this many letters is nearly any name that begins with it."""


@dataclass(frozen=True)
class Words:
    skills: tuple[str, ...] = ()
    highest_rank: int | None = None
    thresholds: tuple[int, int] | None = None
    """The lowest and the highest."""
    game: Game | None = None
    """The game that they are for; None for either."""
    proposed: bool = False
    """They came from an adventure, so the next one may replace them."""

    def __post_init__(self) -> None:
        if len(self.skills) > MOST_SKILLS:
            raise Refusal(f"A table keeps at most {MOST_SKILLS} skills, not {len(self.skills)}.")
        skills = distinct(checked_text("A skill's name", name) for name in self.skills)
        object.__setattr__(self, "skills", tuple(skills))
        if self.highest_rank is not None:
            check_range("The highest rank", self.highest_rank, RANKS[1:])
        if self.thresholds:
            ends = sorted(check_range("A Threshold", end, THRESHOLDS) for end in self.thresholds)
            object.__setattr__(self, "thresholds", tuple(ends))

    @classmethod
    def of(cls, sheets: Sequence[Sheet]) -> "Words":
        """What some characters of one game use. The skills that most of them have come first."""
        ranks = [pair for sheet in sheets for pair in ranks_of(sheet).items()]
        holders = Counter(name_key(name) for name, _ in ranks)
        skills = sorted(distinct(name for name, _ in ranks), key=lambda n: -holders[name_key(n)])
        thresholds = [each for sheet in sheets for each in _thresholds(sheet)]
        return cls(
            tuple(skills[:MOST_SKILLS]),
            max((rank for _, rank in ranks), default=0) or None,
            (min(thresholds), max(thresholds)) if thresholds else None,
            sheets[0].game if sheets else None,
            proposed=True,
        )

    def for_game(self, game: Game) -> "Words":
        return self if self.game in (None, game) else Words()

    def filled_from(self, other: "Words") -> "Words":
        """These words, with the other's wherever they say nothing."""
        return Words(
            self.skills or other.skills,
            self.highest_rank or other.highest_rank,
            self.thresholds or other.thresholds,
            self.game or other.game,
            self.proposed,
        )

    def first(self, others: Iterable[str]) -> list[str]:
        """The table's skills, and then any others."""
        return distinct((*self.skills, *others))

    def nearly(self, name: str, held: Iterable[str] = ()) -> str | None:
        """The table's skill that a name is probably meant as, unless that one is `held` too."""
        typed, taken = plain_key(name), set(map(name_key, held))
        if name_key(name) in map(name_key, self.skills):
            return None

        def likeness(skill: str) -> float:
            short, long = sorted((typed, plain_key(skill)), key=len)
            stem = len(short) >= _STEM and long.startswith(short.removesuffix("e"))
            return max(fuzz.ratio(short, long), _ALIKE * stem)

        free = (skill for skill in self.skills if name_key(skill) not in taken)
        best = max(free, key=likeness, default=None)
        return best if best and likeness(best) >= _ALIKE else None

    def unusual(self, sheet: Sheet) -> list[str]:
        """A phrase for each of a sheet's numbers that is outside the usual range."""
        most = self.highest_rank
        found = [
            f"{name} {rank} (usually {most} at most)"
            for name, rank in ranks_of(sheet).items()
            if most and rank > most
        ]
        if self.thresholds:
            low, high = self.thresholds
            odd = (each for each in _thresholds(sheet) if not low <= each <= high)
            found += [f"Threshold {each} (usually {span(self.thresholds)})" for each in odd]
        return found


def ranks_of(sheet: Sheet) -> dict[str, int]:
    """A sheet's skills, or for Marvel its actions and abilities, each with its number."""
    if isinstance(sheet, LegendsSheet):
        return {skill.name: skill.rank for skill in sheet.skills}
    actions = {action.name: action.score for action in sheet.actions}
    return actions | {ability.name: ability.score for ability in sheet.abilities}


def distinct(names: Iterable[str]) -> list[str]:
    """Each name once, as it was first spelt."""
    spelt: dict[str, str] = {}
    for name in names:
        spelt.setdefault(name_key(name), name)
    return list(spelt.values())


def span(ends: tuple[int, int]) -> str:
    low, high = ends
    return f"{low} to {high}" if low < high else str(low)


def _thresholds(sheet: Sheet) -> list[int]:
    if not isinstance(sheet, LegendsSheet):
        return []
    return sorted({sheet.threshold, *map(sheet.threshold_for, sheet.skills)})
