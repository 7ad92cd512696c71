"""Each of the random player's checks can fail. Here the bot is broken on purpose to show it."""

import pytest

from bot.cogs.scenes.model import CounterChange
from bot.core import registry
from bot.domain.audience import Viewer
from bot.domain.refusals import Refusal
from bot.domain.tables import Table
from bot.store import records, schema
from bot.store.database import Database
from tests.fuzz.openings import SEATING
from tests.fuzz.secrets import mark
from tests.fuzz.stories import read, replay, shortened, told

CLIMB = {"skill": "Climb", "opposition": 3, "character": "Ayla", "task": "the wall"}
RACE = {"first": "Ayla", "second": "Bram", "skill": "Climb", "length": 2, "margin": 1}


@pytest.fixture
async def game(new_game):
    async with new_game() as game:
        for step in SEATING:
            await take(game, step)
        yield game


async def take(game, step):
    step = {"id": len(game.story), **step}
    return await game.take(mark(step, game.commands[step["slash"]]) if "slash" in step else step)


async def slash(game, who, name, where="table", /, **options):
    return await take(game, {"who": who, "where": where, "slash": name, "options": options})


def failing(words):
    return pytest.raises(AssertionError, match=words)


async def test_a_step_that_is_not_answered(game, monkeypatch):
    monkeypatch.setitem(game.stage.table.env.bot._connection.parsers, "INTERACTION_CREATE", id)
    with failing("never answered"):
        await slash(game, "Alex", "help")


async def test_an_error_in_the_log(game, monkeypatch):
    monkeypatch.setattr(game.stage.table.dice, "roll", lambda sides: sides / 0)
    with failing("an error was logged: ZeroDivisionError"):
        await slash(game, "Alex", "roll", **CLIMB)


async def test_a_secret_on_a_public_card(game, monkeypatch):
    await slash(game, "Alex", "roll", **CLIMB, secret=True)
    monkeypatch.setattr(Viewer, "sees", lambda *_: True)
    with failing("a secret leaked"):
        await slash(game, "Alex", "table card")


async def test_a_secret_in_a_file_for_someone_outside_the_thread(game):
    await slash(game, "Alex", "roll", "private", **CLIMB)
    await slash(game, "Max", "log export")
    await write(game, schema.log.update().values(room=0))
    with failing("a secret leaked"):
        await slash(game, "Max", "log export")


@pytest.mark.parametrize("who", ["Alex", "Max"])
async def test_an_earlier_secret_for_whoever_takes_the_empty_seat(game, monkeypatch, who):
    await slash(game, "Bea", "roll", **CLIMB | {"character": "Bram"}, secret=True)
    await slash(game, "Jude", "table judge", change="remove")
    await slash(game, who, "table judge")
    await slash(game, who, "log show")
    monkeypatch.setattr(Table, "viewer", lambda table, id_: Viewer(id_, id_ in table.judges))
    with failing("a secret leaked"):
        await slash(game, who, "log show")


@pytest.mark.parametrize("by", ["Jude", "Max"])
async def test_no_leak_is_seen_in_a_secret_that_was_passed_on(game, by):
    await slash(game, "Bea", "roll", "table", **CLIMB | {"character": "Bram"}, dice=3, secret=True)
    await slash(game, by, "table judge", member="Alex")
    assert "the wall zq" in (await slash(game, "Alex", "log show")).text


async def test_a_hidden_npcs_numbers(game, monkeypatch):
    monkeypatch.setattr(Viewer, "unveils", lambda *_: True)
    with failing("a secret leaked"):
        await slash(game, "Jude", "roll", **CLIMB | {"character": "Wight"})


async def test_a_refusal_that_changed_something(game, monkeypatch):
    commit = Database.write

    async def commit_and_refuse(*arguments, **options):
        await commit(*arguments, **options)
        raise Refusal("Not today.")

    monkeypatch.setattr(Database, "write", commit_and_refuse)
    with failing("a refusal changed"):
        await slash(game, "Alex", "roll", **CLIMB)


async def test_an_undo_that_does_not_put_the_game_back(game, monkeypatch):
    await slash(game, "Jude", "contest start", **RACE)
    await slash(game, "Alex", "contest concede", side="Ayla")
    assert await take(game, {"undo": True})
    await slash(game, "Alex", "contest concede", side="Ayla")
    monkeypatch.setattr(records, "save", lambda *_: None)
    with failing("undo did not put the game back"):
        await take(game, {"undo": True})


async def test_an_undo_that_leaves_a_counter_at_the_table(game, monkeypatch):
    await slash(game, "Jude", "scene start")
    await slash(game, "Jude", "scene counter", name="Wounds", who="Ayla", to=2)
    monkeypatch.setattr(registry, "REVERSALS", {CounterChange: lambda *_: None})
    with failing("'counters'.* stays"):
        await take(game, {"undo": True})


async def test_a_scene_that_shows_other_counters_than_its_table_keeps(game):
    await slash(game, "Jude", "scene start")
    await slash(game, "Jude", "scene counter", name="Wounds", who="Ayla", to=2)
    await write(game, schema.counters.delete())
    with failing("shows other counters"):
        await slash(game, "Bea", "help")


async def test_a_game_that_waits_for_nobody_who_can_act(game):
    await slash(game, "Jude", "call", skill="Climb", opposition=3, who="Ayla")
    await write(game, schema.characters.delete().filter_by(name="Ayla"))
    with failing("waits for a deleted character"):
        await slash(game, "Bea", "help")


async def test_an_open_game_with_nothing_to_tap(game):
    called = await slash(game, "Jude", "call", skill="Climb", opposition=3, who="Ayla")
    called.card.stored.components = []
    with failing("nothing to tap"):
        await slash(game, "Bea", "help")


async def test_a_card_whose_every_button_refuses_the_one_it_waits_for(game, monkeypatch):
    await slash(game, "Jude", "call", skill="Climb", opposition=3, who="Ayla")
    [(by, on)] = game.to_ping()
    *first, last = range(len(game.stage.shown[on[0]][on[1]].controls))
    monkeypatch.setattr(Viewer, "reaches", lambda *_: False)
    for at in first:
        await take(game, by | {"on": on, "tap": at})
    with failing("every button refuses"):
        await take(game, by | {"on": on, "tap": last})


async def write(game, statement):
    table = game.stage.table
    await table.env.bot.database.write(table.guild.id, lambda db: db.execute(statement))


async def test_a_failing_story_is_cut_to_the_steps_that_matter(new_game, monkeypatch):
    monkeypatch.setattr(Viewer, "unveils", lambda *_: True)
    async with new_game() as game:
        for step in SEATING:
            await take(game, step)
        await slash(game, "Bea", "help")
        with failing("a secret leaked") as caught:
            await slash(game, "Jude", "roll", **CLIMB | {"character": "Wight"})
    story, _ = await shortened(new_game, game.story, game.idle, caught.value)
    assert [step["slash"] for step in story] == ["sheet import", "roll"]
    error, _ = await replay(new_game, read(told(story)))
    assert "a secret leaked" in str(error)
