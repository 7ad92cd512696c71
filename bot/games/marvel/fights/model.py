"""A Marvel fight in progress: who is in it, what they have declared, and the latest rounds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from bot.core.roster.members import NPCS, PLAYERS, Member, Roster
from bot.domain import limits
from bot.domain.people import FORGOTTEN, Actor
from bot.domain.records import Children, InRounds, State
from bot.domain.sheets import Game, Weapon, entry_named
from bot.domain.stored import Fields
from bot.domain.undo import Change, UndoStep
from bot.games.marvel.entries import means_of
from bot.games.marvel.forecasts import Forecast
from bot.games.marvel.loadouts import Loadout, Plan, Tactic
from rules.marvel.combat import Attack, Faces, can_hurt, resolve_round, standing_sides
from rules.marvel.solitaire import D6, split_pool

_SIDES_IN_HEADLINE = 3


@dataclass(frozen=True, kw_only=True)
class Combatant(Member):
    out_word: ClassVar[str] = "down"

    kit: Loadout
    health: int
    full_health: int
    revision: int = 0
    """Of the sheet that its kit follows; 0 if it follows none."""
    tracked: bool = False
    """The table keeps its Health between fights, as it does not for a one-off or a mob."""
    default_action: str | None = None
    automatic: bool = False
    fudgeable: bool = False
    """It is an NPC that a judge brought."""
    plan: Plan | None = None
    """This round's declaration, which nobody else may see yet."""
    last: Plan | None = None
    lost_target: bool = False
    """Its declaration was dropped for that reason, which only its player is told."""

    @property
    def in_play(self) -> bool:
        return self.health > 0

    @property
    def lost(self) -> int:
        return self.full_health - self.health

    @property
    def usual(self) -> Tactic:
        """Its last action, or else its default one."""
        by_hand = self.last and not self.automatic
        return self.kit.tactic(self.last.action if self.last and by_hand else self.default_action)

    @property
    def forecast(self) -> Forecast:
        """The d6 splits an automatic NPC's pool, unless a person has declared for it."""
        return Forecast.of(self.kit, self.usual, by_d6=self.automatic and self.plan is None)

    def stands_for(self, actor: Actor) -> bool:
        """Whether it is that character itself or that member of a scene, and no mere copy."""
        return (self.tracked or self.actor.place is not None) and self.actor.stands_for(actor)

    def usual_weapon(self, tactic: Tactic) -> Weapon | None:
        """The one that it last attacked with in this action, or else its best."""
        earlier = self.plan or self.last
        if earlier and earlier.action == tactic.name and earlier.declaration.target:
            return entry_named(self.kit.weapons_for(tactic), earlier.weapon or "")
        return self.kit.best_weapon(tactic)

    def means(self, action: str | None, weapon: str | None) -> tuple[Tactic, Weapon | None]:
        """The action and weapon as typed, or else as its panel would first offer them."""
        usual = self.kit.tactic(self.plan.action) if self.plan else self.usual
        return means_of(self.label, self.kit, action, weapon, usual, self.usual_weapon)

    def automatic_plan(self, face: int, target: int | None) -> Plan:
        tactic = self.usual
        offense = split_pool(tactic.pool, face).offense
        plan = self.kit.plan(tactic, self.kit.best_weapon(tactic), offense, target)
        return replace(plan, d6=face)


@dataclass(frozen=True, slots=True)
class Move:
    """One combatant's plan and dice for a round."""

    key: int
    plan: Plan
    faces: Faces
    rolled: Faces
    """The true faces, which differ from `faces` where the judge has fudged."""

    @property
    def defense(self) -> int:
        return self.plan.declaration.defense_before_dice + (self.faces.defense or 0)


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    moves: tuple[Move, ...]
    attacks: tuple[Attack, ...]
    fallen: tuple[int, ...]
    step: int = 0
    """The fight's version, which tells a replayed round from the undone one."""

    def attack_by(self, key: int) -> Attack | None:
        return next((attack for attack in self.attacks if attack.attacker == key), None)


@dataclass(frozen=True, slots=True)
class Departure:
    """A character that has left a fight, and the Health that it had lost by then."""

    actor: Actor
    lost: int


@dataclass(frozen=True)
class WoundChange(Change):
    """The Health that a character has lost at a table, before and after a change."""

    kind: ClassVar[str] = "wound change"

    character_id: int
    before: int
    after: int

    def taken_from(self, lost: int) -> int:
        return max(lost - self.after + self.before, 0)

    def wipes(self, earlier: Change) -> bool:
        same = isinstance(earlier, WoundChange) and earlier.character_id == self.character_id
        return same and not self.after

    def without(self, earlier: Self) -> Self:
        return replace(self, before=earlier.taken_from(self.before))


@dataclass(frozen=True, slots=True)
class Victory:
    """The side that was left standing, if any was."""

    side: str | None = None
    alone: Actor | None = None
    """Whoever was that side's only member."""

    @property
    def winner(self) -> str | None:
        if self.alone:
            return self.alone.label
        return self.side and f"{'The' if self.side in (PLAYERS, NPCS) else 'Team'} {self.side}"

    @property
    def sentence(self) -> str:
        if self.winner is None:
            return "Nobody is left standing"
        several = not self.alone and self.side in (PLAYERS, NPCS)
        return f"{self.winner} {'win' if several else 'wins'} the fight"


def _numbers_in_names(fight: Fields) -> Fields:
    for combatant in fight["combatants"]:
        number = combatant["actor"]["number"] = combatant.pop("copy")
        combatant["actor"]["name"] += f" {number}" if number else ""
    return fight


@dataclass(frozen=True, kw_only=True)
class Fight(InRounds, Roster[Combatant]):
    kind: ClassVar[str] = "fight"
    upgrades: ClassVar = (_numbers_in_names,)
    game = Game.MARVEL
    members_word: ClassVar[str] = "combatants"
    most_members: ClassVar[int] = limits.CHARACTERS_PER_CARD
    most_sides: ClassVar[int] = limits.CHARACTERS_PER_CARD
    numbers_players: ClassVar[bool] = True
    has_preview: ClassVar[bool] = True
    own_fields: ClassVar[frozenset[str]] = frozenset(
        {"kit", "side", "health", "full_health", "plan", "last"}
    )

    host: Actor
    solo: bool = False
    combatants: tuple[Combatant, ...] = ()
    played: int = 0
    latest: tuple[Round, ...] = ()
    """The rounds that the current card announces."""
    pending: tuple[Move, ...] = ()
    """A round that is rolled, and waits at the judge's preview."""
    previewers: tuple[Actor, ...] = ()
    flags: tuple[str, ...] = ()
    departures: tuple[Departure, ...] = ()
    decided: bool = False
    """A fall has left at most one side standing. Nobody wins because another has left."""

    @property
    def headline(self) -> str:
        names = [
            members[0].label if len(members) == 1 else side for side, members in self.sides.items()
        ]
        if len(names) > _SIDES_IN_HEADLINE:
            return f"a fight of {len(names)} sides"
        if len(names) == 1:
            return f"{names[0]} with no opponent"
        return " vs ".join(names) or "a fight with nobody in it"

    @property
    def ping_text(self) -> str:
        lead = f"Round {self.played + 1} of {self.headline}"
        if self.pending:
            return f"{lead} waits at your preview."
        if not self.opposed:
            return "Your fight needs two sides."
        return f"{lead}: {'declare your move' if self.waiting else 'tap Continue'}."

    @property
    def victory(self) -> Victory | None:
        if not self.decided:
            return None
        if not self.still_in:
            return Victory()
        first = self.still_in[0]
        return Victory(first.side, first.actor if len(self.sides[first.side]) == 1 else None)

    @property
    def members(self) -> tuple[Combatant, ...]:
        return self.combatants

    @property
    def opposed(self) -> bool:
        """Whether two sides or more are standing."""
        return len(standing_sides((c.side, c.health) for c in self.combatants)) > 1

    @property
    def waiting(self) -> list[Combatant]:
        """Those for whom a person has yet to declare."""
        if self.pending or not self.opposed:
            return []
        return [c for c in self.still_in if not c.automatic and c.plan is None]

    def __getitem__(self, key: int) -> Combatant:
        combatant = self.get(key)
        if combatant is None:
            raise KeyError(key)
        return combatant

    def holds(self, character_id: int | None) -> Combatant | None:
        """The combatant whose wounds are that character's own."""
        tracked = (combatant for combatant in self.combatants if combatant.tracked)
        return next((c for c in tracked if c.actor.character_id == character_id), None)

    def opponents(self, combatant: Combatant) -> list[Combatant]:
        return [other for other in self.still_in if other.side != combatant.side]

    def deadlocked(self, *, diceless: bool) -> bool:
        """Whether automatic play could never hurt anybody."""
        boldest = {c.key: c.automatic_plan(D6[-1], None).declaration for c in self.still_in}
        return not any(
            can_hurt(
                boldest[attacker.key].offense_before_dice,
                boldest[target.key].defense_before_dice,
                diceless=diceless,
            )
            for attacker in self.still_in
            for target in self.opponents(attacker)
        )

    def with_combatant(self, changed: Combatant) -> Self:
        everyone = (changed if c.key == changed.key else c for c in self.combatants)
        return replace(self, combatants=tuple(everyone))

    def with_flags(self, flags: tuple[str, ...]) -> Self:
        return replace(self, flags=tuple(dict.fromkeys((*self.flags, *flags))))

    def undeclared(self) -> Self:
        """As at the start of this round."""
        everyone = tuple(replace(c, plan=None, lost_target=False) for c in self.combatants)
        return replace(self, combatants=everyone, latest=(), pending=(), previewers=())

    def drop_invalid_declarations(self) -> Self:
        """Without the declarations of those who are down, or that aim at someone down or gone."""
        up = {None, *(combatant.key for combatant in self.still_in)}
        everyone = tuple(
            replace(c, plan=None, lost_target=c.in_play)
            if c.plan and not {c.key, c.plan.declaration.target} <= up
            else c
            for c in self.combatants
        )
        return replace(self, combatants=everyone)

    def after(self, moves: tuple[Move, ...], damage_per_health: int, step: int = 0) -> Self:
        """The fight once these moves have landed. Its latest round is theirs."""
        plans = {move.key: move.plan for move in moves}
        outcome = resolve_round(
            {key: plan.declaration for key, plan in plans.items()},
            {move.key: move.faces for move in moves},
            {combatant.key: combatant.health for combatant in self.combatants},
            damage_per_health=damage_per_health,
        )
        chosen = {key: plan for key, plan in plans.items() if not plan.absent}
        everyone = tuple(
            replace(c, health=outcome.health[c.key], last=chosen.get(c.key, c.last))
            for c in self.combatants
        )
        fallen = tuple(key for key in plans if not outcome.health[key])
        played = Round(self.played + 1, moves, outcome.attacks, fallen, step)
        moved = replace(self, combatants=everyone, played=played.number).undeclared()
        return replace(moved, latest=(played,), decided=not moved.opposed)

    def run_by(self, user_id: int) -> bool:
        return self.solo and self.host.user_id == user_id

    def to_ping(self, children: Children) -> tuple[Actor, ...]:
        """The host has the next step if nobody else has, and those of players who are gone."""
        due = self.previewers or [combatant.actor for combatant in self.waiting] or [self.host]
        able = (self.host if actor.user_id == FORGOTTEN else actor for actor in due)
        return tuple(actor for actor in able if actor.user_id != FORGOTTEN)

    def unfinished(self, children: Children) -> bool:
        return not self.decided

    def announcing(self, logged: Sequence[Self]) -> Self:
        kept = (each for state in logged for each in state.latest if each.number > state.played)
        return replace(self, latest=tuple(kept))

    def from_old_log(self, step: UndoStep[Self]) -> UndoStep[Self]:
        before = step.before or self
        pairs = [(old, now) for old in before.combatants if (now := self.get(old.key))]
        if any(old.last != now.last for old, now in pairs):
            before = replace(before.undeclared(), latest=before.latest)  # a round has shown them
        wounds = (
            WoundChange(now.actor.character_id, old.lost, now.lost)
            for old, now in pairs
            if now.tracked and now.actor.character_id and old.lost != now.lost
        )
        return UndoStep(before, self, step.changes or tuple(wounds))


@dataclass(frozen=True, kw_only=True)
class HealthChange(State):
    """A wound or a healing between fights."""

    kind: ClassVar[str] = "health"
    own_fields: ClassVar[frozenset[str]] = frozenset({"old", "new", "full"})

    actor: Actor
    old: int
    new: int
    full: int

    @property
    def headline(self) -> str:
        return f"the change to {self.actor.label}'s Health"

    @property
    def on_parent_card(self) -> bool:
        """An NPC's has no card at all, since the table is not told of it."""
        return self.actor.npc
