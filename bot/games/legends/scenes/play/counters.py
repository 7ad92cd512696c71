"""Setting counters by hand: a judge for anyone, and owners for their own."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.core import characters, records, undo
from bot.core.context import Context
from bot.core.registry import SheetLine
from bot.domain.audience import Secrecy
from bot.domain.log import Topic
from bot.domain.names import named
from bot.domain.people import Actor, Character
from bot.domain.records import Record
from bot.domain.refusals import Refusal, check_range
from bot.domain.sheets import Game, LegendsSheet, Sheet
from bot.domain.undo import UndoStep
from bot.domain.wording import summary
from bot.games.legends.scenes import store
from bot.games.legends.scenes.events import CountersChanged, described
from bot.games.legends.scenes.model import VALUES, Counter, Scene
from bot.games.legends.scenes.play import finding, ledger, steps
from bot.games.legends.scenes.play.ledger import Ledger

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
    record = finding.scene(ctx)
    state = record.state if record else Scene()
    actors: list[Actor] = []
    for item in characters.split_list(ctx, who, lambda text: finding.is_known(state, text)):
        actors += _holders(ctx, record, item)
    if not actors:
        raise Refusal("Say who: names, a mob, a side, or all.")
    return change(ctx, record, list(dict.fromkeys(actors)), name, setting)


def change(
    ctx: Context, record: Record[Scene] | None, actors: Sequence[Actor], name: str, setting: Setting
) -> str:
    if any(actor.user_id != ctx.caller.user_id for actor in actors):
        ctx.require_judge("change the counters of someone else's character")
    for actor in actors:
        ctx.require_unveiled(actor)
    state = record.state if record else Scene()
    in_use = [c.name for p in state.participants if not p.actor.hidden for c in p.counters]
    name = ledger.checked_name(name)
    name = next(iter(named(name, in_use, str)), name)
    books = Ledger(ctx)
    for actor in actors:
        books.edit(actor, name, lambda old: setting.applied(name, old))
    books.check_limits()
    resets, edits = setting.to is not None or setting.fill or setting.clear, books.save()
    changes = [replace(edit, resets=resets) for edit in edits if edit.before != edit.after]
    if not changes:
        stand = [f"{e.actor.label} {e.after.reading if e.after else 'has none'}" for e in edits]
        raise Refusal(f"That leaves {name} as it is: {summary(stand)}. Give change, to or max.")
    here = [change for change in changes if state.participant(change.actor)]
    for elsewhere in (c for c in changes if c not in here):
        secrecy = Secrecy.SECRET if elsewhere.actor.npc else Secrecy.OPEN
        audience = ctx.audience(secrecy, ctx.caller.user_id)
        step = UndoStep[Scene](changes=() if here else (elsewhere,))
        undo.log_step(ctx, audience, Topic.SCENE, CountersChanged((elsewhere,)), step)
    if record and here:
        record = records.load(ctx, record.id, Scene)
        steps.make(ctx, record, record.state, CountersChanged(tuple(here)), changes=tuple(changes))
    return f"{changes[0].name}: {summary(list(map(described, changes)))}."


def sheet_lines(ctx: Context, character: Character[Sheet]) -> list[SheetLine]:
    if not isinstance(character.sheet, LegendsSheet):
        return []
    counters = store.kept(ctx.db, ctx.table.id, character.id)
    return [SheetLine(counter.name, counter.reading, "at this table") for counter in counters]


def _holders(ctx: Context, record: Record[Scene] | None, text: str) -> list[Actor]:
    state = record.state if record else Scene()
    single = finding.one(ctx, state, text)
    if members := [single] if single else finding.group(state, text):
        return [p.actor for p in members]
    if record is None and finding.is_everyone(text):
        return [character.actor for character in characters.party(ctx, Game.LEGENDS)[0]]
    if record and characters.lookup(ctx, text, Game.LEGENDS) is None:
        raise finding.absent(state, text)
    return [characters.of_game(characters.find(ctx, text, Game.LEGENDS), LegendsSheet).actor]
