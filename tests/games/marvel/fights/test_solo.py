"""Solitaire, and automatic play."""

from tests.support.marvel import MAE, SHADE, arithmetic, duel, seat_heroes
from tests.support.sheets import bring


async def npcs_alone(table, **numbers):
    """Two automatic NPCs, and the card on which they wait."""
    table.dice.seed()
    await table.judge.slash("fight start")
    await table.judge.slash("fight add", name="Crab", score=4, side="Sea", **numbers)
    return await table.judge.slash("fight add", name="Gull", score=4, side="Air", **numbers)


async def test_one_person_plays_a_whole_fight_in_a_dm_at_one_tap_a_round(empty_table):
    player = empty_table.ayla.in_dm()
    empty_table.dice.seed()
    await bring(player, MAE)
    assert "**Mae**" in (await player.slash("fight start")).card.text
    added = await player.slash("fight add", name="Brute", score=3, health=12)
    played, taps = await player.tap(await player.tap(added, "Declare"), "3 off"), 1
    while "Declare" in played.card.buttons:
        played, taps = await player.tap(played.card, "Same as last round"), taps + 1
    assert played.card.title == "Mae wins the fight"
    assert taps > 2
    assert f"Over after {taps} rounds." in played.card.text


async def test_a_solo_fight_needs_no_judge_and_makes_none(empty_table):
    table, player = empty_table, empty_table.ayla
    table.dice.seed()
    await bring(player, MAE)
    await player.slash("fight start", solo=True)
    await player.slash("fight add", name="Thug", score=3, count=2, health=9)
    await player.slash("fight resolve")
    await player.slash("fight undo")
    await player.slash("fight health", character="Thug 1", change=-1)
    removed = await player.slash("fight remove", name="Thug 2")
    ended = await player.tap(await player.tap(removed, "Judge"), "End")
    assert "Ended early" in ended.text
    assert "is now the judge" in (await table.judge.slash("table judge")).text


async def test_a_solo_fight_is_closed_to_others_and_never_waits_for_a_preview(empty_table):
    table = await seat_heroes(empty_table)
    table.dice.seed()
    await table.judge.slash("table settings", fudging=True)
    card = await table.ayla.slash("fight start", solo=True)
    assert "is a solo fight" in (await table.bram.tap(card, "Join")).refusal
    assert "Only a judge" in (await table.bram.slash("fight end")).refusal
    assert "Rook belongs to" in (await table.ayla.slash("fight add", name="Rook")).refusal
    await table.judge.slash("fight add", name="Thug", score=3)
    assert "by d6" in await arithmetic(
        table.ayla, await table.ayla.slash("fight declare", offense=3)
    )


async def test_a_solo_player_cannot_sound_out_a_hidden_npcs_health(empty_table):
    table = await seat_heroes(empty_table)
    await bring(table.judge, SHADE)
    await table.ayla.slash("fight start", solo=True)
    await table.judge.slash("fight add", name="Shade")
    assert "is hidden" in (await table.ayla.slash("fight health", character="Shade", to=99)).refusal


async def test_automatic_play_pauses_after_twenty_rounds_and_continues(empty_table):
    table = empty_table
    card = await npcs_alone(table, health=99)
    paused = await table.judge.tap(card, "Continue")
    assert "Rounds 1–20" in paused.text
    assert "Paused after round 20" in paused.card.text
    assert not paused.pings
    assert "Only a judge" in (await table.ayla.tap(paused.card, "Continue")).refusal
    again = await table.judge.tap(paused.card, "Continue")
    assert "Paused after round 40" in again.card.text
    [rounds] = (message for message in again.new if "Rounds 21–40" in message.text)
    for last in (39, 38):
        assert f"Paused after round {last}" in (await table.judge.slash("fight undo")).new[0].text
        assert f"Rounds 21–{last}" in rounds.text
        assert f"Round {last + 1}" not in rounds.text
        assert rounds.title == f"Undone: round {last + 1}"
    assert "Rounds 21–38 in full" in await arithmetic(table.ayla, rounds)


async def test_automatic_play_stops_when_one_side_stands(empty_table):
    played = await empty_table.judge.tap(await npcs_alone(empty_table, health=2), "Continue")
    assert played.card.title.endswith("wins the fight")


async def test_a_fight_in_which_nobody_can_be_hurt_does_not_run_on(empty_table):
    card = await npcs_alone(empty_table, defense_bonus=11)
    played = await empty_table.judge.tap(card, "Continue")
    assert "Round 1: nobody is hurt" in played.card.text
    assert "Round 2" not in played.text
    assert "nobody can be hurt" in played.card.text


async def test_a_fight_in_which_only_the_best_roll_hurts_does_run_on(empty_table):
    card = await npcs_alone(empty_table, defense_bonus=10)
    assert "Rounds 1–20" in (await empty_table.judge.tap(card, "Continue")).text


async def test_a_solo_fight_begins_without_a_hero_who_cannot_join_and_says_why(empty_table):
    player = empty_table.ayla
    await bring(player, MAE)
    await player.slash("fight health", to=0)
    started = await player.slash("fight start", solo=True)
    assert started.card.title == "Waiting for combatants"
    assert "begun without Mae. Mae is down" in started.panel.text


async def test_a_players_ruling_means_their_solo_fight_and_not_the_judges(empty_table):
    table = await seat_heroes(empty_table)
    await duel(table)
    await table.ayla.slash("fight start", solo=True)
    assert "Fight #2" in (await table.ayla.slash("fight add", name="Imp", score=2)).card.text
    assert "closes Fight #2" in (await table.ayla.slash("fight end")).text
