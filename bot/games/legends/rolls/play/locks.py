"""The ban on retrying a failed task: checking it, listing it, and lifting it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.cogs.calls.model import Call
from bot.core import characters, records
from bot.core.context import Context
from bot.core.registry import Aftermath
from bot.core.suggestions import Options, Suggestions
from bot.domain import wording
from bot.domain.audience import NO_ROOM
from bot.domain.log import Topic
from bot.domain.names import close_names, completions, did_you_mean, name_key, named, tidy
from bot.domain.people import FORGOTTEN, Actor, Character
from bot.domain.records import Record, State, Status, of_kind
from bot.domain.refusals import Refusal
from bot.domain.sheets import LegendsSheet, Sheet, entry_named
from bot.games.legends import stage
from bot.games.legends.rolls import store as stored_locks
from bot.games.legends.rolls.model import Lock, LockEnd, Roll
from bot.games.legends.rolls.model.locks import LockChange, SealedLock
from bot.games.legends.rolls.play import events
from bot.games.legends.stage import Figure
from bot.store import characters as stored_characters
from bot.store import records as stored_records
from rules.legends.skill import RANKS, lock_holds

_FLAGGED_TASKS = 4
_NAMED_LOCKS = 4
_PAGE_LOCKS = 10


@dataclass(frozen=True)
class LockList:
    """One page of a table's locks."""

    locks: list[Lock]
    page: int
    pages: int
    veiled: frozenset[int]
    """The ids of those whose ranks are a hidden NPC's."""


def check(ctx: Context, roll: Roll) -> tuple[str, ...]:
    """Refuse a roll whose task is locked. Returns a flag with the skill's other locked tasks."""
    held = held_against(ctx, roll)
    if lock := next((lock for lock in held if lock.is_for(roll.task)), None):
        if not ctx.viewer.reaches(lock.audience):
            raise Refusal(
                f"{roll.actor.name} may not try “{roll.task}” for now. The reason is in another "
                "channel or a private thread of this table, where a judge can lift it."
            )
        raise Refusal(_why_barred(roll, lock))
    tasks = [f"“{lock.task}”" for lock in held if is_public(ctx, lock) and not lock.pending]
    if not tasks:
        return ()
    more = len(tasks) - _FLAGGED_TASKS
    rest = f", and {more} more in /locks show" if more > 0 else ""
    return (f"Locked for {roll.skill}: {', '.join(tasks[-_FLAGGED_TASKS:])}{rest}.",)


def barring(ctx: Context, table_id: int, figure: Figure, call: Call) -> Lock | None:
    """The lock that keeps someone from answering a call."""
    if call.task is None:
        return None
    skill = entry_named(figure.sheet.skills, call.skill)
    held = _own(ctx, table_id, figure.actor, skill.name if skill else call.skill)
    rank = skill.rank if skill else 0
    found = [lock for lock in held if lock.is_for(call.task) and _holds(lock, rank)]
    return min(found, key=lambda lock: not is_public(ctx, lock), default=None)


def note(ctx: Context, record: Record[Roll], *, thrown: bool) -> Record[Roll]:
    """Lock a roll's task unless it has succeeded, and open what its rank has outgrown."""
    roll = record.state
    if not thrown:
        stored_locks.remove_for_roll(ctx.db, record.id)
    outgrown = [
        lock
        for lock in _own(ctx, record.table_id, roll.actor, roll.skill)
        if roll.result is not None and lock.is_for(roll.task) and not _holds(lock, roll.lock_rank)
        # A secret roll must not change what the table can see.
        if record.audience.open or not lock.audience.open
    ]
    if outgrown:
        _end(ctx, outgrown, LockEnd.OPENED)
        opened = tuple(lock.record_id for lock in outgrown)
        record = records.save(ctx, record, replace(roll, opened=opened))
    if not roll.succeeded:
        stored_locks.add(ctx.db, record)
    if roll.result is not None and record.audience.open and not (thrown and roll.succeeded):
        update_calls(ctx, record.table_id)
    return record


def reverse(ctx: Context, changes: Sequence[LockChange], about: Record[State]) -> None:
    """Remove a roll's lock, and put back those that it opened."""
    [change] = changes
    stored_locks.remove_for_roll(ctx.db, change.roll_id)
    for earlier in failed_rolls(ctx, change.opened):
        character_id = earlier.state.actor.character_id
        if character_id is None or stored_characters.get(ctx.db, ctx.caller.scope_id, character_id):
            stored_locks.add(ctx.db, _mark(ctx, earlier, None))
    update_calls(ctx, about.table_id)


def update_calls(ctx: Context, table_id: int) -> None:
    """Have a table's open calls wait for just those whom no open lock bars."""
    for found in records.open_in_server(ctx, Call):
        if found.table_id != table_id or not found.state.task:
            continue
        [record] = of_kind([stored_records.get(ctx.db, found.id) or found], Call)
        call = record.state
        free = [actor for actor in call.excused if not _is_barred(ctx, record, actor)]
        barred = [a for a in call.unanswered(record.children) if _is_barred(ctx, record, a)]
        if free or barred:
            invited = (*(actor for actor in call.invited if actor not in barred), *free)
            excused = (*(actor for actor in call.excused if actor not in free), *barred)
            record = records.save(ctx, record, replace(call, invited=invited, excused=excused))
            records.redraw(ctx, record)
            users = {actor.user_id for actor in free}
            if pings := tuple(u for u in records.others_awaited(ctx, record) if u in users):
                records.tell(ctx, record, call.ping_text, pings, (record,))


def open_outgrown(ctx: Context, saved: Sequence[Character[Sheet]]) -> dict[int, Aftermath]:
    """Open the locks that changed sheets have outgrown, at every table. Tells of this table's."""
    held = stored_locks.holders(ctx.db, ctx.caller.scope_id)
    ids = {character_id for character_id, _ in held}
    locked = (c for c in saved if c.id in ids or (None, c.owner_id) in held)
    return {character.id: _open_outgrown(ctx, character) for character in locked}


def _open_outgrown(ctx: Context, character: Character[Sheet]) -> Aftermath:
    sheet = character.sheet
    if not isinstance(sheet, LegendsSheet):
        return Aftermath()
    # An import may bring hundreds that differ only in their tasks, and these fare alike.
    alike: dict[tuple[object, ...], list[Lock]] = {}
    for lock in stored_locks.of_actor(ctx.db, ctx.caller.scope_id, character.actor):
        alike.setdefault((lock.record_id, lock.skill, lock.rank), []).append(lock)
    opened: list[Lock] = []
    for group in alike.values():
        name = _following_rename(ctx, group[0], sheet, character.former).skill
        if (skill := entry_named(sheet.skills, name)) and not _holds(group[0], skill.rank):
            opened += group
        elif name != group[0].skill:
            stored_locks.rename_skill(ctx.db, [lock.id for lock in group], name)
    _end(ctx, opened, LockEnd.OPENED)
    viewer = ctx.viewer
    seen = [
        lock
        for lock in opened
        if lock.table_id == ctx.table.id
        if viewer.sees(lock.audience) and viewer.reaches(lock.audience)
    ]
    return Aftermath(
        _opened([lock.task for lock in seen if is_public(ctx, lock)]),
        _opened([lock.task for lock in seen if not is_public(ctx, lock)]),
    )


def is_public(ctx: Context, lock: Lock) -> bool:
    """Whether a public message here may name the lock."""
    return lock.audience.open and ctx.onlooker.reaches(lock.audience)


def show(ctx: Context, page: int = 0) -> LockList:
    pages = max(1, -(-stored_locks.count(ctx.db, ctx.table.id, ctx.viewer) // _PAGE_LOCKS))
    page = max(0, min(page, pages - 1))
    found = stored_locks.stretch(ctx.db, ctx.table.id, ctx.viewer, page * _PAGE_LOCKS, _PAGE_LOCKS)
    return LockList(
        found, page, pages, frozenset(lock.id for lock in found if _is_veiled(ctx, lock))
    )


def _is_veiled(ctx: Context, lock: Lock) -> bool:
    """Whether its holder is hidden from the caller, or was when the roll failed."""
    character = characters.get(ctx, lock.character_id) if lock.character_id else None
    actors = [roll.state.actor for roll in failed_rolls(ctx, [lock.record_id])]
    return not all(map(ctx.viewer.unveils, [*actors, character.actor] if character else actors))


def lift(ctx: Context, text: str | None) -> str | None:
    ctx.claim_judge("lift a lock")
    lock = _meant(likely(ctx, text or ""), text)
    if lock.pending:
        raise Refusal("That roll still waits for its keep. Its card's Judge button can close it.")
    failed = [roll.state.actor for roll in failed_rolls(ctx, [lock.record_id])]
    holder = failed or [Actor(lock.name, lock.audience.reader_id or FORGOTTEN, lock.character_id)]
    event = events.LIFTS(who=holder, task=lock.task, skill=lock.skill)
    ctx.log(Topic.RULING, event, lock.audience)
    line = f"{ctx.sentence(event)} It may be tried again."
    if is_public(ctx, lock):
        ctx.announce(line)
    _end(ctx, [lock], LockEnd.LIFTED)
    return None if is_public(ctx, lock) else line


def suggest(ctx: Context, text: str) -> list[tuple[str, str]]:
    visible = likely(ctx, text)
    found = completions(text, visible, _label) or [lock for lock in visible if lock.is_for(text)]
    return [(_label(lock), f"#{lock.id}") for lock in found]


def suggest_tasks(ctx: Context, text: str, options: Options) -> Suggestions:
    """Tasks that someone has failed, so that the next to try names the same one."""
    failed = dict.fromkeys(
        lock.task for lock in likely(ctx, text) if not isinstance(lock, SealedLock)
    )
    return [(task, task) for task in completions(text, failed, str)]


def likely(ctx: Context, text: str) -> list[Lock]:
    return stored_locks.likely(ctx.db, ctx.table.id, ctx.viewer, tidy(text))


def _own(ctx: Context, table_id: int, actor: Actor, skill: str) -> list[Lock]:
    """Only the roll that failed tells which one-off, or which of a mob, a lock binds."""
    found = stored_locks.held(ctx.db, table_id, actor, skill)
    if not actor.place:
        return found
    failed = failed_rolls(ctx, [lock.record_id for lock in found])
    theirs = {roll.id for roll in failed if roll.state.actor.place == actor.place}
    return [lock for lock in found if lock.record_id in theirs]


def held_against(ctx: Context, roll: Roll) -> list[Lock]:
    # To bar a player for a failure that is kept from them would tell them of it.
    return [
        lock
        for lock in _own(ctx, ctx.table.id, roll.actor, roll.skill)
        if _holds(lock, roll.lock_rank) and ctx.viewer.sees(lock.audience)
    ]


def _holds(lock: Lock, rank: int) -> bool:
    return lock.pending or lock_holds(rank, lock.rank)


def _is_barred(ctx: Context, call: Record[Call], actor: Actor) -> bool:
    """By a lock that the call's card may name."""
    figure = stage.of_actor(ctx, actor)
    lock = barring(ctx, call.table_id, figure, call.state) if figure else None
    return bool(lock and lock.audience.open and lock.audience.room in (NO_ROOM, call.audience.room))


def _end(ctx: Context, locks: Sequence[Lock], end: LockEnd) -> None:
    if not locks:
        return
    stored_locks.remove(ctx.db, [lock.id for lock in locks])
    for failed in failed_rolls(ctx, [lock.record_id for lock in locks]):
        _mark(ctx, failed, end)
    for table_id in {lock.table_id for lock in locks}:
        update_calls(ctx, table_id)


def _mark(ctx: Context, failed: Record[Roll], end: LockEnd | None) -> Record[Roll]:
    """Have the card that shows a failure say what has become of its lock."""
    failed = records.save(ctx, failed, replace(failed.state, lock_end=end))
    parent = stored_records.get(ctx.db, failed.parent_id) if failed.parent_id else None
    card = parent if parent and failed.state.on_parent_card else failed
    if failed.audience.open and card.message_id:
        records.redraw(ctx, card)
    return failed


def failed_rolls(ctx: Context, record_ids: Sequence[int]) -> list[Record[Roll]]:
    """They may be at any table of the server."""
    once = dict.fromkeys(record_ids)  # all imported locks have one record
    found = filter(None, (stored_records.get(ctx.db, record_id) for record_id in once))
    return [roll for roll in of_kind(found, Roll) if roll.status is not Status.VOID]


def _following_rename(ctx: Context, lock: Lock, sheet: LegendsSheet, former: Sheet | None) -> Lock:
    """If the locked skill has left the sheet, the lock passes to the one that took its place."""
    if lock.character_id is None or entry_named(sheet.skills, lock.skill):
        return lock
    failed = next((record.state for record in failed_rolls(ctx, [lock.record_id])), None)
    before = [name_key(s.name) for s in former.skills] if isinstance(former, LegendsSheet) else []
    # An imported lock has no roll, and an old roll has no list of skills.
    had, first_name = before, name_key(lock.skill)
    if failed and failed.sheet_skills:
        had, first_name = list(map(name_key, failed.sheet_skills)), name_key(failed.skill)
    place = had.index(first_name) if first_name in had else None
    if place is None and not lock.rank:
        return lock
    others = set(had) - {first_name}
    alike = close_names(lock.skill, (skill.name for skill in sheet.skills))
    new = [skill for skill in sheet.skills if name_key(skill.name) not in before]
    heirs = [
        ((skill in new, skill.name in alike, skill.rank == lock.rank, at == place), skill.name)
        for at, skill in enumerate(sheet.skills)
        if name_key(skill.name) not in others
        if skill.name in alike or skill.rank <= lock.rank
    ]
    if not heirs:
        return lock
    _, name = max(heirs, key=lambda heir: heir[0])
    return replace(lock, skill=name)


def _label(lock: Lock) -> str:
    return f"#{lock.id} · {lock.name} · {lock.task} ({lock.skill})"


def _meant(visible: list[Lock], text: str | None) -> Lock:
    if not visible:
        raise Refusal("No task is locked at this table.")
    found = visible
    if text is not None:
        found = (
            named(text, visible, lambda lock: f"#{lock.id}")
            or [lock for lock in visible if lock.is_for(text)]
            or named(text, visible, lambda lock: lock.name)
        )
    if not found:
        hint = did_you_mean(text or "", (lock.task for lock in visible))
        raise Refusal(f"No lock here matches that.{hint or ' /locks show lists them.'}")
    if len(found) > 1:
        raise Refusal("Several locks match. Pick one from the list in the task option.")
    return found[0]


def _why_barred(roll: Roll, lock: Lock) -> str:
    if lock.pending:
        return (
            f"{roll.actor.name} has rolled for “{roll.task}” already, and that roll waits for its "
            "keep. Finish it on its card; /table show finds it."
        )
    gain = f"it opens at rank {lock.rank + 1}" if lock.rank < RANKS[-1] else "no rank is higher"
    typed = ", on the sheet and not as typed" if roll.rank != roll.lock_rank else ""
    task = roll.task if isinstance(lock, SealedLock) else lock.task
    return (
        f"{roll.actor.name} failed “{task}” with {roll.skill}, so the task is locked: "
        f"{gain}{typed}. "
        "Someone else may try, or a judge can use /locks lift."
    )


def _opened(tasks: list[str]) -> str:
    if not tasks:
        return ""
    quoted = wording.summary([f"“{task}”" for task in tasks], _NAMED_LOCKS)
    return f"That opens {wording.amount(len(tasks), 'lock')}: {quoted} may be tried again."
