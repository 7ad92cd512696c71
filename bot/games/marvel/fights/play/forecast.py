"""The forecast of a prepared fight, which is played many times with dice of its own."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from bot.cogs.forecasts.model import Finding, Outlook
from bot.cogs.forecasts.play.part import ForecastPart
from bot.cogs.forecasts.play.rehearsal import Moment, Rehearsal
from bot.cogs.scenes.play.stage import Figure
from bot.core import characters
from bot.core.context import Context
from bot.core.roster import joining
from bot.core.roster.finding import is_everyone
from bot.core.roster.members import NPCS, PLAYERS
from bot.domain.sheets import MarvelSheet, Sheet
from bot.domain.wording import amount
from bot.games.marvel.fights.model import Combatant, Fight
from bot.games.marvel.fights.play import adding, finding, healing, health
from bot.games.marvel.forecasts import Forecast
from bot.games.marvel.loadouts import Loadout
from rules.marvel import simulation


def _outlooks(rehearsal: Rehearsal) -> Iterator[Outlook]:
    """One for each fight to which the part adds NPCs, with all that it adds."""
    ctx = rehearsal.ctx
    heroes = [hero for hero in (_recruited(ctx, each) for each in rehearsal.heroes) if hero]
    fight, first = _as_it_is(ctx, heroes), 0
    for moment in (each for each in rehearsal.moments if each.command.startswith("fight ")):
        if moment.command in ("fight start", "fight end") and not moment.done:
            yield from _outlook(ctx, first, fight)
            staying = tuple(each for each in fight.combatants if not each.actor.npc)
            fight, first = replace(fight, combatants=staying), 0
        elif not moment.done:
            with rehearsal.trying(moment):
                fight = _after(rehearsal, fight, moment)
        first = first or moment.step * (moment.command == "fight add")
    yield from _outlook(ctx, first, fight)


def _outlook(ctx: Context, step: int, fight: Fight) -> Iterator[Outlook]:
    npcs = [each.base_name for each in fight.still_in if each.actor.npc]
    if step and npcs:
        kinds = (f"{name} ×{npcs.count(name)}".removesuffix(" ×1") for name in dict.fromkeys(npcs))
        yield Outlook(step, f"Fight with {', '.join(kinds)}", partial(_findings, ctx, fight))


def _as_it_is(ctx: Context, heroes: list[Combatant]) -> Fight:
    """The fight that the judge has open here, if any, once all the heroes have joined."""
    games = (record.state for record in finding.open_here(ctx) if ctx.is_judge)
    fight = next((game for game in games if not game.solo), Fight(host=ctx.caller.actor))
    late = [hero for hero in heroes if not any(c.actor == hero.actor for c in fight.combatants)]
    everyone = (replace(c, key=key) for key, c in enumerate((*fight.combatants, *late), 1))
    return replace(fight, combatants=tuple(everyone))


def _recruited(ctx: Context, figure: Figure[Sheet]) -> Combatant | None:
    sheet, stored = figure.sheet, figure.character
    if not (isinstance(sheet, MarvelSheet) and sheet.actions):
        return None
    full = sheet.full_health
    left = health.current(ctx, characters.of_game(stored, MarvelSheet)) if stored else full
    side = NPCS if sheet.npc else PLAYERS
    return Combatant(
        actor=figure.actor, kit=Loadout.of(sheet), side=side, health=left, full_health=full
    )


def _after(rehearsal: Rehearsal, fight: Fight, moment: Moment) -> Fight:
    options = {name: value for name, value in moment.options.items() if name != "fight"}
    name = options.get("name") or options.get("character")
    if name and moment.command == "fight add":
        return _added(rehearsal, fight, options)
    heroes = [each for each in fight.combatants if not each.actor.npc]
    meant = finding.matching(fight, name) or heroes * is_everyone(name) if name else []
    if moment.command == "fight remove":
        return replace(fight, combatants=tuple(c for c in fight.combatants if c not in meant))
    for each in meant:
        now = healing.bounded(each.health, each.full_health, *map(options.get, ("change", "to")))
        fight = fight.with_combatant(replace(each, health=now))
    return fight


def _added(rehearsal: Rehearsal, fight: Fight, options: dict[str, Any]) -> Fight:
    addition, figure = adding.Addition(**options), rehearsal.lookup(options["name"])
    if known := _recruited(rehearsal.ctx, figure) if figure and figure.sheet.npc else None:
        newcomer, _ = adding.overridden(known, (), addition)
    elif addition.score is not None:
        newcomer = adding.one_off(rehearsal.ctx, addition)
    else:
        return fight
    if addition.count or any(each.kin == newcomer.kin for each in fight.combatants):
        newcomer = replace(newcomer, health=newcomer.full_health)
    newcomer = replace(newcomer, automatic=not addition.manual)
    key = max((each.key for each in fight.combatants), default=0) + 1
    newcomers = joining.seated(fight, newcomer, addition.count or 1, addition.side, key)
    return replace(fight, combatants=(*fight.combatants, *newcomers))


def _findings(ctx: Context, fight: Fight) -> list[Finding]:
    standing, settings = fight.still_in, ctx.table.settings
    heroes = [each for each in standing if not each.actor.npc]
    if not heroes:
        down = any(not each.actor.npc for each in fight.combatants)
        return [Finding("Every hero is down. Heal them first.")] * down
    for each in standing:
        ctx.require_unveiled(each.actor)
    sides = list(dict.fromkeys(each.side for each in (*heroes, *standing)))
    tally = simulation.simulate(
        [_fighter(each, sides.index(each.side)) for each in standing],
        damage_per_health=settings.damage_per_health,
        diceless=not settings.d10s,
    )
    # Luck that was never seen is still possible, so a share is never shown as a certainty.
    wins = min(max(tally.wins / tally.fights, 0.001), 0.999)
    usual = (amount(tally.length(0.5), "round"), tally.length(0.1), tally.length(0.9))
    varying = "It usually takes {}, and four fights in five take {} to {}."
    findings = [
        Finding("The heroes win **{}** of the time, give or take {}.", [wins, tally.margin]),
        Finding(varying if usual[1] != usual[2] else "It usually takes {}.", usual),
    ]
    if tally.undecided:
        undecided = [tally.undecided / tally.fights, simulation.ROUNDS]
        findings.append(Finding("{} of the fights were undecided after {} rounds.", undecided))
    for each, lost, falls in zip(standing, tally.health_lost, tally.falls, strict=True):
        cost = (each.label, f"{lost:.1f}", each.health, falls / tally.fights)
        words = "**{}** loses about {} of {} Health, and goes down in {} of fights."
        findings += [Finding(words, cost)] * (each in heroes)
    how = (
        "*This is from {} simulated fights, with 95% confidence. Each hero split their pool "
        "evenly, used their best weapon, and picked a target at random.*"
    )
    return [*findings, Finding(how, [f"{tally.fights:,}"])]


def _fighter(combatant: Combatant, side: int) -> simulation.Fighter:
    kit, tactic = combatant.kit, combatant.usual
    totals = Forecast.of(kit, tactic, by_d6=combatant.automatic)
    weapon = kit.best_weapon(tactic)
    splits = tuple(zip(totals.offenses, totals.defenses, strict=True))
    return simulation.Fighter(side, combatant.health, splits, weapon.multiplier if weapon else 1)


FORECAST = ForecastPart(_outlooks)
