"""The panel that makes a character, one question at a time."""

from bot.cogs.start.model import Build
from bot.cogs.start.play import part
from bot.cogs.start.play.building import SPREADS, Building
from bot.domain import limits
from bot.ui.controls import Control
from bot.ui.frame import NEXT
from bot.ui.messages import Button, Card, Field, Form, Menu, Message, Option, Row, Style, Tone
from bot.ui.pages import menu_page
from bot.ui.text import safe
from bot.ui.welcome import StartControl as C

_ORDINALS = ("best", "second", "third", "fourth")
Step = tuple[str, list[str], list[Row]]
"""A question, the lines that explain it, and its answers."""


def panel(shown: Building) -> Message:
    build = shown.build
    if build.spread is None:
        title, lines, rows = _spread(shown)
    elif len(build.skills) < len(shown.ranks_of(build.spread)):
        title, lines, rows = _skill(shown, shown.ranks_of(build.spread)[len(build.skills)])
    else:
        title, lines, rows = _name(shown) if build.vital else _vital(shown)
    footer = "These numbers are this table's choices, not rules"
    return Message(cards=[Card(title, lines, Tone.WAITING, footer)], rows=rows)


def name_form(build: Build) -> Form:
    box = Field("name", "Your character's name", most=limits.NAME_LENGTH)
    again = Message("Tap again.", rows=[[_name_it(build)]])
    return Form("A name", Control(C.NAME).carrying(build), [box], again)


def _spread(shown: Building) -> Step:
    game = part.of(shown.game)
    lines = [game.ranks_mean, ""]
    buttons = []
    for at, name in enumerate(SPREADS):
        lines.append(f"**{name}** · {', '.join(map(str, shown.ranks_of(at)))}")
        buttons.append(_to(name, shown.build._replace(spread=at), main=not at))
    lines += ["", f"{NEXT} Tap one. Next you say which {game.skill_word} gets each number."]
    return "What sort of character?", lines, [buttons]


def _skill(shown: Building, rank: int) -> Step:
    build, word = shown.build, part.of(shown.game).skill_word
    left = [(at, name) for at, name in enumerate(shown.words.skills) if at not in build.skills]
    options = menu_page([Option(name, str(at)) for at, name in left], shown.page)
    menu = Menu(f"Another {word}", Control(C.MAKE).carrying(build, shown.page), options)
    first = _to(left[0][1], build._replace(skills=(*build.skills, left[0][0])), main=True)
    earlier = build._replace(skills=build.skills[:-1]) if build.skills else Build(build.game)
    lines = [*_so_far(shown.picked), f"{NEXT} It gets **{rank}**. The menu has them all."]
    title = f"Your {_ORDINALS[len(build.skills)]} {word}?"
    return title, lines, [[first, _to("Back", earlier)], *[menu] * bool(left[1:])]


def _vital(shown: Building) -> Step:
    build, game = shown.build, part.of(shown.game)
    offered = game.vitals(shown.words)
    usual = list(offered)[(len(offered) - 1) // 2]
    buttons = [_to(str(n), build._replace(vital=n), main=n == usual) for n in offered]
    back = _to("Back", build._replace(skills=build.skills[:-1]))
    return f"Your {game.vital_word}?", [game.vital_means, "", *offered.values()], [buttons, [back]]


def _name(shown: Building) -> Step:
    build = shown.build
    lines = [*_so_far(shown.ranks), f"{part.of(shown.game).vital_word} **{build.vital}**"]
    lines += ["", f"{NEXT} Only the name is left."]
    return "Your character", lines, [[_name_it(build), _to("Back", build._replace(vital=None))]]


def _so_far(ranks: dict[str, int]) -> list[str]:
    return [" · ".join(f"{safe(name)} **{rank}**" for name, rank in ranks.items())] * bool(ranks)


def _name_it(build: Build) -> Button:
    return Button("Name it", Control(C.NAME).carrying(build), Style.MAIN)


def _to(label: str, build: Build, *, main: bool = False) -> Button:
    return Button(label, Control(C.MAKE).carrying(build), Style.MAIN if main else Style.PLAIN)
