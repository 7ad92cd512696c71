"""Counters: typed and tapped, kept from scene to scene, and hidden."""

import pytest

from tests.support.scenes import ambush, live, more, panel, reads
from tests.support.sheets import shown, wyrm


async def test_counters_are_only_numbers(table):
    card = await ambush(table)
    await table.judge.slash("scene counter", name="Wounds", who="all", max=5)
    await table.judge.slash("scene counter", name="wounds", who="Goblin 2, Ayla", change=6)
    await table.judge.slash("scene counter", name="Wounds", who="Bram", change=-1, max=0)
    assert "○ Ayla · Wounds 6/5\n○ Bram · Wounds -1" in reads(card)
    assert "○ Goblin 1, 3–4 · Wounds 0/5\n○ Goblin 2 · Wounds 6/5" in reads(card)
    await table.judge.slash("scene counter", name="Wounds", who="Goblins", clear=True)
    assert "○ Goblin 1–4\n" in reads(card)
    undone = await table.judge.slash("scene undo")
    assert "undoes the change to Wounds for Goblin 1–4" in undone.text
    assert "○ Goblin 2 · Wounds 6/5" in reads(undone.card)


@pytest.mark.postgres
async def test_a_sheet_keeps_its_counters_at_the_table(table):
    await table.ayla.slash("scene counter", name="Arrows", who="Ayla", to=20, max=20)
    card = await ambush(table)
    thread = await table.thread("The cave")
    other = (await table.judge.at(thread).slash("scene start")).card
    await table.ayla.slash("scene counter", name="Arrows", who="Ayla", change=-3)
    await table.ayla.at(thread).slash("scene counter", name="Arrows", who="Ayla", change=-1)
    assert "Arrows 16/20" in reads(card)
    assert "Arrows 16/20" in reads(other)
    await table.judge.slash("scene undo")
    assert "Arrows 19/20" in reads(other)
    assert "19/20" in await shown(table.ayla)
    elsewhere = table.ayla.at(table.guild.create_text_channel("elsewhere"))
    assert "Arrows" not in await shown(elsewhere)

    await table.judge.slash("scene end")
    await table.ayla.slash("scene counter", name="Arrows", who="Ayla", to=2)
    await table.judge.tap(await table.judge.slash("scene undo"), "Undo")
    assert "Arrows 2/20" in reads(live(table))


async def test_an_owner_changes_their_own_by_taps(table):
    card = await ambush(table)
    await table.judge.slash("scene counter", name="Wounds", who="Players", max=9)
    mine = await table.ayla.tap(card, "Counters")
    form = await table.ayla.tap(mine, "New counter")
    mine = await table.ayla.submit(form, name="Arrows", to="12", max="12")
    stale = table.snapshot(mine)
    await table.ayla.tap(mine, "−1")
    await table.bram.slash("scene counter", name="Wounds", who="Bram", change=2)
    await table.ayla.tap_late(stale, "−1")
    assert "○ Ayla · Wounds 0/9 · Arrows 10/12\n○ Bram · Wounds 2/9" in reads(card)
    await table.ayla.tap(await table.ayla.choose(mine, "Wounds"), "+5")
    await table.ayla.tap(await table.ayla.choose(mine, "Arrows"), "Fill")
    assert "○ Ayla · Wounds 5/9 · Arrows 12/12" in reads(card)
    theirs = await table.ayla.slash("scene counter", name="Wounds", who="Players", to=0)
    assert "Only a judge" in theirs.refusal

    rest = await table.judge.tap(await panel(table, "Players"), "Counters")
    await table.judge.tap(rest, "Reset to 0")
    assert "○ Ayla · Wounds 0/9 · Arrows 12/12\n○ Bram · Wounds 0/9" in reads(card)


async def test_a_hidden_npcs_numbers_reach_no_player(table):
    await wyrm(table)
    await table.judge.slash("scene counter", name="Hoard", who="Wyrm", to=4242)
    assert "Wyrm" not in (await table.ayla.slash("log show")).text
    await table.judge.slash("scene add", name="Wyrm", hidden=True)
    await table.judge.slash("scene add", name="Shade", threshold=43, count=2, hidden=True)
    await table.judge.slash("scene counter", name="Wounds", who="Wyrm, Shade 1", to=7171)
    await table.judge.slash("scene condition", name="Enraged", who="Wyrm", advantage=3)
    card = live(table)
    assert "○ Shade 1–2" in reads(card)
    seen = [m.text for m in table.messages() if not m.private]
    seen += [
        (await table.ayla.tap(card, "Details")).text,
        (await table.ayla.slash("log show")).text,
    ]
    for secret in ("4242", "7171", "Threshold 43", "▲3"):
        assert not any(secret in text for text in seen)
        assert secret in (await table.judge.tap(card, "Details")).privately
    assert "7171" in (await table.judge.slash("log show")).privately


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"who": "Gobbo", "change": 1}, "Gobbo is not in the scene"),
        ({"who": "Ayla", "change": 1, "to": 2}, "not both"),
        ({"who": "Ayla", "clear": True, "to": 2}, "leave out"),
        ({"who": "Ayla", "change": 9999}, "runs from"),
        ({"who": "Ayla"}, "as it is: Ayla 1"),
        ({"who": "Bram, Ayla", "name": "F"}, "Ayla has 5 counters"),
        ({"who": "Bram", "name": "n" * 31}, "at most 30"),
        ({"who": ","}, "Say who"),
    ],
)
async def test_what_a_counter_refuses(table, options, words):
    await ambush(table)
    for name in "ABCDE":
        await table.judge.slash("scene counter", name=name, who="Ayla", to=1)
    assert words in (await table.judge.slash("scene counter", **{"name": "A"} | options)).refusal


async def test_hiding_a_sheet_hides_its_counters_at_once(table):
    await wyrm(table)
    card = (await table.judge.slash("scene add", name="Wyrm", count=2)).card
    await table.judge.slash("scene counter", name="Hoard", who="Wyrm", to=4242)
    assert "Wyrm 1–2 · Hoard 4242" in reads(card)
    form = await table.judge.slash("sheet edit", character="Wyrm")
    await table.judge.submit(
        form, **{k: v.replace("NPC:", "Hidden:") for k, v in form.form.items()}
    )
    assert "○ Wyrm 1–2\n" in reads(card)
    assert "4242" not in card.text


async def test_a_form_needs_the_right_that_opened_it(table):
    await ambush(table)
    form = await table.judge.tap(await more(table), "Counter")
    await table.judge.slash("table judge", change="remove")
    sent = await table.judge.submit(form, name="Wounds", who=["Ayla"], change="1")
    assert "Only a judge" in sent.refusal


async def test_a_cleared_counter_comes_back_to_its_place(table):
    await ambush(table)
    for name in ("Wounds", "Arrows"):
        await table.judge.slash("scene counter", name=name, who="Ayla", to=2)
    await table.judge.slash("scene counter", name="Wounds", who="Ayla", clear=True)
    card = reads((await table.judge.slash("scene undo")).card)
    assert card.index("Wounds 2") < card.index("Arrows 2")
