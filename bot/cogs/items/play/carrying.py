"""The Items button of a sheet, with which its owner uses, drops or hands over what it carries."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from bot.cogs.items.model import CarryRequest, ItemRequest, Verb
from bot.cogs.items.play import ledger, loot
from bot.cogs.sheets.play.changes import require_owned
from bot.core import characters, drafts, requests
from bot.core.context import Context
from bot.core.registry import Procedure
from bot.domain.people import Character, Listing
from bot.domain.questions import Choice, Question, Unsettled
from bot.domain.refusals import Refusal
from bot.domain.sheets import CarriedItem, Sheet, entry_named

_USUAL_COUNTS = (1, 2, 3)


@dataclass(frozen=True)
class HowMany:
    """The prompt for the form that asks how many of an item to drop or hand over."""

    item: CarriedItem
    verb: Verb


def proceed(ctx: Context, request: CarryRequest) -> object:
    character = require_owned(ctx, request.character_id)
    if request.verb is Verb.GAIN or (request.name is None and not character.sheet.items):
        return requests.submit(ctx, ItemRequest(character_ids=(character.id,)))
    if request.name is None:
        raise Unsettled(_which_item(character))
    item = entry_named(character.sheet.items, request.name)
    if item is None:
        raise Refusal(f"{character.name} no longer has {request.name}, so nothing changed.")
    if request.verb is None:
        raise Unsettled(_what_to_do(ctx, character, item))
    receiver = _receiver(ctx, request, character) if request.verb is Verb.HAND else None
    count = 1 if request.verb is Verb.USE else request.count
    if count is None and item.count > 1:
        raise Unsettled(HowMany(item, request.verb) if request.typing else _how_many(item))
    count = count or 1
    amounts = [(character, -count), *([(receiver, count)] if receiver else [])]
    return ledger.change(ctx, request.verb, item.name, amounts)


def submit(ctx: Context, draft_id: int, typed: Mapping[str, str]) -> object:
    draft = drafts.load_draft(ctx, draft_id, CarryRequest)
    count = loot.typed_count(typed.get("count", ""))
    if count < 1:
        raise Refusal("Give a count of 1 or more. Nothing changed.")
    return requests.submit(ctx, replace(draft.value, count=count), draft)


def _which_item(character: Character[Sheet]) -> Question:
    menu = tuple(Choice(f"{i.name} ×{i.count:,}", "item", i.name) for i in character.sheet.items)
    add = Choice("Add an item…", "verb", Verb.GAIN)
    return Question(f"Which of {character.name}'s items?", (add,), menu, "Choose an item")


def _what_to_do(ctx: Context, character: Character[Sheet], item: CarriedItem) -> Question:
    more = "…" * (item.count > 1)
    choices = [Choice("Use one", "verb", Verb.USE), Choice(f"Drop{more}", "verb", Verb.DROP)]
    if _others(ctx, character):
        choices.append(Choice("Hand over…", "verb", Verb.HAND))
    text = f"{character.name} has {item.name} ×{item.count:,}."
    return Question(text, (*choices, Choice("Back", "item")))


def _how_many(item: CarriedItem) -> Question:
    choices = [Choice(str(n), "count", str(n)) for n in _USUAL_COUNTS if n < item.count]
    choices.append(Choice(f"All {item.count:,}", "count", str(item.count)))
    if item.count > len(choices):
        choices.append(Choice("Another number…", "form"))
    return Question(f"How many of {item.name}?", tuple(choices))


def _others(ctx: Context, giver: Character[Sheet]) -> Sequence[Listing]:
    """The table's other characters that the caller knows of, with the players' first."""
    return sorted((c for c in characters.at_table(ctx) if c.id != giver.id), key=lambda c: c.npc)


def _receiver(ctx: Context, request: CarryRequest, giver: Character[Sheet]) -> Character[Sheet]:
    others = _others(ctx, giver)
    if request.receiver_id is None and others:
        menu = tuple(Choice(other.name, "receiver", str(other.id)) for other in others)
        raise Unsettled(Question(f"Who gets {request.name}?", menu=menu, placeholder="Choose who"))
    found = (characters.get(ctx, other.id) for other in others if other.id == request.receiver_id)
    if receiver := next(found, None):
        return receiver
    raise Refusal("That character is no longer at this table, so nothing changed.")


PROCEDURE = Procedure(
    CarryRequest,
    proceed,
    {
        "item": lambda ctx, request, choice: replace(request, name=choice.value or None),
        "verb": lambda ctx, request, choice: replace(request, verb=Verb(choice.value)),
        "receiver": lambda ctx, request, choice: replace(request, receiver_id=int(choice.value)),
        "count": lambda ctx, request, choice: replace(request, count=int(choice.value)),
        "form": lambda ctx, request, choice: replace(request, typing=True),
    },
)
