"""The flows that every game gets: a scene's start, an award and the table's settings."""

from dataclasses import replace
from functools import partial

from bot.cogs.judge.model import Box, Choices, Ending, Item, Selector, one_of
from bot.cogs.judge.play import people
from bot.cogs.judge.play.part import Flow, Outline
from bot.cogs.scenes.play import opening
from bot.cogs.sheets.play import awards, entries
from bot.cogs.tables.play import settings
from bot.core import characters
from bot.core.context import Context
from bot.domain import limits, wording
from bot.domain.commands import Command
from bot.domain.names import LABEL_MARK
from bot.domain.sheets import Game

_ANY_SKILL = " "
"""No skill has this name."""
_SWITCHES = (
    Item("odds", "Show the odds", "Buttons and cards give each choice's chance"),
    Item("d10s", "Roll d10s", "Marvel: without them, play is diceless"),
    Item("fudging", "Fudging", "Marvel: you preview each round, and may change NPCs' dice"),
)
_HOURS = (0, 4, 8, 12, 24, 48, 72)


def _scene(ctx: Context, game: Game, choices: Choices) -> Outline:
    title = choices.text("title")
    party = wording.summary([character.name for character in characters.party(ctx, game)[0]])
    return Outline(
        title=f"A scene: {title}" if title else "A scene",
        lines=[f"With {party}." if party else "Nobody has a character yet. Its card offers Join."],
        prompt="It keeps who is here, their counters and conditions, and the round.",
        boxes=[Box("title", "Title", "Such as Ambush at the ford", limits.NAME_LENGTH * 2)],
        form_label="Title…",
        endings=[Ending("Start the scene")],
        run=partial(opening.start, title=title, game=game),
        commands=[Command("scene start", {"title": title, "game": game.value})],
    )


def _award(ctx: Context, game: Game, choices: Choices) -> Outline:
    party = {character.id for character in characters.party(ctx, game)[0]}
    listed = [c for c in characters.at_table(ctx) if c.game is game and not c.npc]
    found = [(c, character) for c in listed if (character := characters.get(ctx, c.id))]
    sheets = {character.id: character.sheet for _, character in found}
    candidates = [
        people.Person(
            Item(_typed(ctx, c.name, c.id), c.name, c.owner_name), it.actor, c.id in party
        )
        for c, it in found
    ]
    crowd = people.crowd(ctx, candidates, choices)
    ranks = (
        (person.item.label, part.name, entries.number_of(part))
        for person in crowd.people
        for part in entries.ranked(sheets[person.actor.character_id or 0])
    )
    items = people.ranked_items(
        ranks, (choices.text("skill") or "").strip(), (), ctx.table.words(game)
    )
    free = Item(_ANY_SKILL, "Each player chooses")
    menu = one_of("skill", "In what", [free, *items], people.spelt(choices, "skill", items), " ")
    skill = (menu.value or "").strip() or None
    outline = Outline(title="Award a rank", prompt="Pick who gains it.", menus=[crowd.menu])
    if not crowd.people:
        return (
            outline if candidates else replace(outline, prompt="Nobody has a character here yet.")
        )
    return replace(
        outline,
        lines=[f"For {crowd.names}: a rank {f'in {skill}' if skill else 'of their own choice'}."],
        prompt="Each owner then takes it with a tap.",
        menus=[crowd.menu, menu],
        boxes=[Box("skill", "A new skill", "It begins at 1", limits.NAME_LENGTH)],
        form_label="A new skill…",
        endings=[Ending("Offer the rank")],
        run=partial(awards.make, request=awards.AwardRequest(who=crowd.typed, skill=skill)),
        commands=[Command("sheet award", {"who": crowd.typed, "skill": skill})],
    )


def _typed(ctx: Context, name: str, character_id: int) -> str:
    namesakes = [c for c in (*characters.at_table(ctx), *characters.mine(ctx)) if c.name == name]
    alone = all(c.id == character_id for c in namesakes) and name != people.ALL
    return name if alone else f"{name}{LABEL_MARK}#{character_id}"


def _settings(ctx: Context, game: Game, choices: Choices) -> Outline:
    now = ctx.table.settings
    applying = settings.that_apply(now, {game})
    switches = [item for item in _SWITCHES if item.value in applying]
    on = choices.values.get("on", tuple(s.value for s in switches if getattr(now, s.value)))
    hours = [
        Item(str(n), f"Remind after {wording.amount(n, 'hour')}" if n else "No reminders")
        for n in sorted({*_HOURS, now.remind_after})
    ]
    damages = [Item(str(n), f"{n} damage costs one Health") for n in limits.DAMAGE_PER_HEALTH]
    reminders = one_of("remind_after", "Reminders", hours, choices, str(now.remind_after))
    damage = one_of("damage_per_health", "Damage", damages, choices, str(now.damage_per_health))
    # Only what was touched is asked for, so that another judge's change is not put back.
    asked = {s.value: s.value in on for s in switches if "on" in choices.values}
    numbers = {name: choices.number(name) for name in (reminders.name, damage.name)}
    request = settings.SettingsRequest(
        odds=asked.get("odds"),
        d10s=asked.get("d10s"),
        fudging=asked.get("fudging"),
        remind_after=numbers[reminders.name],
        damage_per_health=numbers[damage.name],
    )
    changed = any(v not in (None, getattr(now, k)) for k, v in (*asked.items(), *numbers.items()))
    return Outline(
        title="Table settings",
        lines=[f"Now: {', '.join(applying.values())}."],
        prompt="The table is told of the change." if changed else "Pick what is to change.",
        menus=[
            Selector("on", "All switched off", switches, on, several=True),
            reminders,
            *[damage] * (damage.name in applying),
        ],
        endings=[Ending("Save")] * changed,
        run=partial(settings.change, request=request) if changed else None,
    )


SCENE = Flow("scene", "Start a scene", _scene)
AWARD = Flow("award", "Award", _award)
SETTINGS = Flow("settings", "Settings", _settings)
FLOWS = (SCENE, AWARD, SETTINGS)
