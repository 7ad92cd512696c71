"""What can be done to any record: viewing it, showing it again, and a judge's rulings on it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from bot.core import characters, encounters, records, registry
from bot.core.context import Context
from bot.domain.audience import Secrecy
from bot.domain.log import LastMove, Topic
from bot.domain.people import Actor, mention
from bot.domain.records import Encounter, Record, Shown, State, Status, of_kind
from bot.domain.refusals import Refusal
from bot.domain.rewrite import map_actors
from bot.domain.wording import amount
from bot.store import log

_MOST_CHOICES = 10


@dataclass(frozen=True)
class JudgeMenu:
    record: Record[State]
    move: LastMove | None


@dataclass(frozen=True)
class WhichVoid:
    """The latest thing here is someone's answer, which shows on the card of what it answers."""

    answer: Record[State]
    whole: Record[State]


@dataclass(frozen=True)
class WhichClose:
    """What a close could mean, the newest first."""

    choices: tuple[Record[State], ...]
    reason: str = ""
    """Why it is not simply the latest."""


class WhichReveal(WhichClose):
    pass


def find(ctx: Context, number: str | None) -> Record[State]:
    """The record with a typed number, or else the whole of the channel's latest."""
    if number is None:
        return _card_holder(ctx, _latest(ctx))
    record = records.load(ctx, encounters.numbered(ctx, number), State)
    if record.audience.secrecy is Secrecy.BLIND and not ctx.is_judge:
        raise Refusal(records.NOT_ON_RECORD)
    return record


def view(ctx: Context, record_id: int) -> Shown:
    """What the public card leaves out, for those who may see it."""
    record = records.load(ctx, record_id, State)
    viewer = ctx.viewer
    family = record.family
    secrets = (member for member in family if not member.audience.open)
    hidden = (actor for member in family for actor in member.state.actors if actor.hidden)
    if any(viewer.sees(secret.audience) for secret in secrets) or (
        record.audience.open and any(map(viewer.unveils, hidden))
    ):
        return records.shown(ctx, record)
    raise records.stale(ctx, record, "Only whoever rolled it and this table's judges can view it.")


def show_again(ctx: Context, record: Record[State]) -> Shown | None:
    """Post a card afresh. One that belongs to another channel, or to none, is shown in private."""
    record = _card_holder(ctx, record)
    if not record.has_card or record.channel_id != ctx.caller.channel_id:
        return records.shown(ctx, record)
    records.post(ctx, record, replaces=record)
    return None


def menu(ctx: Context, record_id: int) -> JudgeMenu:
    record = records.load(ctx, record_id, State)
    if not record.state.run_by(ctx.caller.user_id):
        ctx.require_judge("use that button")
    return JudgeMenu(record, log.last_move(ctx.db, record.id))


def void_meant(ctx: Context, number: str | None) -> WhichVoid | str | None:
    record = find(ctx, number)
    latest = record if number else _latest(ctx)
    if latest.user_id != record.user_id and latest.stands:
        ctx.claim_judge("void a roll")
        return WhichVoid(latest, record)
    return void(ctx, record)


def void(ctx: Context, record: Record[State]) -> str | None:
    """Cancel a record and its answers, with whatever they left behind."""
    ctx.claim_judge("void a roll")
    if isinstance(record.state, Encounter):
        raise Refusal(f"{record.name} is undone a move at a time: use /{record.state.kind} undo.")
    if record.status is Status.VOID:
        raise records.stale(ctx, record, f"{record.name} is already void.")
    answers = [child for child in record.children if child.status is not Status.VOID]
    for member in (each for each in record.family if each.status is not Status.VOID):
        records.close(ctx, member, Status.VOID)
        registry.kind_of(member).on_void(ctx, member)
        log.strike_roll(ctx.db, member.id)
        records.redraw(ctx, member)
    parent = records.touch_parent(ctx, record)
    remark = _proclaim(
        ctx, record, "voids", f", with {amount(len(answers), 'answer')}" * bool(answers)
    )
    if parent:
        awaited = records.others_awaited(ctx, parent)
        theirs = {actor.user_id for actor in record.state.actors[:1]}
        if pings := tuple(user_id for user_id in awaited if user_id in theirs):
            records.tell(ctx, parent, f"{parent.name} waits for you again.", pings)
    return remark


def close_meant(ctx: Context, number: str | None) -> WhichClose | str | None:
    """If the latest has ended, ask about whatever else is open here."""
    record = find(ctx, number)
    if number is None and not record.open:
        found = _cards(ctx, records.open_here(ctx, *registry.states(State)))
        if choices := _closable(ctx, found):
            return WhichClose(choices, f"The latest, {record.name}, waits for nobody.")
    return close(ctx, record)


def end_meant(ctx: Context, found: Sequence[Record[State]]) -> WhichClose | str | None:
    """Close the one game that was found, or ask which of several."""
    if len(found) > 1 and (choices := _closable(ctx, found)):
        return WhichClose(choices)
    return close(ctx, records.load(ctx, found[0].id, State))


def close(ctx: Context, record: Record[State]) -> str | None:
    """Stop waiting. Dice that have fallen still count, with their best keep."""
    records.claim_ruling(ctx, record, "close what is open")
    if not record.open:
        record = _card_holder(ctx, record)
    records.require_open(ctx, record)
    last = log.last_move(ctx.db, record.id)
    for listed in record.family:
        # Closing a reaction may have finished its attack.
        member = listed if listed is record else records.load(ctx, listed.id, State)
        if member.open:
            registry.kind_of(member).on_close(ctx, member)
            records.redraw(ctx, member)
    records.touch_parent(ctx, record)
    return _proclaim(ctx, record, "closes", logged=log.last_move(ctx.db, record.id) != last)


def undo(ctx: Context, record_id: int, step: int, move_id: int | None) -> None:
    record = records.load(ctx, record_id, Encounter)
    records.require_here(ctx, record)
    move = log.last_move(ctx.db, record.id)
    is_last = move is not None and move.entry_id == move_id
    if not (is_last if move_id else record.step == step):
        raise records.stale(ctx, record, "Play has moved on since, so nothing was undone.")
    encounters.undo(ctx, record)


def reveal_meant(ctx: Context, number: str | None) -> WhichReveal | str | None:
    """If the latest is no secret, ask about the earlier ones, since a reveal is for good."""
    record = find(ctx, number)
    if number is None and ctx.is_judge and not can_reveal(record):
        recent = _cards(ctx, records.recent_here(ctx, *registry.states(State)))
        secrets = [each for each in recent if each.status is not Status.VOID and can_reveal(each)]
        if secrets:
            reason = f"The latest, {record.name}, is not a secret."
            return WhichReveal(tuple(secrets[:_MOST_CHOICES]), reason)
    return reveal(ctx, record)


def reveal(ctx: Context, record: Record[State]) -> str | None:
    """Show a secret to the table with its answers; or else a hidden NPC's dice."""
    ctx.require_judge("reveal a secret")
    if not can_reveal(record):
        raise records.stale(ctx, record, f"{record.name} is not a secret.")
    records.require_here(ctx, record)
    family = record.family
    if secret := [member for member in family if not member.audience.open]:
        for member in secret:
            _open(ctx, member)
    else:
        _unveil(ctx, family)
    revealed = records.load(ctx, record.id, State)
    remark = _proclaim(ctx, revealed, "reveals" if secret else "reveals the dice of")
    holder = _card_holder(ctx, revealed)
    if holder.id != record.id and holder.public:
        records.redraw(ctx, holder)
    else:
        records.post(ctx, revealed, pings=records.others_awaited(ctx, revealed), replaces=record)
    return remark


def can_reveal(record: Record[State]) -> bool:
    family = record.family
    hidden = not isinstance(record.state, Encounter) and _hidden_rollers(family)
    return bool(hidden) or not record.audience.open


def _open(ctx: Context, record: Record[State]) -> None:
    records.write(ctx, replace(record, audience=replace(record.audience, secrecy=Secrecy.OPEN)))
    log.reveal(ctx.db, record.id)
    make_known(ctx, record.state.actors)
    registry.kind_of(record).on_reveal(ctx, record)


def _unveil(ctx: Context, family: Sequence[Record[State]]) -> None:
    """These rolls show in full from now on. The NPCs stay hidden in all others."""
    rollers = _hidden_rollers(family)
    for member in family:
        state = map_actors(member.state, lambda a: replace(a, hidden=False) if a in rollers else a)
        records.write(ctx, replace(member, state=state))
        if not any(actor.hidden for actor in state.actors):
            log.unveil(ctx.db, member.id)
        if member is not family[-1]:
            records.redraw(ctx, member)


def _hidden_rollers(family: Iterable[Record[State]]) -> list[Actor]:
    return [actor for member in family for actor in member.state.actors[:1] if actor.hidden]


def _latest(ctx: Context) -> Record[State]:
    latest = records.recent_here(ctx, *registry.states(State), most=1)
    if not latest:
        raise Refusal("Nothing has been rolled here yet. /roll makes a start.")
    return records.load(ctx, latest[0].id, State)


def _cards(ctx: Context, listed: Iterable[Record[State]]) -> list[Record[State]]:
    """The whole of each record, once."""
    wholes = (_card_holder(ctx, records.load(ctx, each.id, State)) for each in listed)
    return list({whole.id: whole for whole in wholes}.values())


def _closable(ctx: Context, found: Iterable[Record[State]]) -> tuple[Record[State], ...]:
    allowed = (record for record in found if record.open and encounters.may_rule(ctx, record))
    return tuple(allowed)[:_MOST_CHOICES]


def _card_holder(ctx: Context, record: Record[State]) -> Record[State]:
    """The record itself, or for an answer that on whose card it shows."""
    if record.has_card or not (record.state.on_parent_card and record.parent_id):
        return record
    parent = records.load(ctx, record.parent_id, State)
    known = parent.has_card or ctx.viewer.sees(parent.audience)
    return _card_holder(ctx, parent) if known else record


def make_known(ctx: Context, actors: Iterable[Actor]) -> None:
    """NPCs that were only used in secret become known to the table."""
    for actor in actors:
        if actor.npc and (character := characters.by_id(ctx, actor.character_id)):
            characters.bring(ctx, character)


def _proclaim(
    ctx: Context, record: Record[State], verb: str, more: str = "", *, logged: bool = False
) -> str | None:
    """Log a ruling, and tell the table what it may know. Returns the rest, for the judge."""
    deed = f"{verb} {record.name}: {record.state.headline}{more}"
    if isinstance(record.state, Encounter) and not logged:
        encounter = of_kind([record], Encounter)[0]
        encounters.log_move(
            ctx, encounter, Topic.RULING, deed, name="the ending", before=record.state
        )
    elif not logged:
        ctx.log(Topic.RULING, deed, record)
    judge = mention(ctx.caller.user_id)
    if records.tell(ctx, record, f"{judge} {deed}."):
        return None
    # The table has seen a secret's number, on its stub or on its call's card.
    if record.audience.secrecy is Secrecy.SECRET and record.channel_id == ctx.caller.channel_id:
        ctx.announce(f"{judge} {verb} {record.name}.")
    return f"{judge} {deed}. Only you see this." if ctx.viewer.sees(record.audience) else None
