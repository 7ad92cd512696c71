"""Taps that arrive at once, at a real bot process."""

import asyncio

import pytest

from harness.standin.venue import open_venue

pytestmark = pytest.mark.postgres


async def test_taps_at_once_count_once_each(tmp_path, database_url):
    async with open_venue(tmp_path, database_url, DICE_EMOJIS="false") as venue:
        venue.discord.seconds_to_answer = 30
        table = await venue.table()
        card = await table.remembered((await table.judge.slash("scene start")).reply)
        await table.judge.slash("scene counter", name="Arrows", who="all", to=20)
        await venue.discord.until(lambda: "Arrows 20" in card.text)
        players = (table.ayla, table.bram)
        more = [(player, (await player.click(card, "More")).reply) for player in players]
        panels = [(await player.click(panel, "Counters")).reply for player, panel in more]
        taps = [*zip(players, panels, ("−1", "+1"), strict=True)] * 8
        await asyncio.gather(*(player.click(panel, label) for player, panel, label in taps))
        await venue.discord.until(lambda: "Arrows 12" in card.text and "Arrows 28" in card.text)

        menu = (await table.judge.click(card, "Judge")).reply
        await asyncio.gather(*(table.judge.click(menu, "Next round") for _ in range(5)))
        [scene] = await table.records()
        assert scene.state.round == 2
        assert [p.counters[0].value for p in scene.state.participants] == [12, 28]
    assert "Traceback" not in venue.bot.output
