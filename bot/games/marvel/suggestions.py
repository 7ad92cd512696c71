"""Autocomplete for a Marvel sheet's actions and weapons."""

from bot.core.context import Context
from bot.core.suggestions import Options, Suggestions, readable_sheet
from bot.domain.names import LABEL_MARK, completions, named
from bot.domain.sheets import Ability, Action, Game, MarvelSheet, Weapon
from bot.games.marvel.loadouts import weapon_text


def sheet_actions(ctx: Context, text: str, options: Options) -> Suggestions:
    sheet = readable_sheet(ctx, options.get("character") or options.get("name"), Game.MARVEL)
    if not isinstance(sheet, MarvelSheet):
        return []
    rated: list[Action | Ability] = [
        *sheet.actions,
        *(() if "name" in options else sheet.abilities),
    ]
    found = completions(text, rated, lambda entry: entry.name)
    return [(f"{entry.name}{LABEL_MARK}{entry.score}", entry.name) for entry in found]


def sheet_weapons(ctx: Context, text: str, options: Options) -> Suggestions:
    sheet = readable_sheet(ctx, options.get("character"), Game.MARVEL)
    return usable_weapons(text, sheet.weapons if isinstance(sheet, MarvelSheet) else (), options)


def usable_weapons(text: str, carried: tuple[Weapon, ...], options: Options) -> Suggestions:
    action = str(options.get("action") or "")
    usable = [w for w in carried if not (action and w.action) or named(action, [w.action], str)]
    return [
        (weapon_text(weapon).replace(weapon.name + " ", weapon.name + LABEL_MARK, 1), weapon.name)
        for weapon in completions(text, usable, lambda weapon: weapon.name)
    ]
