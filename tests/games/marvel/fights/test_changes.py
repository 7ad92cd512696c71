"""A ruling or an undo touches just what was meant, and leaves the fight able to go on."""

import pytest

from bot.domain.highlights import Highlight, Mark
from tests.support.marvel import (
    SHADE,
    arithmetic,
    brawl,
    duel,
    exchange_blows,
    health,
    log_of,
    seat_heroes,
)
from tests.support.sheets import bring


@pytest.fixture
async def table(empty_table):
    return await seat_heroes(empty_table)


async def three_heroes(table):
    """Mae has declared at Thug 1 and Rook at Thug 2, and Wisp's player is awaited."""
    await brawl(table, count=2)
    cleo = table.join("Cleo")
    await cleo.slash("sheet create", name="Wisp", skills="Health 3, Close Combat 3")
    await cleo.slash("fight join")
    await table.ayla.slash("fight declare", offense=3, target="Thug 1")
    await table.bram.slash("fight declare", offense=3, target="Thug 2")
    return cleo


async def test_a_change_and_its_undo_leave_the_declarations_that_they_do_not_spoil(table):
    await three_heroes(table)
    for command, options in (
        ("fight add", {"name": "Ogre", "score": 5}),
        ("fight health", {"character": "Thug 1", "change": -1}),
        ("fight health", {"character": "Mae", "change": -1}),
    ):
        for result in (
            await table.judge.slash(command, **options),
            await table.judge.slash("fight undo"),
        ):
            assert result.text.count("· declared") == 2
            assert "declare again" not in result.text


@pytest.mark.parametrize(
    ("command", "options"),
    [("fight remove", {"name": "Thug 2"}), ("fight health", {"character": "Thug 2", "to": 0})],
)
async def test_losing_a_target_reopens_only_its_attackers_declaration(table, command, options):
    cleo = await three_heroes(table)
    changed = await table.judge.slash(command, **options)
    assert changed.card.title == "Round 1: waiting for Rook and Wisp"
    assert "Rook" not in changed.card.stored.content
    for person, told in ((table.bram, True), (cleo, False)):
        assert ("target is out" in (await person.tap(changed.card, "Declare")).privately) == told
    standing_in = await table.judge.tap(await table.judge.tap(changed.card, "Declare"), "Rook")
    assert "target is out" not in standing_in.text
    assert changed.pings == {table.bram.id, cleo.id}
    assert (await table.judge.slash("fight undo")).card.title == "Round 1: waiting for Wisp"


async def test_undoing_an_arrival_reopens_only_what_was_aimed_at_it(table):
    await three_heroes(table)
    await table.judge.slash("fight add", name="Ogre", score=5)
    await table.ayla.slash("fight declare", offense=3, target="Ogre")
    undone = await table.judge.slash("fight undo")
    assert "undoes adding Ogre" in undone.text
    assert undone.card.title == "Round 1: waiting for Mae and Wisp"


async def test_when_the_last_to_declare_leaves_the_round_is_one_tap_away(table):
    cleo = await three_heroes(table)
    left = await cleo.slash("fight remove", name="Wisp")
    assert left.card.title == "Round 1: all have declared"
    assert left.pings == {table.judge.id}
    table.dice.seed()
    assert "Round 2" in (await table.ayla.tap(left.card, "Continue")).card.title


async def test_declarations_that_a_round_has_shown_do_not_come_back(table):
    await brawl(table, health=30)
    await table.ayla.slash("fight declare", offense=3)
    await table.judge.slash("fight health", character="Thug", change=-1)
    table.dice.seed()
    await table.bram.slash("fight declare", offense=3)
    await table.judge.slash("fight undo")
    assert "declared" not in (await table.judge.slash("fight undo")).card.text


async def test_an_undo_at_the_preview_takes_back_only_its_roll(table):
    await table.judge.slash("table settings", fudging=True)
    await duel(table, health=9)

    async def show(waiting):
        panel = await table.judge.tap(waiting.card, "Preview")
        return await table.judge.tap(panel, "Show the round")

    await show(await exchange_blows(table))
    waiting = await exchange_blows(table)
    screen = await table.judge.tap(waiting.card, "Judge")
    undone = await table.judge.tap(await table.judge.tap(screen, "More"), "Undo")
    assert "undoes the roll of round 2" in undone.text
    assert undone.card.title == "Round 2: all have declared"
    assert "6/9" in undone.card.text
    table.dice.will_roll(3, 5, 5, 1, 1)
    assert "3/9" in (await show(await table.ayla.tap(undone.card, "Continue"))).card.text
    for name in ("round 2", "round 1", "adding Thug"):
        assert f"undoes {name} in" in (await table.judge.slash("fight undo")).text


@pytest.mark.parametrize("count", [1, 2])
async def test_removing_the_last_npc_that_stands_wins_nothing(table, count):
    await duel(table, count=count)
    table.dice.will_roll(*[3] * count, 10, 10, *[1, 10 if count == 1 else 1] * count)
    target, last = ("Thug", "Thug") if count == 1 else ("Thug 1", "Thug 2")
    await table.ayla.slash("fight declare", offense=0, target=target)
    assert (
        await table.judge.slash("fight remove", name=last)
    ).card.title == "Waiting for opponents"
    swapped = await table.judge.slash("fight add", name="Ogre", score=5)
    assert swapped.card.title == "Round 2: waiting for Mae"
    assert swapped.pings == {table.ayla.id}


async def test_putting_the_last_npc_down_before_round_one_ends_the_fight(table):
    await duel(table)
    ended = await table.judge.slash("fight health", character="Thug", to=0)
    assert ended.card.title == "Mae wins the fight"
    assert "Thug is down. Mae wins the fight." in await log_of(table.ayla)
    assert (await table.judge.slash("fight undo")).card.title == "Round 1: waiting for Mae"


async def test_leaving_a_fight_is_no_way_to_heal_in_it(table):
    await brawl(table)
    await table.judge.slash("fight health", character="Mae", to=1)
    await table.ayla.slash("fight remove", name="Mae")
    await table.ayla.slash("fight health", to=4)
    assert "only a judge heals in a fight" in (await table.ayla.slash("fight join")).refusal
    await table.ayla.slash("fight undo")
    assert "**Mae** · ▰▱▱▱ 1/4" in (await table.ayla.slash("fight join")).card.text
    await table.ayla.slash("fight remove", name="Mae")
    await table.ayla.slash("fight health", to=4)
    assert "▰▰▰▰ 4/4" in (await table.judge.slash("fight add", name="Mae")).card.text


async def test_an_undo_after_a_wound_between_fights_takes_back_the_wound(table):
    await duel(table)
    await exchange_blows(table, mae=(10, 10))
    hurt = await table.judge.slash("fight health", character="Mae", change=-3)
    assert hurt.card.title == "Hurt: Health 4 → 1"
    assert "Only a judge" in (await table.bram.slash("fight undo")).refusal
    undone = await table.judge.slash("fight undo")
    assert "undoes the change to Mae's Health (4 → 1)" in undone.text
    assert hurt.card.title == "Undone: Health 4 → 1"
    assert await health(table.ayla, "Mae") == 4
    assert "would reopen" in (await table.judge.slash("fight undo")).privately


async def test_with_a_fight_open_an_undo_asks_between_its_move_and_a_wound(table):
    await duel(table)
    hurt = table.snapshot((await table.bram.slash("fight health", change=-2)).card)
    asked = await table.judge.slash("fight undo")
    assert asked.panel.buttons == [
        "Undo the change to Rook's Health",
        "Undo adding Thug in Fight #1",
    ]
    await table.judge.tap(asked, "Undo the change")
    assert "already been undone" in (await table.bram.tap_late(hurt, "Undo")).refusal
    assert await health(table.bram, "Rook") == 5


async def test_an_npcs_wound_is_made_and_taken_back_in_private(table):
    await bring(table.judge, SHADE)
    assert (await table.judge.slash("fight health", character="Shade", change=-7)).private
    assert "(37 → 30)" in (await table.judge.slash("fight undo")).privately
    assert await health(table.judge, "Shade") == 37
    assert "Shade" not in await log_of(table.ayla)


async def test_a_preview_that_release_1_0_0_left_is_undone_on_its_own_too(table):
    await table.judge.slash("table settings", fudging=True)
    await duel(table)
    await exchange_blows(table)
    unlogged = "UPDATE log SET move = NULL, state_before = NULL WHERE move = 'the roll of round 1'"
    await table.env.bot.database.write(table.guild.id, lambda db: db.exec_driver_sql(unlogged))
    assert (await table.judge.slash("fight undo")).card.title == "Round 1: all have declared"


async def test_health_changed_on_a_sheet_at_the_preview_counts_once_the_round_has_landed(table):
    await table.judge.slash("table settings", fudging=True)
    await duel(table)
    waiting = await exchange_blows(table, mae=(1, 1), thug=(10, 10))
    await table.ayla.slash("sheet set", skill="Health", rank=6)
    shown = await table.judge.tap(await table.judge.tap(waiting.card, "Preview"), "Show the round")
    assert "4/6" in shown.card.text


async def test_the_log_names_who_fought_whom_and_who_won(table):
    await duel(table)
    await exchange_blows(table, mae=(10, 10))
    details = (await table.log())[0].details
    assert (len(details.characters), details.targets) == (1, ("Thug", "Mae"))
    assert details.highlights == (
        Highlight(Mark.LANDED, "Mae", "Thug"),
        Highlight(Mark.MISSED, "Thug", "Mae"),
        Highlight(Mark.OUT, "Thug"),
        Highlight(Mark.WON, "Mae", "the fight"),
    )


async def test_a_preview_is_not_lost_with_the_tables_last_judge(table):
    await table.judge.slash("table settings", fudging=True)
    await duel(table)
    card = (await exchange_blows(table)).card
    await table.judge.slash("table judge", change="remove")
    taken = await table.judge.tap(card, "Preview")
    assert "is now the judge" in taken.text
    assert (await table.judge.tap(taken.panel, "Show the round")).card.title == "Mae wins the fight"


async def test_a_fight_passes_from_a_former_judge_to_a_present_one(table):
    await duel(table)
    await table.judge.slash("table judge", member=table.bram.actor)
    await table.judge.slash("table judge", change="remove")
    assert (await table.ayla.slash("fight remove", name="Mae")).pings == {table.bram.id}


async def test_undoing_the_ending_leaves_the_last_round_on_its_card(table):
    await duel(table, health=9)
    played = (await exchange_blows(table)).card
    await table.judge.slash("fight end")
    await table.judge.slash("fight undo")
    assert "**Mae** hits Thug" in played.text
    assert "Ended early" not in played.text
    await table.judge.slash("fight undo")
    assert "hits" not in played.text


async def test_a_mobs_name_asks_which_member_and_never_wounds_its_sheet(table):
    await bring(table.judge, SHADE.replace("Hidden", "NPC"))
    await duel(table, name="Shade", score=None, count=3)
    asked = await table.judge.slash("fight health", character="Shade", to=0)
    assert asked.panel.buttons == ["Shade 1", "Shade 2", "Shade 3"]
    assert "Shade 2 is down" in (await table.judge.tap(asked, "Shade 2")).text
    asked = await table.judge.slash("fight remove", name="shade")
    assert "removes Shade 1" in (await table.judge.tap(asked, "Shade 1")).text
    assert "**Shade 3** · defense" in (await table.ayla.slash("odds attack", target="Shade")).text
    table.dice.seed()
    assert (
        "Mae misses Shade 3"
        in (await table.ayla.slash("fight declare", offense=0, target="Shade")).text
    )


async def test_an_undo_does_not_offer_a_wound_whose_bearer_is_fighting_again(table):
    await duel(table)
    await table.judge.slash("fight end")
    await table.ayla.slash("fight health", change=-1)
    await table.judge.slash("fight undo", fight="1")
    assert "undoes adding Thug" in (await table.judge.slash("fight undo")).text


async def test_same_as_last_round_repeats_the_round_that_was_undone_last(table):
    await duel(table, health=30)
    first = await arithmetic(table.ayla, await exchange_blows(table, offense=2))
    await exchange_blows(table, offense=6)
    await table.judge.slash("fight undo")
    undone = await table.judge.slash("fight undo")
    table.dice.will_roll(3, 5, 5, 1, 1)
    again = await table.ayla.tap(undone.card, "Same as last round")
    assert await arithmetic(table.ayla, again) == first


async def test_a_wound_that_a_full_healing_has_wiped_is_not_given_back_again(table):
    hurt = (await table.ayla.slash("fight health", change=-2)).card
    healed = (await table.ayla.slash("fight health", to=4)).card
    await table.ayla.slash("fight health", change=-1)
    await table.ayla.tap(hurt, "Undo")
    assert await health(table.ayla, "Mae") == 3
    await table.ayla.tap(healed, "Undo")
    assert await health(table.ayla, "Mae") == 3


async def test_all_stands_for_every_hero_whose_health_would_change(table):
    await table.bram.slash("fight health", change=-2)
    assert "Only a judge" in (await table.ayla.slash("fight health", character="all", to=9)).refusal
    healed = await table.judge.slash("fight health", character="all", to=99)
    assert [card.title for card in healed.new] == ["Healed: Health 3 → 5"]
    again = await table.judge.slash("fight health", character="all", to=99)
    assert again.privately == "That leaves every hero's Health as it is."
    await duel(table)
    await table.judge.slash("fight health", character="all", change=-1)
    assert "3/4" in (await table.judge.slash("fight status")).new[-1].text
    assert "4/4" in (await table.judge.slash("fight health", character="all")).new[-1].text
