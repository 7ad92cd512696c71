"""Autocomplete. Each function gives (label, value) pairs, of things that the caller may know of."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping

from bot.core import characters, records, registry
from bot.core.context import Context
from bot.domain.names import LABEL_MARK, completions, label_of, name_key
from bot.domain.people import Listing
from bot.domain.records import State
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game, Sheet
from bot.store import characters as stored_characters

Suggestions = list[tuple[str, str]]
Options = Mapping[str, object]
"""What has been typed so far into the command's options."""

MOST = 25
_DETAILS = re.compile(f"{LABEL_MARK}(?!#)(?:(?!{LABEL_MARK})[^,;])*")


def own_characters(ctx: Context, text: str, options: Options) -> Suggestions:
    return _characters(ctx, text, characters.mine(ctx))


def playable_characters(ctx: Context, text: str, options: Options) -> Suggestions:
    others = characters.at_table(ctx) if ctx.is_judge else []
    return _characters(ctx, text, [*characters.mine(ctx), *others])


def known_characters(
    ctx: Context, text: str, options: Options, game: Game | None = None
) -> Suggestions:
    elsewhere = stored_characters.players(ctx.db, ctx.caller.scope_id, text, MOST)
    known = (*characters.at_table(ctx), *characters.mine(ctx), *elsewhere)
    return _characters(ctx, text, (each for each in known if game in (None, each.game)))


def several_characters(ctx: Context, text: str, options: Options) -> Suggestions:
    def one(last: str) -> Suggestions:
        everyone = [("all · every player at this table", "all")] if "all".startswith(last) else []
        return [*everyone, *known_characters(ctx, last, options)]

    return in_list(text, one)


def numbered(ctx: Context, text: str, options: Options, kind: type[State] = State) -> Suggestions:
    """This channel's open records, and then its latest."""
    kinds = registry.states(kind)
    found = [*records.open_here(ctx, *kinds), *records.recent_here(ctx, *kinds)]
    labels = {f"#{r.number}{LABEL_MARK}{r.state.headline}": str(r.number) for r in found}
    return completions(text, labels.items(), lambda pair: pair[0])


def readable_sheet(ctx: Context, name: object, game: Game | None = None) -> Sheet | None:
    """The sheet that an option names (with None, the active one), if the caller may open it."""
    try:
        character = (
            characters.active(ctx, game=game)
            if name is None
            else characters.lookup(ctx, str(name), game)
        )
    except Refusal:
        return None
    return character.sheet if character and characters.may_open(ctx, character) else None


def _characters(ctx: Context, text: str, listings: Iterable[Listing]) -> Suggestions:
    found = completions(text, dict.fromkeys(listings), lambda listing: listing.name)
    namesakes = Counter(name_key(listing.name) for listing in found)
    suggestions = []
    for listing in found[:MOST]:
        details = ["NPC"] if listing.npc else []
        if listing.owner_id != ctx.caller.user_id and not listing.npc:
            details.append(listing.owner_name)
        tag = [f"#{listing.id}"] if namesakes[name_key(listing.name)] > 1 else []
        label = label_of(listing.name, *details, *tag)
        suggestions.append((label, LABEL_MARK.join([listing.name, *tag])))
    return suggestions


def in_list(text: str, suggest: Callable[[str], Suggestions]) -> Suggestions:
    """Suggestions for the last item of a comma list, each with the items before it."""
    done, comma, last = text.rpartition(",")
    # The labels of earlier picks come back in the text, and would soon fill a choice.
    before = f"{_DETAILS.sub('', done)}, " if comma else ""
    return [(before + label, before + value) for label, value in suggest(last.strip())]


def plain(text: str, names: Iterable[str]) -> Suggestions:
    return [(name, name) for name in completions(text, dict.fromkeys(names), str)]


def merged(first: Suggestions, then: Suggestions) -> Suggestions:
    taken = {name_key(value) for _, value in first}
    return [*first, *(pair for pair in then if name_key(pair[1]) not in taken)]
