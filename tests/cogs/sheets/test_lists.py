"""Items, counters and defending skills on a sheet."""

HEAD = "Name: Imp\nNPC: yes\nThreshold: 9\nDodge 2\n"
LISTS = "Defends with: Dodge\nCounters: Wounds up to 6\nItems:\n  Torches 3"


async def bring(person, text):
    return await person.slash("sheet import", file=("imp.txt", text.encode()))


async def test_the_card_and_the_editor_show_them(table):
    await bring(table.judge, HEAD + LISTS)
    card = (await table.judge.slash("sheet show", character="Imp")).text
    assert "Defends with\nDodge" in card
    assert "Wounds up to 6" in card
    assert "Items\nTorches ×3" in card
    form = await table.judge.slash("sheet edit", character="Imp")
    assert form.form["text0"] == HEAD + LISTS


async def test_an_import_keeps_those_of_which_it_says_nothing(table):
    await bring(table.judge, HEAD + LISTS)
    assert "Imp is unchanged" in (await bring(table.judge, HEAD)).text
    asked = (await bring(table.judge, HEAD + "Items:")).text
    assert "removes the item Torches ×3" in asked
    assert "Wounds" not in asked
