"""The Forecast button, against brute force and against what play then shows."""

import re
from itertools import product

import pytest

from bot.cogs.adventures.play import starters
from bot.domain.sheets import Game
from tests.support.adventures import imported
from tests.support.marvel import seat_heroes
from tests.support.sheets import ayla_fails, bring

WOLF = """```sheet
Name: Wolf
Hidden: yes
Threshold: 9
Bite 2, Reflexes 1, Climb 3
Move: Snap (Bite against Reflexes; effect LD)
```
"""
ROBIN = "```sheet\nName: Robin\nThreshold: 8\nClimb 2\n```\n"


def totals(count):
    return [sum(faces) for faces in product(range(1, 7), repeat=count)]


def share(count, low, high):
    return sum(low < total <= high for total in totals(count)) / 6**count


def shown(chance):
    return f"{round(chance * 100)}%"


async def forecast(table, text):
    panel = await imported(table.judge, f"# Trial\n{text}")
    return (await table.judge.tap(panel, "Forecast")).privately


async def test_a_call_shows_each_chance_and_that_of_anyone_and_changes_nothing(table):
    panel = await imported(table.judge, "# Trial\n/call skill:Climb opposition:4 who:all")
    before = await table.contents()
    text = (await table.judge.tap(panel, "Forecast")).privately
    ayla, bram = share(4, 0, 15), share(4, 0, 14)
    assert f"**Ayla** succeeds: {shown(ayla)}\n**Bram** succeeds: {shown(bram)}" in text
    assert f"At least one succeeds: {shown(1 - (1 - ayla) * (1 - bram))}" in text
    assert await table.contents() == before
    await table.judge.tap(panel, "Back")
    assert "Step 1 · next" in panel.text


async def test_a_condition_counts_from_its_step_until_its_scene_ends(table):
    call = "/call skill:Climb opposition:4 who:Ayla\n\n"
    fog = "/scene start\n/scene condition name:Fog disadvantage:1 skill:Climb\n\n"
    text = await forecast(table, f"{call}{fog}{call}/scene end\n\n{call}")
    fogged = [sum(faces) - min(faces) <= 15 for faces in product(range(1, 7), repeat=5)]
    chances = (share(4, 0, 15), sum(fogged) / len(fogged), share(4, 0, 15))
    assert re.findall(r"Ayla\*\* succeeds: (\d+%)", text) == list(map(shown, chances))


async def test_the_open_scene_and_a_locked_task_count(table):
    await ayla_fails(table, "the wall")
    await table.judge.slash("scene start")
    await table.judge.slash("scene condition", name="Rope", advantage=1)
    text = await forecast(table, "/call skill:Climb opposition:4 task:the wall")
    roped = [sum(faces) - max(faces) <= 14 for faces in product(range(1, 7), repeat=5)]
    assert (
        f"**Ayla** is locked out of this task\n**Bram** succeeds: {shown(sum(roped) / len(roped))}"
        in text
    )


async def test_the_ready_made_characters_stand_in_only_while_there_is_no_party(empty_table):
    judge = empty_table.judge
    panel = await imported(judge, f"# Trial\n{ROBIN}/call skill:Climb opposition:2 who:all")
    text = (await judge.tap(panel, "Forecast")).privately
    assert "no party yet" in text
    assert f"**Robin** succeeds: {shown(share(2, 0, 8))}" in text
    await bring(empty_table.ayla, "Name: Ayla\nThreshold: 15\nClimb 3")
    await judge.tap(panel, "Back")
    assert "Robin" not in (await judge.tap(panel, "Forecast")).privately


async def test_a_contest_tries_each_of_the_party_in_the_open_side(table):
    text = await forecast(table, f"{WOLF}/contest start first:Wolf skill:Climb length:1 margin:0")
    for name, threshold in (("Ayla", 15), ("Bram", 14)):
        ranked = [[t * (t <= most) for t in totals(3)] for most in (threshold, 9)]
        wins, losses = (sum(a > b for a, b in product(*pair)) for pair in (ranked, ranked[::-1]))
        assert f"**{name}** beats Wolf: {shown(wins / (wins + losses))}" in text


async def test_a_contest_has_the_odds_that_its_card_then_shows(table):
    eel = "second:Eel second_rank:2 second_threshold:11 second_advantage:1"
    start = "/scene start\n/scene condition name:Mud disadvantage:1 who:Bram\n"
    panel = await imported(
        table.judge,
        f"# Trial\n{start}/contest start first:Bram {eel} skill:Melee length:2 margin:1",
    )
    [chance] = re.findall(r"beats Eel: (\d+%)", (await table.judge.tap(panel, "Forecast")).text)
    await table.judge.tap(panel, "Back")
    assert f"Bram · {chance} to win" in (await table.judge.tap(panel, "Next step")).text


def lands(rank, threshold, their_rank, their_threshold):
    """With the best number of dice, against a reaction with the best number of dice."""

    def stopped(total):
        counts = range(rank, their_rank + 1) if their_rank > rank else [rank]
        return max(share(count, total, their_threshold) for count in counts)

    counts = range(their_rank, rank + 1) if rank > their_rank else [their_rank]
    return max(
        sum(1 - stopped(total) for total in totals(count) if total <= threshold) / 6**count
        for count in counts
    )


async def test_a_scene_shows_the_best_move_both_ways_once_for_a_mob(empty_table):
    moves = "Move: Kick (Climb against Reflexes)\nMove: Bow (Ranged against Reflexes)"
    await bring(
        empty_table.ayla, f"Name: Ayla\nThreshold: 12\nRanged 3, Reflexes 3, Climb 1\n{moves}"
    )
    text = await forecast(empty_table, f"{WOLF}/scene add name:Wolf count:3")
    hers, its = shown(lands(3, 12, 1, 9)), shown(lands(2, 9, 3, 12))
    assert f"Against Wolf 1–3\n**Ayla** hits with Bow: {hers}. Is hit by Snap: {its}." in text
    assert text.count("Against") == 1


async def test_a_set_up_that_was_run_is_forecast_as_it_stands_at_the_table(table):
    await bring(table.judge, "Name: Wolf\nNPC: yes\nThreshold: 20\nMaul 1")
    adding = "/scene add name:Wolf\n/scene add name:Rat threshold:8 skills:Gnaw 2"
    panel = await imported(table.judge, f"# Trial\n{WOLF}{adding}")
    before = (await table.judge.tap(panel, "Forecast")).privately
    assert "by Maul" in before
    assert "by Gnaw" in before
    for label in ("Back", "Next step", "Forecast"):
        await table.judge.tap(panel, label)
    assert panel.text == before


async def test_a_marvel_call_adds_its_modifier_and_names_who_lacks_the_action(empty_table):
    table = await seat_heroes(empty_table)
    text = await forecast(table, "/call skill:Burglary beat:8 modifier:2 who:all")
    chance = sum(face + 2 + 1 + 2 > 8 for face in range(1, 11)) / 10
    assert f"**Mae** succeeds: {shown(chance)}\n**Rook** has no Burglary" in text


async def test_a_fight_is_simulated_whole_and_says_how(empty_table):
    table = await seat_heroes(empty_table)
    fight = "/fight start\n/fight add name:Thug score:8 count:3\n\n/fight add name:Boss score:9"
    panel = await imported(table.judge, f"# Trial\n{fight}")
    before = await table.contents()
    text = (await table.judge.tap(panel, "Forecast")).privately
    assert await table.contents() == before
    assert "Fight with Thug ×3, Boss" in text
    assert re.search(r"usually takes \d+ rounds", text)
    assert "2,000 simulated fights" in text
    assert "split their pool evenly" in text
    for label in ("Back", "Next step", "Forecast"):
        await table.judge.tap(panel, label)
    assert "Fight with Thug ×3, Boss" in panel.text


async def test_wounds_lower_the_chance_and_a_prepared_healing_counts(empty_table):
    table = await seat_heroes(empty_table)
    await table.ayla.slash("fight health", to=1)
    fight = "/fight start\n/fight add name:Thug score:8 count:3\n/fight end\n"
    text = await forecast(table, f"{fight}/fight health character:all to:99\n{fight}")
    hurt, healed = map(int, re.findall(r"win \*\*(\d+)%\*\* of the time, give or take 2%", text))
    assert hurt + 5 < healed
    assert re.findall(r"Mae\*\* loses about [\d.]+ of (\d)", text) == ["1", "4"]


async def test_what_a_step_leaves_open_has_no_odds_and_a_long_part_has_pages(table):
    steps = ["/call skill:Climb", "/contest quick skill:Climb", "/call skill:Climb beat:5"]
    steps += ["/call skill:{0}*_ opposition:2"] * 2
    panel = await imported(table.judge, "# Trial\n" + "\n\n".join(steps))
    text = (await table.judge.tap(panel, "Forecast")).privately
    assert text.count("no odds yet") == 2
    assert "no party for this" in text
    assert r"Call for {0}\*\_" in text
    assert "Step 5" not in text
    assert "Step 5" in (await table.judge.tap(panel, "Next page")).privately


async def test_a_players_own_adventure_tells_nothing_of_the_judges_scene(table):
    await table.judge.slash("scene add", name="Shade", threshold=41, skills="Haunt 3", hidden=True)
    panel = await imported(table.ayla, f"# Trial\n{WOLF}/scene add name:Wolf")
    text = (await table.ayla.tap(panel, "Forecast")).privately
    assert "Against Wolf" in text
    assert "Shade" not in text


@pytest.mark.parametrize("game", Game)
async def test_the_starters_are_neither_hopeless_nor_safe(empty_table, game):
    """Every call is likely to be made by someone, and a last struggle can go either way."""
    judge, starter = empty_table.judge, starters.by_game()[game]
    panel = (await judge.slash("adventure", name=starter.name)).panel
    calls, struggles = [], []
    for part in starter.reading.parts:
        await judge.choose(panel, part.title)
        if "Forecast" in panel.buttons:
            text = (await judge.tap(panel, "Forecast")).privately
            calls += re.findall(r"one succeeds: >?(\d+)%", text)
            best = max(map(int, re.findall(r"(?:Drake: |win \*\*)(\d+)%", text)), default=None)
            struggles += [best] * part.title.startswith("If they")
            await judge.tap(panel, "Back")
    assert min(map(int, calls)) > 70
    assert [70 <= chance <= 90 for chance in struggles] == [True, True]


async def test_a_step_that_is_skipped_ahead_is_left_out_and_play_stays_where_it_was(empty_table):
    table = await seat_heroes(empty_table)
    text = "# Trial\n/fight start\n/fight add name:Thug score:8\n\n/fight add name:Boss score:9"
    panel = await imported(table.judge, text)
    await table.judge.choose(panel, "Step 2")
    await table.judge.tap(panel, "Skip")
    assert "Step 1 · next" in panel.text
    assert "Fight with Thug\n" in (await table.judge.tap(panel, "Forecast")).privately


async def test_a_command_that_would_be_refused_is_named(empty_table):
    text = await forecast(await seat_heroes(empty_table), "/fight add name:Thug score:8 count:19")
    assert "Step 1 · /fight add is left out\nA fight holds at most 20" in text
