"""/item, and the judge's Give: adding to or taking from what some characters carry."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from bot.cogs.items.model import ItemRequest, Verb
from bot.cogs.items.play import ledger
from bot.core import characters, drafts, requests, rulings
from bot.core.context import Context
from bot.core.registry import Procedure
from bot.core.roster.finding import is_everyone
from bot.core.suggestions import Options, Suggestions
from bot.domain import limits
from bot.domain.commands import Command
from bot.domain.names import LABEL_MARK, checked_text, close_names, completions, name_key
from bot.domain.people import Character, mention
from bot.domain.questions import Choice, Question, Unsettled
from bot.domain.records import Shown
from bot.domain.refusals import Refusal
from bot.domain.sheets import Sheet

_ALL_PLAYERS = 0
_DEED = "change another player's items"
_NUMBER = re.compile(r"[-+]?[0-9]{1,9}")
_SLIP = 2
"""By how many letters a slip may differ in length. So "Silver" is none for "Silver dagger"."""


@dataclass(frozen=True)
class WhatLoot:
    """The prompt for the form. `receivers` are the labels and ids in its menu, if it needs one."""

    receivers: Sequence[tuple[str, int]]


def change(ctx: Context, request: ItemRequest) -> Shown | str | None:
    """Returns a change to NPCs, which the table is not told of, or else whom it left out."""
    named = bool(request.who or request.character_ids)
    if request.name is None:
        raise Unsettled(WhatLoot(() if named else _receivers(ctx)))
    check_change(request.change)
    if not named and ctx.is_judge and (receivers := _receivers(ctx))[1:]:
        choices = tuple(Choice(label, "who", str(id_)) for label, id_ in receivers)
        asked = "Who gets it?" if request.change > 0 else "Who loses it?"
        raise Unsettled(Question(asked, menu=choices, placeholder=asked))
    chosen, omitted = _chosen(ctx, request)
    name = _name(request, chosen)
    if any(character.owner_id != ctx.caller.user_id for character in chosen):
        ctx.claim_judge(_DEED)
    verb = Verb.GAIN if request.change > 0 else Verb.LOSE
    shown = ledger.change(ctx, verb, name, [(character, request.change) for character in chosen])
    return shown or " ".join(omitted) or None


def check_change(amount: int) -> None:
    if not amount:
        raise Refusal("A change of 0 changes nothing. Give a number such as 3, or -1.")


def give(ctx: Context) -> object:
    ctx.require_judge("hand out loot")
    return requests.submit(ctx, ItemRequest())


def submit(
    ctx: Context, draft_id: int, typed: Mapping[str, str], picked: Mapping[str, Sequence[str]]
) -> object:
    draft = drafts.load_draft(ctx, draft_id, ItemRequest)
    ids = tuple(map(int, picked.get("who", ()))) or draft.value.character_ids
    count = typed_count(typed.get("count", ""))
    request = replace(draft.value, name=typed.get("name", ""), change=count, character_ids=ids)
    later = "later" in picked.get("later", ())
    return requests.submit(ctx, request, draft, _save_for_later if later else None)


def _save_for_later(ctx: Context, request: ItemRequest) -> object:
    chosen = [] if _ALL_PLAYERS in request.character_ids else _chosen(ctx, request)[0]
    who = ", ".join(character.name for character in chosen) or "all"
    given = Command("item", {"name": request.name, "change": request.change, "who": who})
    return rulings.save_for_later(ctx, given)


def typed_count(text: str) -> int:
    digits = text.strip().replace(",", "").replace("−", "-")
    if not _NUMBER.fullmatch(digits):
        raise Refusal("How many? Give a whole number of up to 9 digits, such as 3.")
    return int(digits)


def names(ctx: Context, text: str, options: Options) -> Suggestions:
    """What those named so far carry, or else the caller's character, or for a judge the party."""
    who = options.get("who") or ("all" if ctx.is_judge else None)
    try:
        chosen, _ = _chosen(ctx, ItemRequest(who=str(who) if who else None))
    except Refusal:
        return []
    items = {name_key(item.name): item for each in chosen for item in each.sheet.items}
    return [
        (item.name if chosen[1:] else f"{item.name}{LABEL_MARK}×{item.count:,}", item.name)
        for item in completions(text, items.values(), lambda item: item.name)
    ]


def _receivers(ctx: Context) -> list[tuple[str, int]]:
    """A judge's choices. A player has none, and means their active character."""
    players = [(c.name, c.id) for c in characters.at_table(ctx) if ctx.is_judge and not c.npc]
    return [("Everyone", _ALL_PLAYERS), *players] if players[1:] else players


def _chosen(ctx: Context, request: ItemRequest) -> tuple[list[Character[Sheet]], list[str]]:
    """The characters that are meant, and a sentence on each player whom "all" cannot reach."""
    ids = request.character_ids
    if not (ids or request.who):
        ids = tuple(id_ for _, id_ in _receivers(ctx))
    found = [characters.playable_by_id(ctx, id_) for id_ in ids if id_ != _ALL_PLAYERS]
    everyone = _ALL_PLAYERS in ids
    omitted: list[str] = []
    for name in characters.split_list(ctx, request.who or ""):
        if is_everyone(name) and not characters.lookup(ctx, name):
            everyone = True
        else:
            found.append(characters.find(ctx, name))
    if everyone:
        ctx.require_claimant(_DEED)
        ready, omitted = characters.all_players(ctx)
        found += ready
    elif not found:
        found = [characters.own(ctx, None)]
    chosen = list({character.id: character for character in found}.values())
    _check(ctx, chosen, claiming=everyone)
    return chosen, omitted


def _check(ctx: Context, chosen: list[Character[Sheet]], *, claiming: bool) -> None:
    """A judge's say reaches only the characters of their own table."""
    if not chosen:
        raise ctx.not_set_up("Nobody has an active character at this table yet.")
    if len(chosen) > limits.CHARACTERS_PER_CARD:
        raise Refusal(f"One change is for at most {limits.CHARACTERS_PER_CARD} characters.")
    if len({character.sheet.npc for character in chosen}) > 1:
        raise Refusal("The table is not told of an NPC's items, so change those by themselves.")
    here = {listing.id for listing in characters.at_table(ctx)}
    for character in (each for each in chosen if each.owner_id != ctx.caller.user_id):
        if not (ctx.is_judge or claiming):
            raise Refusal(
                f"{character.name} belongs to {mention(character.owner_id)}, so only they or a "
                "judge can change its items. To hand over one of yours, tap Items in /sheet show."
            )
        if character.id not in here:
            raise Refusal(f"{character.name} does not play at this table, so nothing changed.")
        characters.entrusted(ctx, character)


def _name(request: ItemRequest, chosen: list[Character[Sheet]]) -> str:
    """As a sheet spells it. A new name that is nearly an old one is asked after."""
    typed = request.name or ""
    for character in chosen:
        if item := ledger.carried(character.sheet, typed):
            return item.name
    typed = checked_text("An item's name", typed)
    known = (item.name for character in chosen for item in character.sheet.items)
    close = [name for name in close_names(typed, known) if abs(len(name) - len(typed)) <= _SLIP]
    if close and request.change > 0 and not request.new:
        choices = (*(Choice(n, "name", n) for n in close), Choice(f"{typed} is new", "new"))
        raise Unsettled(Question(f"Nobody named has {typed}. Which did you mean?", choices))
    return typed


PROCEDURE = Procedure(
    ItemRequest,
    change,
    {
        "who": lambda ctx, request, choice: replace(request, character_ids=(int(choice.value),)),
        "name": lambda ctx, request, choice: replace(request, name=choice.value),
        "new": lambda ctx, request, choice: replace(request, new=True),
        "form": lambda ctx, request, choice: request,
    },
)
