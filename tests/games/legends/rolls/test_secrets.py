"""Plants secrets, then searches everything that a player can make the bot show."""

import re

import discord

# Each is in exactly one secret. Numbers are matched whole, after ids and dates are taken out.
SECRETS = {
    "a secret roll": r"poisoned\w*|= \W*29\b",
    "an NPC used only in secret": r"Skulker",
    "a blind call": r"tripwire",
    "an unused NPC": r"Zarquon|Necromancy",
    "a hidden NPC": r"\b47\b|= \W*31\b|Possession",
    "a hidden villain": r"\b53\b|Forcefield",
    "a private thread": r"conspiracy|Whisperer",
    "a secret action": r"Sabotage",
    "secret dice": r"7d7",
}
NEAR_MISSES = ["", "Zarquo", "Skulke", "Whispere", "Wight", "Overlord", "Necromanc", "Possessio"]
NOISE = re.compile(r"\d{15,}|\d{4}-\d\d-\d\d\S*( \d\d:\d\d\S*)?|<t:\d+:\w>|[\d.]+%|#\d+")
PEEKS = ("View", "Judge", "React", "Declare")
# These would change the scene, and show nothing of anyone else's.
SKIPPED = {"privacy delete", "sheet import", "sheet create", "sheet give", "help"}


async def plant(table):
    judge, ayla, dice = table.judge, table.ayla, table.dice

    async def npc(name, skills, **options):
        await judge.slash("sheet create", name=name, skills=skills, **{"npc": True} | options)

    await npc("Zarquon", "Necromancy 9", threshold=20)
    await npc("Skulker", "Wit 1", threshold=2)
    await npc("Whisperer", "Wit 1", threshold=2)
    await npc("Wight", "Wit 6, Possession 4", threshold=47, hidden=True)
    armour = "Health 53, Close Combat 4, Forcefield +3 defense"
    await npc("Overlord", armour, hidden=True)
    await ayla.slash("sheet create", name="Mae", skills="Health 4, Close Combat 4")
    await ayla.slash("sheet use", character="Ayla")
    dice.will_roll(6, 6, 6, 6, 5)
    await ayla.slash("roll", skill="Climb", opposition=5, task="the poisoned cup", secret=True)
    dice.will_roll(6, 6, 6, 6, 6, 1)
    await judge.slash("roll", character="Wight", skill="Wit", opposition=6, target="Bram")
    dice.will_roll(6, 6, 6)
    await judge.slash("call", skill="Climb", opposition=3, who="Bram", task="tripwire", blind=True)
    thread = await table.thread("back room", private=True)
    dice.will_roll(6, 6, 6)
    await ayla.at(thread).slash("roll", skill="Climb", opposition=3, task="the conspiracy")
    dice.seed()
    wit = {"skill": "Wit", "opposition": 1}
    await judge.at(thread).slash("roll", character="Whisperer", advantage=2, **wit)
    await judge.slash("roll", character="Skulker", advantage=2, secret=True, **wit)
    await judge.slash("action", action="Sabotage", score=3, secret=True)
    await judge.slash("dice", expression="7d7", secret=True)
    sides = {"first": "Wight", "skill": "Wit", "second": "Bram", "second_skill": "Climb"}
    await judge.slash("contest start", **sides, length=9, margin=1)
    await judge.slash("fight start")
    await ayla.slash("fight join", character="Mae")
    await judge.slash("fight add", name="Overlord")
    await ayla.slash("fight declare", offense=2)
    return thread


def words(result):
    files = (data.decode() for name, data in result.files.items() if not name.endswith(".png"))
    boxes = result.form.values() if result.raw.modal else ()
    return "\n".join((result.text, *files, *boxes))


def fillings(command):
    """Ways to fill in a command: bare, in each format, and with each probe in each name."""
    examples = {
        discord.AppCommandOptionType.integer: 3,
        discord.AppCommandOptionType.string: "Climb",
    }
    if any(p.required and p.type not in examples for p in command.parameters):
        return
    bare = {p.name: examples[p.type] for p in command.parameters if p.required}
    yield bare
    for option in command.parameters:
        if option.name == "number":
            yield from (bare | {"number": str(number)} for number in range(1, 13))
        elif option.name == "format":
            yield from (bare | {"format": choice.value} for choice in option.choices)
        elif option.name in ("character", "target", "first", "name"):
            yield from (bare | {option.name: probe} for probe in NEAR_MISSES[1:6])


async def everything_shown(table, person):
    shown = []
    commands = [c for c in table.env.bot.tree.walk_commands() if hasattr(c, "callback")]
    for message in [m for m in table.messages() if m.channel_id == person.channel.id]:
        if message.stored.visible_to(person.id):
            shown.append(message.text)
            labels = [label for label in message.buttons if label in PEEKS]
            shown += [words(await person.tap(message, label)) for label in labels]
    for command in commands:
        name = command.qualified_name
        named = {p.name: "Wight" for p in command.parameters if p.name in ("target", "second")}
        for option in (p.name for p in command.parameters if p.autocomplete):
            filled = {other: value for other, value in named.items() if other != option}
            shown.append(str(await person.suggestions(name, option, "", **filled)))
        if name not in SKIPPED:
            shown += [words(await person.slash(name, **typed)) for typed in fillings(command)]
    for against in NEAR_MISSES[-2:]:
        for name in ("roll", "odds roll"):
            probe = await person.slash(name, skill="Climb", target="Wight", against=against)
            shown.append(words(probe).replace(against, ""))
    shown.append(words(await person.slash("sheet list", owner=table.judge.actor)))
    return NOISE.sub("", "\n".join(shown))


def leaks(text):
    found = {secret: re.search(pattern, text) for secret, pattern in SECRETS.items()}
    return {
        secret: text[max(m.start() - 150, 0) : m.end() + 50] for secret, m in found.items() if m
    }


async def test_no_secret_reaches_a_player(table):
    thread = await plant(table)
    judge = table.judge.at(thread)
    known = [await judge.slash(name) for name in ("log export", "sheet export")]
    assert set(leaks("\n".join(map(words, known)))) == set(SECRETS), "the search would be blind"
    outside = await table.judge.slash("log export")
    assert "conspiracy" not in words(outside)
    assert leaks(await everything_shown(table, table.bram)) == {}
