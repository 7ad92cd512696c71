"""The steps of a contest that are not rolls, and what an undo does to its dice."""

from dataclasses import dataclass, replace
from typing import ClassVar, Literal, NamedTuple

from bot.core import characters, encounters, records, undo
from bot.core.context import Context
from bot.core.encounters import GameRequest
from bot.domain.log import Topic
from bot.domain.records import Record
from bot.domain.refusals import Refusal
from bot.domain.undo import UndoStep
from bot.games.legends.contests import events
from bot.games.legends.contests.model import Contest, Party
from bot.games.legends.contests.play import conditions, exchanges, sides
from bot.games.legends.contests.play.exchanges import Cause
from bot.games.legends.contests.play.sides import Automating, Panel, Seat, WhichSide, WhoConcedes
from rules.legends.pool import EXTRA_DICE

_ADJUST = "adjust a contest"


@dataclass(frozen=True, kw_only=True)
class Adjustment(GameRequest):
    kind: ClassVar[str] = "ContestAdjustment"

    side: str
    advantage: int | None = None
    disadvantage: int | None = None
    automatic: bool | None = None


class Change(NamedTuple):
    """One pick that changes a side's green or red dice, for the rest of the contest."""

    side: int
    deed: Literal["green", "red", "waive", "apply"]
    condition: str = ""


def automate(ctx: Context, record: Record[Contest], side: int | None, *, sure: bool) -> Panel:
    """Have the bot play a side for the rest of the contest, once the caller is sure."""
    contest = record.state
    own = contest.sides_of(ctx.caller.user_id)
    manual = [at for at in own if not contest.parties[at].automatic]
    chosen = manual[0] if side is None and len(manual) == 1 else sides.whose(ctx, record, side)
    if isinstance(chosen, WhichSide):
        return chosen
    party = sides.acting(ctx, record, chosen)
    if party.automatic:
        label = contest.labels[chosen]
        raise records.stale(ctx, record, f"{label} is already played automatically.")
    if not sure:
        return Automating(record, chosen)
    contest = contest.with_party(chosen, replace(party, automatic=True))
    cause = Cause(Topic.CONTEST, exchanges.about(events.AUTOMATES, contest, chosen))
    moved = exchanges.play_on(ctx, record, contest, cause)
    if contest.waiting:
        records.redraw(ctx, records.save(ctx, record, moved))
    else:
        encounters.advance(ctx, record, moved)
    return None


def adjust_meant(ctx: Context, which: str | None, change: Adjustment) -> object:
    found = sides.contests(ctx, which, change.side)
    ctx.claim_judge(_ADJUST)
    if change == Adjustment(side=change.side):
        raise Refusal("Say what to change: advantage, disadvantage or automatic.")
    return sides.submit(ctx, found, change)


def _adjust(ctx: Context, change: Adjustment) -> None:
    record = records.load_open(ctx, change.game_id, Contest)
    ctx.claim_judge(_ADJUST)
    side = sides.side_named(record, change.side) or 0
    party = record.state.parties[side]
    green = party.side.advantage if change.advantage is None else change.advantage
    red = party.side.disadvantage if change.disadvantage is None else change.disadvantage
    party = replace(
        party,
        side=replace(party.side, advantage=green, disadvantage=red),
        automatic=party.automatic if change.automatic is None else change.automatic,
    )
    contest = replace(record.state.with_party(side, party), latest=())
    how = "automatically" if party.automatic else "by hand"
    event = exchanges.about(events.ADJUSTS, contest, side, green=str(green), red=str(red), how=how)
    notice = ctx.sentence(event).removesuffix(".")
    records.tell(ctx, record, f"{notice}, from their next roll in {record.name}.")
    cause = Cause(Topic.RULING, event)
    encounters.advance(ctx, record, exchanges.play_on(ctx, record, contest, cause))


def change_dice(ctx: Context, record: Record[Contest], change: Change) -> Seat:
    """Waive a condition, apply it again, or add a forgotten die, before the side's dice fall."""
    side, label = change.side, record.state.labels[change.side]
    party = sides.acting(ctx, record, side)
    if party.pool:
        raise records.stale(ctx, record, f"{label}'s dice have fallen, so nothing changed.")
    if change not in changes_open(party, side):
        raise records.stale(ctx, record, f"That no longer applies to {label}, so nothing changed.")
    if change.condition:
        waived = tuple(sorted(set(party.waived) ^ {change.condition}))
        party = replace(party, waived=waived)
    else:
        party = replace(party, added=party.added + (1 if change.deed == "green" else -1))
    contest = record.state.with_party(side, party)
    deed = events.CHANGES_DICE[change.deed]
    event = exchanges.about(deed, contest, side, condition=change.condition)
    step = UndoStep(replace(record.state, latest=()), replace(contest, latest=()))
    undo.log_step(ctx, record, Topic.CONTEST, event, step)
    record = records.save(ctx, record, contest)
    records.redraw(ctx, record)
    return sides.seat(ctx, record, side)


def changes_open(party: Party, side: int) -> list[Change]:
    changes = [
        Change(side, "apply" if condition.name in party.waived else "waive", condition.name)
        for condition in party.conditions
    ]
    if party.added < 0 or party.rolls_as.advantage < EXTRA_DICE[-1]:
        changes.append(Change(side, "green"))
    if party.added > 0 or party.rolls_as.disadvantage < EXTRA_DICE[-1]:
        changes.append(Change(side, "red"))
    return changes


def concede_meant(ctx: Context, which: str | None, side: str | None) -> Panel:
    found = sides.to_act_in(ctx, which, side)
    choices = tuple(
        (record, at)
        for record in found
        for at in ((0, 1) if ctx.is_judge else record.state.sides_of(ctx.caller.user_id))
        if side is None or at in sides.matching(record.state, side)
    )
    if len(found) > 1 and choices:
        return WhoConcedes(choices)
    return concede(ctx, found[0], sides.side_named(found[0], side))


def concede(ctx: Context, record: Record[Contest], side: int | None) -> Panel:
    """With no side named, only a player who has one side and is no judge concedes at once."""
    own = record.state.sides_of(ctx.caller.user_id)
    if side is None:
        if not (own or ctx.is_judge):
            raise records.stale(ctx, record, f"You have no side in {record.name} to concede.")
        if ctx.is_judge or len(own) > 1:
            return WhoConcedes(((record, 0), (record, 1)))
        side = own[0]
    actor = sides.acting(ctx, record, side).actor
    flags = (characters.stand_in_flag(actor),) if records.acts_for(ctx, record, actor) else ()
    contest = record.state.with_party(side, replace(record.state.parties[side], actor=actor))
    winner, absent = contest.actors[1 - side], actor if flags else None
    event = exchanges.about(events.CONCEDES, contest, side, winner=winner, absent=absent)
    ended = replace(contest, conceded=side, latest=(), flags=(*contest.flags, *flags))
    undo.log_step(ctx, record, Topic.CONTEST, event, UndoStep(record.state, ended))
    encounters.advance(ctx, record, ended)
    return None


def on_undo(ctx: Context, record: Record[Contest], restored: Contest, before: Contest) -> Contest:
    """Dice that are in and unseen stay, unless they now have the wrong green or red dice."""
    contest = conditions.from_scene(ctx, replace(restored, latest=(), midway=False))
    for side, now in enumerate(record.state.parties):
        stays = now.pool and contest.extra(side) in (now.pool.extra, record.state.extra(side))
        party = contest.parties[side].with_dice_of(now if stays else None)
        contest = contest.with_party(side, party)
        if now.pool and not stays:
            reason = "their green or red dice are no longer the same"
            records.tell(ctx, record, f"{contest.labels[side]} must roll again, since {reason}.")
    return contest


ADJUST = encounters.procedure(Adjustment, _adjust)
