"""`legends-bot demo`, as a new user would meet it."""

import asyncio
import os
import re
import sys

import pytest

from bot.demo import ARCHER, practice_table
from harness.browser import find_chromium, open_preview

in_a_browser = pytest.mark.skipif(
    find_chromium() is None, reason="no Chromium on PATH or named in CHROMIUM"
)


@pytest.fixture
async def address(tmp_path):
    """The address that the real command prints. It must leave no file behind."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", "demo", "--no-browser"),
        cwd=tmp_path,
        env=os.environ | {"DATABASE_URL": f"sqlite:///{tmp_path}/real.db", "TMPDIR": str(tmp_path)},
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        first_line = await asyncio.wait_for(process.stdout.readline(), 120)
        yield re.search(r"http://(127\.0\.0\.1|localhost)\S+", first_line.decode())[0]
    finally:
        process.terminate()
        code = await process.wait()
    assert code == 0
    assert not list(tmp_path.iterdir())


@in_a_browser
async def test_attack_by_taps_then_type_a_roll_and_read_the_cards(address):
    async with open_preview(address) as browser:
        await browser.view_as(ARCHER)
        assert await browser.messages.count() == 2
        assert "Welcome to the table" in await browser.text()
        await browser.tap("Skip to a scene")
        assert "tap Act, pick a goblin" in await browser.text(back=1)
        assert "Ambush at the ford · Round 1" in await browser.text()
        await browser.tap("Act")
        await browser.choose("Goblin 2", menu="Target")
        await browser.tap("3 dice · lands")
        assert "Ayla rolls Longbow" in await browser.text()

        await browser.slash("roll", skill="Ranged", opposition=2)
        assert "3 dice · 95%" in await browser.text()
        await browser.tap("2 dice · 100%")
        card = await browser.text()
    assert "Ayla rolls Ranged" in card
    assert "Success" in card
    faces = [int(face) for face in re.findall(r":d6_white_(\d):", card)]
    assert len(faces) == 2
    assert f"= {sum(faces)}" in card
    assert "within Threshold 15" in card


@in_a_browser
async def test_a_redrawn_menu_shows_the_bots_choice_and_takes_the_same_pick_again(address):
    async with open_preview(address) as browser:
        await browser.view_as(ARCHER)
        await browser.tap("Skip to a scene")
        await browser.tap("Act")
        await browser.choose("Goblin 2", menu="Target")
        for _ in range(2):
            await browser.choose("Several targets", menu="Target")
            assert "Several targets" not in await browser.text()
            await browser.tap("Done")
            assert "Several targets" not in await browser.text()
            assert "Goblin 2" in await browser.text()


async def test_no_timer_ever_holds_up_a_tap():
    """A tap waits for each timer that ends within its timeout, so a week's timeout finds all."""
    async with practice_table() as table:
        await table.people[ARCHER].slash(table.channel, "inbox")
        async with asyncio.timeout(60):
            await table.env.settle(timeout=7 * 24 * 60 * 60)
