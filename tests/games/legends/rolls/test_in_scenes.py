"""Rolls, reactions and calls among the figures, conditions and counters of a scene."""

from itertools import cycle

import sqlalchemy as sa

from bot.cogs.scenes.play import current
from bot.domain.tables import Caller
from bot.games.legends import stage
from bot.games.legends.rolls.model import Attempt
from bot.games.legends.rolls.play import attempts
from tests.games.legends.rolls.helpers import ambush, heading, wounding
from tests.support.scenes import panel

SHOT = {"skill": "Ranged", "against": "Reflexes"}
MONSTER = {"name": "Monster", "threshold": 15, "skills": "Reflexes 2, Acrobatics 2"}


async def scene_now(table):
    """The open scene's state."""
    caller = Caller(0, None, table.judge.id, "Jude", table.guild.id, table.channel.id)
    return (await table.env.bot.dispatcher.runner.look(caller, current.scene)).value.state


async def counters(table):
    state = await scene_now(table)
    return {(p.actor.name, c.name): c.value for p in state.participants for c in p.counters}


async def acted(table):
    state = await scene_now(table)
    return {state.names[key] for key in state.acted}


async def test_the_monster_example_plays_to_its_end(table):
    await table.judge.slash("sheet create", **MONSTER, npc=True)
    await table.judge.slash("scene add", name="Monster")
    asked = await table.ayla.slash(
        "roll", skill="Ranged", target="Monster", against="Reflexes, Acrobatics"
    )
    assert [label[:6] for label in asked.card.buttons[:2]] == ["2 dice", "3 dice"]
    assert await acted(table) == set()

    table.dice.will_roll(5, 4, 3, 6, 5, 2)
    rolled = await table.ayla.tap(asked, "3 dice")
    assert not rolled.new
    assert asked.card.title == "Stopped by Monster"
    assert "**12**" in asked.card.text
    assert "**13** · needed 13–15" in asked.card.text
    assert await acted(table) == {"Ayla"}
    since = (await table.ayla.slash("log show", since="I last acted")).text
    assert "reacts to Ayla" in since
    assert "by the bot" in since
    assert "reacts to Ayla" in (await table.judge.slash("log show", since="I last acted")).text

    await table.judge.slash("table void")
    assert asked.card.title.startswith("Void")
    assert await acted(table) == set()


async def test_a_manual_npc_waits_for_the_judge(table):
    await table.judge.slash("scene add", **MONSTER, manual=True)
    table.dice.will_roll(5, 4, 3)
    attack = await table.ayla.slash("roll", **SHOT, target="Monster", dice=3)
    assert attack.pings == {table.judge.id}
    table.dice.will_roll(1, 2, 3)
    await table.judge.tap(await table.judge.tap(attack.new[0], "React"), "Reflexes")
    assert attack.new[0].title == "Succeeds against Monster"


async def test_a_hidden_npc_reacts_without_giving_its_numbers_away(table):
    wight = {"name": "Wight", "threshold": 11, "skills": "Possession 7"}
    await table.judge.slash("scene add", **wight, hidden=True)
    asked = await table.ayla.slash("roll", skill="Ranged", target="Wight", opposition=2)
    assert asked.card.buttons[:2] == ["2 dice · succeeds 100%", "3 dice · succeeds 95%"]

    table.dice.will_roll(5, 4, 3, 6, 6, 6)
    await table.ayla.tap(asked, "3 dice")
    assert asked.card.title == "Succeeds against Wight"
    seen = [asked.card.text, (await table.ayla.tap(asked, "Why?")).text]
    assert "View" not in await table.ayla.offered(asked.card)
    seen += [(await table.ayla.slash("log show")).text]
    seen += [(await table.ayla.slash("table card", number="3")).text]
    for secret in ("Possession", "of 11", "Threshold 11", "**18**", "= 18", "ank 7", "no window"):
        assert secret not in "\n".join(seen)
    assert "**18**" in (await table.judge.tap(table.messages()[-1], "View")).privately


async def test_an_npc_reacts_to_a_secret_attack_once_it_is_revealed(table):
    await table.judge.slash("scene add", **MONSTER)
    table.dice.will_roll(5, 4, 3)
    await table.ayla.slash("roll", **SHOT, target="Monster", dice=3, secret=True)
    assert await acted(table) == set()
    table.dice.will_roll(6, 5, 2)
    assert "Stopped by Monster" in (await table.judge.slash("table reveal")).text
    assert await acted(table) == {"Ayla"}
    await table.judge.slash("table void", number="2")
    assert await acted(table) == set()


async def test_a_revealed_roll_counts_in_its_own_round_unless_it_is_void(table):
    await table.judge.slash("scene start")
    for person in (table.ayla, table.bram):
        table.dice.will_roll(1, 2, 3)
        await person.slash("roll", skill="Climb", opposition=3, dice=3, secret=True)
    await table.judge.slash("table void", number="3")
    await table.judge.slash("scene show")
    await table.judge.tap(await panel(table), "Next round")
    for number in "23":
        await table.judge.slash("table reveal", number=number)
    assert await acted(table) == set()
    await table.judge.slash("scene undo")
    assert await acted(table) == {"Ayla"}


async def test_a_mobs_name_is_asked_about_and_each_of_them_reacts(table):
    await ambush(table)
    asked = await table.ayla.slash("roll", **SHOT, target="Goblin", dice=3)
    table.dice.will_roll(1, 2, 3, 2, 3, 4, 6, 6, 5)
    rolled = await table.ayla.tap(asked, "All 2")
    [card] = rolled.new
    assert card.title == "Succeeds against 1 of 2"
    assert "Goblin 1 stops it" in card.text
    assert "Goblin 2 fails to stop it" in card.text


async def test_against_with_no_target_asks_for_one(table):
    await ambush(table)
    asked = await table.ayla.slash("roll", **SHOT)
    assert [option["label"] for option in asked.panel.options] == ["Goblin 1", "Goblin 2", "Bram"]
    assert "Target: Goblin 2" in (await table.ayla.choose(asked, "Goblin 2")).card.text


async def test_conditions_count_in_rolls_reactions_and_calls_unless_waived(table):
    await ambush(table)
    await table.judge.slash("scene condition", name="Darkness", disadvantage=1)
    blessing = {"who": "Bram", "advantage": 2, "skill": "Reflexes"}
    await table.judge.slash("scene condition", name="Blessed", **blessing)

    asked = await table.judge.slash(
        "roll", character="Goblin 1", skill="Melee", target="Bram", against="Reflexes"
    )
    assert "Under Darkness ▼" in asked.text
    await table.judge.tap(asked, "Waive Darkness")
    table.dice.will_roll(3, 4)
    assert (await table.judge.tap(asked, "2 dice")).pings == {table.bram.id}
    assert "⚑ Darkness was waived" in asked.card.text
    assert "judge acted" not in asked.card.text

    panel = await table.bram.slash("react", skill="Reflexes")
    assert "Under Darkness ▼, Blessed ▲▲: 1 green die in all" in panel.privately
    panel = await table.bram.tap(panel, "Waive Blessed")
    table.dice.will_roll(1, 4, 5)
    await table.bram.tap(panel, "Reflexes")
    assert asked.card.title == "Stopped by Bram"
    assert "⚑ Blessed was waived" in asked.card.text

    call = await table.judge.slash("call", skill="Climb", opposition=3, who="Ayla, Goblin 2")
    panel = await table.ayla.tap(call, "Roll")
    table.dice.will_roll(1, 2, 3, 4)
    await table.ayla.tap(panel.panel, "3 dice")
    assert "~~[1]~~ [2] [3] [▼4]" in call.card.text
    assert "Waiting for Goblin 2" in call.card.text
    panel = await table.judge.tap(await table.judge.tap(call, "Roll"), "Roll untrained")
    assert "Goblin 2 rolls Climb" in panel.panel.text
    assert await acted(table) == {"Goblin 1"}


async def test_the_odds_count_the_targets_conditions(table):
    await ambush(table)
    await table.judge.slash("scene condition", name="Blessed", who="Bram", advantage=1)
    asked = await table.ayla.slash("roll", **SHOT, target="Bram")
    assert "lands 59%" not in asked.text
    odds = await table.ayla.slash("odds roll", **SHOT, target="Bram")
    for label in asked.card.buttons[:2]:
        assert label.split()[-1] in odds.text


async def test_the_judge_applies_an_effect_changes_it_and_takes_it_back(table):
    card = (await wounding(table)).new[0]
    assert card.title == "Lands on Goblin 2"
    before = table.snapshot(card)
    assert "Only a judge" in (await table.ayla.tap(card, "Add 5 to Goblin 2's Wounds")).refusal
    await table.judge.tap(card, "Add 5 to Goblin 2's Wounds")
    assert "no longer on offer" in (await table.judge.tap_late(before, "Add 5")).refusal
    assert await counters(table) == {("Goblin 2", "Wounds"): 5}

    await table.judge.slash("scene undo")
    assert await counters(table) == {}
    await table.judge.tap(card, "Add 5")
    form = await table.judge.tap(card, "Change amount")
    assert form.form == {"amount": "5", "counter": "Wounds"}
    assert "whole number" in (await table.judge.submit(form, amount="lots")).refusal
    await table.judge.submit(
        await table.judge.tap(card, "Change amount"), amount="-7", counter="HP"
    )
    assert await counters(table) == {("Goblin 2", "HP"): -7}
    assert "**7** taken from Goblin 2's HP" in card.text

    table.dice.will_roll(6, 4, 2)
    assert "Take 6 from Goblin 2's HP" in (await table.ayla.tap(card, "Again")).text
    await table.judge.slash("table void", number="2")
    assert await counters(table) == {}


async def test_a_form_left_open_by_a_former_judge_changes_nothing(table):
    form = await table.judge.tap((await wounding(table)).new[0], "Change amount")
    await table.judge.slash("table judge", member=table.bram.actor)
    await table.judge.tap(await table.judge.slash("table judge"), "Step down")
    assert "Only a judge" in (await table.judge.submit(form)).refusal


async def test_a_figures_lock_binds_neither_its_mob_nor_the_judge(table):
    await ambush(table)
    door = {"skill": "Melee", "opposition": 3, "task": "the door"}
    table.dice.will_roll(6, 6, 5, 1, 2, 3, 1, 2, 3)
    await table.judge.slash("roll", character="Goblin 1", **door)
    assert "locked" in (await table.judge.slash("roll", character="Goblin 1", **door)).refusal
    assert "Success" in (await table.judge.slash("roll", character="Goblin 2", **door)).text
    assert "Success" in (await table.judge.slash("roll", **door, rank=1, threshold=9)).text


async def mob_attacks(table, monkeypatch):
    """Every NPC attacks, with the players as targets in turn. The panel of /play calls the same."""

    def together(ctx, request, use_case):
        actors = [figure.actor for figure in stage.present(ctx)]
        targets = cycle(actor for actor in actors if not actor.npc)
        attack = {"skill": "Melee", "against": "Reflexes", "effect": "HD"}
        each = [(a, Attempt(**attack, targets=(next(targets),))) for a in actors if a.npc]
        return attempts.make_together(ctx, each)

    with monkeypatch.context() as patched:
        patched.setattr("bot.core.requests.submit", together)
        return await table.judge.slash("roll", skill="Melee")


async def test_a_mob_attacks_on_one_card(table, monkeypatch):
    await ambush(table)
    table.dice.will_roll(3, 4, 2, 6)
    group = await mob_attacks(table, monkeypatch)
    [card] = group.new
    assert group.pings == {table.ayla.id, table.bram.id}
    assert await acted(table) == {"Goblin 1", "Goblin 2"}

    await table.restart()
    table.dice.will_roll(4, 5)
    stopped = await table.ayla.tap(await table.ayla.tap(card, "React"), "Reflexes")
    assert heading(stopped) == ("Goblin 1 and Goblin 2 roll Melee", "1 to react to, 1 stopped")
    assert "That step is for" in (await table.ayla.tap(card, "React")).refusal
    assert not (await table.bram.tap(card, "Take it")).new
    await table.judge.tap(card, "Add 6 to Bram's Wounds")
    assert card.title == "1 landed, 1 stopped"
    assert await counters(table) == {("Bram", "Wounds"): 6}

    await table.judge.tap(await table.judge.tap(card, "Judge"), "Void")
    assert await counters(table) == {}
    assert await acted(table) == set()


async def test_twenty_with_the_longest_names_attack_and_are_attacked(table, monkeypatch):
    mob = {"name": "*_" * 23, "count": 20, "threshold": 14, "skills": "Melee 2, Reflexes 2"}
    await table.judge.slash("scene start")
    await table.judge.slash("scene add", **mob)
    table.dice.will_roll(*[1, 2] * 20)
    group = await mob_attacks(table, monkeypatch)
    assert group.text.count("within Threshold 14") == 20
    for person in (table.ayla, table.bram):
        await person.tap(await person.tap(group.card, "Take it"), "Take them all")
    card = [message for message in table.messages() if "Apply all 20" in message.buttons][-1]
    await table.judge.tap(card, "Apply all 20")
    assert await counters(table) == {("Ayla", "Wounds"): 20, ("Bram", "Wounds"): 20}

    table.dice.will_roll(1, 2, 3, *[1, 2, 2] * 20)
    shot = await table.ayla.slash("roll", **SHOT, target="NPCs", dice=3, effect="LD")
    assert shot.text.count("fails to stop it") == 20


async def test_all_in_a_scene_names_whoever_is_not_in_it(table):
    await ambush(table)
    await table.judge.slash("scene remove", who="Bram")
    call = await table.judge.slash("call", skill="Climb", opposition=3, who="all")
    assert call.pings == {table.ayla.id}
    assert "Bram was not called: out, or not in the scene" in call.text


async def test_nobody_is_attacked_again_once_their_scene_has_ended(table):
    card = (await wounding(table)).new[0]
    await table.judge.slash("scene end")
    assert "not in an open scene" in (await table.judge.tap(card, "Add 5")).refusal
    assert "no numbers for Goblin 2" in (await table.ayla.tap(card, "Again")).panel.text


async def test_a_plain_roll_asks_once_whether_there_is_a_scene(table):
    table.dice.will_roll(1, 2, 3)
    statements = []

    def note(connection, cursor, statement, *_):
        statements.append(statement)

    sa.event.listen(sa.Engine, "before_cursor_execute", note)
    try:
        await table.ayla.actor.slash(table.channel, "roll", skill="Climb", opposition=3)
    finally:
        sa.event.remove(sa.Engine, "before_cursor_execute", note)
    assert sum("FROM records" in statement for statement in statements) == 1


async def test_someone_who_is_out_is_flagged_and_leaves_their_reaction_to_the_judge(table):
    await ambush(table)
    await table.judge.tap(await panel(table, "Goblin 1"), "Mark out")
    table.dice.will_roll(3, 3)
    shot = await table.ayla.slash(
        "roll", skill="Ranged", target="Goblin 1", against="Reflexes", dice=2
    )
    assert shot.card.title == "Goblin 1 may react"
    assert "Marked out: Goblin 1" in shot.text


async def test_a_roller_who_has_not_joined_is_told_what_that_leaves_out(table):
    await ambush(table)
    await table.judge.slash("scene remove", who="Ayla")
    assert "⚑" not in (await table.ayla.slash("roll", skill="Climb", opposition=2)).text
    await table.judge.slash("scene condition", name="Darkness", disadvantage=1)
    climb = await table.ayla.slash("roll", skill="Climb", opposition=2)
    assert "Not in the scene, so not under Darkness" in climb.text


async def test_a_mobs_card_names_it_briefly(table):
    await ambush(table)
    await table.judge.slash("scene add", name="Goblin", count=2)
    table.dice.seed()
    step = await table.judge.slash("play")
    for pick in ("Melee", "Opposition 2"):
        step = await table.judge.choose(step, pick)
    assert "Goblin 1–4 roll Melee" in (await table.judge.tap(step, "Roll for all")).text


async def test_a_later_goblin_does_not_inherit_its_namesakes_lock(table):
    door = {"skill": "Melee", "character": "Goblin 1", "opposition": 3, "task": "the door"}
    for _ in range(2):
        await ambush(table)
        table.dice.will_roll(6, 6, 5)
        assert (await table.judge.slash("roll", dice=3, **door)).card.title == "Failure"
        assert "locked" in (await table.judge.slash("roll", **door)).refusal
        await table.judge.slash("scene end")
