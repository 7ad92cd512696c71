"""A judge's calls for rolls."""

CLIMB = {"skill": "climb", "opposition": 3}


async def test_one_card_gathers_the_named_players(table):
    who = f"{table.ayla.mention} bram"
    call = await table.judge.slash("call", **CLIMB, who=who, task="the cliff", stakes="a long fall")
    assert call.pings == {table.ayla.id, table.bram.id}
    assert "At stake: a long fall" in call.text
    assert "does not wait for you" in (await table.join("Noor").tap(call, "Roll")).refusal
    table.dice.will_roll(1, 2, 3)
    assert not (await table.ayla.tap(call, "Roll")).new
    assert (await table.ayla.tap(call, "Roll")).private
    await table.restart()
    table.dice.will_roll(6, 6, 5)
    await table.bram.tap(call, "Roll")
    assert "**Ayla** (rank 3) · **Success**" in call.card.text
    assert "**Bram** (rank 3) · **Failure** · task locked" in call.card.text
    assert "Roll" not in call.card.buttons
    again = await table.judge.slash("call", **CLIMB, who="all", task="The Cliff")
    assert again.pings == {table.ayla.id}
    assert "Bram may not try" in again.text


async def test_choices_are_made_in_a_panel_that_reopens_from_the_card(table):
    call = await table.judge.slash("call", skill="Climb", opposition=2, who="Ayla", advantage=1)
    panel = await table.ayla.tap(call, "Roll")
    table.dice.will_roll(6, 6, 5, 3)
    await table.ayla.tap(panel.panel, "3 dice")
    assert "[6] [6] [5] [▲3]" in call.card.text
    reopened = await table.ayla.tap(call.card, "Roll")
    await table.ayla.tap(reopened.panel, "Keep 14")
    assert "Everyone has rolled" in call.card.text


async def test_anyone_may_answer_an_open_call_even_with_no_sheet_or_untrained(table):
    call = await table.judge.slash("call", skill="Melee", opposition=3)
    assert not call.pings
    newcomer = table.join("Noor")
    form = await newcomer.tap(await newcomer.tap(call, "Roll"), "Type the numbers")
    table.dice.will_roll(1, 2, 3)
    await newcomer.submit(form, name="Nix", rank="2", threshold="12")
    asked = await table.ayla.tap(call, "Roll")
    table.dice.will_roll(6, 6, 5)
    await table.ayla.tap(asked, "Roll untrained")
    assert "**Nix** (rank 2) · **Success**" in call.card.text
    assert "**Ayla** (rank 0) · **Failure**" in call.card.text
    assert "already answered" in (await table.ayla.tap(call, "Roll")).refusal


async def test_a_judge_rolls_for_an_absent_player_or_closes_the_call(table):
    call = await table.judge.slash("call", **CLIMB, who="Ayla and Bram")
    asked = await table.judge.tap(call, "Roll")
    table.dice.will_roll(1, 2, 3)
    await table.judge.tap(asked, "Ayla")
    assert "The judge acted for Ayla" in call.card.text
    await table.judge.tap(await table.judge.tap(call, "Judge"), "Close")
    assert "Closed by the judge. No roll from Bram" in call.card.text


async def test_a_voided_answer_may_be_rolled_again(table):
    call = await table.judge.slash("call", **CLIMB, who="Ayla", task="the cliff")
    table.dice.will_roll(6, 6, 5)
    await table.ayla.tap(call, "Roll")
    menu = await table.judge.tap(call, "Judge")
    assert (await table.judge.choose(menu, "#2 · Ayla rolls Climb")).pings == {table.ayla.id}
    table.dice.will_roll(1, 2, 3)
    await table.ayla.tap(call, "Roll")
    assert "voided by the judge" in call.card.text
    assert "**Success**" in call.card.text


async def test_in_a_secret_call_each_player_sees_only_their_own(table):
    call = await table.judge.slash("call", **CLIMB, who="all", secret=True)
    table.dice.will_roll(1, 2, 4)
    assert "**7**" in (await table.ayla.tap(call.card, "Roll")).panel.text
    table.dice.will_roll(6, 6, 5)
    await table.bram.tap(call.card, "Roll")
    assert "Success" not in call.card.text
    assert "Failure" not in call.card.text
    own = (await table.ayla.tap(call.card, "View")).privately
    assert "**7**" in own
    assert "**17**" not in own
    assert "**17**" in (await table.judge.tap(call.card, "View")).privately
    revealed = await table.judge.slash("table reveal", number="1")
    assert "**17**" in revealed.card.text


async def test_a_blind_call_is_rolled_at_once_for_the_judges_alone(table):
    table.dice.will_roll(6, 6, 5, 1, 2, 3)
    blind = await table.judge.slash("call", **CLIMB, task="the cliff", blind=True)
    assert "**Ayla** (rank 3) · **Failure**" in blind.privately
    assert "**Bram** (rank 3) · **Success**" in blind.privately
    assert "cliff" not in (await table.ayla.slash("locks show")).text
    assert "not on record" in (await table.ayla.slash("table card", number="2")).refusal
    revealed = await table.judge.tap(await table.judge.tap(blind, "Judge"), "Reveal")
    assert "**Failure**" in revealed.card.text
    assert "locked" in (await table.ayla.slash("roll", **CLIMB, task="the cliff")).refusal


async def test_a_blind_call_asks_about_a_skill_that_nobody_has(table):
    asked = await table.judge.slash("call", skill="Clmb", opposition=3, who="Ayla", blind=True)
    table.dice.will_roll(1, 2, 3)
    assert "rank 3" in (await table.judge.tap(asked, "Climb")).privately


async def test_a_call_at_every_limit_shows_in_full(table):
    names = [f"{chr(65 + n)}{'*' * 49}" for n in range(21)]
    for name in names:
        await table.ayla.slash("sheet create", name=name, threshold=30, skills="Climb 10")
    terms = {"skill": "Climb", "opposition": 10, "disadvantage": 6, "stakes": "_" * 200}
    assert "at most 20" in (await table.judge.slash("call", **terms, who=",".join(names))).refusal
    table.dice.seed()
    blind = await table.judge.slash("call", **terms, who=",".join(names[:20]), blind=True)
    assert blind.text.count("Threshold 30") == 20


async def test_a_bare_close_finds_the_call_behind_its_latest_answer(table):
    call = await table.judge.slash("call", **CLIMB, who="all")
    table.dice.will_roll(1, 2, 3)
    await table.ayla.tap(call, "Roll")
    assert "closes Call #1" in (await table.judge.slash("table close")).text


async def test_a_private_thread_never_pings_the_whole_table(table):
    judge = table.judge.at(await table.thread("whispers", private=True))
    assert "name whom you call" in (await judge.slash("call", **CLIMB, who="all")).refusal


async def test_who_reads_its_own_labels_back_and_all_goes_with_other_names(table):
    who = await table.judge.typing_on("call", "who", "Ay", ", Bram")
    both = {table.ayla.id, table.bram.id}
    assert (await table.judge.slash("call", **CLIMB, who=who)).pings == both

    await table.judge.slash("sheet create", name="Wolf", threshold=9, skills="Climb 1", npc=True)
    await table.ayla.slash("sheet create", name="Volt", skills="Health 3, Close Combat 4")
    who = await table.judge.typing_on("call", "who", "al", ", Wolf")
    call = await table.judge.slash("call", **CLIMB, who=who, task="the cliff")
    assert call.pings == both
    assert "Waiting for Ayla, Bram and Wolf" in call.text
    table.dice.will_roll(1, 2, 3, 1, 2, 3)
    await table.ayla.tap(call, "Roll")
    await table.judge.tap(call, "Roll")
    assert "Waiting for Bram to" in call.card.text
    assert "judge acted" not in call.card.text
    logged = (await table.bram.slash("log show")).text
    assert "calls for Climb against 3 from Ayla, Bram and Wolf, for “the cliff”" in logged


async def test_all_names_whoever_it_could_not_call(table):
    table.dice.will_roll(1, 2, 3)
    await table.bram.slash("roll", **CLIMB)
    elsewhere = table.bram.at(table.guild.create_text_channel("elsewhere"))
    for name in ("Cass", "Dara"):
        await elsewhere.slash("sheet create", name=name, threshold=9, skills="Climb 1")
    await table.bram.slash("sheet use", character="Cass")
    await table.bram.tap(await table.bram.slash("sheet delete", character="Cass"), "Delete")
    call = await table.judge.slash("call", **CLIMB, who="all")
    assert call.pings == {table.ayla.id}
    assert "Bram was not called" in call.text


async def test_namesakes_are_told_apart(table):
    await table.ayla.slash("sheet create", name="Bram", threshold=9, skills="Climb 1")
    call = await table.judge.slash("call", **CLIMB, who="all")
    assert "Waiting for Bram (1) and Bram (2)" in call.text
    asked = await table.judge.tap(call, "Roll")
    assert asked.panel.buttons == ["Bram (1)", "Bram (2)"]
    table.dice.will_roll(1, 2, 3)
    await table.judge.tap(asked, "Bram (2)")
    assert "Waiting for Bram (1) to" in call.card.text


async def test_a_call_stops_waiting_for_a_deleted_sheet_and_says_who_is_choosing(table):
    call = await table.judge.slash("call", skill="Climb", opposition=2, who="all")
    panel = await table.ayla.tap(call, "Roll")
    assert "Waiting for Bram to tap Roll" in call.card.text
    assert "Waiting for Ayla to choose" in call.card.text

    await table.bram.tap(await table.bram.slash("sheet delete", character="Bram"), "Delete")
    assert "Bram's sheet was deleted" in call.card.text
    table.dice.will_roll(1, 2)
    await table.ayla.tap(panel.panel, "2 dice")
    assert call.card.title == "Success"
    assert "Roll" not in call.card.buttons
