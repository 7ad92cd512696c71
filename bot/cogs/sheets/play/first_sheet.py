"""The short form that makes a first sheet of either game, for a request that needs one."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from bot.cogs.sheets.play import changes
from bot.core import characters, registry, requests
from bot.core.context import Context
from bot.core.registry import Once
from bot.domain.names import checked_text
from bot.domain.questions import Asked, Request, Unsettled
from bot.domain.refusals import Refusal, check_range
from bot.domain.sheets import Game, Sheet
from bot.formats.words import whole_number
from bot.store import drafts as stored_drafts

R = TypeVar("R", bound=Request)

_UNCHANGED = re.compile(r",? (so|and) nothing changed| Nothing changed\.")


@dataclass(frozen=True)
class Box:
    name: str
    label: str
    value: str = ""
    hint: str | None = None
    numbers: range | None = None
    """None for a name."""
    asked: bool = True
    """Or else the request has given its value."""


@dataclass(frozen=True)
class ShortForm(Generic[R]):
    boxes: Callable[[R], Sequence[Box]]
    sheet: Callable[..., Sheet]
    """Is given each box's value, by the box's name."""
    settled: Callable[[R, int], R]
    """The request with the id of the new character."""


@dataclass(frozen=True)
class FirstSheet:
    """The prompt for someone who has no character."""

    text: str = "You have no character here yet."
    at_once: bool = True
    """The form opens. Or else it is offered after the ways of /start."""


FORMS: Once[type[Request] | tuple[type[Request], Game], ShortForm[Any]] = Once()
"""A request that serves both games has a `game`, and a form for each."""


def offer(ctx: Context, text: str = FirstSheet.text, *, typed: bool = False) -> Unsettled:
    """What to raise for a caller who has no character, unless a sheet waits for them already.

    Only one who has `typed` a command, with its numbers in mind, gets the form at once.
    """
    for hook in registry.ON_NO_CHARACTER:
        hook(ctx)
    return Unsettled(FirstSheet(text, at_once=typed))


def boxes(request: Request) -> list[Box]:
    """A request's boxes, with what was last typed into them."""
    fresh = _form_for(request).boxes(request)
    typed = request.form or [box.value for box in fresh]
    both = zip(fresh, typed, strict=True)
    return [replace(box, value=value) if box.asked else box for box, value in both]


def reopen(ctx: Context, draft_id: int) -> object:
    draft = requests.load(ctx, draft_id)
    result = requests.submit(ctx, draft.value, draft)
    if isinstance(result, Asked) and isinstance(result.prompt, FirstSheet):
        return replace(result, prompt=replace(result.prompt, at_once=True))
    return result


def save(ctx: Context, draft_id: int, typed: Mapping[str, str]) -> object:
    """Make a sheet from the form, and go on with the request that it was asked for."""
    draft = requests.load(ctx, draft_id)
    form = _form_for(draft.value)
    filled = [replace(box, value=typed.get(box.name, box.value)) for box in boxes(draft.value)]
    try:
        character = characters.add(ctx, form.sheet(**_values(filled)))
    except Refusal as refusal:
        kept = replace(draft.value, form=tuple(box.value for box in filled))
        return Asked(stored_drafts.revise(ctx.db, draft, kept), FirstSheet(str(refusal)))
    changes.introduce(ctx, character)
    try:
        with ctx.attempt():
            return requests.submit(ctx, form.settled(draft.value, character.id), draft)
    except Refusal as refusal:
        stored_drafts.remove(ctx.db, draft)
        return f"{character.name}'s sheet is saved. {_UNCHANGED.sub('', str(refusal))}"


def _form_for(request: Request) -> ShortForm[Any]:
    game = getattr(request, "game", None)
    return FORMS[(type(request), game) if game else type(request)]


def _values(filled: Sequence[Box]) -> dict[str, str | int]:
    """Refuses with every mistake at once."""
    values: dict[str, str | int] = {}
    mistakes = []
    for box in filled:
        what = box.name.capitalize()
        try:
            values[box.name] = (
                check_range(what, whole_number(what, box.value), box.numbers)
                if box.numbers
                else checked_text(box.label, box.value)
            )
        except Refusal as refusal:
            mistakes.append(str(refusal))
    if mistakes:
        raise Refusal("\n".join(mistakes))
    return values
