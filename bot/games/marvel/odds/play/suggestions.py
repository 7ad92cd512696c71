"""Autocomplete for /odds attack, with the open fight's combatants first."""

from bot.core import suggestions
from bot.core.context import Context
from bot.core.suggestions import Options, Suggestions
from bot.domain.names import completions, label_of
from bot.games.marvel import suggestions as marvel
from bot.games.marvel.fights.play import finding
from bot.games.marvel.loadouts import UNARMED


def fighters(ctx: Context, text: str, options: Options) -> Suggestions:
    standing = [each for record in finding.open_here(ctx) for each in record.state.standing]
    found = completions(text, standing, lambda combatant: combatant.label)
    here = {each.label: label_of(each.label, each.side) for each in found}
    others = suggestions.known_characters(ctx, text, options)
    return [(label, value) for value, label in here.items()] + [
        (label, value) for label, value in others if value not in here
    ]


def weapons(ctx: Context, text: str, options: Options) -> Suggestions:
    unarmed = [(name, name) for name in completions(text, [UNARMED], str)]
    return list(dict.fromkeys((*marvel.sheet_weapons(ctx, text, options), *unarmed)))
