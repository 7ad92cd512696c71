"""Carries any flow from its first menu to its end. Its choices wait in a draft."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from bot.cogs.acting.model import mark
from bot.cogs.judge import store
from bot.cogs.judge.model import Choices, OpenFlow
from bot.cogs.judge.play import common, part, screen
from bot.cogs.judge.play.part import Flow, Outline
from bot.core import drafts, rulings
from bot.core.context import Context
from bot.domain.names import tidy
from bot.domain.records import Draft, Shown
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game
from bot.store import drafts as stored_drafts


@dataclass(frozen=True)
class Panel:
    draft: Draft[OpenFlow]
    outline: Outline
    remark: str = ""


@dataclass(frozen=True)
class Result:
    """A flow's result that is for the judge alone, as a blind call is."""

    shown: Shown


def begin(ctx: Context, game: Game, key: str) -> Panel:
    ctx.require_judge(screen.DEED)
    last = store.recall(ctx.db, ctx.table.id, ctx.caller.user_id, f"{game.value} {key}")
    flow = OpenFlow(game=game, key=key, choices=last)
    outline = _outline(ctx, flow)
    return Panel(drafts.new_draft(ctx, _without_lost(flow, outline)), outline)


def show(ctx: Context, draft_id: int) -> Panel:
    draft = _load(ctx, draft_id)
    return Panel(draft, _outline(ctx, draft.value))


def turn(ctx: Context, draft_id: int, *, to_options: bool) -> Panel:
    draft = _load(ctx, draft_id)
    return _revised(ctx, draft, replace(draft.value, on_options=to_options))


def pick(
    ctx: Context, draft_id: int, name: str, marks: Sequence[str], shown: slice, *, onwards: bool
) -> Panel:
    """Replace what is chosen on the page of a menu that was `shown`, and perhaps turn that page."""
    panel = show(ctx, draft_id)
    flow, outline = panel.draft.value, panel.outline
    menu = next((m for m in (*outline.menus, *outline.options) if m.name == name), None)
    picked = [item.value for item in menu.items if mark(item.value) in marks] if menu else []
    if menu is None or len(picked) < len(marks):
        return replace(panel, remark="That is no longer on offer.")
    if menu.several:
        on_page = [item.value for item in menu.items[shown]]
        picked += [value for value in menu.chosen if value not in (*on_page, *picked)]
    if menu.alone in picked and picked[1:]:
        was_alone = menu.alone in menu.chosen
        picked = [value for value in picked if (value == menu.alone) != was_alone]
    if picked or menu.several:
        flow = replace(flow, choices=flow.choices.setting(name, *picked))
    pages = flow.pages | {name: flow.pages.get(name, 0) + onwards}
    return _revised(ctx, panel.draft, replace(flow, pages=pages))


def fill(ctx: Context, draft_id: int, typed: Mapping[str, str]) -> Panel:
    panel = show(ctx, draft_id)
    flow = panel.draft.value
    choices = flow.choices
    for box in panel.outline.boxes:
        text = tidy(typed.get(box.name, ""))[: box.most]
        choices = choices.setting(box.name, *filter(None, [text]))
    return _revised(ctx, panel.draft, replace(flow, choices=choices, on_options=False))


def finish(ctx: Context, draft_id: int, step: int, name: str, value: str) -> object:
    """Carry the flow out, unless its choices are no longer those that the button stood under."""
    panel = show(ctx, draft_id)
    flow = panel.draft.value
    offered = any((ending.name, ending.value) == (name, value) for ending in panel.outline.endings)
    if offered and name:
        flow = replace(flow, choices=flow.choices.setting(name, value))
    outline = _outline(ctx, flow)
    if step != panel.draft.step or not offered or not outline.run or _lost(flow, outline):
        remark = "Things have changed since that button was drawn, so nothing was done."
        return replace(_revised(ctx, panel.draft, panel.draft.value), remark=remark)
    _remember(ctx, flow, outline)
    stored_drafts.remove(ctx.db, panel.draft)
    result = outline.run(ctx)
    if result is None or isinstance(result, str):
        return screen.show(ctx, result or "")
    return Result(result) if isinstance(result, Shown) else result


def save(ctx: Context, draft_id: int) -> object:
    panel = show(ctx, draft_id)
    if not panel.outline.commands:
        return replace(panel, remark="A choice is missing, so nothing was saved.")
    stored_drafts.remove(ctx.db, panel.draft)
    return rulings.save_for_later(ctx, *panel.outline.commands)


def _load(ctx: Context, draft_id: int) -> Draft[OpenFlow]:
    ctx.require_judge(screen.DEED)
    return drafts.load_draft(ctx, draft_id, OpenFlow)


def _flow(flow: OpenFlow) -> Flow:
    declared = part.of(flow.game)
    for each in (*declared.flows, declared.rest, *common.FLOWS):
        if each.key == flow.key:
            return each
    raise Refusal("The judge's screen no longer has that. Open it afresh with /judge.")


def _outline(ctx: Context, flow: OpenFlow) -> Outline:
    return _flow(flow).outline(ctx, flow.game, flow.choices)


def _revised(ctx: Context, draft: Draft[OpenFlow], flow: OpenFlow) -> Panel:
    outline = _outline(ctx, flow)
    return Panel(stored_drafts.revise(ctx.db, draft, _without_lost(flow, outline)), outline)


def _lost(flow: OpenFlow, outline: Outline) -> list[str]:
    """The menus whose choice is no longer offered, as when someone has left the scene."""
    return [
        menu.name
        for menu in (*outline.menus, *outline.options)
        if not set(flow.choices.several(menu.name)) <= set(menu.chosen)
    ]


def _without_lost(flow: OpenFlow, outline: Outline) -> OpenFlow:
    menus = {menu.name: menu.chosen for menu in (*outline.menus, *outline.options)}
    kept = {name: menus[name] for name in _lost(flow, outline)}
    return replace(flow, choices=Choices(flow.choices.values | kept))


def _remember(ctx: Context, flow: OpenFlow, outline: Outline) -> None:
    if names := _flow(flow).remembered:
        last = Choices({menu.name: menu.chosen for menu in outline.menus if menu.name in names})
        topic = f"{flow.game.value} {flow.key}"
        store.remember(ctx.db, ctx.table.id, ctx.caller.user_id, topic, last)
