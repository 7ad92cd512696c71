"""What a scene's private panels show, and the steps that are taken on them."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import ClassVar

from bot.cogs.scenes.model import OffStage, Participant, Scene
from bot.cogs.scenes.play import conditions, counters, members, off_stage, rounds
from bot.cogs.scenes.play.counters import Setting
from bot.core import characters, drafts, records, rulings
from bot.core.context import Context
from bot.core.roster import picking
from bot.core.roster.picking import Picks
from bot.domain.audience import Viewer
from bot.domain.people import Listing
from bot.domain.records import Draft, Record
from bot.domain.refusals import Refusal
from bot.domain.stored import Stored
from bot.store import drafts as stored_drafts


class MemberChange(StrEnum):
    """What one tap does to those who were picked."""

    OUT = "out"
    IN = "in"
    ACTED = "acted"
    WAITING = "waiting"
    MANUAL = "manual"
    AUTOMATIC = "auto"
    REMOVE = "remove"
    REVEAL = "reveal"


class Reset(StrEnum):
    ZERO = "zero"
    FILL = "fill"
    CLEAR = "clear"


class When(StrEnum):
    """What becomes of whoever is added."""

    NOW = "now"
    OFF_STAGE = "off"
    LATER = "later"


@dataclass(frozen=True)
class PickedPanel:
    record: Record[Scene]
    viewer: Viewer
    picks: Picks
    chosen: list[Participant]


@dataclass(frozen=True)
class CounterPanel(PickedPanel):
    counter: str | None
    """The one that its buttons change."""
    others: list[Participant]
    """An owner's characters, if they have several here."""
    judge: bool
    remark: str = ""


@dataclass(frozen=True)
class AddPanel:
    record: Record[Scene]
    sheets: list[Listing]
    page: int
    count: int
    """How many of an NPC a pick brings in."""
    when: When
    waiting: list[OffStage]


@dataclass(frozen=True)
class Ordering(Stored):
    """An order of turns, as far as it has been picked."""

    kind: ClassVar[str] = "scene order"

    scene_id: int
    keys: tuple[int, ...] = ()


@dataclass(frozen=True)
class OrderPanel:
    record: Record[Scene]
    viewer: Viewer
    draft: Draft[Ordering]


def judged(ctx: Context, scene_id: int) -> Record[Scene]:
    record = records.load_open(ctx, scene_id, Scene)
    ctx.require_judge("use that panel")
    return record


def judge(ctx: Context, scene_id: int, remark: str = "") -> object:
    """The judge's screen, to which each of these panels leads back."""
    judged(ctx, scene_id)
    return rulings.judge_screen(ctx, remark)


def pick(ctx: Context, scene_id: int, picks: Picks) -> PickedPanel:
    record = judged(ctx, scene_id)
    return PickedPanel(record, ctx.viewer, picks, picking.picked(record.state, picks))


def do(ctx: Context, scene_id: int, picks: Picks, deed: MemberChange) -> object:
    record = judged(ctx, scene_id)
    chosen = picking.picked(record.state, picks)
    match deed:
        case MemberChange.OUT | MemberChange.IN:
            remark = members.mark_out(ctx, record, chosen, out=deed is MemberChange.OUT)
        case MemberChange.ACTED | MemberChange.WAITING:
            remark = rounds.mark_acted(ctx, record, chosen, acted=deed is MemberChange.ACTED)
        case MemberChange.MANUAL | MemberChange.AUTOMATIC:
            remark = members.set_manual(ctx, record, chosen, manual=deed is MemberChange.MANUAL)
        case MemberChange.REMOVE:
            remark = members.remove(ctx, record, chosen)
        case MemberChange.REVEAL:
            remark = members.reveal(ctx, record, chosen)
    return judge(ctx, scene_id, remark)


def clear_condition(ctx: Context, scene_id: int, picks: Picks, code: int) -> object:
    record = judged(ctx, scene_id)
    chosen = picking.picked(record.state, picks)
    name = picking.label_with(code, (c.name for p in chosen for c in p.conditions))
    if name is None:
        raise Refusal("That condition has gone already, so nothing changed.")
    return judge(ctx, scene_id, conditions.clear(ctx, record, chosen, name))


def counter_panel(
    ctx: Context, scene_id: int, picks: Picks = (), code: int | None = None, remark: str = ""
) -> CounterPanel:
    """With nobody picked, it is for the caller's own character, or a judge's for everyone."""
    record = records.load_open(ctx, scene_id, Scene)
    state = record.state
    own = [p for p in state.participants if p.actor.user_id == ctx.caller.user_id]
    if not (picks or own or ctx.is_judge):
        raise Refusal("You have nobody in this scene. Tap Join on its card first.")
    picks = picks or (picking.ALL if ctx.is_judge else picking.code_of(own[0]),)
    chosen = picking.picked(state, picks)
    if any(p not in own for p in chosen):
        ctx.require_judge("change the counters of someone else's character")
    chosen = [p for p in chosen if ctx.viewer.unveils(p.actor)] or chosen
    ctx.require_unveiled(chosen[0].actor)
    names = [counter.name for p in chosen for counter in p.counters]
    counter = picking.label_with(code, names) or next(iter(names), None)
    others = own if len(own) > 1 and not ctx.is_judge else []
    return CounterPanel(record, ctx.viewer, picks, chosen, counter, others, ctx.is_judge, remark)


def count(ctx: Context, scene_id: int, picks: Picks, code: int, how: int | Reset) -> CounterPanel:
    """Change a counter for those of the picked who have it."""
    panel = counter_panel(ctx, scene_id, picks, code)
    name = picking.label_with(code, filter(None, [panel.counter]))
    if name is None:
        raise Refusal("That counter has been removed, so nothing changed.")
    resets = {
        Reset.ZERO: Setting(to=0),
        Reset.FILL: Setting(fill=True),
        Reset.CLEAR: Setting(clear=True),
    }
    setting = resets[how] if isinstance(how, Reset) else Setting(change=how)
    holders = [p.actor for p in panel.chosen if p.counter(name)]
    remark = counters.change(ctx, panel.record, holders, name, setting, on_all=picking.ALL in picks)
    return counter_panel(ctx, scene_id, picks, code, remark)


def add_panel(
    ctx: Context, scene_id: int, page: int = 0, count: int = 1, when: When = When.NOW
) -> AddPanel:
    """The caller's NPCs, and then the table's characters who are not here."""
    record = judged(ctx, scene_id)
    here = {p.actor.character_id for p in record.state.participants}
    known = dict.fromkeys((*characters.mine(ctx), *characters.at_table(ctx)))
    sheets = [c for c in known if c.game is record.state.game and (c.npc or c.id not in here)]
    sheets = [listing for listing in sheets if listing.npc or (count, when) == (1, When.NOW)]
    sheets.sort(key=lambda listing: not listing.npc)
    return AddPanel(record, sheets, page, count, when, off_stage.known(record.state, ctx.viewer))


def drop(ctx: Context, scene_id: int, key: int) -> object:
    return judge(ctx, scene_id, off_stage.drop(ctx, judged(ctx, scene_id), key))


def begin_order(ctx: Context, scene_id: int) -> OrderPanel:
    return OrderPanel(judged(ctx, scene_id), ctx.viewer, drafts.new_draft(ctx, Ordering(scene_id)))


def extend_order(ctx: Context, draft_id: int, pick: str | None) -> object:
    """Put some next in the order. With no pick, or nobody left to place, it is set."""
    draft = drafts.load_draft(ctx, draft_id, Ordering)
    record = judged(ctx, draft.value.scene_id)
    here = {p.key: p for p in record.state.participants}
    more = [p.key for p in picking.picked(record.state, (pick,))] if pick else []
    keys = tuple(key for key in dict.fromkeys((*draft.value.keys, *more)) if key in here)
    if pick and len(keys) < len(here) - 1:
        revised = stored_drafts.revise(ctx.db, draft, replace(draft.value, keys=keys))
        return OrderPanel(record, ctx.viewer, revised)
    stored_drafts.remove(ctx.db, draft)
    if keys == record.state.order:
        return judge(ctx, record.id, "The order stays as it was.")
    return judge(ctx, record.id, rounds.set_order(ctx, record, [here[key] for key in keys]))
