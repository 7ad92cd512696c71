"""A rest, which gives heroes back all their Health."""

from dataclasses import replace
from functools import partial

from bot.cogs.judge.model import Choices, Ending
from bot.cogs.judge.play import people
from bot.cogs.judge.play.part import Flow, Outline
from bot.core import characters
from bot.core.context import Context
from bot.domain.commands import Command
from bot.domain.sheets import Game, MarvelSheet
from bot.games.marvel.fights.play import healing, health


def _outline(ctx: Context, game: Game, choices: Choices) -> Outline:
    heroes = [person for person in people.offered(ctx, game) if not person.actor.npc]
    crowd = people.crowd(ctx, heroes, choices)
    hurt, lines = {}, []
    for person in crowd.people:
        found = characters.playable_by_id(ctx, person.actor.character_id or 0)
        hero = characters.of_game(found, MarvelSheet)
        now, full = health.current(ctx, hero), hero.sheet.full_health
        lines.append(f"{person.item.label}: {now} of {full} Health")
        if now < full:
            hurt[person.item.value] = full
    outline = Outline(title="Rest", lines=lines, prompt="None of them is hurt.", menus=[crowd.menu])
    if len(crowd.people) == len(heroes):
        outline = replace(outline, commands=[Command("fight health", {"character": people.ALL})])
    if not hurt:
        return outline if lines else replace(outline, prompt="Pick who rests.")
    return replace(
        outline,
        prompt="They get all of it back.",
        endings=[Ending("Heal")],
        run=partial(_heal, hurt=hurt),
    )


def _heal(ctx: Context, hurt: dict[str, int]) -> None:
    for name, full in hurt.items():
        healing.adjust(ctx, None, name, None, full)


FLOW = Flow("rest", "Rest", _outline)
