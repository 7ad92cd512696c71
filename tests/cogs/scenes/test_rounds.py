"""Conditions, rounds, turns and undo, as a judge runs them from the panel."""

from tests.support.scenes import ambush, live, more, panel, reads
from tests.support.sheets import wyrm


async def test_conditions_are_gathered_and_run_out(table):
    card, judge = await ambush(table), table.judge
    await judge.slash("scene condition", name="Darkness", disadvantage=1, skill="ranged")
    await judge.slash("scene condition", name="Blessed", who="Players", advantage=1, rounds=2)
    await judge.slash("scene add", name="Wolf", threshold=12)
    assert "Darkness ▼1 on Ranged · everyone\nBlessed ▲1 (2 rounds) · Players" in reads(card)
    await judge.slash("scene condition", name="darkness", who="Ayla", clear=True)
    assert "Darkness ▼1 on Ranged · everyone but Ayla" in reads(card)
    slip = await judge.slash("scene condition", name="Darknes", clear=True)
    assert "Did you mean Darkness?" in slip.refusal
    odd = await judge.slash("scene condition", name="Lame", who="Wolf", skill="Climbb")
    assert "Nobody here has Climbb. Did you mean Climb?" in odd.text

    menu = await judge.tap(await panel(table), "Next round")
    assert "Blessed ▲1 (this round)" in reads(menu.card)
    assert card.buttons == []
    late = table.snapshot(menu.panel)
    third = await judge.tap(menu.panel, "Next round")
    assert "Round 3 begins. Run out: Blessed." in third.card.text
    assert "Blessed ▲" not in reads(third.card)
    assert "round 3 by now" in (await judge.tap_late(late, "Next round")).refusal
    undone = await judge.tap(await judge.tap(third.panel, "More"), "Undo the start of round 3")
    assert "Blessed ▲1 (this round)" in reads(live(table))
    assert "undoes the start of round 3" in undone.text


async def test_nobody_has_more_than_five_conditions(table):
    await ambush(table)
    for name in "ABCDEA":
        await table.judge.slash("scene condition", name=name, who="Bram", advantage=1)
    assert "Bram has 5" in (await table.judge.slash("scene condition", name="F")).refusal


async def test_an_order_pings_whoever_is_next(table):
    card, judge = await ambush(table), table.judge
    order = await judge.choose(await judge.tap(await more(table), "Order"), "Bram")
    order = await judge.choose(order, "Every Goblin")
    assert order.pings == {table.bram.id}
    assert "Bram's turn in Ambush, round 1" in order.text
    assert "► Bram" in reads(card)
    assert "Bram › Goblin 1–4 › Ayla" in reads(card)

    assert "Bram's turn" in (await table.ayla.tap(card, "End turn")).refusal
    late = table.snapshot(card)
    assert (await table.bram.tap(card, "End turn")).pings == {judge.id}
    assert "turn is over" in (await table.bram.tap_late(late, "End turn")).refusal
    assert not (await judge.tap(await panel(table, "Goblin 1", "Goblin 3"), "Mark out")).pings
    assert "✕ ~~Goblin 1, 3~~ out\n► Goblin 2" in reads(card)
    assert (await judge.tap(await panel(table, "NPCs"), "Has acted")).pings == {table.ayla.id}
    await table.ayla.tap(card, "End turn")
    assert "Only a judge" in (await table.ayla.tap(card, "Next round")).refusal
    second = await judge.tap(card, "Next round")
    assert second.pings == {table.bram.id}
    assert len(second.new) == 1

    await judge.tap(await judge.tap(await more(table), "Order"), "No turns")
    assert "in any order. 4 yet to act" in reads(live(table))


async def test_every_step_on_the_panel_is_undone_by_name(table):
    await wyrm(table)
    await ambush(table)
    judge = table.judge

    async def filled(opened, label, **boxes):
        return await judge.submit(await judge.tap(opened, label), **boxes)

    async def tapped(who, label):
        return await judge.tap(await panel(table, who), label)

    async def mob():
        return await judge.choose(await judge.choose(await tapped_add(), "A mob of 3"), "Wyrm")

    async def tapped_add():
        return await judge.tap(await panel(table), "Add")

    async def one_off():
        boxes = {"threshold": "9", "skills": "Bite 1", "extras": ["Manual", "Side: Players"]}
        return await filled(await tapped_add(), "By name", name="Dog", **boxes)

    async def counter():
        return await filled(await more(table), "Counter", name="Wounds", who=["NPCs"], change="2")

    async def condition():
        return await filled(await more(table), "Condition", name="Fog", dice="2 red dice")

    async def cleared():
        return await judge.choose(await panel(table, "Dog"), "Fog")

    async def side():
        return await filled(await panel(table, "Every Wyrm"), "Side", name="Beasts")

    steps = {
        "adding Wyrm 1–3": (mob, "○ Wyrm 1–3"),
        "adding Dog": (one_off, "○ Bram\n○ Dog"),
        "the change to Wounds for Goblin 1–4 and Wyrm 1–3": (counter, "Wyrm 1–3 · Wounds 2"),
        "putting Fog on everyone": (condition, "Fog ▼2 · everyone"),
        "clearing Fog from Dog": (cleared, "everyone but Dog"),
        "moving Wyrm 1–3 to the Beasts": (side, "Beasts\n○ Wyrm"),
        "marking Ayla as having acted": (lambda: tapped("Ayla", "Has acted"), "✓ Ayla"),
        "marking Ayla as yet to act": (lambda: tapped("Ayla", "Yet to act"), "○ Ayla"),
        "marking Bram out": (lambda: tapped("Bram", "Mark out"), "~~Bram~~"),
        "automatic reactions for Dog": (lambda: tapped("Dog", "React auto"), "Dog"),
        "removing Goblin 2": (lambda: tapped("Goblin 2", "Remove"), "Goblin 1, 3–4"),
    }
    earlier = []
    for step, words in steps.values():
        earlier.append(live(table).stored.embeds)
        result = await step()
        assert all(message.private for message in result.new)
        assert words in reads(live(table))
    menu = await more(table)
    for name in reversed(steps):
        menu = (await judge.tap(menu, f"Undo {name}")).panel
        assert live(table).stored.embeds == earlier.pop()


async def test_undo_takes_back_only_the_move_that_it_named(table):
    await ambush(table)
    await table.judge.tap(await panel(table, "Goblin 1"), "Mark out")
    menu = await more(table)
    await table.ayla.slash("scene counter", name="Arrows", who="Ayla", to=3)
    asked = await table.judge.tap(menu, "Undo marking Goblin 1 out")
    assert "nothing was undone" in asked.privately
    assert "Undo the change to Arrows for Ayla" in asked.panel.buttons


async def test_a_form_names_all_its_mistakes_and_keeps_what_was_typed(table):
    card, judge = await ambush(table), table.judge
    form = await judge.tap(await more(table), "Counter")
    wrong = await judge.submit(form, name="Wounds", who=["Bram"], change="lots", max="-3")
    assert "The change must be" in wrong.privately
    assert "The maximum must be" in wrong.privately
    again = await judge.tap(wrong, "Fix it")
    assert again.form == {"name": "Wounds", "who": "Bram", "change": "lots", "to": "", "max": "-3"}
    await judge.submit(again, change="−2", max="")
    assert "○ Bram · Wounds -2" in reads(card)


async def test_the_fullest_scene_is_one_short_message(table):
    judge = table.judge
    card = (await judge.slash("scene start", title="*" * 100)).card
    for number in range(28):
        name = chr(ord("A") + number % 26) * 25 + "_" * 23 + f"{number:02}"
        await judge.slash("scene add", name=name, threshold=9, side=f"{number % 5}" * 30)
    for number in range(5):
        await judge.slash("scene counter", name=f"{number}_" * 15, who="all", to=-9999, max=9999)
        for side in (*(f"{side}" * 30 for side in range(5)), "Players"):
            label = f"{number}{side}"[:30]
            result = await judge.slash("scene condition", name=label, who=side, advantage=6)
            assert all(message.private for message in result.new)
    assert len(card.stored.embeds) == 1
    assert len(card.text) < 2200
    assert "Details has the rest" in card.text

    pages = [await table.ayla.tap(card, "Details")]
    while not pages[-1].panel.controls[-1].get("disabled"):
        pages.append(await table.ayla.tap(pages[-1], "Next"))
    assert sum(page.text.count("-9999/9999") for page in pages) == 150

    menu = await more(table)
    form = await judge.tap(menu, "Counter")
    await judge.submit(form, name="0_" * 15, names="Ayla, Bram", to="5")
    last = await panel(table, name)
    await judge.tap(await judge.tap(last, "Counters"), "+1")
    everyone = await judge.tap(await panel(table, "Everyone"), "Counters")
    assert "-9998/9999" in everyone.text
    assert "5/9999" in everyone.text


async def test_a_played_round_waits_for_the_judge_who_is_pinged_only_in_slow_play(table):
    async def climb(person):
        return await person.slash("roll", skill="Climb", opposition=3)

    table.dice.seed()
    card = (await table.judge.slash("scene start", title="Cliff")).card
    await climb(table.ayla)
    assert "Nothing waits" in (await table.judge.slash("inbox")).privately
    assert not (await climb(table.bram)).pings
    assert "1 step waits" in (await table.judge.slash("inbox")).privately

    card = (await table.judge.tap(card, "Next round")).card
    await climb(table.ayla)
    table.env.backend.advance_clock(3600)
    with table.also_pinging(table.judge):
        last = await climb(table.bram)
    assert last.pings == {table.judge.id}
    assert "Round 2 is played: Cliff" in last.text
    table.env.backend.advance_clock(3600)
    assert not (await climb(table.bram)).pings

    heir = table.join("Hal")
    with table.also_pinging(heir):
        await table.judge.slash("table judge", member=heir.actor)
    await table.judge.slash("table judge", change="remove")
    assert "1 step waits" in (await heir.slash("inbox")).privately


async def test_each_card_of_a_run_of_undos_goes_on_naming_its_own(table):
    await ambush(table)
    names = ("Wounds", "Arrows", "Luck")
    for name in names:
        await table.judge.slash("scene counter", name=name, who="Ayla", to=1)
    for _ in names:
        await table.judge.slash("scene undo")
    titles = [m.title for m in table.messages() if m.stored.embeds and "Undone" in m.title]
    assert titles == [f"Undone: the change to {name} for Ayla" for name in reversed(names)]


async def test_the_table_and_the_inbox_agree_on_whom_a_scene_waits_for(table):
    await ambush(table)
    assert "Waiting for Ayla and Bram" in (await table.judge.slash("table show")).text
    assert "for Ayla, Bram" in (await table.judge.slash("inbox")).text
