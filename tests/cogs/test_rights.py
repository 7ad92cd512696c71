"""Who may do what: every command and control, tried by six kinds of people."""

from importlib import import_module
from pathlib import Path

import pytest

from tests.support import rights as scene
from tests.support.rights import (
    JUDGE,
    JUDGES,
    MANAGER,
    OWNER,
    OWNS,
    PEOPLE,
    PLAYS,
    SERVER,
    STRANGER,
)

AYLA = {"character": "Ayla"}
RANGED = {"skill": "Ranged", "opposition": 3}
SIDES = {"first": "Ayla", "second": "Bram", "skill": "Climb"}
IMP = {"skill": "Wit", "opposition": 1, "character": "Imp"}
IMP_AND_WOLF = {"first": "Imp", "skill": "Wit", "second_rank": 1, "second_threshold": 5}
ONE = {"number": "1"}

# A row is the command or control; the scene; who may; what they then read, where nothing is to
# change; and the options. "Another server" is a judge with Manage Server there, who types the same
# in their own channel, so where they may, it is their own table that changes. A judge who taps a
# button that all sides share is first asked for whom, which changes nothing.
RIGHTS = [
    ("/roll", scene.nothing, PLAYS, None, RANGED | AYLA),
    ("/react", scene.attacked, PLAYS, None, {"skill": "Climb"} | AYLA),
    ("/call", scene.nothing, JUDGES, None, RANGED | {"who": "Ayla"}),
    ("roll.dice", scene.choosing, PLAYS, None, {}),
    ("roll.cancel", scene.choosing, PLAYS, None, {}),
    ("roll.keep", scene.keeping, PLAYS, None, {}),
    ("roll.again", scene.succeeded, PLAYS, None, {}),
    ("roll.react", scene.attacked, PLAYS, "Ayla reacts", {}),
    ("roll.take", scene.attacked, PLAYS, None, {}),
    ("ask", scene.asked, OWNS, None, {}),
    ("call.roll", scene.called, OWNS, None, {}),
    ("view", scene.secret, PLAYS, "**17**", {}),
    ("judge", scene.rolled, JUDGES, "Void", {}),
    ("void", scene.judged(scene.rolled), JUDGES, None, {}),
    ("close", scene.judged(scene.keeping), JUDGES, None, {}),
    ("reveal", scene.judged(scene.secret), JUDGES, None, {}),
    ("undo", scene.judged(scene.contest_moved), JUDGES, None, {}),
    ("/locks show", scene.locked, SERVER, "the apple", {}),
    ("/locks lift", scene.locked, JUDGES, None, {}),
    ("/contest start", scene.nothing, JUDGES, None, SIDES | {"length": 2, "margin": 1}),
    ("/contest quick", scene.nothing, JUDGES, None, SIDES),
    ("/contest status", scene.contest, SERVER, "Wolf", {}),
    ("/contest roll", scene.contest, PLAYS, None, {"side": "Ayla"}),
    ("/contest adjust", scene.contest, JUDGES, None, {"side": "Ayla", "advantage": 1}),
    ("/contest undo", scene.contest_moved, JUDGES, None, {}),
    ("/contest concede", scene.contest, PLAYS, None, {"side": "Ayla"}),
    ("/contest end", scene.contest, JUDGES, None, {}),
    ("contest.roll", scene.contest, OWNS, None, {}),
    ("contest.auto", scene.contest_automating, PLAYS, None, {}),
    ("contest.keep", scene.contest_keep, PLAYS, None, {}),
    ("contest.resume", scene.contest_paused, PLAYS, None, {}),
    ("/action", scene.hero, PLAYS, None, {"action": "Ranged Combat", "character": "Mae"}),
    ("/fight start", scene.nothing, (JUDGE, STRANGER), None, {}),
    ("/fight join", scene.empty_fight, PLAYS, None, {"character": "Mae"}),
    ("/fight add", scene.empty_fight, JUDGES, None, {"name": "Thug", "score": 3}),
    ("/fight remove", scene.fight, PLAYS, None, {"name": "Mae"}),
    ("/fight declare", scene.fight, PLAYS, None, {"offense": 3, "character": "Mae"}),
    ("/fight resolve", scene.fight, JUDGES, None, {}),
    ("/fight status", scene.fight, SERVER, "Thug", {}),
    ("/fight undo", scene.fight_moved, JUDGES, None, {}),
    ("/fight health", scene.fight, JUDGES, None, {"character": "Mae", "change": -1}),
    ("/fight end", scene.fight, JUDGES, None, {}),
    ("fight.join", scene.empty_fight, OWNS, None, {}),
    ("fight.hero", scene.several_heroes, OWNS, None, {}),
    ("fight.declare", scene.fight, OWNS, "Mae declares", {}),
    ("fight.pick", scene.declaring, PLAYS, "Mae declares", {}),
    ("fight.split", scene.declaring, PLAYS, None, {}),
    ("fight.repeat", scene.fight_moved, OWNS, None, {}),
    ("fight.resolve", scene.fight, JUDGES, None, {}),
    ("fight.preview", scene.previewing, JUDGES, "Preview of round", {}),
    ("fight.fudge", scene.fudging, JUDGES, "Preview of round", {}),
    ("fight.show", scene.fudging, JUDGES, None, {}),
    ("/sheet show", scene.nothing, SERVER, "Lockpicking", AYLA),
    ("/sheet show", scene.npc, PLAYS, "Wit", {"character": "Imp"}),
    ("/sheet list", scene.nothing, SERVER, "Ayla", {}),
    ("/sheet export", scene.npc, PLAYS, ".txt", {"character": "Imp"}),
    ("/sheet use", scene.hero, OWNS, None, AYLA),
    ("/sheet edit", scene.nothing, OWNS, "Lockpicking", AYLA),
    ("/sheet set", scene.nothing, OWNS, None, {"skill": "Ranged", "rank": 4} | AYLA),
    ("/sheet advance", scene.nothing, OWNS, None, {"skill": "Ranged"} | AYLA),
    ("/sheet delete", scene.nothing, (OWNER, MANAGER), "Cancel", AYLA),
    ("/sheet give", scene.nothing, (OWNER, MANAGER), None, AYLA | {"to": ...}),
    ("sheet.respell", scene.misspelling, OWNS, None, {}),
    ("sheet.edit", scene.sheet, OWNS, "Lockpicking", {}),
    ("sheet.share", scene.sheet, SERVER, "Lockpicking", {}),
    ("sheet.reopen", scene.faulty_draft, OWNS, "Ranged 99", {}),
    ("sheet.overwrite", scene.conflict, OWNS, None, {}),
    ("sheet.advance", scene.advancing, OWNS, None, {}),
    ("sheet.import", scene.importing, OWNS, None, {}),
    ("sheet.import.cancel", scene.importing, OWNS, "Nothing was imported", {}),
    ("sheet.delete", scene.deleting, OWNS, None, {}),
    ("sheet.keep", scene.deleting, OWNS, "Nothing was deleted", {}),
    ("/table judge", scene.nothing, (JUDGE, MANAGER, STRANGER), None, {"member": ...}),
    ("/table settings", scene.nothing, (JUDGE, STRANGER), None, {"odds": False}),
    ("/table show", scene.contest, SERVER, "Wolf", {}),
    ("/table card", scene.rolled, SERVER, "**17**", ONE),
    ("/table void", scene.rolled, JUDGES, None, ONE),
    ("/table close", scene.keeping, JUDGES, None, ONE),
    ("/table reveal", scene.secret, JUDGES, None, ONE),
    ("table.reopen", scene.overview, SERVER, "Wolf", {}),
    ("table.step_down", scene.stepping_down, (JUDGE, STRANGER), None, {}),
    ("/log show", scene.secret, PLAYS, "= 17", {}),
    ("/log export", scene.secret, PLAYS, "= 17", {}),
    ("/privacy export", scene.secret, OWNS, "= 17", {}),
    ("/odds roll", scene.npc, PLAYS, "41", IMP),
    ("/odds reaction", scene.npc, PLAYS, "41", IMP | {"result": 2}),
    ("/odds contest", scene.npc, PLAYS, "41", IMP_AND_WOLF),
    ("/odds attack", scene.villain, PLAYS, "Gloating", {"character": "Imp", "defense": 3}),
]

# These name nothing of anyone else's: they work on the caller's own sheets, forms or view.
OWN_AFFAIRS = {
    *("/sheet create", "/sheet import", "/privacy delete", "/dice", "/help", "/log dice"),
    *("ask.form", "ask.sheet", "fight.form", "fight.sheet", "sheet.submit"),
    *("privacy.delete", "privacy.export", "privacy.keep", "help.topic"),
    *("locks.page", "log.export", "log.newer", "log.older", "table.page"),
    *("sheet.export", "sheet.import.page", "sheet.list"),
}

# A feature's own rows are in the rights.py of its folder.
_TESTS = Path(__file__).parents[1]
for _file in sorted([*_TESTS.glob("cogs/**/rights.py"), *_TESTS.glob("games/**/rights.py")]):
    _rows = import_module(".".join(_file.relative_to(_TESTS.parent).with_suffix("").parts))
    RIGHTS += _rows.RIGHTS
    OWN_AFFAIRS |= _rows.OWN_AFFAIRS


@pytest.fixture
async def people(table):
    table.dice.seed()
    neighbour = table.join("Noor")
    await neighbour.at(table.guild.create_text_channel("elsewhere")).slash("table judge")
    abroad = table.env.create_guild("Abroad")
    there = {"guild": abroad, "channel": abroad.create_text_channel("table")}
    stranger = table.join("Sam", manage_server=True, **there)
    await stranger.slash("table judge")
    manager = table.join("Max", manage_server=True)
    everyone = (table.ayla, table.bram, table.judge, neighbour, manager, stranger)
    return dict(zip(PEOPLE, everyone, strict=True))


async def attempt(person, setting, what, options):
    """Returns the result, and all that the person can read of it."""
    if what.startswith("/"):
        guild = person.actor.guild
        someone = person.table.join("Pat", guild=guild).actor
        typed = {name: someone if value is ... else value for name, value in options.items()}
        result = await person.slash(what[1:], **typed)
    else:
        result = await scene.use_control(person, setting, what)
    boxes = result.form.values() if result.raw.modal else ()
    files = (data.decode(errors="ignore") for data in result.files.values())
    return result, "\n".join((result.text, *boxes, *files))


def cases():
    for what, arrange, allowed, words, options in RIGHTS:
        # One scene serves all who are refused, and then all who only read or the first who acts.
        refused = [who for who in PEOPLE if who not in allowed]
        turns = [allowed] if words else [[who] for who in allowed]
        for at, group in enumerate(turns):
            row = (what, arrange, [] if at else refused, group, words, options)
            yield pytest.param(*row, id=f"{what} by {', '.join(group)}")


@pytest.mark.parametrize(("what", "arrange", "refused", "allowed", "words", "options"), [*cases()])
async def test_who_may(table, people, what, arrange, refused, allowed, words, options):
    setting = await arrange(table)
    setting = scene.controls(setting) if setting else []
    before = await table.contents()
    for who in refused:
        result, read = await attempt(people[who], setting, what, options)
        assert result.private, f"{who} was answered in public"
        assert await table.contents() == before, f"{who} changed something"
        assert not words or words not in read, f"{who} read it"
    for who in allowed:
        result, read = await attempt(people[who], setting, what, options)
        assert (words in read) if words else (await table.contents() != before), f"{who}: {read}"


async def test_every_command_and_control_has_its_row(empty_table):
    bot = empty_table.env.bot
    commands = {f"/{c.qualified_name}" for c in bot.tree.walk_commands() if hasattr(c, "callback")}
    assert commands | set(bot.router.handlers) == {row[0] for row in RIGHTS} | OWN_AFFAIRS
