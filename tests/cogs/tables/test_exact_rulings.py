"""A ruling touches exactly what was meant, and says what that was."""

WOLF = {"second": "Wolf", "second_rank": 3, "second_threshold": 12, "length": 9, "margin": 1}
CLIMB = {"skill": "Climb", "opposition": 3}


def public(table):
    return "\n".join(message.text for message in table.messages() if not message.private)


async def blind_call(table):
    table.dice.will_roll(1, 2, 4, 6, 5, 6)
    return await table.judge.slash("call", **CLIMB, who="Ayla, Bram", blind=True)


async def test_revealing_one_answer_of_a_blind_call_leaves_the_rest_blind(table):
    await blind_call(table)
    shown = await table.judge.slash("table reveal", number="2")
    assert "Ayla" in shown.card.text
    assert "Bram" not in shown.text
    assert "= 17" not in (await table.bram.slash("log show")).text
    assert "Bram" not in (await table.bram.slash("table card")).text
    assert "**17**" in (await table.judge.slash("table reveal", number="1")).card.text


async def test_revealing_one_answer_of_a_secret_call_shows_it_on_the_calls_card(table):
    call = await table.judge.slash("call", **CLIMB, who="all", secret=True)
    for person, faces in ((table.ayla, (1, 2, 4)), (table.bram, (6, 5, 6))):
        table.dice.will_roll(*faces)
        await person.tap(call.card, "Roll")
    menu = await table.judge.tap(call.card, "Judge")
    await table.judge.choose(menu, "Reveal #3 · Bram rolls Climb")
    assert "**17**" in call.card.text
    assert "**7**" not in public(table)


async def test_a_bare_void_takes_a_whole_blind_call_and_says_so_in_private(table):
    await blind_call(table)
    said = (await table.judge.slash("table void")).privately
    assert "Call #1" in said
    assert "2 answers" in said
    assert (await table.judge.slash("log show")).text.count("(struck)") >= 2


async def test_a_bare_void_after_a_players_answer_asks_which(table):
    call = await table.judge.slash("call", **CLIMB, who="all")
    table.dice.will_roll(1, 2, 4)
    await table.ayla.tap(call.card, "Roll")
    asked = await table.judge.slash("table void")
    assert asked.panel.buttons == ["Void only Roll #2", "Void all of Call #1"]
    assert "Roll #2 answers Call #1" in asked.privately
    voided = await table.judge.tap(asked, "Void only")
    assert "voids Roll #2: Ayla rolls Climb" in voided.text
    assert voided.pings == {table.ayla.id}
    assert asked.panel.id not in {message.id for message in table.messages()}


async def test_the_judge_can_reveal_one_roll_of_a_hidden_npc(table):
    await table.judge.slash("sheet create", name="Wyrm", threshold=41, skills="Bite 3", hidden=True)
    for faces in ((6, 5, 6), (6, 6, 1)):
        table.dice.will_roll(*faces)
        await table.judge.slash("roll", skill="Bite", opposition=3, character="Wyrm")
    assert "**17**" in (await table.judge.slash("table reveal", number="1")).card.text
    log = (await table.bram.slash("log show")).text
    assert "= 17" in log
    assert "= 13" not in log
    assert "**13**" not in public(table)
    assert "not a secret" in (await table.judge.slash("table reveal", number="1")).refusal


async def test_an_undone_card_and_a_superseded_one_say_so(table):
    table.dice.seed()
    started = await table.judge.slash("contest start", first="Ayla", skill="Climb", **WOLF)
    first = await table.ayla.tap(started.card, "Roll")
    second = await table.ayla.tap(first.card, "Roll")
    assert table.ayla.mention not in started.card.text
    for number, undone in ((2, second), (1, first)):
        assert f"undoes exchange {number}" in (await table.judge.slash("contest undo")).text
        assert undone.card.title == f"Undone: exchange {number}"
    assert [card.stored.content for card in (first.card, second.card)] == ["", ""]


async def test_a_refused_claim_to_judge_shows_nothing_hidden(table):
    await table.judge.slash(
        "sheet create", name="Wyrm", threshold=41, skills="Climb 3", hidden=True
    )
    await table.judge.slash("contest quick", first="Ayla", second="Wyrm", skill="Climb")
    await table.judge.slash("table judge", change="remove")
    assert "Threshold 41" not in (await table.bram.slash("contest undo")).refusal


async def test_a_table_of_one_game_is_not_shown_the_others_settings(table):
    assert "fudging" not in (await table.ayla.slash("table settings")).text
    await table.ayla.slash("sheet create", name="Mae", skills="Health 4, Close Combat 4")
    assert "fudging" in (await table.ayla.slash("table settings")).text


async def test_a_bare_close_or_reveal_asks_when_it_cannot_mean_the_latest(table):
    await blind_call(table)
    await table.judge.slash("call", **CLIMB, who="all")
    table.dice.will_roll(1, 2, 3)
    await table.ayla.slash("roll", **CLIMB)
    assert "Only a judge" in (await table.ayla.slash("table close")).refusal
    asked = await table.judge.slash("table close")
    assert asked.panel.buttons == ["Close Call #4"]
    assert "closes Call #4" in (await table.judge.tap(asked, "Close")).text

    asked = await table.judge.slash("table reveal")
    assert asked.panel.buttons == ["Reveal Call #1"]
    assert "**17**" not in public(table)
    assert "**17**" in (await table.judge.tap(asked, "Reveal")).card.text
    assert "not a secret" in (await table.judge.slash("table reveal")).refusal


async def test_ending_or_conceding_one_of_several_contests_asks_which(table):
    table.dice.seed()
    for second in ({"second": "Bram"}, {}, {"second": "Stag"}):
        await table.judge.slash("contest start", first="Ayla", skill="Climb", **WOLF | second)
    assert "Only a judge" in (await table.ayla.slash("contest end")).refusal
    asked = await table.judge.slash("contest end")
    assert "closes Contest #2" in (await table.judge.tap(asked, "Close Contest #2")).text
    asked = await table.ayla.slash("contest concede")
    assert asked.panel.buttons == ["Ayla concedes #3", "Ayla concedes #1"]
    assert "Bram wins" in (await table.ayla.tap(asked, "Ayla concedes #1")).text


async def test_a_scene_that_is_closed_and_reopened_has_not_ended(table):
    await table.judge.slash("scene start", title="Ford")
    assert "closes Scene #1" in (await table.judge.slash("table close")).text
    assert "1 round" in (await table.ayla.slash("log recap")).text
    assert "undoes the ending" in (await table.judge.slash("scene undo")).text
    assert "so far" in (await table.ayla.slash("log recap")).text


async def test_a_voided_roll_is_struck_out_whole_with_its_removed_dice(table):
    table.dice.will_roll(1, 2, 3, 4)
    rolled = await table.ayla.slash("roll", **CLIMB, disadvantage=1)
    await table.judge.slash("table void")
    [line] = (line for line in rolled.card.text.splitlines() if "([1])" in line)
    assert line.count("~~") == 2
