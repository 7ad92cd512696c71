"""Autocomplete for /fight."""

from bot.core import characters
from bot.core.context import Context
from bot.core.roster import suggestions as roster
from bot.core.suggestions import Options, Suggestions, plain
from bot.domain.names import LABEL_MARK, completions
from bot.domain.sheets import Game
from bot.games.marvel.fights.model import Combatant, Fight
from bot.games.marvel.fights.play import finding
from bot.games.marvel.fights.play.declaring import NOBODY
from bot.games.marvel.loadouts import UNARMED, Loadout
from bot.games.marvel.suggestions import usable_weapons


def tactics(ctx: Context, text: str, options: Options) -> Suggestions:
    found = completions(text, _kit(ctx, options).tactics, lambda tactic: tactic.name)
    return [(f"{tactic.name}{LABEL_MARK}pool {tactic.pool}", tactic.name) for tactic in found]


def weapons(ctx: Context, text: str, options: Options) -> Suggestions:
    return [*usable_weapons(text, _kit(ctx, options).weapons, options), *plain(text, [UNARMED])]


def combatants(ctx: Context, text: str, options: Options) -> Suggestions:
    return roster.members(text, _combatants(ctx, options))


def targets(ctx: Context, text: str, options: Options) -> Suggestions:
    """Those who are not down, with the caller's own combatants last."""
    up = (combatant for combatant in _combatants(ctx, options) if combatant.in_play)
    return roster.members(text, sorted(up, key=lambda c: c.actor.user_id == ctx.caller.user_id))


def targets_or_nobody(ctx: Context, text: str, options: Options) -> Suggestions:
    nobody = [(f"{name}{LABEL_MARK}only defend", name) for name in completions(text, [NOBODY], str)]
    return [*targets(ctx, text, options), *nobody]


def patients(ctx: Context, text: str, options: Options) -> Suggestions:
    """Whoever is fighting here, and then the other Marvel characters at hand."""
    fighting = [c.label for record in finding.open_here(ctx) for c in record.state.combatants]
    resting = [
        c.name for c in (*characters.mine(ctx), *characters.at_table(ctx)) if c.game is Game.MARVEL
    ]
    return plain(text, fighting + resting)


def sides(ctx: Context, text: str, options: Options) -> Suggestions:
    return roster.sides(text, _combatants(ctx, options))


def _fights(ctx: Context, options: Options) -> list[Fight]:
    which = options.get("fight")
    return [record.state for record in finding.fights(ctx, str(which) if which else None)]


def _combatants(ctx: Context, options: Options) -> list[Combatant]:
    return [combatant for fight in _fights(ctx, options) for combatant in fight.combatants]


def _kit(ctx: Context, options: Options) -> Loadout:
    """That of the combatant who would declare, if the caller may declare for it."""
    name, meant = options.get("character"), list[Combatant]()
    for fight in _fights(ctx, options):
        meant += finding.matching(fight, str(name)) if name else [*fight.waiting, *fight.still_in]
    allowed = (c for c in meant if c.actor.user_id == ctx.caller.user_id or (name and ctx.is_judge))
    return next((combatant.kit for combatant in allowed), Loadout(()))
