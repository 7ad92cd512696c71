"""Dice as application emojis."""

import asyncio
import re

import pytest
from simcord.backend.errors import BackendError

from bot.app import LegendsBot
from bot.ui import emojis
from tests.support.limits import EMOJI

TEXT_DIE = re.compile(r"\[[▲▼]?\d+\]")
PATH = "/applications/*/emojis"


async def switch_on(table):
    table.settings.dice_emojis = True
    await table.restart()


async def climb(table):
    table.dice.will_roll(4, 5, 1)
    return await table.ayla.slash("roll", skill="Climb", opposition=3)


def uploaded(table):
    return sorted(emoji.name for emoji in table.env.backend.application_emojis.values())


def shown(result):
    return [name for name, _ in EMOJI.findall(result.text)]


@pytest.fixture(autouse=True)
def _one_picture(monkeypatch):
    """SimCord keeps no emoji's picture, so one stands for all and the tests stay quick."""
    picture = emojis.FACES["d10_10"]()
    monkeypatch.setattr(emojis, "FACES", dict.fromkeys(emojis.FACES, lambda: picture))


async def test_the_faces_are_uploaded_once_and_used_after_a_restart(table):
    await switch_on(table)
    first = dict(table.env.backend.application_emojis)
    assert len(set(uploaded(table))) == len(first) == 46
    await table.restart()
    assert table.env.backend.application_emojis == first
    rolled = await climb(table)
    assert shown(rolled) == ["d6_white_4", "d6_white_5", "d6_white_1"]
    assert not TEXT_DIE.search(rolled.text)


async def test_nothing_is_uploaded_when_the_setting_is_off(table):
    assert "[4] [5] [1]" in (await climb(table)).text
    assert not uploaded(table)


@pytest.mark.parametrize(("method", "status"), [("GET", 403), ("POST", 403), ("POST", 400)])
async def test_after_a_failure_all_dice_are_text_until_a_later_try_succeeds(table, method, status):
    table.env.backend.create_application_emoji("d6_white_4")
    table.env.inject_error(method, PATH, status=status)
    await switch_on(table)
    assert "[4] [5] [1]" in (await climb(table)).text
    await table.env.advance_time(emojis.PAUSES[1] + 1)
    assert len(shown(await climb(table))) == 3
    assert uploaded(table) == sorted(emojis.FACES)


async def test_a_second_process_may_upload_the_same_faces(table, monkeypatch):
    backend = table.env.backend
    create = backend.create_application_emoji

    def beaten_to_it(name):
        create(name)
        raise BackendError(400, 50035, "That name is taken")

    monkeypatch.setattr(backend, "create_application_emoji", beaten_to_it)
    await switch_on(table)
    assert uploaded(table) == sorted(emojis.FACES)
    assert len(shown(await climb(table))) == 3


async def test_play_does_not_wait_for_the_upload_and_closing_cancels_it(table, monkeypatch):
    uploads = []

    async def slow_discord(bot):
        uploads.append(asyncio.current_task())
        await table.env.external_wait(asyncio.Event().wait(), reason="Discord is slow")

    monkeypatch.setattr(LegendsBot, "fetch_application_emojis", slow_discord)
    await switch_on(table)
    assert "[4] [5] [1]" in (await climb(table)).text
    [upload] = uploads
    assert not upload.done()
    await table.env.bot.close()
    assert upload.cancelled()


async def test_the_largest_pools_fit_on_a_card_as_emojis(table):
    await switch_on(table)
    table.dice.seed()
    red = await table.ayla.slash("roll", skill="Climb", opposition=10, disadvantage=6)
    assert len(shown(red)) == 16
    assert sum(name.endswith("_x") for name in shown(red)) == 6
    green = await table.ayla.slash("roll", skill="Climb", opposition=10, advantage=6)
    assert sum("green" in name for name in shown(green)) == 6
    hundred = await table.ayla.slash("dice", expression="100d6kh1")
    assert len(hundred.new) == 1
    assert len(shown(hundred)) == 100


async def test_dice_that_have_no_emoji_turn_the_whole_card_to_text(table):
    await switch_on(table)
    table.dice.will_roll(17, 4)
    assert "[17] + [4]" in (await table.ayla.slash("dice", expression="d20+d6")).text
    table.dice.will_roll(10, 4)
    assert shown(await table.ayla.slash("dice", expression="d10+d6")) == ["d10_10", "d6_white_4"]


async def test_a_long_automatic_contest_never_mixes_emoji_and_text_dice(table):
    await switch_on(table)
    table.dice.seed()
    sides = {
        f"{side}_{option}": value
        for side in ("first", "second")
        for option, value in {"rank": 10, "threshold": 45, "disadvantage": 6}.items()
    }
    played = await table.judge.slash(
        "contest start", first="Ogre", second="Troll", skill="Brawl", length=10, margin=5, **sides
    )
    assert bool(shown(played)) != bool(TEXT_DIE.search(played.text))
