"""A rest. The rules have none, so it only resets a counter that the judge picks."""

from dataclasses import replace
from functools import partial

from bot.cogs.judge.model import Choices, Ending, Item, one_of
from bot.cogs.judge.play import people
from bot.cogs.judge.play.part import Flow, Outline
from bot.cogs.scenes.model import Counter
from bot.cogs.scenes.play import counters
from bot.cogs.scenes.play.ledger import Ledger
from bot.core.context import Context
from bot.domain import wording
from bot.domain.commands import Command
from bot.domain.sheets import Game


def _outline(ctx: Context, game: Game, choices: Choices) -> Outline:
    crowd, books = people.crowd(ctx, people.offered(ctx, game), choices), Ledger(ctx)
    held: dict[str, list[tuple[Item, Counter]]] = {}
    for person in crowd.people:
        for counter in books.of(person.actor):
            held.setdefault(counter.name, []).append((person.item, counter))
    readings = {
        name: wording.summary([f"{item.label} {counter.reading}" for item, counter in each], 6)
        for name, each in held.items()
    }
    items = [Item(name, name, reading) for name, reading in readings.items()]
    which = one_of("counter", "Which counter", items, choices)
    prompt = "Pick the counter that a rest resets." if held else "They have no counter to reset."
    outline = Outline(title="Rest", prompt=prompt, menus=[which, crowd.menu])
    if which.value is None:
        return outline
    holders = held[which.value]
    endings = {
        Ending("Reset to 0", "how", "zero"): any(counter.value for _, counter in holders),
        Ending("Fill", "how", "fill", highlighted=False): any(
            counter.most not in (None, counter.value) for _, counter in holders
        ),
    }
    setting = (
        counters.Setting(fill=True) if choices.text("how") == "fill" else counters.Setting(to=0)
    )
    who = ", ".join(item.value for item, _ in holders)
    return replace(
        outline,
        lines=[f"{which.value}: {readings[which.value]}"],
        prompt="Only this counter changes.",
        endings=[ending for ending, applies in endings.items() if applies],
        run=partial(counters.typed, name=which.value, who=who, setting=setting),
        commands=[Command("scene counter", {"name": which.value, "who": who, "to": 0})],
    )


FLOW = Flow("rest", "Rest", _outline, remembered=("counter",))
