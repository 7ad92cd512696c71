"""What can be done to any record: viewing it, showing it again, and a judge's rulings on it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from bot.core import characters, encounters, hiding, records, registry
from bot.core import undo as undoing
from bot.core.context import Context, not_passed_on
from bot.core.roster.members import Roster
from bot.domain.audience import NO_ROOM, Secrecy, Viewer
from bot.domain.commands import Command
from bot.domain.events import Deed, Done
from bot.domain.log import LastStep, Topic
from bot.domain.people import Actor
from bot.domain.records import Encounter, Record, Shown, State, Status
from bot.domain.refusals import Refusal
from bot.domain.undo import UndoStep
from bot.store import log, tables

_MOST_CHOICES = 10
_VOIDS = Deed(
    "record.voids", "voids {record}: {headline}[, with {one} answer][, with {many} answers]"
)
_CLOSES = Deed("record.closes", "closes {record}: {headline}", "the ending")
_REVEALS = Deed("record.reveals", "reveals {record}: {headline}")
_REVEALS_DICE = Deed("record.reveals_dice", "reveals the dice of {record}: {headline}")
_REVEALS_NPCS = Deed("record.reveals_npcs", "reveals {who} in {record}: {headline}")
_RULES_ON_STUB = Deed("record.rules_on_stub", "{does} {stub}")
_ON_A_STUB = {_VOIDS.key: "voids", _CLOSES.key: "closes", _REVEALS_DICE.key: "reveals the dice of"}


@dataclass(frozen=True)
class JudgeMenu:
    record: Record[State]
    last_step: LastStep | None
    viewer: Viewer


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
    if record.audience.secrecy is Secrecy.BLIND and not ctx.viewer.sees(record.audience):
        raise Refusal(records.NOT_ON_RECORD)
    return record


def view(ctx: Context, record_id: int) -> Shown:
    """What the public card leaves out, for those who may see it."""
    record = records.load(ctx, record_id, State)
    viewer = ctx.viewer
    family = record.family
    secrets = (member for member in family if not member.audience.open)
    hidden = (actor for member in family for actor in member.state.involved if actor.hidden)
    if any(viewer.sees(secret.audience) for secret in secrets) or (
        record.audience.open and any(map(viewer.unveils, hidden))
    ):
        return records.shown(ctx, record)
    only = "Only whoever rolled it and this table's judges can view it."
    raise records.stale(ctx, record, not_passed_on(record.name) if ctx.is_judge else only)


def show_again(ctx: Context, record: Record[State]) -> Shown | None:
    """Post a card afresh. One that belongs to another channel, or to none, is shown in private."""
    record = _card_holder(ctx, record)
    if not record.has_card or record.channel_id != ctx.caller.channel_id:
        return records.shown(ctx, record)
    records.post(ctx, record, replaces=record)
    return None


def judge_screen(ctx: Context, remark: str = "") -> object:
    [show] = registry.JUDGE_SCREEN
    return show(ctx, remark)


def save_for_later(ctx: Context, *commands: Command) -> object:
    ctx.require_judge("save a step for later")
    [save] = registry.SAVE_FOR_LATER
    return save(ctx, *commands)


def menu_or_screen(ctx: Context, record_id: int) -> object:
    """What Judge opens. For a scene or a fight that goes on here, it is the judge's screen."""
    found = menu(ctx, record_id)
    record = found.record
    here = record.open and record.channel_id == ctx.caller.channel_id
    return (
        judge_screen(ctx) if here and ctx.is_judge and isinstance(record.state, Roster) else found
    )


def menu(ctx: Context, record_id: int) -> JudgeMenu:
    record = records.load(ctx, record_id, State)
    if not record.state.run_by(ctx.caller.user_id):
        ctx.require_judge("use that button")
    _require_known(ctx, record)
    return JudgeMenu(record, ctx.teller.last_step(record.id), ctx.viewer)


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
    _require_known(ctx, record)
    if isinstance(record.state, Encounter):
        raise Refusal(f"{record.name} is undone a move at a time: use /{record.state.kind} undo.")
    if record.status is Status.VOID:
        raise records.stale(ctx, record, f"{record.name} is already void.")
    answers = [child for child in record.children if child.status is not Status.VOID]
    for member in (each for each in record.family if each.status is not Status.VOID):
        # Voiding a reaction may have changed its attack.
        records.close(ctx, records.load(ctx, member.id, State), Status.VOID)
        registry.kind_of(member).on_void(ctx, member)
        log.strike_roll(ctx.db, member.id)
        records.redraw(ctx, member)
    parent = records.touch_parent(ctx, record)
    count = {"one" if len(answers) == 1 else "many": len(answers)}
    remark = _proclaim(ctx, record, _VOIDS(**count))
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
    _require_known(ctx, record)
    records.require_open(ctx, record)
    last = log.last_step(ctx.db, record.id)
    for listed in record.family:
        # Closing a reaction may have finished its attack.
        member = listed if listed is record else records.load(ctx, listed.id, State)
        if member.open:
            registry.kind_of(member).on_close(ctx, member)
            records.redraw(ctx, member)
    records.touch_parent(ctx, record)
    event = _CLOSES()
    if not isinstance(record.state, Encounter):
        return _proclaim(ctx, record, event)
    if log.last_step(ctx.db, record.id) == last:
        undoing.log_step(ctx, record, Topic.RULING, event, UndoStep(record.state, record.state))
    return _announce(ctx, record, event)


def close_from_afar(ctx: Context, listed: Record[State]) -> None:
    """Close a record at its own table and in its own channel, without reading its secrets."""
    table = tables.get(ctx.db, listed.table_id) or ctx.table
    private = listed.audience.room not in (NO_ROOM, *table.links)
    caller = replace(
        ctx.caller,
        channel_id=listed.channel_id,
        parent_id=listed.parent_channel_id
        or (None if private else listed.audience.room or table.id),
        private_thread=private,
    )
    judging = replace(table, judges=frozenset({caller.user_id}), held={caller.user_id: table.terms})
    there = replace(ctx, caller=caller, table=judging, news=[])
    record = records.load(there, listed.id, State)
    if record.open:
        close(there, record)


def undo(ctx: Context, record_id: int, step: int, entry_id: int | None) -> None:
    record = records.load(ctx, record_id, Encounter)
    records.require_here(ctx, record)
    last = log.last_step(ctx.db, record.id)
    is_last = last is not None and last.entry_id == entry_id
    if not (is_last if entry_id else record.step == step):
        raise records.stale(ctx, record, "Play has moved on since, so nothing was undone.")
    undoing.undo(ctx, record)


def reveal_meant(ctx: Context, number: str | None) -> WhichReveal | str | None:
    """If the latest is no secret, ask about the earlier ones, since a reveal is for good."""
    record = find(ctx, number)
    if number is None and ctx.is_judge and not can_reveal(record, ctx.viewer):
        recent = _cards(ctx, records.recent_here(ctx, *registry.states(State)))
        secrets = [
            each
            for each in recent
            if each.status is not Status.VOID and can_reveal(each, ctx.viewer)
        ]
        if secrets:
            reason = f"The latest, {record.name}, is not a secret."
            return WhichReveal(tuple(secrets[:_MOST_CHOICES]), reason)
    return reveal(ctx, record)


def reveal(ctx: Context, record: Record[State]) -> str | None:
    """Show a secret to the table with its answers; or else the numbers of its hidden NPCs."""
    ctx.require_judge("reveal a secret")
    viewer, family = ctx.viewer, record.family
    if not can_reveal(record, viewer):
        sealed = can_reveal(record, Viewer(judge=True))
        why = not_passed_on(record.name) if sealed else f"{record.name} is not a secret."
        raise records.stale(ctx, record, why)
    records.require_here(ctx, record)
    game = isinstance(record.state, Encounter)
    if secret := _secrets(family, viewer):
        for member in secret:
            _open(ctx, member)
        event = _REVEALS()
    else:
        hidden = _hidden(family, viewer)
        hiding.reveal_in(ctx, family, hidden)
        event = _REVEALS_NPCS(who=hidden) if game else _REVEALS_DICE()
    revealed = records.load(ctx, record.id, State)
    remark = _proclaim(ctx, revealed, event)
    holder = _card_holder(ctx, revealed)
    if game or (holder.id != record.id and holder.public):
        records.redraw(ctx, holder)
    else:
        records.post(ctx, revealed, pings=records.others_awaited(ctx, revealed), replaces=record)
    return remark


def can_reveal(record: Record[State], viewer: Viewer) -> bool:
    if not (record.public or viewer.sees(record.audience)):
        return False
    return bool(_secrets(record.family, viewer) or _hidden(record.family, viewer))


def _require_known(ctx: Context, record: Record[State]) -> None:
    """A judge may close or void a secret that they cannot see, if the table knows of its stub."""
    if record.audience.secrecy is not Secrecy.SECRET and not ctx.viewer.sees(record.audience):
        raise Refusal(not_passed_on(record.name))


def _open(ctx: Context, record: Record[State]) -> None:
    records.write(ctx, replace(record, audience=replace(record.audience, secrecy=Secrecy.OPEN)))
    log.reveal(ctx.db, record.id)
    make_known(ctx, record.state.actors)
    registry.kind_of(record).on_reveal(ctx, record)


def _secrets(family: Iterable[Record[State]], viewer: Viewer) -> list[Record[State]]:
    return [each for each in family if not each.audience.open and viewer.sees(each.audience)]


def _hidden(family: Iterable[Record[State]], viewer: Viewer) -> list[Actor]:
    """The hidden NPCs whose numbers are in these records, as far as the viewer may see them."""
    return [
        actor
        for member in family
        for actor in member.state.actors[: None if isinstance(member.state, Encounter) else 1]
        if actor.hidden and viewer.unveils(actor)
    ]


def _latest(ctx: Context) -> Record[State]:
    latest = records.recent_here(ctx, *registry.states(State), most=1)
    if not latest:
        raise ctx.none_open("Nothing has been rolled here yet. /roll makes a start.")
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
            characters.bring(ctx, character, rolling=False)


def _proclaim(ctx: Context, record: Record[State], event: Done) -> str | None:
    ctx.log(Topic.RULING, event, record)
    return _announce(ctx, record, event)


def _announce(ctx: Context, record: Record[State], event: Done) -> str | None:
    """Tell the table what it may know of a ruling. Returns the rest, for the judge."""
    sentence = ctx.sentence(event, record)
    if records.tell(ctx, record, sentence):
        return None
    # The table has seen a secret's number, on its stub or on its call's card.
    if record.audience.secrecy is Secrecy.SECRET and record.channel_id == ctx.caller.channel_id:
        stub = _RULES_ON_STUB(does=_ON_A_STUB[event.key], stub=record.name)
        ctx.announce(ctx.sentence(stub))
        if not ctx.viewer.sees(record.audience):
            ctx.log(Topic.RULING, stub)
    return f"{sentence} Only you see this." if ctx.viewer.sees(record.audience) else None
