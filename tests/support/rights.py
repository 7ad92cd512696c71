"""Scenes for the table of rights. Ayla's player is the owner in each."""

import copy
from types import SimpleNamespace

from tests.support.table import Seen

OWNER, PLAYER, JUDGE = "owner", "other player", "judge"
OTHER_JUDGE, MANAGER, STRANGER = "another table's judge", "Manage Server", "another server"
PEOPLE = (OWNER, PLAYER, JUDGE, OTHER_JUDGE, MANAGER, STRANGER)
SERVER = PEOPLE[:-1]
PLAYS = (OWNER, JUDGE)
JUDGES = (JUDGE,)
OWNS = (OWNER,)

MAE = b"Name: Mae\nHealth: 4\nActions: Ranged Combat 7, Close Combat 3"
AYLA = b"Name: Ayla\nThreshold: 16\nRanged 3"


async def nothing(table):
    return None


async def choosing(table):
    return await table.ayla.slash("roll", skill="Ranged", opposition=2)


async def keeping(table):
    table.dice.will_roll(1, 2, 3, 3)
    return await table.ayla.slash("roll", skill="Ranged", opposition=3, advantage=1)


async def rolled(table, **options):
    table.dice.will_roll(6, 6, 5)
    return await table.ayla.slash("roll", skill="Ranged", opposition=3, **options)


async def succeeded(table):
    table.dice.will_roll(1, 2, 3)
    return await table.ayla.slash("roll", skill="Ranged", opposition=3)


async def locked(table):
    return await rolled(table, task="the apple")


async def secret(table):
    return await rolled(table, secret=True)


async def attacked(table):
    table.dice.will_roll(1, 2, 3)
    return await table.bram.slash("roll", skill="Climb", target="Ayla", against="Climb")


async def asked(table):
    return await table.ayla.slash("roll", skill="Rangd", opposition=3)


async def called(table):
    return await table.judge.slash("call", skill="Ranged", opposition=3, who="Ayla")


async def contest(table, **options):
    wolf = {"second": "Wolf", "second_rank": 3, "second_threshold": 12, "length": 9, "margin": 1}
    return await table.judge.slash("contest start", first="Ayla", skill="Climb", **wolf | options)


async def contest_keep(table):
    card = await contest(table, first_advantage=1)
    table.dice.will_roll(1, 2, 3, 4)
    return await table.ayla.tap(card, "Roll")


async def contest_moved(table):
    return await table.ayla.tap(await contest(table), "Roll")


async def contest_automating(table):
    return await table.ayla.tap(await contest(table), "Play for me")


async def contest_paused(table):
    card = await contest(table, first_threshold=3, second_threshold=3)
    return await table.ayla.tap(await table.ayla.tap(card, "Play for me"), "Let the bot play")


async def npc(table):
    """An NPC that its owner has used at this table."""
    await table.ayla.slash("sheet create", name="Imp", threshold=41, skills="Wit 1", npc=True)
    return await table.ayla.slash("roll", skill="Wit", opposition=1, character="Imp")


async def villain(table):
    await table.ayla.slash("sheet create", name="Imp", skills="Health 2, Gloating 4", npc=True)
    return await table.ayla.slash("action", character="Imp", action="Gloating")


async def sheet(table):
    return await table.ayla.slash("sheet show")


async def faulty_draft(table):
    form = await table.ayla.slash("sheet edit")
    return await table.ayla.submit(form, **dict.fromkeys(form.form, "Name: Ayla\nRanged 99"))


async def conflict(table):
    form = await table.ayla.slash("sheet edit")
    await table.ayla.slash("sheet advance", skill="Ranged")
    return await table.ayla.submit(form, **dict.fromkeys(form.form, AYLA.decode()))


async def advancing(table):
    return await table.ayla.slash("sheet advance", skill="Rangd")


async def misspelling(table):
    await table.judge.slash("table settings", skills="Talking")
    return await table.ayla.slash("sheet set", skill="Talk", rank=2)


async def importing(table):
    return await table.ayla.slash("sheet import", file=("ayla.txt", AYLA))


async def deleting(table):
    return await table.ayla.slash("sheet delete", character="Ayla")


async def hero(table):
    return await table.ayla.slash("sheet import", file=("mae.txt", MAE))


async def empty_fight(table):
    await hero(table)
    return await table.judge.slash("fight start")


async def several_heroes(table):
    """Ends with the menu that releases up to 1.1.0 offered in place of today's buttons."""
    card = await empty_fight(table)
    await table.ayla.slash("sheet import", file=("kit.txt", MAE.replace(b"Mae", b"Kit")))
    elsewhere = table.ayla.at(table.guild.create_text_channel("elsewhere"))
    await elsewhere.slash("sheet import", file=("zed.txt", MAE.replace(b"Mae", b"Zed")))
    await table.ayla.tap(await table.ayla.slash("sheet delete", character="Kit"), "Delete")
    ids = {c["label"]: c["custom_id"] for c in controls(await table.ayla.tap(card, "Join"))}
    menu = {
        "type": 3,
        "custom_id": f"1:fight.hero:{ids['Mae'].split(':')[2]}:0:0",
        "options": [{"label": name, "value": id_.split("=")[1]} for name, id_ in ids.items()],
        "max_values": 1,
    }
    return SimpleNamespace(edited=[], new=[SimpleNamespace(controls=[menu])])


async def fight(table):
    await empty_fight(table)
    await table.ayla.slash("fight join")
    return await table.judge.slash("fight add", name="Thug", score=1, offense_bonus=-9, health=50)


async def declaring(table):
    return await table.ayla.tap(await fight(table), "Declare")


async def fight_moved(table):
    await fight(table)
    return await table.ayla.slash("fight declare", offense=3)


async def previewing(table):
    await table.judge.slash("table settings", fudging=True)
    return await fight_moved(table)


async def fudging(table):
    return await table.judge.tap((await previewing(table)).card, "Preview")


async def overview(table):
    await contest(table)
    return await table.ayla.slash("table show")


async def stepping_down(table):
    return await table.judge.slash("table judge")


def judged(scene):
    """The judge's menu on a scene's card."""

    async def menu(table):
        return await table.judge.tap((await scene(table)).card, "Judge")

    return menu


def controls(result):
    """The controls that a scene ended with, as they were then."""
    return copy.deepcopy([c for message in (*result.edited, *result.new) for c in message.controls])


def behind_more(scene):
    """What More, on a scene's card, shows the judge."""

    async def opened(table):
        return await table.judge.tap((await scene(table)).card, "More")

    return opened


async def use_control(person, offered, name):
    """Have someone use a scene's control from their own channel, whether or not they can see it.

    Discord would not show them another's private panel. The bot must not rely on that.
    """
    control = next(c for c in offered if c["custom_id"].split(":")[1] == name)
    backend = person.table.env.backend
    rows = [{"type": 1, "components": [control]}]
    twin = Seen(
        backend.create_message(person.channel.id, backend.bot_user.id, "·", components=rows)
    )
    if "label" in control:
        return await person.tap(twin, control["label"])
    picks = control["options"][-control["max_values"] :]
    return await person.choose(twin, *(option["label"] for option in picks))
