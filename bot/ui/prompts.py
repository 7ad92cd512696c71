"""The private panels and forms that ask what a request left open."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any

from bot.domain import limits, wording
from bot.domain.audience import EVERYONE
from bot.domain.records import Draft
from bot.domain.rolls import Roll, RollRequest
from bot.play.questions import Asked, Choice, FirstSheet, Question, ReactionChoices
from bot.play.requests import Progress
from bot.ui import cards
from bot.ui.cards import pools
from bot.ui.cards.frame import NEXT
from bot.ui.cards.rolls import needed_text
from bot.ui.controls import Control
from bot.ui.messages import (
    ROW_BUTTONS,
    Button,
    Card,
    Field,
    Form,
    Menu,
    Message,
    Option,
    Response,
    Row,
    Style,
    Tone,
    button_rows,
)
from bot.ui.pages import menu_page
from bot.ui.text import name, percent, safe
from rules.legends.pool import EXTRA_DICE

_REACTION_BUTTONS = 10


class PromptControl(StrEnum):
    ANSWER = "ask"
    OPEN_FORM = "ask.form"
    FIRST_SHEET = "ask.sheet"


def draw(progress: Progress) -> Response:
    if not isinstance(progress, Asked):
        return cards.plainly(progress)
    draft, prompt = progress.draft, progress.prompt
    if isinstance(prompt, Question):
        return _question(draft, prompt)
    if isinstance(prompt, FirstSheet):
        return _first_sheet(draft, prompt)
    return _reaction(draft, prompt)


def short_form(draft: Draft[Any], fields: list[Field], text: str, submit: str, reopen: str) -> Form:
    """The form for a first sheet of either game. `text` goes with the button that reopens it."""
    button = Button("Open the form", Control(reopen, draft.id), Style.MAIN)
    instead = Message(safe(text), rows=[[button]])
    return Form("Your character", Control(submit, draft.id), fields, instead)


def _question(draft: Draft[Any], question: Question) -> Message:
    buttons, menu = question.buttons, question.menu
    if not buttons and len(menu) <= ROW_BUTTONS:
        buttons, menu = menu, ()
    rows = button_rows(Button(c.label, _answer(draft, c.field, c.value)) for c in buttons)
    rows += _menu(draft, question.placeholder, [_option(choice) for choice in menu])
    return Message(safe(question.text), rows=rows)


def _first_sheet(draft: Draft[RollRequest], prompt: FirstSheet) -> Form:
    request = draft.value
    numbers = (
        "" if number is None else str(number) for number in (request.rank, request.threshold)
    )
    typed_name, skill, rank, threshold = request.form or ("", "", *numbers)
    fields = [
        Field("name", "Character's name", typed_name, most=limits.NAME_LENGTH),
        *[Field("skill", "Skill to use", skill, most=limits.NAME_LENGTH)] * (not request.skill),
        Field("rank", f"Rank in {request.skill or 'that skill'}", rank, "0 to 10", most=10),
        Field("threshold", "Threshold", threshold, "1 to 60. Roll this or less.", most=10),
    ]
    text = prompt.problem or "You have no character here yet. A short form makes one."
    return short_form(draft, fields, text, PromptControl.FIRST_SHEET, PromptControl.OPEN_FORM)


def _reaction(draft: Draft[RollRequest], choices: ReactionChoices) -> Message:
    first = choices.offered[0]
    extra = first.advantage - first.disadvantage
    with_odds = choices.odds and not (first.attacker and first.attacker.hidden)
    ways = [(way, count) for way in choices.offered for count in way.counts][:_REACTION_BUTTONS]
    rows = button_rows(
        Button(
            f"{way.skill} · {pools.count_label(count, way.window, extra, with_odds=with_odds)}",
            _answer(draft, "dice", f"{count} {way.skill}"),
            Style.MAIN,
        )
        for way, count in ways
    )
    rows.append(
        [
            Button(label, _answer(draft, "extra", str(net)), disabled=abs(net) not in EXTRA_DICE)
            for label, net in (("Add a green die", extra + 1), ("Add a red die", extra - 1))
        ]
    )
    if sum(len(way.counts) for way in choices.possible) > len(ways):
        skills = [_skill_option(way, extra, with_odds=with_odds) for way in choices.possible]
        rows += _menu(draft, "React with another skill", skills)
    rows += _menu(draft, "React with another character", list(map(_option, choices.others)))
    shown = {way.skill: way for way, _ in ways}
    lines = ["A reaction must beat the attack, and stay within the Threshold."]
    lines += [f"{safe(w.skill)} {w.rank}: needs {needed_text(w, EVERYONE)}" for w in shown.values()]
    added = f" · {wording.extra_dice(extra)}" if extra else ""
    lines += [f"Opposition {first.opposition}{added}", f"{NEXT} Tap a choice to roll it."]
    against = f" to {name(first.attacker)}" if first.attacker else ""
    card = Card(f"Choose dice · {name(first.actor)} reacts{against}", lines, Tone.WAITING)
    return Message(cards=[card], rows=rows)


def _skill_option(way: Roll, extra: int, *, with_odds: bool) -> Option:
    detail = f"Rank {way.rank}"
    if with_odds:
        best = max(pools.chance(count, way.window, extra) for count in way.counts)
        detail += f" · {percent(best)} at best"
    return Option(way.skill, f"skill={way.skill}", detail)


def _option(choice: Choice) -> Option:
    return Option(choice.label, f"{choice.field}={choice.value}")


def _menu(draft: Draft[Any], placeholder: str, options: Sequence[Option]) -> list[Row]:
    if not options:
        return []
    page = menu_page(options, draft.value.page, more=f"page={draft.value.page + 1}")
    # Two menus in one message need different ids.
    return [Menu(placeholder, _answer(draft, "menu", options[0].value.partition("=")[0]), page)]


def _answer(draft: Draft[Any], field: str, value: str) -> Control:
    return Control(PromptControl.ANSWER, draft.id, draft.step, f"{field}={value}")
