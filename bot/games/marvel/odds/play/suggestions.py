"""Autocomplete for /odds attack, with the open fight's combatants first."""

from bot.core import suggestions
from bot.core.context import Context
from bot.core.roster import suggestions as roster
from bot.core.suggestions import Options, Suggestions
from bot.games.marvel import suggestions as marvel
from bot.games.marvel.fights.play import finding
from bot.games.marvel.loadouts import UNARMED


def fighters(ctx: Context, text: str, options: Options) -> Suggestions:
    up = (each for record in finding.open_here(ctx) for each in record.state.still_in)
    others = suggestions.known_characters(ctx, text, options)
    return suggestions.merged(roster.members(text, up), others)


def weapons(ctx: Context, text: str, options: Options) -> Suggestions:
    unarmed = suggestions.plain(text, [UNARMED])
    return list(dict.fromkeys((*marvel.sheet_weapons(ctx, text, options), *unarmed)))
