"""/log recap."""

from bot.cogs.log.play import recaps
from tests.cogs.log.test_log import climb
from tests.cogs.log.test_narrowing import HOUR, as_in_release_1_0_0, imported
from tests.games.legends.rolls.helpers import wounding
from tests.support import marvel


async def recap(person, **options):
    result = await person.slash("log recap", **options)
    assert not result.pings
    return result.card.text.replace("**", "")


async def ford(table):
    judge, ayla, bram = table.judge, table.ayla, table.bram
    await climb(ayla, 1, 1, 1, task="the prologue")
    await judge.slash("scene start", title="The *Ford*")
    await judge.slash("scene add", name="Goblin", count=2, threshold=9, skills="Reflexes 1")
    await climb(ayla, 5, 5, 5, task="the bank")
    await climb(bram, 6, 6, 6, task="the mill wheel")
    await judge.slash("scene counter", name="Wounds", who="Goblin 1, Ayla", to=2)
    await judge.slash("scene counter", name="Wounds", who="Ayla", change=3)
    await judge.slash("scene counter", name="Wounds", who="Ayla", change=90)
    await judge.slash("scene undo")
    await ayla.tap(await judge.slash("sheet award", who="Ayla", skill="Ranged"), "Take")
    contest = await judge.slash(
        "contest start", first="Ayla", second="Bram", skill="Climb", length=3, margin=1
    )
    await bram.slash("contest concede")
    await judge.slash("scene end")
    await climb(ayla, 1, 1, 1, task="the epilogue")
    return contest


async def test_the_last_scene_is_told_from_its_start_to_its_end(table):
    await ford(table)
    await table.restart()
    text = await recap(table.bram, since="the last scene")
    for words in (
        r"The \*Ford\*",
        "1 round",
        "2 rolls: 1 succeeded, 1 failed",
        "Ayla succeeded: the bank",
        "Ayla won Ayla vs Bram",
        "Locked\nBram: the mill wheel",
        "Ayla Ranged 4",
        "Ayla Wounds 5\nGoblin 1 Wounds 2",
        "Best: Ayla rolled 15 for the bank\nWorst: Bram rolled 18",
    ):
        assert words in text
    assert "logue" not in text
    assert "4 rolls" in await recap(table.bram, since="1 hour")
    moved = await recap(await imported(table), since="the last scene")
    assert "Ayla Wounds 5" in moved
    assert "of them imported" in moved


async def test_counters_stand_as_a_void_an_undo_or_a_clearing_left_them(table):
    judge, wounds = table.judge, {"name": "Wounds", "who": "Goblin 2"}
    await judge.tap((await wounding(table)).new[0], "Add 5")
    await judge.slash("scene counter", **wounds, change=2)
    await judge.slash("table void", number="2")
    assert "Goblin 2 Wounds 2" in await recap(table.bram)
    await judge.slash("scene undo")
    assert "Goblin 2 Wounds 0" in await recap(table.bram)
    await judge.slash("scene counter", **wounds, clear=True)
    assert "Wounds" not in await recap(table.bram)


async def test_nothing_secret_struck_hidden_or_from_another_room_is_told(table):
    judge, ayla = table.judge, table.ayla
    den = table.guild.create_text_channel("den")
    await judge.slash("table link", channel=den)
    await judge.slash("scene start")
    await judge.slash("scene add", name="Shade", threshold=43, skills="Climb 3", hidden=True)
    await climb(ayla, 1, 2, 3, task="the wall")
    await climb(ayla, 2, 2, 3, task="the roof")

    async def told():
        both = (await recap(judge), await recap(judge, since="1 day"))
        return [text[text.index("2 rolls") : text.index("From ")] for text in both]

    before = await told()
    await climb(ayla, 5, 5, 5, task="secretly", secret=True)
    await climb(ayla, 5, 5, 5, task="voided")
    await judge.slash("table void")
    await climb(ayla.at(den), 5, 5, 5, task="in the den")
    await climb(ayla.at(await table.thread("hush", private=True)), 5, 5, 5, task="whispered")
    await judge.at(den).slash("scene start", title="The heist")
    await judge.slash("scene counter", name="Hoard", who="Shade", to=4242)
    await judge.slash("scene counter", name="Hoard", who="Shade", change=1)
    await judge.slash("scene undo")
    assert "4242" not in (await ayla.slash("log show")).text
    table.dice.will_roll(6, 6, 6)
    await judge.slash("call", skill="Climb", opposition=3, who="Bram", task="blindly", blind=True)
    assert await told() == before
    await climb(judge, 6, 6, 5, character="Shade")
    text = await recap(judge)
    assert "Shade 1 of 1" in text
    assert "Shade rolled" not in text


async def test_without_a_scene_it_is_of_the_last_sitting_old_lines_too(table, monkeypatch):
    assert "nothing to recap" in (await table.bram.slash("log recap")).refusal
    await climb(table.ayla, 1, 2, 3)
    await table.env.advance_time(30 * HOUR)
    await climb(table.ayla, 1, 2, 3)
    await climb(table.bram, 6, 6, 6)
    await as_in_release_1_0_0(table)
    await table.env.advance_time(30 * HOUR)
    assert "2 rolls: 1 succeeded, 1 failed" in await recap(table.bram)
    assert "nothing to recap" in (await table.bram.slash("log recap", since="1 day")).refusal
    assert "3 rolls" in await recap(table.bram, since="1 week")
    monkeypatch.setattr(recaps, "MOST_LINES", 1)
    assert "latest 1 open line only" in await recap(table.bram)


async def test_a_fight_is_told_by_its_attacks(table):
    await marvel.seat_heroes(table)
    await marvel.duel(table)
    await marvel.exchange_blows(table, mae=(10, 10))
    assert "Mae 1 landed" in await recap(table.bram)


async def test_the_busiest_recap_fits_one_card(table):
    await table.judge.slash("scene start", title="*" * 100)
    await table.judge.slash("scene add", name="_" * 45, count=8, threshold=9, skills="Climb 3")
    for n in range(1, 9):
        if n <= 5:
            await table.judge.slash("scene counter", name="*" * 29 + str(n), who="all", to=-9999)
        await climb(table.judge, 6, 6, n % 2 + 5, character=f"{'_' * 45} {n}", task="~" * 200)
    result = await table.bram.slash("log recap")
    assert len(result.new) == 1
    assert "and 5 more" in result.text


async def test_a_task_is_no_longer_locked_once_a_rank_has_opened_it(table):
    await climb(table.ayla, 6, 6, 6, task="the vault")
    assert "Locked\nAyla: the vault" in await recap(table.bram)
    await table.ayla.slash("sheet advance", skill="Climb")
    text = await recap(table.bram)
    assert "Locked" not in text
    assert "Open again\nAyla: the vault" in text


async def test_only_a_rank_that_stays_higher_is_gained(table):
    await climb(table.ayla, 1, 1, 1)
    for skill, rank in (("Climb", 9), ("Climb", 3), ("Ranged", 2), ("Ranged", 4), ("Reflexes", 1)):
        await table.ayla.slash("sheet set", skill=skill, rank=rank)
    assert "Ranks gained\nAyla Ranged 4\n" in await recap(table.bram)


async def test_a_renamed_character_is_one_person_under_todays_name(table):
    await table.judge.slash("scene start")
    await climb(table.ayla, 1, 1, 1)
    await table.judge.slash("scene counter", name="Wounds", who="Ayla", to=2)
    await rename(table.ayla, "Ayla", "Wren")
    await climb(table.ayla, 1, 1, 2)
    await table.judge.slash("scene counter", name="Wounds", who="Wren", change=3)
    text = await recap(table.bram)
    assert "Wren 2 of 2 succeeded" in text
    assert text.count("Wounds") == 1
    assert "Ayla" not in text
    assert "Ayla**" not in (await table.bram.slash("log show")).text
    await table.judge.slash("scene undo")
    assert "undoes the change to Wounds for Wren" in (await table.judge.slash("scene undo")).text


async def test_an_effects_button_takes_its_targets_new_name(table):
    await table.judge.slash("scene start")
    table.dice.will_roll(1, 2, 5)
    shot = {"skill": "Ranged", "opposition": 3, "effect": "HD", "reaction": False}
    card = (await table.ayla.slash("roll", target="Bram", **shot)).new[0]
    await rename(table.bram, "Bram", "Cole")
    await table.judge.tap(card, "Add 5 to Cole's Wounds")
    assert "Cole's Wounds" in (await table.judge.slash("scene undo")).text


async def test_a_round_of_misses_is_play(table):
    await marvel.seat_heroes(table)
    await marvel.duel(table)
    await marvel.exchange_blows(table, mae=(1, 10), thug=(1, 10))
    assert "Attacks: 2 missed" in await recap(table.bram)


async def test_later_fights_take_the_place_of_an_old_scene(table):
    await table.judge.slash("scene start", title="The Ford")
    await table.judge.slash("scene end")
    assert "The Ford" in await recap(table.bram)
    await marvel.seat_heroes(table)
    await marvel.duel(table)
    await marvel.exchange_blows(table, mae=(10, 10))
    text = await recap(table.bram)
    assert "Mae won the fight" in text
    assert "The Ford" not in text


async def test_a_scene_that_has_just_begun_is_told_by_who_is_there(table):
    await table.judge.slash("scene start", title="The Ford")
    assert "Who is here\nAyla, Bram" in await recap(table.bram)


async def rename(person, old, new):
    form = await person.slash("sheet edit", character=old)
    await person.submit(form, **{box: text.replace(old, new) for box, text in form.form.items()})


async def test_two_characters_of_one_name_are_two_people(table):
    cy = table.join("Cy")
    await cy.slash("sheet create", name="Ayla", threshold=15, skills="Climb 3")
    await climb(table.ayla, 6, 6, 6, task="the cliff")
    await climb(cy, 1, 2, 3, task="the cliff")
    told = await recap(cy)
    assert "Ayla (Cy)" in told
    assert "Open again" not in told


async def test_a_deleted_character_goes_by_its_last_name(table):
    await table.judge.slash("scene start")
    await climb(table.ayla, 6, 6, 6, task="the cliff")
    await table.judge.slash("scene end")
    await rename(table.ayla, "Ayla", "Zed")
    await table.ayla.tap(await table.ayla.slash("sheet delete", character="Zed"), "Delete")
    told = await recap(table.judge)
    assert "Zed" in told
    assert "Ayla" not in told
