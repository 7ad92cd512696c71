"""One evening of each game, run from /judge alone, and what each part costs the judge."""

from tests.support.judging import Judge
from tests.support.marvel import aimed, health, seat_heroes
from tests.support.scenes import live, reads


async def tell_and_reward(table, judge, npc):
    said = await judge.fill(await judge.tap("Say"), text="Halt!", name=npc)
    assert said.card.text.startswith(f"{npc}\nHalt!")
    form = await judge.tap("Give")
    loot = await judge.fill(form, name="Silver", count="5", who=["Everyone"])
    assert "Silver" in loot.card.text
    await judge.tap("Award")
    assert "On offer" in (await judge.tap("Offer the rank")).text


async def test_an_evening_of_stuff_of_legends(table):
    judge = await Judge.opening(table)
    await judge.tap("Start a scene")
    await judge.tap("Start the scene")
    narration = await judge.fill(await judge.tap("Say"), text="The ford is *loud*.")
    assert "The ford is *loud*." in narration.card.text

    for skill, opposition in (("Climb", 2), ("Reflexes", 3), ("Melee", 2)):
        with judge.costing(taps=4):
            await judge.tap("Call")
            await judge.pick(skill)
            call = await judge.tap(f"Call at {opposition}")
        assert call.pings == {table.ayla.id, table.bram.id}
    table.dice.seed()
    await table.bram.tap(await table.bram.tap(call.card, "Roll"), "2 dice")
    assert "**Bram**" in call.card.text

    for boxes in (
        {"name": "Mayor", "threshold": "1"},
        {"name": "Goblin", "count": "3", "threshold": "2", "skills": "Reflexes 2"},
    ):
        await judge.tap("Add")
        await judge.fill(await judge.tap("By name"), **boxes)
    table.dice.will_roll(1, 2, 3)
    panel = await table.ayla.tap(live(table), "Act")
    for pick in ("Climb", "Mayor", "Opposition 3"):
        panel = await table.ayla.choose(panel, pick)
    assert (await table.ayla.tap(panel, "3 dice")).new[0].title == "Succeeds against Mayor"

    table.dice.will_roll(2, 5)
    panel = await table.bram.tap(live(table), "Act")
    for pick in ("Melee", "Goblin 2", "Against Reflexes"):
        panel = await table.bram.choose(panel, pick)
    hit = (await table.bram.tap(panel, "2 dice")).new[0]
    assert "Mark out" in hit.buttons
    await table.judge.tap(hit, "Mark out")
    assert "Goblin 2 is out" in reads(hit)
    assert "~~Goblin 2~~ out" in live(table).text

    table.dice.seed()
    with judge.costing(taps=5):
        await judge.tap("Contest")
        for pick in ("Ayla", "Bram", "Climb"):
            await judge.pick(pick, last=pick == "Bram")
        assert "To win: Ayla" in judge.panel.text
        assert "Ayla vs Bram" in (await judge.tap("Start the contest")).card.text

    await tell_and_reward(table, judge, "Mayor")
    await judge.tap("More")
    recap = (await judge.tap("Recap")).text
    assert recap.index("The ford is") < recap.index("Halt!")


async def test_an_evening_of_marvel(empty_table):
    table = empty_table
    await seat_heroes(table)
    judge = await Judge.opening(table)
    await judge.tap("Start a scene")
    await judge.tap("Start the scene")
    await judge.fill(await judge.tap("Say"), text="The vault stands open.")

    with judge.costing(taps=4):
        await judge.tap("Call")
        await judge.pick("Burglary")
        assert "At 8: Mae 50%" in reads(judge.panel)
        call = await judge.tap("Call at 8")
    table.dice.will_roll(7)
    await table.ayla.tap(call.card, "Roll")
    assert "**10**" in call.card.text

    await judge.tap("Add")
    await judge.fill(await judge.tap("By name"), name="Thug", count="2", score="4")
    with judge.costing(taps=1):
        fight = (await judge.tap("Start a fight")).new[0]
    assert all(name in fight.text for name in ("Mae", "Rook", "Thug 1–2"))
    await judge.tap("Add")
    added = await judge.fill(await judge.tap("One-off"), name="Boss", score="6", health="2")
    assert not [message for message in added.new if not message.private]
    assert "Boss" in fight.text
    await judge.tap("Back")

    table.dice.seed()
    while "Declare" in fight.buttons:
        awaited = fight.title
        for name, person in (("Mae", table.ayla), ("Rook", table.bram)):
            if name in awaited:
                panel = await aimed(person, await person.tap(fight, "Declare"))
                played = await person.tap(panel, "5 off")
        fight = played.card
    assert "win the fight" in fight.title

    await tell_and_reward(table, judge, "Thug 1")
    await table.judge.slash("fight health", character="all")
    assert await health(table.ayla, "Mae") == 4
