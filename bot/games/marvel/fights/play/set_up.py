"""A fight written as the commands that would set it up again, with its NPCs unhurt."""

from itertools import groupby

from bot.core import characters
from bot.core.context import Context
from bot.core.roster.members import NPCS, mobs_together
from bot.domain.commands import Command, Value
from bot.domain.records import Record
from bot.domain.sheets import MarvelSheet, Stance
from bot.games.marvel.fights.model import Combatant, Fight
from bot.games.marvel.fights.play.adding import TYPED_BONUS
from bot.games.marvel.loadouts import ONE_OFF_ACTION, Loadout


def as_commands(ctx: Context, record: Record[Fight]) -> list[Command]:
    """Its heroes are whoever the party then is."""
    solo = record.state.solo
    commands = [Command("fight start", {"solo": solo, "party": not solo})]
    npcs = mobs_together(c for c in record.state.combatants if c.actor.npc)
    for options, run in groupby(npcs, lambda npc: _options(ctx, npc)):
        first, *rest = run
        in_mob = rest or (first.actor.character_id and not first.tracked)
        commands.append(
            Command("fight add", {**options, "count": len(rest) + 1 if in_mob else None})
        )
    return commands


def _options(ctx: Context, npc: Combatant) -> dict[str, Value | None]:
    """Numbers are written only where they are not those of its sheet."""
    character = characters.by_id(ctx, npc.actor.character_id)
    sheet = character.sheet if character and isinstance(character.sheet, MarvelSheet) else None
    usual = npc.kit.tactic(npc.default_action)
    typed = npc.kit.modifiers[len(sheet.modifiers) :] if sheet else npc.kit.modifiers
    bonuses = {m.stance: m.bonus for m in typed if m.name == TYPED_BONUS}
    action = npc.default_action if sheet else usual.name
    return {
        "name": npc.base_name,
        "score": None if sheet and usual in Loadout.of(sheet).tactics else usual.pool,
        "offense_bonus": bonuses.get(Stance.OFFENSE),
        "defense_bonus": bonuses.get(Stance.DEFENSE),
        "health": None if sheet and sheet.full_health == npc.full_health else npc.full_health,
        "side": None if npc.side == NPCS else npc.side,
        "manual": not npc.automatic,
        "action": None if action == ONE_OFF_ACTION and not sheet else action,
        "hidden": npc.actor.hidden,
    }
