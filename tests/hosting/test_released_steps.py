"""What an earlier release logged is still undone, and what it applied is still voided."""

import pytest

from tests.hosting.databases import DUMPS, contents
from tests.hosting.test_releases import old_table
from tests.releases.make_games import RELEASES

pytestmark = pytest.mark.postgres

MAE = {"1.0.0": (15, 19, 20), "1.1.0": (13, 17, 18), "1.2.0": (15, 17, 18)}
"""Her Health after the fight's first round, before it, and before the judge hurt her."""


@pytest.fixture
def play(discord, process, database_url, tmp_path):
    async def sit(dump):
        people, _ = await old_table(dump, discord, database_url, tmp_path)
        judge = people["Judge"]

        async def card_after(command, number, /, **options):
            await judge.slash(command, **options)
            card = (await judge.slash("table card", number=str(number))).message
            return card.text.replace("**", "").replace("\\", "")

        return judge, card_after

    return sit


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
async def test_a_releases_contest_and_fight_are_undone_to_their_start(
    dump, play, process, database_url
):
    judge, card_after = await play(dump)
    numbers = {row.kind: row.number for row in (await contents(database_url))["records"]}
    fight = numbers["fight"]

    async def health():
        return (await judge.slash("fight health", character="Mae")).message.text

    async with process("run") as bot:
        card = await card_after("contest undo", numbers["contest"])
        assert "Ayla's dice are in" in card
        assert "no move to undo" in (await judge.slash("contest undo")).message.text
        hurt, *earlier = MAE[dump.stem]
        assert f"{hurt} of 20" in await health()
        for left in earlier:
            card = await card_after("fight undo", fight, fight=str(fight))
            assert "Round 1" in card
            assert f"{left}/20" in card
        assert "Thug" not in await card_after("fight undo", fight, fight=str(fight))
        assert "Mae" not in await card_after("fight undo", fight, fight=str(fight))
        assert f"{earlier[-1]} of 20" in await health()
        if "health" in numbers:
            await judge.slash("table void", number=str(numbers["health"]))
            assert "20 of 20" in await health()
    assert "ERROR" not in bot.output


async def test_release_1_1_0s_condition_counter_and_arrival_are_undone(play, process):
    _, card_after = await play(RELEASES / "1.1.0.sql")
    async with process("run") as bot:
        for gone, left in (("Fog", "Wounds 1/9"), ("Wounds", "Goblin"), ("Goblin", "Ayla")):
            card = await card_after("scene undo", 13)
            assert gone not in card
            assert left in card
    assert "ERROR" not in bot.output


async def test_release_1_1_0s_ending_tick_removal_and_effects_are_taken_back(play, process):
    judge, card_after = await play(RELEASES / "steps" / "1.1.0.sql")
    async with process("run") as bot:
        assert "✓ Bram" in await card_after("scene undo", 1)
        card = await card_after("scene undo", 1)
        assert "○ Bram" in card
        assert "✓ Ayla" in card
        assert "Goblin 2 · Wounds 5" in await card_after("scene undo", 1)
        assert "Goblin 1 · Wounds 0" in await card_after("table void", 1, number="2")
        assert "Goblin 1\n" in await card_after("scene undo", 1)
        assert "Wounds" not in await card_after("scene undo", 1)
        assert "Goblin" not in await card_after("scene undo", 1)
        assert "added to" not in (await judge.slash("table card", number="4")).message.text
    assert "ERROR" not in bot.output
