"""Resolving rounds: the dice, the judge's preview and its fudging, and automatic play."""

from dataclasses import dataclass, replace
from itertools import takewhile
from typing import ClassVar

from bot.core import encounters, records, rulings, undo
from bot.core.context import Context
from bot.core.encounters import GameRequest
from bot.domain import limits
from bot.domain.audience import Viewer
from bot.domain.log import LastStep, Topic
from bot.domain.people import Actor
from bot.domain.records import Record
from bot.domain.refusals import Refusal
from bot.domain.sheets import Stance
from bot.domain.undo import UndoStep
from bot.games.marvel.fights import events
from bot.games.marvel.fights.model import Fight, Move, Round
from bot.games.marvel.fights.play import changes, finding, health, in_scene, roster
from bot.games.marvel.loadouts import Plan
from bot.store import log
from rules.marvel.combat import roll_round
from rules.marvel.solitaire import pick_opponent, roll_split

_MOVES_ON_A_CARD = 10
"""More than this, and the rounds get a message of their own, so the card stays one message."""
_MOVES_AT_ONCE = 80
"""Automatic play by a crowd pauses early, so as not to flood the channel."""


@dataclass(frozen=True)
class Preview:
    """A rolled round, for a judge's eyes. `key` is the NPC whose dice are offered."""

    record: Record[Fight]
    viewer: Viewer
    key: int | None = None


@dataclass(frozen=True)
class Arithmetic:
    """Rounds to be shown in full, each as the latest of a fight with those who were then in it."""

    record: Record[Fight]
    fights: tuple[Fight, ...]
    viewer: Viewer


@dataclass(frozen=True, kw_only=True)
class Resolution(GameRequest):
    kind: ClassVar[str] = "FightResolution"


def resolve_meant(ctx: Context, which: str | None) -> object:
    def fits(record: Record[Fight]) -> bool:
        return encounters.may_rule(ctx, record) or _may_continue(ctx, record.state)

    return finding.submit(ctx, finding.fights(ctx, which, fits=fits), Resolution())


def resolve(ctx: Context, record: Record[Fight]) -> Preview | None:
    """Resolve without waiting any longer, or reopen the preview."""
    fight = record.state
    if fight.pending:
        return preview(ctx, record)
    if not _may_continue(ctx, fight):
        records.claim_ruling(ctx, record, "resolve a round")
    check_opposed(ctx, record)
    return play_on(ctx, record, fight)


def resolve_on_screen(ctx: Context, record: Record[Fight]) -> object:
    """From the judge's screen, which stays open."""
    ctx.require_judge("resolve a round")
    return resolve(ctx, record) or rulings.judge_screen(ctx, "")


def _may_continue(ctx: Context, fight: Fight) -> bool:
    """A round that waits for nobody may be rolled by anyone who is in it."""
    return not fight.waiting and ctx.caller.user_id in (actor.user_id for actor in fight.actors)


def check_opposed(ctx: Context, record: Record[Fight]) -> None:
    if not record.state.opposed:
        message = "A round needs two sides. Tap Join, or bring in opponents with /fight add."
        raise records.stale(ctx, record, message)


def preview(ctx: Context, record: Record[Fight], key: int | None = None) -> Preview:
    ctx.claim_judge("preview a round")
    if not record.state.pending:
        raise records.stale(ctx, record, "No round waits at the preview.")
    return Preview(record, ctx.viewer, key)


def fudge(ctx: Context, record: Record[Fight], key: int, stance: Stance, face: int) -> Preview:
    fight = preview(ctx, record).record.state
    combatant = fight.get(key)
    if not ctx.table.settings.fudging:
        raise Refusal("Fudging has been switched off at this table. Show the round as it is.")
    if not (combatant and combatant.fudgeable):
        raise Refusal("Only the dice of the judge's NPCs can be fudged, never a player's.")
    ctx.require_unveiled(combatant.actor)
    try:
        moves = tuple(
            replace(move, faces=move.faces.fudged(**{stance: face})) if move.key == key else move
            for move in fight.pending
        )
    except ValueError as error:
        raise Refusal(f"Nothing changed: {error}.") from None
    return Preview(records.save(ctx, record, replace(fight, pending=moves)), ctx.viewer, key)


def show(ctx: Context, record: Record[Fight]) -> None:
    """Let the previewed round land."""
    fight = preview(ctx, record).record.state
    if rolled := preview_step(ctx, record):
        log.rewrite_step(ctx.db, rolled.entry_id, None)
    landed = _land(ctx, record, fight, fight.pending)
    if not landed.decided:
        landed = changes.after_falls(landed, health.as_kept(ctx, record.table_id, landed))
    _publish(ctx, record, landed)


def log_preview(ctx: Context, record: Record[Fight], fight: Fight) -> None:
    """Until the round is shown its roll is a step, so that an undo takes back only that."""
    event = events.PREVIEWS(round=fight.played + 1)
    undo.log_step(ctx, record, Topic.FIGHT, event, UndoStep(fight, fight))


def preview_step(ctx: Context, record: Record[Fight]) -> LastStep | None:
    """The roll of the round that waits at the preview, unless release 1.0.0 rolled it."""
    step = log.last_step(ctx.db, record.id)
    return step if step and step.named else None


def arithmetic(ctx: Context, record: Record[Fight], step: int, numbers: range) -> Arithmetic:
    """The rounds that one card announced, however far play has moved on."""
    fights = [replace(record.state, latest=(played,)) for played in record.state.latest]
    if not any(f.latest[0].step == step and f.latest[0].number in numbers for f in fights):
        earlier = log.states_before(ctx.db, record.id, Fight)
        since = takewhile(lambda fight: fight.played >= numbers.start - 1, earlier)
        fights = [f for f in since if f.latest and f.latest[0].number == f.played + 1][::-1]
        fights = [_as_revealed(fight, record.state) for fight in fights]
    played = tuple(f for f in fights if f.latest and f.latest[0].step == step)
    if not played:
        raise Refusal("That round has been undone, or is no longer kept. /log show has the rest.")
    return Arithmetic(record, played, ctx.viewer)


def _as_revealed(earlier: Fight, now: Fight) -> Fight:
    for combatant in now.combatants:
        if combatant.actor.revealed and (then := earlier.get(combatant.key)):
            earlier = earlier.with_combatant(replace(then, actor=combatant.actor))
    return earlier


def play_on(ctx: Context, record: Record[Fight], fight: Fight) -> Preview | None:
    """Resolve this round, and then any more for which nobody is awaited."""
    played: list[Round] = []
    while not played or _runs_on(ctx, fight, played):
        fight, moves = _roll(ctx, fight)
        if _may_fudge(ctx, fight):
            log_preview(ctx, record, fight)
            waiting = replace(fight, pending=moves, previewers=_previewers(ctx, fight), latest=())
            record = encounters.advance(ctx, record, waiting)
            return Preview(record, ctx.viewer) if ctx.is_judge else None
        fight = _land(ctx, record, fight, moves)
        played += fight.latest
    _publish(ctx, record, replace(fight, latest=tuple(played)))
    return None


def _runs_on(ctx: Context, fight: Fight, played: list[Round]) -> bool:
    return (
        fight.opposed
        and not fight.waiting
        and len(played) < limits.AUTOMATIC_STEPS
        and _moves_in(tuple(played)) < _MOVES_AT_ONCE
        and not fight.deadlocked(diceless=not ctx.table.settings.d10s)
    )


def _roll(ctx: Context, fight: Fight) -> tuple[Fight, tuple[Move, ...]]:
    plans: dict[int, Plan] = {}
    for key in [combatant.key for combatant in fight.still_in]:
        if fight[key].plan is None:
            fight = roster.refreshed(ctx, fight, key)
        plans[key] = fight[key].plan or _unattended(ctx, fight, key)
    dice = ctx.dice if ctx.table.settings.d10s else None
    faces = roll_round(dice, {key: plan.declaration for key, plan in plans.items()})
    return fight, tuple(Move(key, plan, faces[key], faces[key]) for key, plan in plans.items())


def _unattended(ctx: Context, fight: Fight, key: int) -> Plan:
    combatant = fight[key]
    if not combatant.automatic:
        return replace(combatant.kit.plan(combatant.usual), absent=True)
    face = roll_split(ctx.dice, combatant.usual.pool).face
    target = pick_opponent(ctx.dice, [opponent.key for opponent in fight.opponents(combatant)])
    return combatant.automatic_plan(face, target)


def _may_fudge(ctx: Context, fight: Fight) -> bool:
    settings = ctx.table.settings
    judged = bool(ctx.table.judges) and not fight.solo
    return (
        judged and settings.fudging and settings.d10s and any(c.fudgeable for c in fight.still_in)
    )


def _previewers(ctx: Context, fight: Fight) -> tuple[Actor, ...]:
    if fight.host.user_id in ctx.table.judges:
        return (fight.host,)
    return tuple(Actor("", user_id) for user_id in sorted(ctx.table.judges))


def _land(ctx: Context, record: Record[Fight], fight: Fight, moves: tuple[Move, ...]) -> Fight:
    after = fight.after(moves, ctx.table.settings.damage_per_health, record.step)
    wounds = health.store(ctx, (c for c in after.combatants if c.health != fight[c.key].health))
    event = events.RoundPlayed.of(record.number, after, previewed=bool(fight.pending))
    # The round is kept with the state before it, for its card's Arithmetic button and for undo.
    before = replace(fight.undeclared(), latest=after.latest)
    for told in record.state.combatants if record.state.played == fight.played else ():
        before = before.with_combatant(replace(before[told.key], lost_target=told.lost_target))
    step = UndoStep(before, after, (*wounds, *in_scene.pass_round(ctx, fight, after)))
    undo.log_step(ctx, record, Topic.FIGHT, event, step)
    return in_scene.with_conditions(ctx, after)


def _publish(ctx: Context, record: Record[Fight], fight: Fight) -> None:
    if _moves_in(fight.latest) > _MOVES_ON_A_CARD:
        # The next step overtakes this card, which leaves just what it announces.
        records.post(ctx, replace(record, state=fight), replaces=record)
        fight = replace(fight, latest=())
    encounters.advance(ctx, record, fight)


def _moves_in(rounds: tuple[Round, ...]) -> int:
    return sum(len(played.moves) for played in rounds)


RESOLVE = encounters.procedure(
    Resolution, lambda ctx, asked: resolve(ctx, finding.load(ctx, asked))
)
