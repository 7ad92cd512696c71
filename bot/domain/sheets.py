"""Character sheets of both games. A sheet that exists is valid: making a faulty one is refused."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import ClassVar, Protocol, TypeVar

from bot.domain import limits
from bot.domain.names import checked_text, name_key, named
from bot.domain.refusals import Refusal, check_range
from bot.domain.stored import Stored
from rules.legends.criticals import read_effect
from rules.legends.skill import RANKS, THRESHOLDS
from rules.marvel.actions import SCORES
from rules.marvel.combat import MULTIPLIERS

ABILITIES = ("Intelligence", "Strength", "Agility", "Speed", "Durability")
BONUSES = range(-20, 21)
HEALTHS = range(1, 100)
MOVE_DICE = range(7)
OPPOSING_SKILLS = 10


class Game(StrEnum):
    LEGENDS = "legends"
    MARVEL = "marvel"

    @property
    def full_name(self) -> str:
        return "Stuff of Legends" if self is Game.LEGENDS else "Marvel"

    @property
    def commands(self) -> str:
        """Those that play it, as a refusal names them."""
        return "/roll and /contest" if self is Game.LEGENDS else "/action and /fight"


class Stance(StrEnum):
    """The side of a Marvel combatant's split that a modifier belongs to."""

    OFFENSE = "offense"
    DEFENSE = "defense"


class _Named(Protocol):
    @property
    def name(self) -> str: ...


Entry = TypeVar("Entry", bound=_Named)


def entry_named(entries: Iterable[Entry], name: str) -> Entry | None:
    """The skill, move, ability, action, modifier or weapon of that name."""
    return next(iter(named(name, entries, lambda entry: entry.name)), None)


@dataclass(frozen=True, slots=True)
class Skill:
    name: str
    rank: int
    threshold: int | None = None

    def __post_init__(self) -> None:
        _tidy_name(self, "A skill's name")
        check_range(f"The rank of {self.name}", self.rank, RANKS)
        if self.threshold is not None:
            check_range(f"The Threshold of {self.name}", self.threshold, THRESHOLDS)


@dataclass(frozen=True, slots=True)
class SavedMove:
    """The terms of a roll, under a name. Its skill need not be on the sheet."""

    name: str
    skill: str
    against: tuple[str, ...] = ()
    """The target's opposing skills."""
    effect: str | None = None
    advantage: int = 0
    disadvantage: int = 0

    def __post_init__(self) -> None:
        _tidy_name(self, "A move's name")
        object.__setattr__(self, "skill", checked_text(f"The skill of {self.name}", self.skill))
        against: dict[str, str] = {}
        for skill in self.against:
            against.setdefault(name_key(skill), checked_text("An opposing skill's name", skill))
        if len(against) > OPPOSING_SKILLS:
            raise Refusal(f"{self.name} can be against at most {OPPOSING_SKILLS} skills.")
        object.__setattr__(self, "against", tuple(against.values()))
        check_range(f"The advantage of {self.name}", self.advantage, MOVE_DICE)
        check_range(f"The disadvantage of {self.name}", self.disadvantage, MOVE_DICE)
        if self.effect is not None:
            try:
                object.__setattr__(self, "effect", read_effect(self.effect))
            except ValueError:
                raise Refusal(
                    f"The effect of {self.name} must be a rung of the ladder: "
                    "Shut Down, 1, LD, HD, HD+2, HD+4 and so on, or 2HD."
                ) from None


@dataclass(frozen=True, slots=True)
class Ability:
    name: str
    score: int

    def __post_init__(self) -> None:
        if self.name not in ABILITIES:
            raise Refusal(f"{self.name} is not an ability. They are {', '.join(ABILITIES)}.")
        check_range(self.name, self.score, SCORES)


@dataclass(frozen=True, slots=True)
class Action:
    name: str
    score: int
    ability: str | None = None
    """The ability whose points join this action's pool in combat."""

    def __post_init__(self) -> None:
        _tidy_name(self, "An action's name")
        check_range(f"The score of {self.name}", self.score, SCORES)


@dataclass(frozen=True, slots=True)
class Modifier:
    name: str
    bonus: int
    stance: Stance | None
    """None for a modifier that helps its action outside combat only."""
    action: str | None = None
    """The one action it applies to; None for all."""

    def __post_init__(self) -> None:
        _tidy_name(self, "A modifier's name")
        check_range(f"The bonus of {self.name}", self.bonus, BONUSES)
        if self.stance is None and self.action is None:
            raise Refusal(f"Say what {self.name} adds to: offense, defense, or an action.")


@dataclass(frozen=True, slots=True)
class Weapon:
    name: str
    bonus: int
    action: str | None = None
    """The one action it is used with; None for any."""
    multiplier: int = 1

    def __post_init__(self) -> None:
        _tidy_name(self, "A weapon's name")
        check_range(f"The bonus of {self.name}", self.bonus, BONUSES)
        check_range(f"The damage multiplier of {self.name}", self.multiplier, MULTIPLIERS)


@dataclass(frozen=True, slots=True)
class CarriedItem:
    """Something that a character carries. No rule reads it."""

    name: str
    count: int = 1

    def __post_init__(self) -> None:
        _tidy_name(self, "An item's name")
        check_range(f"The count of {self.name}", self.count, limits.ITEM_COUNTS)


@dataclass(frozen=True, slots=True)
class StartingCounter:
    """A counter that a character has when it enters a scene, such as Wounds up to 6."""

    name: str
    value: int = 0
    most: int | None = None

    def __post_init__(self) -> None:
        name = checked_text("A counter's name", self.name, limits.COUNTER_NAME_LENGTH)
        object.__setattr__(self, "name", name)
        check_range(f"The start of {name}", self.value, limits.COUNTER_VALUES)
        if self.most is not None:
            check_range(f"The maximum of {name}", self.most, range(1, limits.COUNTER_VALUES.stop))


@dataclass(frozen=True, kw_only=True)
class _Sheet(Stored):
    name: str
    npc: bool = False
    hidden: bool = False
    """A hidden character is always an NPC."""
    notes: tuple[str, ...] = ()
    counters: tuple[StartingCounter, ...] = ()
    items: tuple[CarriedItem, ...] = ()

    def _check(self, *groups: tuple[_Named, ...]) -> None:
        _tidy_name(self, "A character's name")
        notes = tuple(checked_text("A note", note, limits.NOTE_LENGTH) for note in self.notes)
        object.__setattr__(self, "notes", notes)
        object.__setattr__(self, "npc", self.npc or self.hidden)
        entries = len(notes) + sum(map(len, groups))
        if entries > limits.SHEET_ENTRIES:
            raise Refusal(
                f"A sheet holds at most {limits.SHEET_ENTRIES} entries, notes included; "
                f"{self.name} would have {entries}. Remove some."
            )
        for what, count, most in (
            ("counters", len(self.counters), limits.COUNTERS),
            ("kinds of item", len(self.items), limits.ITEMS),
        ):
            if count > most:
                raise Refusal(
                    f"A sheet holds at most {most} {what}; {self.name} would have {count}. "
                    "Remove some."
                )
        for group in (*groups, self.counters, self.items):
            keys = [name_key(entry.name) for entry in group]
            for at, entry in enumerate(group):
                if keys[at] in keys[:at]:
                    raise Refusal(f"{self.name} has {entry.name} twice. Keep one.")


@dataclass(frozen=True, kw_only=True)
class LegendsSheet(_Sheet):
    kind: ClassVar[str] = "legends"
    game: ClassVar[Game] = Game.LEGENDS

    threshold: int
    skills: tuple[Skill, ...] = ()
    moves: tuple[SavedMove, ...] = ()
    defends_with: tuple[str, ...] = ()
    """The skills that oppose a roll against this character. They need not be on the sheet."""

    def __post_init__(self) -> None:
        self._check(self.skills, self.moves)
        check_range("Threshold", self.threshold, THRESHOLDS)
        if self.moves or self.defends_with:
            spelt = {name_key(skill.name): skill.name for skill in self.skills}
            defending = {
                name_key(name): spelt.get(name_key(name)) or checked_text("A skill's name", name)
                for name in self.defends_with
            }
            if len(defending) > OPPOSING_SKILLS:
                raise Refusal(f"{self.name} can defend with at most {OPPOSING_SKILLS} skills.")
            object.__setattr__(self, "defends_with", tuple(defending.values()))
            moves = (replace(m, skill=spelt.get(name_key(m.skill), m.skill)) for m in self.moves)
            object.__setattr__(self, "moves", tuple(moves))

    @property
    def misnamed_moves(self) -> list[SavedMove]:
        """Those that have the name of one of its skills, but roll another."""
        skills = {name_key(skill.name) for skill in self.skills}
        return [m for m in self.moves if name_key(m.name) in skills - {name_key(m.skill)}]

    def threshold_for(self, skill: Skill | None) -> int:
        return skill.threshold if skill and skill.threshold else self.threshold


@dataclass(frozen=True, kw_only=True)
class MarvelSheet(_Sheet):
    kind: ClassVar[str] = "marvel"
    game: ClassVar[Game] = Game.MARVEL

    health: int | None = None
    abilities: tuple[Ability, ...] = ()
    actions: tuple[Action, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    weapons: tuple[Weapon, ...] = ()

    def __post_init__(self) -> None:
        self._check(self.abilities, self.actions, self.modifiers, self.weapons)
        if self.health is None and not self.ability("Durability"):
            raise Refusal(f"{self.name} needs a Health or a Durability. Add “Health: 3”, say.")
        check_range("Health", self.full_health, HEALTHS)
        for action in self.actions:
            if action.ability and not self.ability(action.ability):
                raise Refusal(
                    f"{action.name} has a {action.ability} bonus, "
                    f"but {self.name} has no {action.ability}. Add it to the abilities."
                )
        gear: tuple[Modifier | Weapon, ...] = (*self.modifiers, *self.weapons)
        for item in gear:
            if item.action and not entry_named(self.actions, item.action):
                raise Refusal(
                    f"{item.name} is for {item.action}, but {self.name} has no such action. "
                    "Add it to the actions."
                )
        self._spell_references()

    def _spell_references(self) -> None:
        """Spell each reference to an ability or an action as that entry spells itself."""

        def spelt(name: str | None, entries: Iterable[_Named]) -> str | None:
            entry = entry_named(entries, name) if name else None
            return entry.name if entry else None

        actions = tuple(replace(a, ability=spelt(a.ability, self.abilities)) for a in self.actions)
        object.__setattr__(self, "actions", actions)
        for group in ("modifiers", "weapons"):
            gear = (replace(g, action=spelt(g.action, actions)) for g in getattr(self, group))
            object.__setattr__(self, group, tuple(gear))

    @property
    def full_health(self) -> int:
        return self.ability("Durability") if self.health is None else self.health

    def ability(self, name: str) -> int:
        """An ability's score; 0 if the sheet lacks it."""
        ability = entry_named(self.abilities, name)
        return ability.score if ability else 0


Sheet = LegendsSheet | MarvelSheet


def _tidy_name(value: _Named, what: str) -> None:
    object.__setattr__(value, "name", checked_text(what, value.name))
