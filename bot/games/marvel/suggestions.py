"""Autocomplete for a Marvel sheet's actions and weapons."""

from bot.core.context import Context
from bot.core.suggestions import Options, Suggestions, readable_sheet
from bot.domain.names import LABEL_MARK, completions, named
from bot.domain.sheets import Ability, Action, Game, MarvelSheet, Sheet, Weapon
from bot.games.marvel.loadouts import weapon_text
from bot.games.marvel.stage import STAGE


def sheet_actions(ctx: Context, text: str, options: Options) -> Suggestions:
    sheet = _sheet(ctx, options.get("character") or options.get("name"))
    if not isinstance(sheet, MarvelSheet):
        return []
    rated: list[Action | Ability] = [
        *sheet.actions,
        *(() if "name" in options else sheet.abilities),
    ]
    found = completions(text, rated, lambda entry: entry.name)
    return [(f"{entry.name}{LABEL_MARK}{entry.score}", entry.name) for entry in found]


def sheet_weapons(ctx: Context, text: str, options: Options) -> Suggestions:
    sheet = _sheet(ctx, options.get("character"))
    return usable_weapons(text, sheet.weapons if isinstance(sheet, MarvelSheet) else (), options)


def usable_weapons(text: str, carried: tuple[Weapon, ...], options: Options) -> Suggestions:
    action = str(options.get("action") or "")
    usable = [w for w in carried if not (action and w.action) or named(action, [w.action], str)]
    return [
        (weapon_text(weapon).replace(weapon.name + " ", weapon.name + LABEL_MARK, 1), weapon.name)
        for weapon in completions(text, usable, lambda weapon: weapon.name)
    ]


def _sheet(ctx: Context, name: object) -> Sheet | None:
    """That of someone in the scene, or of a stored character, if the caller may read it."""
    for figure in STAGE.present(ctx) if name else ():
        if named(str(name), [figure.name], str):
            return figure.sheet if ctx.viewer.plays(figure.actor) else None
    return readable_sheet(ctx, name, Game.MARVEL)
