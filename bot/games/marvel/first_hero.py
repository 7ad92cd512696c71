"""The short form that makes a first Marvel sheet."""

from bot.cogs.sheets.play.first_sheet import Box
from bot.domain.questions import Request
from bot.domain.sheets import ABILITIES, HEALTHS, Ability, Action, MarvelSheet
from rules.marvel.actions import SCORES


def boxes(request: Request, called_for: str | None = None) -> list[Box]:
    label = "Action to use" if called_for else "Action to fight with"
    return [
        Box("name", "Character's name"),
        Box("action", label, called_for or "Close Combat"),
        Box("score", "Score in that action", hint="1 to 10", numbers=SCORES),
        Box("health", "Health", hint="Usually the character's Durability", numbers=HEALTHS),
    ]


def sheet(name: str, action: str, score: int, health: int) -> MarvelSheet:
    if action in ABILITIES:
        return MarvelSheet(name=name, health=health, abilities=(Ability(action, score),))
    return MarvelSheet(name=name, health=health, actions=(Action(action, score),))
