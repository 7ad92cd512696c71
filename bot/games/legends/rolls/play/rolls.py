"""Skill rolls, and the steps that reactions and answers to calls share with them."""

from collections.abc import Collection
from dataclasses import replace

from bot.cogs.scenes.play import current, turns
from bot.core import characters, records, rulings, undo
from bot.core.context import Context
from bot.domain.audience import EVERYONE, Secrecy
from bot.domain.log import Topic
from bot.domain.people import FORGOTTEN, is_one
from bot.domain.records import Record, Shown, Status
from bot.domain.refusals import Refusal, check_range
from bot.games.legends import stage
from bot.games.legends.rolls import store as stored_locks
from bot.games.legends.rolls.model import Outcome, Roll, RollRequest, outcomes
from bot.games.legends.rolls.model.defence import DefenceQuestion
from bot.games.legends.rolls.model.locks import LockChange
from bot.games.legends.rolls.play import (
    aiming,
    chances,
    events,
    hits,
    locks,
    retries,
    setup,
    windows,
)
from bot.games.legends.skills import check_count, kept
from bot.games.legends.stage import Figure
from bot.store import log
from rules.legends.pool import Pool, roll_pool

_AUTOMATIC_KEEP = "The best keep was taken automatically."
_AUTOMATIC_AUTHOR = "the bot"


def prepare(ctx: Context, request: RollRequest) -> tuple[Roll, setup.Roller, list[Figure]]:
    """The roll that a request asks for, with its roller and its targets. Nothing is stored."""
    figure = setup.roller(ctx, request)
    written_out, move = setup.with_move(request, figure)
    roll = setup.set_up(ctx, written_out, figure, 0)
    roll, targets = aiming.aim(ctx, replace(roll, move=move) if move else roll, written_out)
    if placed := [a for a in (roll.actor, *(t.actor for t in roll.targets)) if a.place]:
        scene = current.scene(ctx)
        if gone := [actor for actor in placed if not (scene and scene.state.participant(actor))]:
            raise Refusal(f"{gone[0].label} is no longer in a scene here, so nothing was rolled.")
    return roll.flagged(*stage.remarks(figure, targets)), figure, targets


def make_roll(ctx: Context, request: RollRequest) -> Shown | None:
    roll, figure, targets = prepare(ctx, request)
    attempt, actor = request.attempt, roll.actor
    if target := aiming.undefended(ctx, setup.with_move(request, figure)[0].attempt, targets):
        return _ask_defence(ctx, request, roll, target)
    if roll.task is None:
        if not attempt.other_task:
            retries.ask_if_retry(ctx, roll)
        again = replace(
            request,
            attempt=replace(attempt, waived=(), added=0, other_task=False),
            character_id=actor.character_id,
            figure=actor if actor.place else None,
        )
        roll = replace(roll, again=again)
    secrecy = Secrecy.SECRET if attempt.secret else Secrecy.OPEN
    roll = with_targets_known(ctx, roll, targets, secrecy)
    return private_view(
        ctx, start(ctx, roll, figure, attempt.dice, secrecy, unattended=attempt.best_keep)
    )


def _ask_defence(ctx: Context, request: RollRequest, roll: Roll, target: Figure) -> Shown | None:
    """The roll waits, on a card of its own, for the judge to say what defends its target."""
    actor = roll.actor
    for other in records.open_here(ctx, DefenceQuestion):
        if is_one(other.state.roller, actor) and is_one(other.state.target, target.actor):
            raise records.stale(ctx, other, "The judge has been asked already. Here is that card.")
    question = DefenceQuestion(
        roller=actor,
        target=target.actor,
        means=roll.means,
        request=replace(
            request, character_id=actor.character_id, figure=actor if actor.place else None
        ),
    )
    secrecy = Secrecy.SECRET if request.attempt.secret else Secrecy.OPEN
    record = records.create(ctx, question, ctx.audience(secrecy, ctx.caller.user_id))
    records.post(ctx, record, pings=records.others_awaited(ctx, record))
    return None if record.audience.open else records.shown(ctx, record)


def with_targets_known(ctx: Context, roll: Roll, targets: list[Figure], secrecy: Secrecy) -> Roll:
    """Bring the NPCs among its targets to the table."""
    npcs = {f.character.id: f.character for f in targets if f.character and f.actor.npc}
    openly = secrecy is Secrecy.OPEN
    flags = [flag for npc in npcs.values() for flag in characters.bring(ctx, npc, openly=openly)]
    return roll.flagged(*flags)


def start(
    ctx: Context,
    roll: Roll,
    figure: setup.Roller,
    count: int | None,
    secrecy: Secrecy = Secrecy.OPEN,
    parent_id: int | None = None,
    *,
    unattended: bool = False,
) -> Record[Roll]:
    """As `put`, and show it on a new card or on its parent's."""
    record = put(ctx, roll, figure, count, secrecy, parent_id, unattended=unattended)
    if not roll.on_parent_card:
        records.post(ctx, record, pings=records.others_awaited(ctx, record))
    records.touch_parent(ctx, record)
    return record


def put(
    ctx: Context,
    roll: Roll,
    figure: setup.Roller,
    count: int | None,
    secrecy: Secrecy = Secrecy.OPEN,
    parent_id: int | None = None,
    *,
    unattended: bool = False,
) -> Record[Roll]:
    """Put a roll on record, and roll it unless something is still to be chosen.

    One that is `unattended` takes its best keep.
    """
    flags = () if roll.is_reaction else locks.check(ctx, roll)
    if roll.binding:
        _require_rolled(ctx, roll)
        # To refuse a number of dice would tell of the opposition for free.
        count = count if count in roll.counts else None
    throwing = count is not None or (len(roll.counts) == 1 and not roll.waivable)
    if figure and figure.character:
        openly = secrecy is Secrecy.OPEN
        flags += characters.bring(ctx, figure.character, openly=openly, rolling=throwing)
    roll = roll.flagged(*flags)
    if throwing:
        pool = _throw(ctx, roll, count or roll.counts[0])
        roll = _with_pool(ctx, roll, chances.best_keep(roll, pool) if unattended else pool)
    reader_id = roll.actor.user_id if roll.on_parent_card else ctx.caller.user_id
    record = records.create(ctx, roll, ctx.audience(secrecy, reader_id), parent_id)
    automatic = unattended and roll.is_reaction
    return _follow_up(ctx, record, thrown=True, automatic=automatic) if roll.pool else record


def choose(ctx: Context, record_id: int, step: int, count: int) -> Shown | None:
    record = _before_the_dice(ctx, record_id, step)
    # Another roll may have locked the task since this one was begun.
    locks.check(ctx, record.state)
    if character := characters.by_id(ctx, record.state.actor.character_id):
        characters.bring(ctx, character, openly=record.audience.open)
    return private_view(ctx, _move_on(ctx, record, _throw(ctx, record.state, count)))


def add_die(ctx: Context, record_id: int, step: int, more: int) -> Shown | None:
    """Add a forgotten green die, or with -1 a red one."""
    record = _before_the_dice(ctx, record_id, step)
    added = check_range("Green or red dice", record.state.added + more, setup.NET_DICE)
    return _adjust(ctx, record, replace(record.state, added=added))


def waive(ctx: Context, record_id: int, step: int, at: int) -> Shown | None:
    """Leave out one of its conditions, or count it again."""
    record = _before_the_dice(ctx, record_id, step)
    conditions = tuple(
        replace(condition, waived=not condition.waived) if place == at else condition
        for place, condition in enumerate(record.state.conditions)
    )
    return _adjust(ctx, record, replace(record.state, conditions=conditions))


def keep(ctx: Context, record_id: int, step: int, removed: Collection[int]) -> Shown | None:
    record = _take_step(ctx, record_id, step)
    return private_view(ctx, _move_on(ctx, record, kept(record.state.pool, removed)))


def cancel(ctx: Context, record_id: int, step: int) -> None:
    """Drop a roll whose dice have not fallen."""
    record = _take_step(ctx, record_id, step)
    if record.state.pool:
        raise records.stale(ctx, record, "The dice have fallen, so only a judge can void this.")
    if record.state.binding:
        why = "This roll has shown a hidden NPC's rank, so it must be rolled. A judge can void it."
        raise records.stale(ctx, record, why)
    records.close(ctx, record)
    _redraw(ctx, record)


def repeat(ctx: Context, record_id: int) -> RollRequest:
    """Use up a roll's "Again" button. Returns what to roll."""
    record = records.load(ctx, record_id, Roll)
    roll = record.state
    if roll.actor.sheetless and roll.actor.user_id != ctx.caller.user_id:
        raise records.stale(ctx, record, "Only its roller can repeat a roll that has no sheet.")
    records.acts_for(ctx, record, roll.actor)
    if roll.again is None or not roll.repeatable or record.status is Status.VOID:
        raise records.stale(ctx, record, "That roll cannot be repeated from here. Use /roll.")
    _redraw(ctx, records.save(ctx, record, replace(roll, again=None)))
    return roll.again


def private_view(ctx: Context, record: Record[Roll]) -> Shown | None:
    """The roll for its roller's eyes, if the public card hides some of it or is elsewhere."""
    roll = record.state
    elsewhere = roll.joined or (roll.called and record.open)
    concealed = not roll.shows_terms(EVERYONE.unveils) or not record.audience.open
    return records.shown(ctx, record) if elsewhere or concealed else None


def explain(ctx: Context, record_id: int) -> Shown:
    record = records.load(ctx, record_id, Roll)
    if not ctx.viewer.sees(record.audience):
        raise Refusal("That roll is a secret of someone else's.")
    return records.shown(ctx, record)


def on_void(ctx: Context, record: Record[Roll]) -> None:
    roll = record.state
    if roll.task:
        undo.take_back(ctx, [LockChange(record.id, roll.opened)], record)
    if roll.in_scene:
        turns.unacted(ctx, record)
    if roll.targets:
        hits.withdraw(ctx, record.id, [target.actor for target in roll.targets])
    if roll.attacker and record.parent_id:
        hits.withdraw(ctx, record.parent_id, [roll.actor])


def on_close(ctx: Context, stale: Record[Roll]) -> None:
    """Dice that have fallen still count, with their best keep. An unanswered attack lands."""
    record = records.load(ctx, stale.id, Roll)
    roll = record.state
    if roll.pool and not roll.pool.final:
        flagged = replace(record, state=roll.flagged(_AUTOMATIC_KEEP))
        _move_on(ctx, flagged, chances.best_keep(roll, roll.pool))
    elif record.open:
        records.close(ctx, record)
        for actor in record.to_ping if roll.pool else ():
            ctx.log(Topic.ROLL, events.Unanswered.of(record, actor, declined=False), record)


def on_reveal(ctx: Context, record: Record[Roll]) -> None:
    roll = record.state
    rulings.make_known(ctx, (target.actor for target in roll.targets))
    if roll.task:
        stored_locks.reveal(ctx.db, record.id)
        locks.update_calls(ctx, record.table_id)
    if record.open and roll.targets:
        _npcs_react(ctx, records.load(ctx, record.id, Roll))
    if roll.secret_round and record.status is not Status.VOID:
        turns.acted(ctx, roll.actor, record.id, roll.secret_round)


def _require_rolled(ctx: Context, roll: Roll) -> None:
    """Leaving a binding roll to wait is no way to cancel it."""
    for other in records.open_in_server(ctx, Roll):
        waiting = other.state.binding and other.state.pool is None
        if waiting and other.table_id == ctx.table.id and other.user_id == ctx.caller.user_id:
            which = other.name if ctx.viewer.reaches(other.audience) else "An earlier roll"
            raise Refusal(
                f"{which}, against a hidden NPC, still waits for your dice. Roll that first; "
                "/inbox leads to it."
            )


def _take_step(ctx: Context, record_id: int, step: int) -> Record[Roll]:
    record = records.load_open(ctx, record_id, Roll, step)
    roll = record.state
    if not ctx.viewer.sees(record.audience):
        raise records.stale(ctx, record, "That roll is a secret of someone else's.")
    if not records.acts_for(ctx, record, roll.actor):
        return record
    flags = tuple(dict.fromkeys((*roll.flags, characters.stand_in_flag(roll.actor))))
    return replace(record, state=replace(roll, flags=flags))


def _before_the_dice(ctx: Context, record_id: int, step: int) -> Record[Roll]:
    record = _take_step(ctx, record_id, step)
    if record.state.pool:
        raise records.stale(ctx, record, "Those dice are already rolled, so nothing changed.")
    return record


def _adjust(ctx: Context, record: Record[Roll], roll: Roll) -> Shown | None:
    adjusted = records.save(ctx, record, roll, next_step=True)
    _redraw(ctx, adjusted)
    return private_view(ctx, adjusted)


def _throw(ctx: Context, roll: Roll, count: int) -> Pool:
    check_count(roll.rank, roll.opposition, count)
    pool = roll_pool(ctx.dice, count, max(roll.extra, 0), max(-roll.extra, 0))
    return pool if pool.final or chances.keep_matters(roll, pool) else chances.best_keep(roll, pool)


def _with_pool(ctx: Context, roll: Roll, pool: Pool) -> Roll:
    """The roll with its dice, and with its targets as they are by now."""
    roll = replace(roll, pool=pool)
    if not roll.answerable or (pool.final and not roll.succeeded):
        return roll
    for at, target in enumerate(roll.targets):
        if figure := stage.of_actor(ctx, target.actor):
            reason = windows.why_defenceless(figure, roll) if pool.final else None
            defences = windows.known_defences(figure, roll.against)
            roll = roll.with_target(at, replace(target, defences=defences, unanswerable=reason))
    return roll


def _move_on(ctx: Context, before: Record[Roll], pool: Pool) -> Record[Roll]:
    record = records.save(ctx, before, _with_pool(ctx, before.state, pool), next_step=True)
    record = _follow_up(ctx, record, thrown=before.state.pool is None)
    _redraw(ctx, record)
    if pool.final and (pings := records.others_awaited(ctx, record)):
        # Nothing edits this message later, so it says only what will stay true.
        records.tell(ctx, record, f"{record.state.success_text} To react, open", pings, (record,))
    return record


def _redraw(ctx: Context, record: Record[Roll]) -> None:
    """A secret roll's stub is left alone: even "(edited)" would tell the table something."""
    if record.audience.open:
        records.redraw(ctx, record)
    records.touch_parent(ctx, record)


def _follow_up(
    ctx: Context, record: Record[Roll], *, thrown: bool, automatic: bool = False
) -> Record[Roll]:
    """Log the dice, lock the task, have NPCs react, and tick the roller off.

    An `automatic` roll is no user's doing, whoever's tap led to it.
    """
    roll = record.state
    entry = ctx.entry(Topic.ROLL, events.Rolled.of(roll, thrown=thrown), record)
    if automatic:
        entry = replace(entry, user_id=FORGOTTEN, user_name=_AUTOMATIC_AUTHOR)
    log.add(ctx.db, ctx.table.id, entry)
    if roll.task:
        record = locks.note(ctx, record, thrown=thrown)
    record = _npcs_react(ctx, record)
    acts = roll.in_scene and not (roll.is_reaction or roll.called)
    if not acts or roll.result is None:
        return record
    if record.audience.open:
        turns.acted(ctx, roll.actor, record.id)
        return record
    return records.save(ctx, record, replace(record.state, secret_round=turns.this_round(ctx)))


def _npcs_react(ctx: Context, attack: Record[Roll]) -> Record[Roll]:
    roll = attack.state
    if not (roll.invites_reaction and attack.audience.open):
        return attack
    reactions = []
    for target, outcome in zip(roll.targets, outcomes(attack), strict=True):
        waiting = outcome is Outcome.WAITING and target.actor.npc
        figure = stage.of_actor(ctx, target.actor) if waiting else None
        if figure and figure.automatic:
            reaction, count = windows.best(figure, roll)
            reactions.append(put(ctx, reaction, None, count, parent_id=attack.id, unattended=True))
    if not reactions:
        return attack
    return records.save(ctx, replace(attack, children=(*attack.children, *reactions)), roll)
