"""What the log holds of a fight."""

from dataclasses import dataclass
from typing import ClassVar, Self

from bot.domain.audience import EVERYONE, Viewer
from bot.domain.events import Deed, Event, Faces, Line, marking
from bot.domain.highlights import Details, Highlight, Mark
from bot.domain.people import Actor
from bot.games.marvel.fights.model import Fight, Move, Round, Victory

STARTS = Deed("fight.starts", "starts a fight")
STARTS_SOLO = Deed("fight.starts_solo", "starts a solo fight")
BRINGS = Deed(
    "fight.brings",
    "brings in {who}, on the side of {side}.[ {flags}]",
    "adding {who}",
    highlights=marking(Mark.CAME),
)
REMOVES = Deed("fight.removes", "removes {who}", "removing {who}")
PREVIEWS = Deed(
    "fight.previews", "rolls round {round}, for the judge's preview", "the roll of round {round}"
)
UNDOES_HEALTH = Deed("health.undoes", "undoes the change to {who}'s Health ({old} → {new})")


@dataclass(frozen=True)
class HealthChanged(Event):
    kind: ClassVar[str] = "health changed"

    actor: Actor
    old: int
    new: int
    victory: Victory | None = None
    on_the_sheet: bool = False

    @property
    def step_name(self) -> str:
        return f"the change to {self.actor.label}'s Health"

    def tell(self, viewer: Viewer) -> Line:
        label, highlights = self.actor.label, []
        text = f"{'heals' if self.new > self.old else 'hurts'} {label}"
        if self.on_the_sheet:
            text = f"changes {label}'s Health on the sheet"
        if viewer.unveils(self.actor):
            text += f": Health {self.old} → {self.new}"
            highlights.append(Highlight(Mark.COUNTER, label, "Health", self.new))
        if not (self.old and self.new):
            highlights.append(Highlight(Mark.BACK if self.new else Mark.OUT, label))
        sentences = [text] if self.new else [text, f"{label} is down"]
        return _line(sentences, None, highlights, self.victory)


@dataclass(frozen=True, slots=True)
class Fighter:
    key: int
    actor: Actor
    fair: bool
    """Its d10s could not have been fudged."""


@dataclass(frozen=True)
class RoundPlayed(Event):
    kind: ClassVar[str] = "round played"

    record: int
    """The fight's number."""
    played: Round
    fighters: tuple[Fighter, ...]
    victory: Victory | None

    @classmethod
    def of(cls, number: int, fight: Fight, *, previewed: bool) -> Self:
        played = fight.latest[-1]
        combatants = (fight[move.key] for move in played.moves)
        fighters = (Fighter(c.key, c.actor, not (previewed and c.fudgeable)) for c in combatants)
        return cls(number, played, tuple(fighters), fight.victory)

    @property
    def step_name(self) -> str:
        return f"round {self.played.number}"

    @property
    def faces(self) -> Faces:
        """Every d10 that could have been fudged is left out, so that no gap shows which one was."""
        faces = []
        for move, fighter in zip(self.played.moves, self.fighters, strict=True):
            d10s = (move.faces.offense, move.faces.defense) if fighter.fair else ()
            if EVERYONE.unveils(fighter.actor):
                faces += [(6, move.plan.d6), *((10, face) for face in d10s)]
        return tuple((sides, face) for sides, face in faces if face)

    def tell(self, viewer: Viewer) -> Line:
        played, actors = self.played, {each.key: each.actor for each in self.fighters}
        sentences = [self._move(move, actors, viewer) for move in played.moves]
        sentences[0] = f"round {played.number}: {sentences[0]}"
        sentences += [f"{actors[key].label} is down" for key in played.fallen]
        highlights = [
            Highlight(
                Mark.LANDED if a.damage else Mark.MISSED,
                actors[a.attacker].label,
                actors[a.target].label,
            )
            for a in played.attacks
        ]
        targets = tuple(dict.fromkeys(each.what for each in highlights))
        highlights += [Highlight(Mark.OUT, actors[key].label) for key in played.fallen]
        return _line(sentences, f"Fight #{self.record}", highlights, self.victory, targets)

    def _move(self, move: Move, actors: dict[int, Actor], viewer: Viewer) -> str:
        actor, plan, declared = actors[move.key], move.plan, move.plan.declaration
        attack, known = self.played.attack_by(move.key), viewer.unveils(actor)

        def total(face: int | None, true: int | None, before_dice: int) -> str:
            if not face:
                return str(before_dice)
            fudged = f" (fudged from {true})" if face != true and viewer.keeps(actor) else ""
            return f"d10 {face}{fudged} {before_dice:+} = {face + before_dice}"

        parts = []
        if known:
            by_d6 = f" by d6 {plan.d6}" if plan.d6 else ""
            parts.append(f"splits {plan.means} {declared.offense}/{declared.defense}{by_d6}")
            if any(plan.typed):
                parts.append(f"typed bonuses {plan.typed[0]:+}/{plan.typed[1]:+}")
            if attack:
                faces = (move.faces.offense, move.rolled.offense)
                parts.append(f"offense {total(*faces, declared.offense_before_dice)}")
            faces = (move.faces.defense, move.rolled.defense)
            parts.append(f"defense {total(*faces, declared.defense_before_dice)}")
        if attack is None:
            parts.append("did not declare" if plan.absent else "only defends")
        else:
            target = actors[attack.target]
            parts.append(f"{'hits' if attack.damage else 'misses'} {target.label}")
            if attack.damage and viewer.unveils(target):
                parts += [*[f"{attack.damage} damage"] * known, f"−{attack.health_cost} Health"]
        stand_in = " (the judge declared)" if plan.by_judge and not actor.npc else ""
        return f"{actor.label}{stand_in} {', '.join(parts)}"


def _line(
    sentences: list[str],
    subject: str | None,
    highlights: list[Highlight],
    victory: Victory | None,
    targets: tuple[str, ...] = (),
) -> Line:
    """With who has won, if this decided the fight."""
    if victory:
        sentences = [*sentences, victory.sentence]
    if victory and victory.winner:
        highlights = [*highlights, Highlight(Mark.WON, victory.winner, "the fight")]
    details = Details(targets=targets, highlights=tuple(highlights))
    return Line(" ".join(f"{sentence}." for sentence in sentences), subject, details)
