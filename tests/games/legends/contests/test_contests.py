"""Contests, through /contest and its buttons."""

import pytest

from bot.domain.wording import percent
from rules.legends import Side, odds
from rules.legends.contest import Standing

SIDES = {"first": "Ayla", "second": "Bram", "skill": "Climb"}
WOLF = {"second": "Wolf", "second_rank": 3, "second_threshold": 12}

WORKED = [
    ((5, 4, 3), (2, 3, 4), "Bram takes a disadvantage", (0, 0)),
    ((6, 6, 4), (6, 5, 4, 1), "Both fail", (0, 0)),
    ((1, 3, 4), (2, 4, 5), "Ayla takes a disadvantage", (0, 0)),
    ((6, 4, 3, 2), (1, 4, 5), "Ayla wins the round", (1, 0)),
    ((1, 4, 5), (2, 3, 5), "Equal results", (1, 0)),
    ((6, 6, 5), (1, 2, 2), "Bram wins the round", (1, 1)),
    ((6, 5, 4), (5, 5, 5), "Ayla wins the round", (2, 1)),
]


async def start(table, **options):
    return await table.judge.slash("contest start", **SIDES | {"length": 2, "margin": 1} | options)


async def exchange(table, card, first, second):
    table.dice.will_roll(*first)
    await table.ayla.tap(card, "Roll")
    table.dice.will_roll(*second)
    return await table.bram.tap(card, "Roll")


def victories(card):
    lines = card.text.splitlines()
    return tuple(int(line.split("**")[1]) for line in lines if line.startswith("Victories"))


async def test_the_worked_contest_with_a_restart_after_every_step(table):
    result, awaited = await start(table), {table.ayla.id, table.bram.id}
    for first, second, outcome, score in WORKED:
        assert result.pings == awaited
        awaited = {table.ayla.id}  # Bram taps last, so is here already
        card = result.card
        await table.restart()
        table.dice.will_roll(*first)
        sealed = await table.ayla.tap(card, "Roll")
        assert f"**{sum(sorted(first)[-3:])}**" in sealed.panel.text
        assert "Ayla's dice are in. Waiting for Bram" in card.text
        assert not sealed.pings
        await table.restart()
        table.dice.will_roll(*second)
        result = await table.bram.tap(card, "Roll")
        assert outcome in result.card.text
        assert victories(result.card) == score
        assert result.calls <= 3
        assert not card.buttons
    assert result.card.title == "Ayla wins the contest"
    assert not result.pings
    log = (await table.bram.slash("log show")).text
    assert log.count("and the contest") == 1
    assert "Bram 5 5 5 = 15, Failure, 3 Drops." in log


async def test_the_card_shows_each_sides_chance(table):
    started = await table.judge.slash("contest quick", **SIDES | WOLF)
    assert "Ayla · 83% to win" in started.text
    assert "Wolf · 17% to win" in started.text
    assert started.pings == {table.ayla.id}


async def test_a_choice_of_dice_and_keep_is_private_and_reopens_from_the_card(table):
    card = (await start(table, skill="Ranged", second_skill="Reflexes", first_advantage=1)).card
    panel = await table.ayla.tap(card, "Roll")
    assert panel.private
    plan = odds.round_plan(Side(3, 15, 1), Side(2, 14), 1)
    wins = [percent(chance) for chance in plan.chances_by_count(Standing(), 0, 2).values()]
    assert panel.panel.buttons == [f"2 dice · {wins[0]} to win", f"3 dice · {wins[1]} to win"]
    assert "**3 dice** · succeeds 99%" in panel.text
    table.dice.will_roll(6, 6, 5, 3)
    assert (await table.ayla.tap(panel, "3 dice")).private
    await table.restart()
    reopened = await table.ayla.tap(card, "Roll")
    assert "[6] [6] [5] [▲3]" in reopened.privately
    table.dice.will_roll(1, 2, 3)
    assert "[6]" not in (await table.bram.tap(card, "Roll")).text
    last = await table.ayla.choose(reopened, "5 (white)")
    assert "[6] [6] ~~[5]~~ [▲3] = **15**" in last.card.text
    assert last.calls <= 3


async def test_a_second_click_a_stale_one_and_a_strangers_change_nothing(table):
    card = (await start(table)).card
    before = table.snapshot(card)
    table.dice.will_roll(5, 4, 3)
    await table.ayla.tap(card, "Roll")
    assert "already in" in (await table.ayla.tap(card, "Roll")).refusal
    assert "no side" in (await table.join("Noor").tap(card, "Roll")).refusal
    table.dice.will_roll(2, 3, 4)
    await table.bram.tap(card, "Roll")
    stale = await table.ayla.tap_late(before, "Roll")
    assert "That step has passed" in stale.refusal
    table.dice.will_roll(1, 1, 2)
    assert "dice are in" in (await table.ayla.tap(stale, "Roll")).text


async def test_margin_zero_loses_the_round_at_once(table):
    result = await exchange(table, await start(table, length=1, margin=0), (5, 4, 3), (2, 3, 4))
    assert result.card.title == "Ayla wins the contest"


async def test_an_npc_rolls_by_itself_unless_manual(table):
    started = await table.judge.slash("contest quick", **SIDES | WOLF)
    table.dice.will_roll(5, 4, 3, 6, 6, 1)
    assert (await table.ayla.tap(started, "Roll")).card.title == "Ayla wins the contest"
    started = await table.judge.slash("contest quick", **SIDES | WOLF, manual=True)
    assert started.pings == {table.ayla.id}
    table.dice.will_roll(6, 6, 1)
    assert "Wolf's dice are in" in (await table.judge.tap(started, "Roll")).text


async def test_an_automatic_side_takes_its_best_count(table):
    wolf = {"second": "Wolf", "second_rank": 10, "second_threshold": 60}
    started = await table.judge.slash("contest quick", first="Ayla", skill="Lockpicking", **wolf)
    table.dice.will_roll(*[1] * 10, *[2] * 10)
    assert " ".join(["[2]"] * 10) in (await table.ayla.tap(started, "Roll")).text


async def test_play_for_me_plays_out_the_rest(table):
    started = await start(table, **WOLF)
    table.dice.will_roll(*(5, 4, 3, 6, 6, 1) * 2)
    result = await table.ayla.tap(await table.ayla.tap(started, "Play for me"), "Let the bot play")
    assert "Exchanges 1–2" in result.card.text
    assert result.card.title == "Ayla wins the contest"


async def test_automatic_play_pauses_after_twenty_exchanges(table):
    table.dice.seed()
    giants = {f"{side}_{n}": 10 for side in ("first", "second") for n in ("rank", "threshold")}
    giants |= {"first_advantage": 6, "second_disadvantage": 6, "goal": "_" * 200}
    started = await start(table, first="*" * 50, second="~" * 50, skill="|" * 50, **giants)
    assert all(f"Exchange {number} " in started.text for number in range(1, 21))
    assert "Paused after 20" in started.text
    assert (await table.ayla.tap(started, "Continue")).private
    assert "Exchanges 21–40" in (await table.judge.tap(started, "Continue")).text


async def test_a_contest_that_nobody_could_win_is_refused(table):
    hopeless = {"first_rank": 10, "second_rank": 10, "first_threshold": 9, "second_threshold": 9}
    assert "Neither side" in (await start(table, **hopeless)).refusal


async def test_sides_may_be_mentions_and_slips_are_asked_about(table):
    assert "Did you mean Bram?" in (await start(table, second="Brma")).refusal
    assert "both sides" in (await start(table, second=table.ayla.mention)).refusal
    asked = await start(table, skill="Rangd", second=table.bram.mention)
    asked = await table.judge.tap(asked, "Ranged")
    assert "not on Bram's sheet" in asked.privately
    assert "Ranged 0" in (await table.judge.tap(asked, "Roll untrained")).card.text


async def test_numbers_are_copied_at_the_start(table):
    card = (await start(table)).card
    await table.ayla.slash("sheet set", skill="Climb", rank=9)
    assert "Climb 3" in (await exchange(table, card, (5, 4, 3), (2, 3, 4))).card.text


async def test_undo_takes_back_even_the_final_exchange(table):
    result = await exchange(table, await start(table, length=1), (5, 4, 3), (2, 3, 4))
    result = await exchange(table, result.card, (5, 4, 3), (6, 6, 6, 6))
    assert result.card.title == "Ayla wins the contest"
    undone = await table.judge.slash("contest undo")
    assert "undoes exchange 2 in Contest #1" in undone.card.text
    assert "Disadvantages **1** of 1 allowed · red die next" in undone.card.text
    assert "wins the contest" not in result.card.text
    result = await exchange(table, undone.card, (6, 6, 6), (1, 1, 2, 3))
    assert result.card.title == "Bram wins the contest"
    for _ in range(2):
        undone = await table.judge.slash("contest undo")
    assert "disadvantage" not in undone.card.text
    assert "no move to undo" in (await table.judge.slash("contest undo")).refusal


async def test_status_roll_and_adjust(table):
    first = (await start(table)).card
    status = await table.bram.slash("contest status")
    assert not status.pings
    assert not first.buttons
    adjusted = await table.judge.slash("contest adjust", side="Bram", disadvantage=2)
    assert "2 red dice" in adjusted.card.text
    table.dice.will_roll(1, 1, 2, 3, 4)
    assert "~~[1]~~ ~~[1]~~ [2] [▼3] [▼4]" in (await table.bram.slash("contest roll")).panel.text
    table.dice.will_roll(5, 4, 3)
    assert "Bram takes a disadvantage" in (await table.ayla.slash("contest roll")).card.text


async def test_conceding_and_ending(table):
    await start(table)
    assert (await table.ayla.slash("contest concede", side="Bram")).refusal
    assert (await table.bram.slash("contest concede")).card.title == "Ayla wins the contest"
    reopened = await table.judge.slash("contest undo")
    await table.judge.slash("contest end")
    assert "Ended by the judge" in reopened.card.text
    assert "No contest is open" in (await table.ayla.slash("contest roll")).refusal


async def test_a_judge_rolls_for_an_absent_player_and_the_card_says_so(table):
    card = (await start(table)).card
    table.dice.will_roll(5, 4, 3)
    await table.ayla.tap(card, "Roll")
    asked = await table.judge.tap(card, "Roll")
    table.dice.will_roll(2, 3, 4)
    result = await table.judge.tap(asked, "Roll for Bram")
    assert "**Bram** · Success · the judge acted for them" in result.card.text


async def test_several_run_at_once_up_to_the_limit_and_each_channel_has_its_own(table):
    for _ in range(10):
        await start(table)
    assert "at most 10" in (await start(table)).refusal
    asked = await table.ayla.slash("contest roll")
    assert asked.panel.buttons == [f"Contest #{number}" for number in range(10, 0, -1)]
    table.dice.will_roll(5, 4, 3)
    assert "Contest #4" in (await table.ayla.tap(asked, "Contest #4")).panel.text
    [choice] = await table.ayla.suggestions("contest roll", "contest", "#7")
    table.dice.will_roll(5, 4, 3)
    assert "Contest #7" in (await table.ayla.slash("contest roll", contest=choice["name"])).text
    thread = await table.thread("elsewhere")
    assert "No contest" in (await table.ayla.at(thread).slash("contest roll")).refusal
    assert not (await table.judge.at(thread).slash("contest quick", **SIDES)).private


async def test_the_first_to_start_a_contest_becomes_judge_in_the_open(table):
    bram = table.bram.at(table.guild.create_text_channel("elsewhere"))
    started = await bram.slash("contest quick", **SIDES)
    assert f"{bram.mention} is now the judge" in started.card.text


@pytest.mark.parametrize("where", ["channel", "dm"])
async def test_a_hidden_npc_shows_outcomes_and_no_numbers(table, where):
    judge = table.judge.in_dm() if where == "dm" else table.judge
    await judge.slash("sheet create", name="Wight", threshold=37, skills="Climb 3", hidden=True)
    started = await judge.slash("contest quick", **SIDES | {"first": "Wight"} | WOLF, manual=True)
    for side, faces in (("first", (6, 6, 5)), ("second", (6, 6, 1))):
        table.dice.will_roll(*faces)
        result = await judge.slash("contest roll", side=side)
    assert result.card.title == "Wight wins the contest"
    for secret in ("37", "17", "% to win"):
        assert secret not in started.text + result.card.text
    assert "needed 37 or less" in (await judge.tap(result.card, "View")).privately


async def test_undoing_a_concession_does_not_buy_new_dice(table):
    card = (await start(table)).card
    table.dice.will_roll(6, 6, 6)
    await table.ayla.tap(card, "Roll")
    await table.ayla.slash("contest concede")
    assert "Ayla's dice are in" in (await table.judge.slash("contest undo")).card.text


async def test_play_for_me_asks_first(table):
    started = await table.judge.slash("contest quick", first="Ayla", second="Bram", skill="Climb")
    before = started.card.text
    asked = await table.ayla.tap(started, "Play for me")
    assert "only a judge can undo it" in asked.privately
    assert started.card.text == before
    table.dice.will_roll(1, 2, 3)
    assert "dice are in" in (await table.ayla.tap(asked, "No, I will roll")).text
