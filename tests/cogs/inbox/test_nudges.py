"""Pings that somebody asks for, and those that tell of the end of a long wait."""

import pytest

from tests.cogs.inbox.by_post import HOUR, MINUTE, attack, call, contest, downtime, inbox, link_to
from tests.support import rights as scene
from tests.support.marvel import duel, exchange_blows, seat_heroes
from tests.support.scenes import more


async def test_a_nudge_pings_exactly_the_awaited_once_an_hour(table):
    assert "Nobody else is awaited" in (await table.judge.slash("table nudge")).refusal
    called = await call(table.judge, "all")
    table.dice.will_roll(1, 2, 3)
    await table.ayla.tap(called, "Roll")
    assert "Nobody else is awaited" in (await table.bram.slash("table nudge")).refusal

    nudged = await table.ayla.slash("table nudge")
    assert nudged.pings == {table.bram.id}
    assert link_to(table, called.card) in nudged.text
    downtime(table, 20 * MINUTE)
    menu = await table.judge.tap(called, "Judge")
    assert "in 40 minutes" in (await table.judge.tap(menu, "Nudge")).refusal

    second = await call(table.judge, "Ayla")
    nudged = await table.judge.slash("table nudge")
    assert nudged.pings == {table.ayla.id}
    assert link_to(table, called.card) not in nudged.text

    downtime(table, HOUR)
    nudged = await table.judge.tap(menu, "Nudge")
    assert nudged.pings == {table.bram.id}
    assert link_to(table, second.card) not in nudged.text


async def test_a_nudge_covers_public_threads_and_gives_away_no_secret(table):
    shot = await attack(table, secret=True)
    private = await table.thread("plot", private=True)
    await call(table.judge.at(private))
    assert "Nobody else is awaited" in (await table.judge.slash("table nudge")).refusal
    menu = await table.judge.tap(shot.card, "Judge")
    assert "is a secret" in (await table.judge.tap(menu, "Nudge")).refusal

    road = await call(table.judge.at(await table.thread("road")), "Ayla")
    assert (await table.judge.at(private).slash("table nudge")).pings == {table.bram.id}
    with table.also_pinging(table.ayla):
        nudged = await table.judge.slash("table nudge")
    assert nudged.pings == {table.ayla.id}
    assert link_to(table, road.card) in nudged.text


@pytest.mark.parametrize("minutes", [4, 6])
async def test_whoever_waited_long_is_told_of_a_call_and_a_reaction(table, minutes):
    def if_slow(person):
        return {person.id} if minutes > 5 else set()

    called, shot = await call(table.judge, "all"), await attack(table)
    downtime(table, minutes * MINUTE)
    table.dice.will_roll(*[1, 2, 3] * 2, 6, 4, 4, 5)
    assert not (await table.ayla.tap(called, "Roll")).pings
    with table.also_pinging(table.judge, table.ayla):
        last = await table.bram.tap(called, "Roll")
        assert last.pings == if_slow(table.judge)
        assert (link_to(table, called.card) in last.text) == bool(last.pings)

        keeping = await table.bram.slash("react", skill="Climb", dice=3, advantage=1)
        assert not keeping.pings
        kept = await table.bram.tap(keeping.panel, "Keep")
        assert kept.pings == if_slow(table.ayla)
        assert (link_to(table, shot.card) in kept.text) == bool(kept.pings)


async def test_the_end_of_a_slow_secret_is_told_to_nobody(table):
    await table.ayla.slash("roll", skill="Ranged", opposition=2, secret=True)
    called = await call(table.judge)
    downtime(table, HOUR)
    assert not (await table.judge.slash("table close", number="1")).pings
    assert not (await table.judge.tap(await table.judge.tap(called, "Judge"), "Void")).pings


async def test_a_slow_contest_pings_once_for_each_exchange_and_for_its_end(table):
    card = await contest(table.judge)
    for expected in ({table.ayla.id}, {table.ayla.id, table.judge.id}):
        table.dice.will_roll(4, 4, 4, 6, 6, 6)
        await table.ayla.tap(card, "Roll")
        downtime(table, HOUR)
        with table.also_pinging(table.ayla, table.judge):
            card = await table.bram.tap(card, "Roll")
        assert card.pings == expected
        assert card.card.stored.content.count(table.ayla.mention) == 1
    assert "Contest #1 is over: Ayla vs Bram" in card.text


async def test_the_judge_of_automatic_npcs_hears_of_a_slow_round(table):
    table.dice.seed()
    await scene.fight(table)
    assert not (await table.ayla.slash("fight declare", offense=3)).pings
    downtime(table, HOUR)
    with table.also_pinging(table.judge):
        played = await table.ayla.slash("fight declare", offense=3)
    assert played.pings == {table.judge.id}
    assert "Round 2 is played" in played.text


async def test_a_scenes_turns_are_awaited_and_its_judge_hears_of_a_slow_round(table):
    card = (await table.judge.slash("scene start", title="Ambush")).card
    order = await table.judge.tap(await more(table), "Order")
    await table.judge.choose(order, "Ayla")
    downtime(table, HOUR)
    await table.judge.slash("scene counter", name="Wounds", who="Ayla", change=1)
    assert "Ambush\n1 hour · for Ayla" in await inbox(table.ayla)
    nudged = await table.judge.tap(await more(table), "Nudge")
    assert nudged.pings == {table.ayla.id}

    assert (await table.ayla.tap(card, "End turn")).pings == {table.bram.id}
    downtime(table, HOUR)
    with table.also_pinging(table.judge):
        last = await table.bram.tap(card, "End turn")
    assert last.pings == {table.judge.id}
    assert "Round 1 is played: Ambush" in last.text


async def test_a_scene_with_no_order_waits_for_the_players_who_have_yet_to_act(table):
    started = await table.judge.slash("scene start", title="Ambush")
    await table.judge.slash("scene add", name="Wolf", threshold=9, skills="Bite 2")
    assert not started.pings
    downtime(table, HOUR)
    table.dice.will_roll(1, 2, 3)
    assert not (await table.ayla.slash("roll", skill="Climb", opposition=3)).pings
    assert "Nothing waits" in await inbox(table.ayla)
    assert "Ambush\n1 hour · for Bram" in await inbox(table.bram)
    assert (await table.judge.slash("table nudge")).pings == {table.bram.id}
    table.dice.will_roll(1, 2, 3)
    with table.also_pinging(table.judge):
        last = await table.bram.slash("roll", skill="Climb", opposition=3)
    assert last.pings == {table.judge.id}
    assert "Every player has acted in round 1: Ambush" in last.text


@pytest.mark.parametrize("slow", [True, False])
async def test_a_last_round_that_is_shown_at_once_is_told_if_it_was_slow(empty_table, slow):
    table = await seat_heroes(empty_table)
    await table.judge.slash("table settings", fudging=True)
    await duel(table, health=1)
    downtime(table, HOUR * slow)
    previewed = await table.judge.tap(await exchange_blows(table), "Preview")
    with table.also_pinging(table.ayla):
        shown = await table.judge.tap(previewed, "Show")
    assert "win" in shown.text
    assert shown.pings == ({table.ayla.id} if slow else set())
