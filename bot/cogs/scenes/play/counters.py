"""Setting counters by hand: a judge for anyone, and owners for their own."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.cogs.scenes import store
from bot.cogs.scenes.events import CountersChanged, described
from bot.cogs.scenes.model import MOST_COUNTERS, VALUES, Counter, Scene
from bot.cogs.scenes.play import current, ledger, steps
from bot.cogs.scenes.play.ledger import Ledger
from bot.core import characters, undo
from bot.core.context import Context
from bot.core.registry import SheetLine
from bot.core.roster import finding
from bot.domain.audience import EVERYONE, Secrecy
from bot.domain.log import Topic
from bot.domain.names import named
from bot.domain.people import Actor, Character
from bot.domain.records import Record
from bot.domain.refusals import Refusal, check_range
from bot.domain.sheets import Sheet, entry_named
from bot.domain.undo import UndoStep
from bot.domain.wording import summary

MAXIMUMS = range(VALUES.stop)


@dataclass(frozen=True, kw_only=True)
class Setting:
    """What to do to a counter. With nothing given, it is only made."""

    change: int | None = None
    to: int | None = None
    most: int | None = None
    """0 for no maximum."""
    fill: bool = False
    clear: bool = False

    def __post_init__(self) -> None:
        if self.change is not None and self.to is not None:
            raise Refusal("Give either a change or a number to set it to, not both.")
        if self.clear and (self.change, self.to, self.most) != (None, None, None):
            raise Refusal("Clearing removes the counter, so leave out change, to and max.")
        check_range("A maximum", self.most or 0, MAXIMUMS)

    def applied(self, name: str, old: Counter | None) -> Counter | None:
        if self.clear:
            return None
        counter = old or Counter(name)
        most = counter.most if self.most is None else self.most or None
        value = counter.value + (self.change or 0) if self.to is None else self.to
        return replace(counter, value=most if self.fill and most else value, most=most)


def typed(ctx: Context, name: str, who: str, setting: Setting) -> str:
    """Characters with a sheet can be named outside a scene too."""
    record = current.scene(ctx)
    state = record.state if record else Scene(game=current.game_played(ctx))
    actors: list[Actor] = []
    for item in finding.split(ctx, state, who):
        actors += _holders(ctx, state, item, in_scene=record is not None)
    on_all = record is not None and finding.is_everyone(who)
    if not (actors or on_all):
        raise Refusal("Say who: names, a mob, a side, or all.")
    return change(ctx, record, list(dict.fromkeys(actors)), name, setting, on_all=on_all)


def change(
    ctx: Context,
    record: Record[Scene] | None,
    actors: Sequence[Actor],
    name: str,
    setting: Setting,
    *,
    on_all: bool = False,
) -> str:
    if any(actor.user_id != ctx.caller.user_id for actor in actors):
        ctx.require_judge("change the counters of someone else's character")
    ctx.require_unveiled(*actors)
    state = record.state if record else Scene()
    in_use = [c.name for p in state.participants if EVERYONE.unveils(p.actor) for c in p.counters]
    name = ledger.checked_name(name)
    name = next(iter(named(name, dict.fromkeys(in_use), str)), name)
    books = Ledger(ctx)
    for actor in actors:
        books.edit(actor, name, lambda old: setting.applied(name, old))
    books.check_limits()
    edits = books.save(but=record)
    changes = [edit for edit in edits if edit.before != edit.after]
    if setting.to is not None or setting.fill or setting.clear:
        changes = [replace(change, resets=True) for change in changes]
    after = edited = books.shown_in(state)
    after = _with_template(after, name, setting) if on_all and ctx.is_judge else after
    if not any(p.counter(name) for p in after.participants) and setting.clear:
        after = _with_template(after, name, setting)
    if not changes and after == state:
        stand = [f"{e.actor.label} {e.after.reading if e.after else 'has none'}" for e in edits]
        raise Refusal(f"That leaves {name} as it is: {summary(stand)}. Give change, to or max.")
    here = [change for change in changes if state.participant(change.actor)]
    for elsewhere in (c for c in changes if not state.participant(c.actor)):
        secrecy = Secrecy.SECRET if elsewhere.actor.npc else Secrecy.OPEN
        audience = ctx.audience(secrecy, ctx.caller.user_id)
        step = UndoStep[Scene](changes=() if here else (elsewhere,))
        undo.log_step(ctx, audience, Topic.SCENE, CountersChanged((elsewhere,)), step)
    if record and not changes:
        steps.save(ctx, record, after)
        return f"Whoever comes later {'does not get' if setting.clear else 'gets'} {name}."
    if record and here:
        counted = replace(record, state=edited)
        steps.make(ctx, counted, after, CountersChanged(tuple(here)), changes=tuple(changes))
    elif record and edited != state:  # someone who has left the scene
        steps.save(ctx, record, edited)
    return f"{changes[0].name}: {summary(list(map(described, changes)))}."


def sheet_lines(ctx: Context, character: Character[Sheet]) -> list[SheetLine]:
    counters = store.kept(ctx.db, ctx.table.id, character.id)
    return [SheetLine(counter.name, counter.reading, "at this table") for counter in counters]


def _with_template(state: Scene, name: str, setting: Setting) -> Scene:
    """Newcomers get a counter as it was set for all, but without what was added or taken."""
    old = entry_named(state.counters_on_all, name)
    new = replace(setting, change=None).applied(name, old)
    others = (counter for counter in state.counters_on_all if counter is not old)
    return replace(state, counters_on_all=(*others, *filter(None, [new]))[-MOST_COUNTERS:])


def _holders(ctx: Context, state: Scene, text: str, *, in_scene: bool) -> list[Actor]:
    if members := finding.one_or_group(ctx, state, text):
        return [p.actor for p in members]
    if finding.is_everyone(text):
        return [] if in_scene else [each.actor for each in characters.party(ctx, state.game)[0]]
    if in_scene and characters.lookup(ctx, text, state.game) is None:
        raise finding.absent(state, text)
    return [characters.find(ctx, text, state.game).actor]
