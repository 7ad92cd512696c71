"""The judge's screen and its flows."""

from tests.support import scenes
from tests.support.judging import flow, highlighted, more
from tests.support.marvel import duel, health, seat_heroes
from tests.support.scenes import reads
from tests.support.sheets import ayla_fails, bring, many, wyrm


async def test_the_screen_is_private_and_takes_an_empty_seat(empty_table):
    result = await empty_table.judge.slash("judge")
    assert "is now the judge of this table" in result.text
    assert highlighted(result.panel) == ["Start a scene"]
    assert "Only a judge" in (await empty_table.ayla.slash("judge")).refusal


async def test_it_shows_who_is_awaited_and_one_next_step(table):
    await scenes.ambush(table)
    await table.judge.slash("call", skill="Climb", opposition=2, who="Bram")
    panel = (await scenes.panel(table)).panel
    assert "Yet to act: Ayla, Bram, Goblin 1–4." in reads(panel)
    assert "Call #2 · Climb against 2\n➜ Waiting for Bram" in reads(panel)
    assert len(panel.buttons) <= 10
    assert highlighted(panel) == ["Call"]
    acted = await table.judge.tap(await table.judge.choose(panel, "Players"), "Has acted")
    assert highlighted(acted.panel) == ["Act for an NPC"]
    acted = await table.judge.tap(await table.judge.choose(acted, "NPCs"), "Has acted")
    assert highlighted(acted.panel) == ["Next round"]
    closed = await table.judge.tap(
        await table.judge.choose(acted, "Call #2 · Climb against 2"), "Close"
    )
    assert "closes Call #2" in closed.text


async def test_a_call_shows_exact_chances_and_is_remembered(table):
    await table.judge.slash("scene start")
    await table.judge.slash("scene condition", name="Fog", who="Bram", disadvantage=1)
    ready = await flow(table, "Call", "Climb")
    odds = await table.ayla.slash("odds roll", skill="Climb", opposition=3)
    # Three dice are over Ayla's Threshold of 15 in 10 of 216 throws.
    assert "At 3: Ayla 95% · Bram" in reads(ready.panel)
    assert "95%" in odds.text
    assert "Under Fog" in ready.text
    called = await table.judge.tap(ready, "Call at 3")
    assert called.pings == {table.ayla.id, table.bram.id}
    assert "Waiting for Ayla, Bram" in called.panel.text

    await table.restart()
    again = await table.judge.tap(called.panel, "Call")
    assert highlighted(again.panel) == ["Call at 3"]
    alone = await table.judge.choose(again, "All players", "Bram")
    assert (await table.judge.tap(alone, "Call at 1")).pings == {table.bram.id}
    assert "judge legends call" in str((await table.judge.slash("privacy export")).files)


async def test_a_call_takes_a_task_and_can_be_blind(table):
    await ayla_fails(table, "the cliff")
    form = await table.judge.tap(await flow(table, "Call"), "Task, stakes")
    ready = await table.judge.submit(form, task="the cliff", stakes="*a fall*", skill="climb")
    assert "Locked for Ayla" in ready.text
    assert "At 2: Bram" in reads(ready.panel)
    assert r"\*a fall\*" in ready.text
    blind = await table.judge.choose(await table.judge.tap(ready, "Secret, dice"), "Blind")
    table.dice.will_roll(1, 2)
    rolled = await table.judge.tap(blind, "Call at 2")
    assert "Bram" in rolled.privately
    again = await table.judge.tap(await table.judge.tap(rolled, "Back"), "Call")
    assert "blind" not in again.text
    assert "the cliff" not in again.text


async def test_a_flow_is_carried_out_once_and_only_as_it_was_shown(table):
    await scenes.ambush(table)
    ready = await flow(table, "Call", "Climb", "Goblin 2")
    await table.judge.slash("scene remove", who="Goblin 2")
    changed = await table.judge.tap(ready, "Call at 2")
    assert "nothing was done" in changed.privately
    old = table.snapshot(changed)
    await table.judge.tap(changed, "Call at 2")
    assert "dealt with" in (await table.judge.tap_late(old, "Call at 2")).refusal


async def test_a_former_judge_cannot_finish_a_flow(table):
    ready = await flow(table, "Call", "Climb")
    await table.join("Max", manage_server=True).slash("table judge", change="replace")
    assert "Only a judge" in (await table.judge.tap(ready, "Call at 2")).refusal


async def test_nobody_is_called_unasked_into_a_private_thread(table):
    judge = table.judge.at(await table.thread("aside", private=True))
    opened = await judge.tap(await judge.slash("judge"), "Call")
    assert "Pick who rolls" in opened.text
    assert "All players" not in opened.text


async def test_a_long_menu_has_pages(table):
    await bring(table.judge, many(30).replace("Climb", "Climb,NPC").replace(",2\n", ",2,yes\n"))
    panel = await table.judge.choose(await flow(table, "Call", "Climb", "Ayla"), "Ayla", "More…")
    ready = await table.judge.choose(panel, "Extra 029")
    assert "Ranks: Extra 029 2, Ayla" in ready.text


async def test_a_contest_is_quick_unless_the_judge_says_otherwise(table):
    ready = await flow(table, "Contest", "Ayla", "Climb")
    assert "Quick contest: Ayla" in ready.text
    options = await table.judge.tap(ready, "Length, margin")
    longer = await table.judge.choose(options, "Length 2")
    assert "The first to win 2 rounds" in longer.text
    sides = {"first": "Ayla", "second": "Bram", "skill": "Climb", "length": 2, "margin": 1}
    odds = (await table.judge.slash("odds contest", **sides)).text
    chance = odds.split("Wins **")[1].split("**")[0]
    assert f"To win: Ayla {chance}" in reads(longer.panel)
    started = await table.judge.tap(longer, "Start the contest")
    assert started.pings == {table.ayla.id, table.bram.id}
    assert "Quick contest" in (await table.judge.tap(started.panel, "Contest")).text


async def test_a_contest_takes_a_one_off_and_keeps_a_mistake(table):
    form = await table.judge.tap(await flow(table, "Contest", "Ayla", "Climb"), "Goal, one-off")
    wrong = await table.judge.submit(form, one_off="Wolf", rank="3", threshold="99")
    assert "Threshold" in wrong.text
    assert "Start the contest" not in wrong.panel.buttons
    form = await table.judge.tap(wrong, "Goal, one-off")
    assert form.form["one_off"] == "Wolf"
    ready = await table.judge.submit(form, threshold="12")
    table.dice.seed()
    assert "Wolf" in (await table.judge.tap(ready, "Start the contest")).card.text


async def test_one_npc_comes_in_unasked_and_a_mob_is_listed_once(table):
    await wyrm(table)
    await wyrm(table, name="Mayor Orla")
    added = await flow(table, "Add", "Mayor Orla")
    assert "Added Mayor Orla" in added.text
    await flow(table, "Add", "A mob of 3", "Wyrm")
    sides = (await flow(table, "Contest")).panel.controls[0]["options"]
    names = ["Ayla", "Bram", "Mayor Orla", "Wyrm 1", "Wyrm 2", "Wyrm 3"]
    assert [option["label"] for option in sides] == names


async def test_an_award_goes_to_all_unless_some_are_picked(table):
    offered = await table.judge.tap(await flow(table, "Award"), "Offer the rank")
    assert offered.pings == {table.ayla.id, table.bram.id}
    offered = await table.judge.tap(await flow(table, "Award", "Ayla", "Climb"), "Offer the rank")
    assert "Climb" in offered.card.title
    assert offered.pings == {table.ayla.id}


async def test_a_rest_resets_a_counter_and_can_be_undone(table):
    await table.judge.slash("scene start")
    await table.judge.slash("scene counter", name="Wounds", who="Ayla", to=3)
    rested = await table.judge.tap(await table.judge.tap(await more(table), "Rest"), "Reset to 0")
    assert "Wounds 3" not in reads(scenes.live(table))
    await table.judge.tap(await table.judge.tap(rested.panel, "More"), "Undo")
    assert "Wounds 3" in reads(scenes.live(table))


async def test_a_rest_heals_marvel_heroes(empty_table):
    table = await seat_heroes(empty_table)
    await table.judge.slash("fight health", character="Mae", change=-2)
    await table.judge.tap(await table.judge.tap(await more(table), "Rest"), "Heal")
    assert await health(table.ayla, "Mae") == 4


async def test_judge_on_a_fight_opens_the_screen(empty_table):
    table = await seat_heroes(empty_table)
    opened = await table.judge.tap(await duel(table), "Judge")
    assert "Waiting for Mae" in opened.privately
    assert {"Resolve", "Award", "More"} <= set(opened.panel.buttons)


async def test_settings_a_nudge_and_the_recap_are_one_tap_further(table):
    await ayla_fails(table, "the cliff")
    await table.judge.slash("call", skill="Climb", opposition=2, who="Bram")
    page = (await more(table)).panel
    assert (await table.judge.tap(page, "Nudge")).pings == {table.bram.id}
    assert "the cliff" in (await table.judge.tap(page, "Recap")).card.text
    chosen = await table.judge.choose(
        await table.judge.tap(page, "Settings"), "Remind after 24 hours"
    )
    assert "reminders after 24 hours" in (await table.judge.tap(chosen, "Save")).text


async def test_a_table_with_both_games_turns_from_one_to_the_other(table):
    await bring(table.ayla, "Name: Mae\nHealth: 4\nActions: Burglary 2")
    turned = await table.judge.tap(await more(table), "Judge Marvel")
    assert "Contest" not in turned.panel.buttons
    assert "Marvel" in (await table.judge.slash("judge")).panel.title


async def test_the_judge_of_an_empty_table_can_turn_to_either_game(empty_table):
    turned = await empty_table.judge.tap(await more(empty_table), "Judge Marvel")
    assert "Start a fight" in turned.panel.buttons


async def test_a_call_with_only_npcs_to_offer_says_how_players_sit_down(empty_table):
    judge = empty_table.judge
    await judge.slash("sheet create", name="Wolf", threshold=12, skills="Bite 3", npc=True)
    assert "/start lets each player" in (await judge.tap(await judge.slash("judge"), "Call")).text
