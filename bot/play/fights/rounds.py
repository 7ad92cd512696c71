"""Resolving rounds: the dice, the judge's preview and its fudging, and automatic play."""

from dataclasses import dataclass, replace

from bot.domain import limits
from bot.domain.fights import Fight, Move, Round
from bot.domain.kits import Plan
from bot.domain.log import Topic
from bot.domain.people import Actor
from bot.domain.records import Record
from bot.domain.refusals import Refusal
from bot.domain.sheets import Stance
from bot.play import board, encounters
from bot.play.fights import accounts, health, roster
from bot.play.turn import Turn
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
    key: int | None = None


def resolve(turn: Turn, record: Record[Fight]) -> Preview | None:
    """Resolve without waiting any longer, or reopen the preview."""
    fight = record.state
    if fight.pending:
        return preview(turn, record)
    if fight.waiting or turn.caller.user_id not in (actor.user_id for actor in fight.actors):
        board.claim_ruling(turn, record, "resolve a round")
    check_opposed(turn, record)
    return play_on(turn, record, fight)


def check_opposed(turn: Turn, record: Record[Fight]) -> None:
    if not record.state.opposed:
        message = "A round needs two sides. Tap Join, or bring in opponents with /fight add."
        raise board.stale(turn, record, message)


def preview(turn: Turn, record: Record[Fight], key: int | None = None) -> Preview:
    turn.require_judge("preview a round")
    if not record.state.pending:
        raise board.stale(turn, record, "No round waits at the preview.")
    return Preview(record, key)


def fudge(turn: Turn, record: Record[Fight], key: int, stance: Stance, face: int) -> Preview:
    fight = preview(turn, record).record.state
    combatant = fight.get(key)
    if not turn.table.settings.fudging:
        raise Refusal("Fudging has been switched off at this table. Show the round as it is.")
    if not (combatant and combatant.fudgeable):
        raise Refusal("Only the dice of the judge's NPCs can be fudged, never a player's.")
    try:
        moves = tuple(
            replace(move, faces=move.faces.fudged(**{stance: face})) if move.key == key else move
            for move in fight.pending
        )
    except ValueError as error:
        raise Refusal(f"Nothing changed: {error}.") from None
    return Preview(board.save(turn, record, replace(fight, pending=moves)), key)


def show(turn: Turn, record: Record[Fight]) -> None:
    """Let the previewed round land."""
    fight = preview(turn, record).record.state
    _publish(turn, record, _land(turn, record, fight, fight.pending))


def play_on(turn: Turn, record: Record[Fight], fight: Fight) -> Preview | None:
    """Resolve this round, and then any more for which nobody is awaited."""
    played: list[Round] = []
    while not played or _runs_on(turn, fight, played):
        fight, moves = _roll(turn, fight)
        if _may_fudge(turn, fight):
            waiting = replace(fight, pending=moves, previewers=_previewers(turn, fight), latest=())
            record = encounters.advance(turn, record, waiting)
            return Preview(record) if turn.is_judge else None
        fight = _land(turn, record, fight, moves)
        played += fight.latest
    _publish(turn, record, replace(fight, latest=tuple(played)))
    return None


def _runs_on(turn: Turn, fight: Fight, played: list[Round]) -> bool:
    return (
        fight.opposed
        and not fight.waiting
        and len(played) < limits.AUTOMATIC_STEPS
        and _moves_in(tuple(played)) < _MOVES_AT_ONCE
        and not fight.deadlocked(diceless=not turn.table.settings.d10s)
    )


def _roll(turn: Turn, fight: Fight) -> tuple[Fight, tuple[Move, ...]]:
    plans: dict[int, Plan] = {}
    for key in [combatant.key for combatant in fight.standing]:
        if fight[key].plan is None:
            fight = roster.refreshed(turn, fight, key)
        plans[key] = fight[key].plan or _unattended(turn, fight, key)
    dice = turn.dice if turn.table.settings.d10s else None
    faces = roll_round(dice, {key: plan.declaration for key, plan in plans.items()})
    return fight, tuple(Move(key, plan, faces[key], faces[key]) for key, plan in plans.items())


def _unattended(turn: Turn, fight: Fight, key: int) -> Plan:
    combatant = fight[key]
    if not combatant.automatic:
        return replace(combatant.kit.plan(combatant.usual), absent=True)
    face = roll_split(turn.dice, combatant.usual.pool).face
    target = pick_opponent(turn.dice, [opponent.key for opponent in fight.opponents(combatant)])
    return combatant.automatic_plan(face, target)


def _may_fudge(turn: Turn, fight: Fight) -> bool:
    settings = turn.table.settings
    judged = bool(turn.table.judges) and not fight.solo
    return (
        judged and settings.fudging and settings.d10s and any(c.fudgeable for c in fight.standing)
    )


def _previewers(turn: Turn, fight: Fight) -> tuple[Actor, ...]:
    if fight.host.user_id in turn.table.judges:
        return (fight.host,)
    return tuple(Actor("", user_id) for user_id in sorted(turn.table.judges))


def _land(turn: Turn, record: Record[Fight], fight: Fight, moves: tuple[Move, ...]) -> Fight:
    after = fight.after(moves, turn.table.settings.damage_per_health)
    for combatant in after.combatants:
        if combatant.health != fight[combatant.key].health:
            health.store(turn, combatant)
    turn.log(
        Topic.FIGHT,
        accounts.round_text(after, full=False),
        full_text=accounts.round_text(after, full=True),
        subject=record.name,
        record=record,
        faces=accounts.fair_faces(after, previewed=bool(fight.pending)),
        before=fight.undeclared(),
    )
    return after


def _publish(turn: Turn, record: Record[Fight], fight: Fight) -> None:
    if _moves_in(fight.latest) > _MOVES_ON_A_CARD:
        # The next step overtakes this card, which leaves just what it announces.
        board.post(turn, replace(record, state=fight), replaces=record)
        fight = replace(fight, latest=())
    encounters.advance(turn, record, fight)


def _moves_in(rounds: tuple[Round, ...]) -> int:
    return sum(len(played.moves) for played in rounds)
