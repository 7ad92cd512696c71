"""What a Marvel combatant fights with, and the plan that they make of it for one round."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from bot.cogs.scenes.model import Condition
from bot.domain.names import name_key
from bot.domain.sheets import MarvelSheet, Modifier, Stance, Weapon, entry_named
from bot.games.marvel import stage
from rules.marvel.combat import Declaration

UNARMED = "No weapon"
ONE_OFF_HEALTH = 3
ONE_OFF_ACTION = "Combat"


@dataclass(frozen=True, slots=True)
class Tactic:
    """An action as it is used in combat. Its pool includes its ability's points."""

    name: str
    pool: int


@dataclass(frozen=True, kw_only=True)
class Plan:
    action: str
    weapon: str | None
    declaration: Declaration
    typed: tuple[int, int] = (0, 0)
    """The parts of its offense and defense bonuses that were typed, and are on no sheet."""
    by_judge: bool = False
    d6: int | None = None
    """The face that split an automatic NPC's pool."""
    absent: bool = False
    """Nothing was declared in time."""

    @property
    def means(self) -> str:
        return f"{self.action} with {self.weapon}" if self.weapon else self.action


@dataclass(frozen=True, slots=True)
class Loadout:
    tactics: tuple[Tactic, ...]
    modifiers: tuple[Modifier, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    conditions: tuple[Modifier, ...] = ()
    """What a scene's conditions add."""

    @classmethod
    def of(cls, sheet: MarvelSheet) -> Self:
        tactics = (Tactic(a.name, a.score + sheet.ability(a.ability or "")) for a in sheet.actions)
        return cls(tuple(tactics), sheet.modifiers, sheet.weapons)

    def under(self, conditions: Sequence[Condition]) -> Self:
        """With these conditions in place of any earlier ones."""
        added = (
            Modifier(name, bonus, stance, tactic.name)
            for tactic in self.tactics
            for stance in Stance
            for name, bonus in stage.modifiers(conditions, tactic.name, stance)
        )
        return replace(self, conditions=tuple(added))

    def tactic(self, name: str | None) -> Tactic:
        """That action if there is one; else the best for combat; else the best."""

        def martial(tactic: Tactic) -> bool:
            armed = any(weapon.action == tactic.name for weapon in self.weapons)
            return armed or "combat" in name_key(tactic.name)

        known = entry_named(self.tactics, name) if name else None
        return known or max(self.tactics, key=lambda tactic: (martial(tactic), tactic.pool))

    def weapons_for(self, tactic: Tactic) -> list[Weapon]:
        return [weapon for weapon in self.weapons if weapon.action in (None, tactic.name)]

    def best_weapon(self, tactic: Tactic) -> Weapon | None:
        return max(self.weapons_for(tactic), key=lambda w: (w.bonus, w.multiplier), default=None)

    def modifiers_for(self, tactic: Tactic, stance: Stance) -> list[Modifier]:
        every = (*self.modifiers, *self.conditions)
        return [m for m in every if m.stance is stance and m.action in (None, tactic.name)]

    def bonus(self, tactic: Tactic, stance: Stance) -> int:
        return sum(modifier.bonus for modifier in self.modifiers_for(tactic, stance))

    def plan(
        self,
        tactic: Tactic,
        weapon: Weapon | None = None,
        offense: int = 0,
        target: int | None = None,
        typed: tuple[int, int] = (0, 0),
    ) -> Plan:
        """With only a tactic, the whole pool defends."""
        declaration = Declaration(
            tactic.pool,
            offense,
            self.bonus(tactic, Stance.OFFENSE) + (weapon.bonus if weapon else 0) + typed[0],
            self.bonus(tactic, Stance.DEFENSE) + typed[1],
            target,
            weapon.multiplier if weapon else 1,
        )
        name = weapon.name if weapon else None
        return Plan(action=tactic.name, weapon=name, declaration=declaration, typed=typed)


def weapon_text(weapon: Weapon) -> str:
    """As in "Rifle +4 x2"."""
    multiplier = f" x{weapon.multiplier}" if weapon.multiplier > 1 else ""
    return f"{weapon.name} {weapon.bonus:+}{multiplier}"
