"""A scene's short forms. One with mistakes names them all, and opens again as it was filled."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from bot.cogs.scenes.model import ROUNDS, VALUES, Participant, Scene
from bot.cogs.scenes.play import arrivals, conditions, counters, members, panels, part
from bot.core import drafts
from bot.core.context import Context
from bot.core.roster import picking
from bot.core.roster.picking import Picks
from bot.domain.names import name_key
from bot.domain.records import Draft, Record
from bot.domain.refusals import Refusal
from bot.domain.stored import Stored

HIDDEN, MANUAL = "hidden", "manual"
NEXT_TURN = "turn"
_WHOLE_NUMBER = re.compile("[+-]?[0-9]{1,9}")


class Purpose(StrEnum):
    ADD = "add"
    COUNTER = "counter"
    CONDITION = "condition"
    SIDE = "side"
    ADD_OFF_STAGE = "add_off"
    ADD_LATER = "add_later"


ADDING = {
    Purpose.ADD: panels.When.NOW,
    Purpose.ADD_OFF_STAGE: panels.When.OFF_STAGE,
    Purpose.ADD_LATER: panels.When.LATER,
}


@dataclass(frozen=True)
class Filled(Stored):
    """A form, with what is typed or picked in each of its boxes."""

    kind: ClassVar[str] = "scene form"

    scene_id: int
    purpose: Purpose
    picks: Picks = ()
    """Whom it is for, unless it asks that itself."""
    boxes: tuple[tuple[str, tuple[str, ...]], ...] = ()

    def picked(self, box: str) -> tuple[str, ...]:
        return dict(self.boxes).get(box, ())

    def text(self, box: str) -> str:
        return "".join(self.picked(box)).strip()


@dataclass(frozen=True)
class Asking:
    record: Record[Scene]
    form: Filled


@dataclass(frozen=True)
class Mistakes:
    draft: Draft[Filled]
    text: str


def ask(ctx: Context, scene_id: int, purpose: Purpose, picks: Picks, code: int | None) -> Asking:
    record = _allowed(ctx, Filled(scene_id, purpose, picks))
    chosen = picking.picked(record.state, picks) if picks else []
    name = picking.label_with(code, (c.name for p in chosen for c in p.counters))
    return Asking(record, Filled(scene_id, purpose, picks, (("name", (name,)),) if name else ()))


def ask_again(ctx: Context, draft_id: int) -> Asking:
    form = drafts.load_draft(ctx, draft_id, Filled).value
    return Asking(_allowed(ctx, form), form)


def filled(
    scene_id: int,
    purpose: Purpose,
    picks: Picks,
    typed: Mapping[str, str],
    picked: Mapping[str, tuple[str, ...]],
) -> Filled:
    boxes = {name: (text,) for name, text in typed.items()} | dict(picked)
    return Filled(scene_id, purpose, picks, tuple(boxes.items()))


def submit(ctx: Context, form: Filled) -> object:
    record = _allowed(ctx, form)
    try:
        with ctx.attempt():
            return _CARRY_OUT[form.purpose](ctx, record, _Reader(form))
    except Refusal as refusal:
        return Mistakes(drafts.new_draft(ctx, form), str(refusal))


class _Reader:
    """Reads a form's boxes, and gathers what is wrong with them."""

    def __init__(self, form: Filled) -> None:
        self.form = form
        self.mistakes: list[str] = []

    def name(self, what: str) -> str:
        if not self.form.text("name"):
            self.mistakes.append(f"{what} needs a name.")
        return self.form.text("name")

    def number(self, box: str, what: str, allowed: range) -> int | None:
        text = name_key(unicodedata.normalize("NFKC", self.form.text(box)))
        if _WHOLE_NUMBER.fullmatch(text) and int(text) in allowed:
            return int(text)
        if text:
            span = f"from {allowed[0]} to {allowed[-1]}"
            self.mistakes.append(
                f"{what} must be a whole number {span}, not “{self.form.text(box)}”."
            )
        return None

    def who(self, ctx: Context, state: Scene) -> Sequence[Participant] | None:
        """None stands for the whole scene."""
        picks, typed = self.form.picks or self.form.picked("who"), self.form.text("names")
        try:
            if not picks:
                return conditions.bearers_named(ctx, state, typed)
            return None if picking.ALL in picks else picking.picked(state, picks)
        except Refusal as refusal:
            self.mistakes.append(str(refusal))
            return ()

    def finish(self) -> None:
        if self.mistakes:
            raise Refusal("\n".join(self.mistakes))


def _allowed(ctx: Context, form: Filled) -> Record[Scene]:
    if form.purpose is Purpose.COUNTER and form.picks:
        return panels.counter_panel(ctx, form.scene_id, form.picks).record
    return panels.judged(ctx, form.scene_id)


def _add(ctx: Context, record: Record[Scene], reader: _Reader) -> object:
    extras = reader.form.picked("extras")
    sides = [extra for extra in extras if extra not in (HIDDEN, MANUAL)]
    offered = part.of(record.state)
    numbers = {
        offered.number: reader.number(offered.number, f"The {offered.number_name}", offered.numbers)
    }
    addition = arrivals.Addition(
        name=reader.name("A newcomer"),
        count=reader.number("count", "The count", arrivals.COUNTS),
        threshold=numbers.get("threshold"),
        score=numbers.get("score"),
        skills=reader.form.text("skills") or None,
        side=sides[0].removeprefix("side ") if sides else None,
        hidden=HIDDEN in extras,
        manual=MANUAL in extras,
        scene_id=record.id,
    )
    if len(sides) > 1:
        reader.mistakes.append("Pick only one side.")
    reader.finish()
    return arrivals.submit(ctx, addition, ADDING[reader.form.purpose])


def _counter(ctx: Context, record: Record[Scene], reader: _Reader) -> object:
    name, chosen = reader.name("A counter"), reader.who(ctx, record.state)
    change = reader.number("change", "The change", VALUES)
    to = reader.number("to", "The new number", VALUES)
    most = reader.number("max", "The maximum", counters.MAXIMUMS)
    if reader.form.text("change") and reader.form.text("to"):
        reader.mistakes.append("Give either a change or a number to set it to, not both.")
    reader.finish()
    actors = [p.actor for p in chosen or picking.picked(record.state, (picking.ALL,))]
    setting = counters.Setting(change=change, to=to, most=most)
    remark = counters.change(ctx, record, actors, name, setting, on_all=chosen is None)
    if picks := reader.form.picks:
        return panels.counter_panel(ctx, record.id, picks, picking.label_code(name), remark)
    return panels.judge(ctx, record.id, remark)


def _condition(ctx: Context, record: Record[Scene], reader: _Reader) -> object:
    name, chosen = reader.name("A condition"), reader.who(ctx, record.state)
    most = part.of(record.state).extra_dice[-1]
    net = reader.number("dice", "The dice", range(-most, most + 1)) or 0
    next_turn = reader.form.text("rounds") == NEXT_TURN
    terms = conditions.Terms(
        advantage=max(net, 0),
        disadvantage=max(-net, 0),
        skill=reader.form.text("skill"),
        rounds=None if next_turn else reader.number("rounds", "Rounds", ROUNDS),
        modifier=reader.number("modifier", "The modifier", part.of(record.state).modifiers) or 0,
        next_turn=next_turn,
    )
    reader.finish()
    return panels.judge(ctx, record.id, conditions.put(ctx, record, chosen, name, terms))


def _side(ctx: Context, record: Record[Scene], reader: _Reader) -> object:
    chosen = picking.picked(record.state, reader.form.picks)
    remark = members.set_side(ctx, record, chosen, reader.form.text("name"))
    return panels.judge(ctx, record.id, remark)


_CARRY_OUT: dict[Purpose, Callable[[Context, Record[Scene], _Reader], object]] = {
    **dict.fromkeys(ADDING, _add),
    Purpose.COUNTER: _counter,
    Purpose.CONDITION: _condition,
    Purpose.SIDE: _side,
}
