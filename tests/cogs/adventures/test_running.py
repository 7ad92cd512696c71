"""Running an adventure's steps."""

import pytest

from tests.support.adventures import FERRY, imported, public
from tests.support.rights import MAE

AMBUSH = """# Ambush
```sheet
Name: Wolf
NPC: yes
Threshold: 10
Bite 3
```
/scene start title:The pass
/scene add name:Wolf count:3
/scene add name:Alpha threshold:14 skills:Bite 4 hidden:True
/scene counter name:Wounds who:all max:8
/scene condition name:Fog disadvantage:1

/scene end
"""
BRAWL = """# Brawl
/fight start
/fight add name:Thug score:3 count:2
/fight add name:Boss score:5 health:6
"""


@pytest.mark.postgres
async def test_the_manuals_adventure_plays_from_first_step_to_last(table):
    judge, panel = table.judge, await imported(table.judge, FERRY)
    table.dice.seed()
    assert "owes money" in panel.text
    await judge.tap(panel, "Next part")
    assert "what she is afraid of" in panel.text
    assert "its lamp is out" in (await judge.tap(panel, "Next step")).card.text
    speech = (await judge.tap(panel, "Next step")).card
    assert "Oda" in speech.text
    assert "No more crossings" in speech.text
    call = await judge.tap(panel, "Next step")
    assert "win her trust" in call.card.text
    assert call.pings == {table.ayla.id, table.bram.id}
    assert "Who takes the first side" in (await judge.tap(panel, "Next step")).privately
    assert "Swim" in (await judge.tap(panel, "Ayla")).privately
    assert "a free crossing" in (await judge.tap(panel, "Roll untrained")).card.text
    assert "skiff" in (await judge.tap(panel, "Next step")).card.text
    [scene] = public(await judge.tap(panel, "Next step"))
    assert all(word in scene.text for word in ("Midstream", "Smuggler", "Wounds", "Rocking"))
    assert "Take for Ayla" in (await judge.tap(panel, "Next step")).card.text
    assert "Next step" not in panel.buttons
    said = "\n".join(message.text for message in table.messages() if not message.private)
    assert not any(note in said for note in ("owes money", "afraid of", "give up", "Ferry at"))


@pytest.mark.postgres
async def test_a_set_up_is_one_card_and_one_undo(table):
    panel = await imported(table.judge, AMBUSH)
    result = await table.judge.tap(panel, "Next step")
    [card] = public(result)
    assert result.edited == [] or all(message.private for message in result.edited)
    assert all(word in card.text for word in ("The pass", "Wolf", "Alpha", "Wounds", "Fog"))
    assert "the prepared step" in (await table.judge.slash("scene undo")).text
    assert "No scene is open" in (await table.judge.slash("scene show")).refusal
    assert "Wounds" not in (await table.ayla.slash("sheet show")).text
    panel = (await table.judge.slash("adventure", name="ambush")).panel
    assert "Step 1 · next" in panel.text
    assert "Alpha" in (await table.judge.tap(panel, "Next step")).card.text


async def test_an_undo_leaves_a_scene_that_the_step_did_not_open(table):
    await table.judge.slash("scene add", name="Owl", threshold=9)
    panel = await imported(table.judge, AMBUSH.replace("/scene start title:The pass\n", ""))
    await table.judge.tap(panel, "Next step")
    card = (await table.judge.slash("scene undo")).card
    assert "Owl" in card.text
    assert not any(word in card.text for word in ("Wolf", "Alpha", "Fog"))


async def test_a_fight_is_one_card_even_beside_another_fight(table):
    other = (await table.judge.slash("fight start")).card
    panel = await imported(table.judge, BRAWL)
    [card] = public(await table.judge.tap(panel, "Next step"))
    assert all(name in card.text for name in ("Thug", "Boss"))
    assert "Thug" not in other.text
    await table.ayla.slash("sheet import", file=("mae.txt", MAE))
    await table.ayla.tap(card, "Join")
    await table.judge.slash("fight undo", fight="2")
    assert "Boss" not in (await table.judge.slash("fight undo", fight="2")).card.text


async def test_a_refused_command_takes_back_the_whole_step(table):
    panel = await imported(
        table.judge, AMBUSH.replace("/scene condition", "/scene start\n/scene condition")
    )
    refusal = (await table.judge.tap(panel, "Next step")).refusal
    assert "stopped at /scene start" in refusal
    assert "Step 1 · next" in panel.text


async def test_nothing_happens_until_every_question_is_answered(table):
    text = "# Q\n/scene start\n/scene add\n/scene counter who:all to:2"
    judge, panel = table.judge, await imported(table.judge, text)
    await judge.tap(panel, "Next step")
    await judge.submit(await judge.tap(panel, "Type it"), value="Crab")
    await table.restart()
    assert "needs its “name”" in (await judge.choose(panel, "Threshold 9")).privately
    assert "No scene is open" in (await judge.slash("scene show")).refusal
    [card] = public(await judge.submit(await judge.tap(panel, "Type it"), value="Shells"))
    assert "Crab" in card.text
    assert "Shells 2" in card.text


async def test_a_double_tap_runs_a_step_once(table):
    panel = await imported(table.judge, "# D\n/dice expression:d6\n\n/dice expression:d8")
    before = table.snapshot(panel)
    table.dice.will_roll(4)
    await table.judge.tap(panel, "Next step")
    assert "changed nothing" in (await table.judge.tap_late(before, "Next step")).privately


async def test_the_same_dice_twice_in_a_step_are_thrown_twice(table):
    panel = await imported(
        table.judge, "# D\n/dice expression:d20\n/dice expression:d20 secret:yes"
    )
    table.dice.will_roll(17, 13)
    result = await table.judge.tap(panel, "Next step")
    first, stub = public(result)
    assert "17" in first.text
    assert "13" not in stub.text
    assert "13" in result.new[-1].text
    assert result.new[-1].private


async def test_any_step_can_be_skipped_run_or_run_again(table):
    steps = "\n\n".join(f"/dice expression:d{sides}" for sides in (4, 6, 8))
    judge, panel = table.judge, await imported(table.judge, f"# D\n{steps}")
    table.dice.seed()
    await judge.tap(panel, "Skip")
    assert "d6" in (await judge.tap(panel, "Next step")).card.text
    await judge.choose(panel, "✓ Step 2 · done")
    assert "d6" in (await judge.tap(panel, "Run again")).card.text
    await judge.choose(panel, "Step 1 · skipped")
    await judge.tap(panel, "Mark as not done")
    assert "d8" in (await judge.tap(panel, "Next step")).card.text
    for label in ("More", "Start over", "Start over"):
        await judge.tap(panel, label)
    assert "Step 1 · next" in panel.text


async def test_the_panels_undo_takes_back_all_of_the_last_step(table):
    text = AMBUSH.replace("Fog disadvantage:1", "Fog\n/call skill:Climb opposition:2 who:all")
    panel = await imported(table.judge, text)
    call = public(await table.judge.tap(panel, "Next step"))[-1]
    await table.judge.tap(panel, "Undo")
    assert "Void" in call.title
    assert "No scene is open" in (await table.judge.slash("scene show")).refusal
    await table.judge.tap(panel, "Next step")
    await table.judge.slash("scene remove", who="Alpha")
    assert "More has happened" in (await table.judge.tap(panel, "Undo")).refusal


async def test_two_tables_keep_their_own_places_through_a_restart(table):
    await table.judge.tap(await imported(table.judge, AMBUSH), "Next step")
    await table.judge.slash("scene counter", name="Wounds", who="Wolf 1", to=5)
    there = table.judge.at(table.guild.create_text_channel("second"))
    panel = (await there.slash("adventure", name="Ambush")).panel
    assert "5/8" not in (await there.tap(panel, "Next step")).card.text
    await there.tap(panel, "Next step")
    await table.restart()
    assert "Step 2 · next" in (await table.judge.slash("adventure", name="Ambush")).text
    assert "Step 2 · done" in (await there.slash("adventure", name="Ambush")).text


async def test_a_sheet_is_never_overwritten(table):
    await table.judge.slash("sheet create", name="Wolf", threshold=33, skills="Howl 1", npc=True)
    panel = await imported(table.judge, AMBUSH)
    await table.judge.tap(panel, "Next step")
    assert "Wolf plays with the sheet that was here already" in panel.text
    assert "Howl" in (await table.judge.slash("sheet show", character="Wolf")).text


async def test_only_a_judge_runs_a_step(table):
    panel = await imported(table.ayla, AMBUSH)
    assert "Only a judge" in (await table.ayla.tap(panel, "Next step")).refusal


async def test_it_is_a_secret_of_the_judges_under_whom_it_was_run(table):
    judge, helper, heir = table.judge, table.join("Hal"), table.join("Ida")
    panel = await imported(judge, AMBUSH)
    await judge.slash("table judge", member=helper.actor)
    await judge.slash("adventure", name="Ambush")
    assert "no adventure called" in (await helper.slash("adventure", name="Ambush")).refusal
    await judge.tap(panel, "Skip")
    theirs = (await helper.slash("adventure", name="Ambush")).panel
    await helper.tap(theirs, "More")
    assert "Edit" not in theirs.buttons
    assert await table.ayla.suggestions("adventure", "name", "Amb") == []
    await helper.tap(await helper.slash("table judge"), "Step down")
    await judge.tap(await judge.slash("table judge"), "Step down")
    await heir.slash("table judge")
    assert "Ambush" not in (await heir.slash("adventure")).text
    assert "another judge's secret" in (await helper.tap(theirs, "Export")).refusal


async def test_a_step_with_much_to_report_leaves_the_panel_in_its_place(table):
    counting = "/scene counter name:Wounds who:all change:1\n" * 12
    panel = await imported(
        table.judge, f"# Horde\n/scene add name:Rat count:20 threshold:9\n{counting}"
    )
    result = await table.judge.tap(panel, "Next step")
    assert result.new == public(result)
    assert "Step 1 · done" in panel.text


async def test_a_trap_rolls_by_itself_and_an_option_that_is_false_is_kept(table):
    trap = "```sheet\nName: Trap\nNPC: yes\nThreshold: 18\nDarts 2\n```\n"
    roll = "/roll skill:Darts character:Trap target:Ayla against:Reflexes reaction:False"
    panel = await imported(table.judge, f"# Darts\n{trap}{roll}\n/action score:4 beat:9")
    table.dice.will_roll(2, 5, 7)
    darts, action = public(await table.judge.tap(panel, "Next step"))
    assert "An ambush: nobody may react." in darts.text
    assert "11 beats 9" in action.text


async def test_a_contest_is_set_up_and_ended_by_steps(table):
    start = "/contest quick second:Bram skill:Climb\n/contest adjust side:Bram advantage:1"
    panel = await imported(table.judge, f"# Race\n{start}\n\n/contest end")
    await table.judge.tap(panel, "Next step")
    assert panel.buttons == ["Ayla · Alex", "Type it", "Back"]
    card = (await table.judge.tap(panel, "Ayla")).card
    assert "1 green die" in card.text
    await table.judge.tap(panel, "Next step")
    assert "with no winner" in card.text


async def test_a_contests_side_is_offered_to_no_character_of_the_other_game(table):
    await table.ayla.slash("sheet create", name="Mae", game="marvel", skills="Health 4, Speed 2")
    names = [each["value"] for each in await table.judge.suggestions("contest quick", "first")]
    assert names == ["Ayla", "Bram"]
