"""A table's own skills and usual numbers."""

from tests.support.judging import flow


async def test_a_near_miss_is_asked_about_and_menus_offer_the_tables_skills_first(table):
    await table.judge.slash("table settings", skills="Talking, Stealth")
    asked = await table.ayla.slash("sheet set", skill="Talk", rank=2)
    assert "Did you mean Talking?" in asked.text
    await table.ayla.tap(asked.panel, "Use Talking")
    assert "Talking" in (await table.ayla.slash("sheet show")).text
    calling = await flow(table, "Call")
    assert [option["label"] for option in calling.panel.options[:2]] == ["Talking", "Stealth"]
    suggested = await table.judge.suggestions("call", "skill")
    assert [each["value"] for each in suggested[:2]] == ["Talking", "Stealth"]
    assert "Stealth" in str(await table.bram.suggestions("roll", "skill", "Ste"))


async def test_a_sheet_outside_the_range_is_allowed_and_the_judge_is_told(table):
    await table.judge.slash("table settings", highest_rank=4, thresholds="12 to 16")
    with table.also_pinging(table.judge):
        made = await table.ayla.slash("sheet create", name="Rex", threshold=60, skills="Sword 10")
    assert "Sword 10 (usually 4 at most), Threshold 60 (usually 12 to 16)" in made.text
    assert made.pings == {table.judge.id}


async def test_bad_words_are_refused(table):
    assert "12 to 16" in (await table.judge.slash("table settings", thresholds="high")).refusal
    assert "Only a judge" in (await table.ayla.slash("table settings", skills="Luck")).refusal
