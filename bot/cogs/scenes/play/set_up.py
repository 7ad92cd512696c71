"""A scene written as the commands that would set it up again, for any party."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import TypeVar

from bot.cogs.scenes.model import Condition, Counter, Participant, Scene
from bot.cogs.scenes.play import off_stage, part
from bot.core.context import Context
from bot.core.roster.members import NPCS
from bot.domain.commands import Command
from bot.domain.records import Record

T = TypeVar("T")


def as_commands(ctx: Context, record: Record[Scene]) -> list[Command]:
    """What only one player's character has is left out, and so is the order of turns."""
    scene = record.state
    mobs: dict[str, list[Participant]] = {}
    for npc in (p for p in scene.participants if p.actor.npc):
        mobs.setdefault(npc.kin, []).append(npc)
    commands = [Command("scene start", {"title": scene.title, "game": scene.game.value})]
    commands += [command for mob in mobs.values() for command in _additions(scene, mob)]
    commands += [_counter(counter, "all", fresh=True) for counter in scene.counters_on_all]
    for counter, who in _holders(mobs, lambda p: p.counters, scene.counters_on_all):
        for_all = any(each.name == counter.name for each in scene.counters_on_all)
        commands.append(_counter(counter, who, fresh=not for_all))
    commands += [_condition(scene, each, None) for each in scene.conditions_on_all]
    for condition, who in _holders(mobs, lambda p: p.conditions, scene.conditions_on_all):
        commands.append(_condition(scene, condition, who))
    for waiting in off_stage.known(scene, ctx.viewer):
        [added] = _additions(scene, [waiting.first] * waiting.count)
        commands.append(replace(added, options={**added.options, "off_stage": True}))
    return commands


def _additions(scene: Scene, mob: list[Participant]) -> Iterator[Command]:
    """One for each run of its members that are alike."""
    for _, run in groupby(mob, lambda p: (p.sheet, p.side, p.manual, p.actor.hidden)):
        first, *rest = run
        options = {
            "name": first.base_name,
            "count": len(rest) + 1 if rest else None,
            **(part.of(scene).as_options(first.sheet) if first.sheet else {}),
            "side": None if first.side == NPCS == mob[0].side else first.side,
            "hidden": first.actor.hidden,
            "manual": first.manual,
        }
        yield Command("scene add", options)


def _holders(
    mobs: dict[str, list[Participant]],
    held: Callable[[Participant], Sequence[T]],
    on_all: Sequence[T],
) -> Iterator[tuple[T, str]]:
    """Each thing that only some NPCs have, with the names that they would get when added anew."""
    things = (thing for mob in mobs.values() for npc in mob for thing in held(npc))
    for thing in dict.fromkeys(thing for thing in things if thing not in on_all):
        names = []
        for mob in mobs.values():
            name = mob[0].base_name
            some = [f"{name} {at}" for at, npc in enumerate(mob, 1) if thing in held(npc)]
            names += [name] if len(some) == len(mob) else some
        yield thing, ", ".join(names)


def _counter(counter: Counter, who: str, *, fresh: bool) -> Command:
    """A counter that starts at 0 is only made, so that characters keep what they have in it."""
    value = counter.value or None if fresh else counter.value
    most = counter.most if fresh else counter.most or 0
    return Command("scene counter", {"name": counter.name, "who": who, "to": value, "max": most})


def _condition(scene: Scene, condition: Condition, who: str | None) -> Command:
    options = {
        "name": condition.name,
        "who": who,
        "advantage": condition.advantage or None,
        "disadvantage": condition.disadvantage or None,
        "modifier": condition.modifier or None,
        "skill": ", ".join(condition.skills),
        "rounds": condition.until and max(condition.until - scene.round + 1, 1),
        "next_turn": condition.next_turn,
    }
    return Command("scene condition", options)
