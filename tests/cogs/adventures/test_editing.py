"""Importing, changing and exporting adventures, and saving steps from play."""

import pytest

from bot.cogs.adventures.play import saving, starters
from bot.domain.sheets import Game
from tests.support.adventures import FERRY, exported, imported, previewed, public
from tests.support.judging import more

DICE = "# Dice\n\n## One\n\n/dice expression:d4\n\n/dice expression:d6\n\n/dice expression:d8\n"


async def test_every_mistake_is_listed_with_its_line_and_nothing_is_stored(table):
    text = (
        FERRY.replace("/call skill", "/cal skill")
        .replace("name:Smuggler count:3", "name:Smugler count:3")
        .replace("disadvantage:1", "disadvantage:9")
        .replace("goal:", "gaol:")
        .replace("max:8", "to:1 change:1")
        .replace("Threshold: 13", "Threshold: 99")
        .replace("/scene end", "/table judge")
    )

    def line(words):
        return f"Line {text[: text.index(words)].count(chr(10)) + 1}: "

    refusal = (await previewed(table.judge, text)).refusal
    for words, why in (
        ("/cal ", "/cal is not a command that can be prepared. Did you mean /call?"),
        ("Smugler", "Nobody called Smugler is defined. Did you mean Smuggler?"),
        ("disadvantage:9", "disadvantage must be from 0 to 6, not 9."),
        ("gaol", "/contest quick has no option called gaol. Did you mean goal?"),
        ("to:1", "Give either a change"),
        ("Threshold: 99", ""),
        ("/table judge", "/table judge is not a command that can be prepared."),
    ):
        assert line(words) + why in refusal
    assert refusal.count("Line ") == 7


async def test_a_preview_stores_no_adventure_and_imports_once(table):
    preview = await previewed(table.judge, FERRY)
    assert "4 parts and 7 steps" in preview.privately
    assert "none here yet" in (await table.judge.slash("adventure")).text
    before = table.snapshot(preview)
    await table.judge.tap(preview, "Import")
    assert "dealt with" in (await table.judge.tap_late(before, "Import")).refusal


@pytest.mark.postgres
async def test_an_export_imports_back_whole(table):
    first = await exported(table.judge, await imported(table.judge, FERRY))
    assert first.replace("```\n", "").split() == FERRY.replace("```\n", "").split()
    assert await exported(table.ayla, await imported(table.ayla, first)) == first


@pytest.mark.postgres
async def test_a_new_draft_keeps_the_place(table):
    judge, panel = table.judge, await imported(table.judge, DICE)
    table.dice.seed()
    await judge.tap(panel, "Next step")
    await judge.tap(panel, "Next step")
    draft = DICE.replace("## One\n", "## Before\n\n/scene end\n\n## One!\n\n/scene start\n")
    preview = await previewed(judge, draft.replace("d6", "d6+1"))
    assert "replaces" in preview.text
    panel = (await judge.tap(preview, "Import")).panel
    assert panel.title == "One!"
    assert all(f"Step {n} · done" in panel.text for n in (2, 3))
    assert "d8" in (await judge.tap(panel, "Next step")).card.text


@pytest.mark.postgres
async def test_an_adventure_is_written_by_taps_and_forms(table):
    judge = table.judge
    panel = (await judge.slash("adventure")).panel

    async def fill(button, **boxes):
        return await judge.submit(await judge.tap(panel, button), **boxes)

    async def edit():
        for label in ("Back", "More", "Edit"):
            await judge.tap(panel, label)

    await fill("New adventure", title="Cellar")
    await fill("Add a part", title="Stairs")
    await fill("Add notes", text="The third stair creaks.")
    await edit()
    await fill("Add commands", text="/scene start\n/scene add name:Rat cuont:2 threshold:8")
    assert "Line 2: /scene add has no option called cuont. Did you mean count?" in panel.text
    form = await judge.tap(panel, "Try again")
    await judge.submit(form, text=form.form["text"].replace("cuont", "count"))
    await edit()
    await fill("Add read-aloud", text="It is dark.\n\nIt smells of apples.")
    await judge.tap(panel, "Up")
    await fill("Edit", text="It is very dark.")
    await edit()
    await judge.choose(panel, "Notes")
    await judge.choose(panel, "Cellar")
    await judge.tap(panel, "Back")
    assert await exported(judge, panel) == (
        "# Cellar\n\nThe third stair creaks.\n\n## Stairs\n\n> It is very dark.\n\n"
        "```\n/scene start\n/scene add name:Rat count:2 threshold:8\n```\n"
    )
    await judge.choose(panel, "Stairs")
    await judge.choose(panel, "▶ Step 1 · next")
    for label in ("Remove", "Remove", "Done"):
        await judge.tap(panel, label)
    assert "Rat" in (await judge.tap(panel, "Next step")).card.text
    for label in ("More", "Edit", "Remove part", "Remove", "Done"):
        await judge.tap(panel, label)
    assert "Stairs" not in await exported(judge, panel)
    old = table.snapshot(panel)
    for label in ("More", "Delete", "Delete"):
        await judge.tap(panel, label)
    assert "was deleted" in (await judge.tap_late(old, "More")).refusal


async def test_a_scenes_set_up_is_saved_and_runs_for_another_judge(table):
    judge = table.judge
    await judge.slash("sheet create", name="Wolf", threshold=10, skills="Bite 3", npc=True)
    await judge.slash("scene start", title="The pass: north")
    await judge.slash("scene add", name="Wolf", count=3, side="Pack")
    await judge.slash("scene add", name="Alpha", threshold=14, skills="Bite 4", hidden=True)
    await judge.slash("scene counter", name="Wounds", who="all", max=8)
    await judge.slash("scene counter", name="Wounds", who="Wolf 2", to=3)
    await judge.slash("scene condition", name="Fog", disadvantage=1, rounds=2)
    await judge.slash("scene condition", name="Lame", who="Wolf 1, Alpha")
    saved = (await judge.tap(await more(table), "Save this set-up")).panel
    await judge.tap(saved, "Back")
    text = await exported(judge, saved)
    await judge.slash("scene end")
    heir = table.join("Ida")
    await judge.slash("table judge", member=heir.actor)
    await judge.tap(await judge.slash("sheet delete", character="Wolf"), "Delete")
    [again] = public(await heir.tap(await imported(heir, text), "Next step"))
    assert all(word in again.text for word in ("The pass: north", "Pack", "3/8", "Fog", "Lame"))
    heirs = await heir.tap(await heir.tap(again, "Judge"), "More")
    twice = (await heir.tap(heirs, "Save this set-up")).panel
    await heir.tap(twice, "In a new adventure")
    await heir.tap(twice, "Back")
    assert await exported(heir, twice) == text.replace("later", "later (2)")


async def test_a_fights_set_up_is_saved(table):
    judge = table.judge
    await judge.slash("sheet create", name="Imp", skills="Health 2, Gloating 4", npc=True)
    await judge.slash("fight start")
    await judge.slash("fight add", name="Imp", hidden=True)
    await judge.slash("fight add", name="Thug", score=3, count=2, offense_bonus=1)
    saved = (await judge.tap(await more(table), "Save this set-up")).panel
    assert "/fight add name:Imp hidden:True" in saved.text
    assert "/fight add name:Thug score:3 offense_bonus:1 health:3 count:2" in saved.text
    await judge.slash("fight end")
    [card] = public(await judge.tap(saved, "Run"))
    assert all(name in card.text for name in ("Imp", "Thug"))


async def test_a_set_up_too_long_for_one_step_is_saved_as_two(table, monkeypatch):
    monkeypatch.setattr(saving, "COMMANDS_PER_STEP", 2)
    await table.judge.slash("fight start")
    for name in ("Thug", "Boss"):
        await table.judge.slash("fight add", name=name, score=3)
    saved = (await table.judge.tap(await more(table), "Save this set-up")).panel
    await table.judge.tap(saved, "Back")
    assert saved.text.index("Thug") < saved.text.index("**Step 2**") < saved.text.index("Boss")


async def test_a_starter_is_listed_and_opens_as_the_judges_own_copy(table, tmp_path, monkeypatch):
    (tmp_path / "starter.md").write_text(DICE)
    shipped = {Game.LEGENDS: starters.Starter(tmp_path / "starter.md")}
    monkeypatch.setattr(starters, "by_game", lambda: shipped)
    listing = await table.judge.slash("adventure")
    assert "Starters, ready to play\n- Dice, for Stuff of Legends" in listing.text
    await table.judge.tap(await table.judge.tap(listing, "Dice"), "Next part")
    assert (await table.judge.slash("adventure", name="dice")).panel.title == "One"
    assert "the starter" not in (await table.judge.slash("adventure")).text


async def test_a_long_adventure_has_pages_of_text_parts_and_steps(table):
    steps = "".join(f"/dice expression:d{n + 2}\n\n{'Words. ' * 30}\n\n" for n in range(30))
    parts = "".join(f"## Part {n}\n\n" for n in range(60))
    judge, panel = table.judge, await imported(table.judge, f"# Long\n\n{steps}{parts}")
    await judge.tap(panel, "Next page")
    assert "Page 2 of" in panel.text
    await judge.choose(panel, "More…")
    await judge.choose(panel, "Part 40")
    await judge.choose(panel, "Part 41")
    assert panel.title == "Part 41"
