"""/say."""

import io

import pytest
from PIL import Image

from bot.cogs.speech.views import SAY_BUTTON
from tests.cogs.log.test_log import climb
from tests.cogs.log.test_narrowing import imported
from tests.support import rights
from tests.support.sheets import picture


def embed(result):
    return result.card.stored.embeds[0]


async def logged(person):
    return (await person.slash("log show", kind="speech")).text


async def story(person):
    [file] = (await person.slash("log export")).files.values()
    return file.decode()


async def test_a_judge_narrates_and_a_player_speaks_under_a_portrait(table):
    await table.ayla.slash("sheet portrait", file=("ayla.png", picture()))
    narrated = await table.judge.slash("say", text="**Rain** on the ||roof||.")
    assert embed(narrated)["description"] == "**Rain** on the ||roof||."
    assert embed(narrated)["author"]["name"] == "Narration"
    assert [message.private for message in narrated.new] == [False]
    assert not narrated.card.stored.interaction_metadata
    spoken = embed(await table.ayla.slash("say", text="Hello"))
    assert spoken["author"]["name"] == "Ayla"
    assert spoken["footer"]["text"] == "Written by Alex · Post #2"
    assert spoken["thumbnail"]
    assert "**Ayla** says: Hello" in await logged(table.bram)
    assert "Rain on the ||roof||." in await logged(table.bram)


async def test_it_pings_nobody_and_cannot_show_the_bots_dice_or_a_disguised_link(table):
    text = f"@everyone {table.bram.mention} <:d6_6:123> [rules](https://example.com)\x02@1\x03"
    result = await table.ayla.slash("say", text=text)
    assert not result.pings
    for mark in ("<:", "](", "@everyone", "<@1>"):
        assert mark not in embed(result)["description"]


async def test_nobody_speaks_for_another_player(table):
    for person in (table.bram, table.judge):
        assert "belongs to" in (await person.slash("say", text="Hi", character="Ayla")).refusal
    assert "no character" in (await table.join("Nova").slash("say", text="Hi")).refusal
    assert "no character" in (await table.bram.slash("say", text="Hi", character="King")).refusal


async def test_a_judge_speaks_as_any_npc_and_its_sheet_stays_secret(table):
    judge = table.judge
    await judge.slash("sheet create", name="Miller", threshold=43, skills="Bluster 2", npc=True)
    await judge.slash("scene add", name="Goblin", count=2, threshold=9, skills="Melee 1")
    for name in ("Miller", "Goblin 2", "Innkeeper"):
        result = await judge.slash("say", text="Out!", character=name.lower().capitalize())
        assert embed(result)["author"]["name"] == name
    assert (await table.ayla.slash("sheet show", character="Miller")).refusal
    asked = await judge.slash("say", text="Thieves!", character="Miler")
    assert embed(await judge.tap(asked, "Miller"))["author"]["name"] == "Miller"
    assert "**Miller** says: Thieves!" in await logged(table.ayla)


async def test_the_say_button_opens_a_form_that_outlives_a_restart(table):
    judge = table.judge
    await judge.slash("scene add", name="Goblin", threshold=9, skills="Melee 1")
    button = {"type": 2, "style": 2, "label": "Say", "custom_id": SAY_BUTTON.control.custom_id}
    form = await rights.use_control(judge, [button], "say.open")
    assert form.form["speaker"] == "The narrator"
    await table.restart()
    result = await judge.submit(form, speaker="Goblin", text="One.\n\n\n\nTwo.")
    assert embed(result)["description"] == "One.\n\nTwo."
    assert embed(result)["author"]["name"] == "Goblin"


async def test_a_refused_form_keeps_its_text_and_stays_a_whisper(table):
    form = await table.judge.slash("say")
    refused = await table.judge.submit(form, name="Bram", text="A long tale", to="Ayla")
    again = await table.judge.tap(refused, "Reopen")
    assert (again.form["text"], again.form["to"]) == ("A long tale", "Ayla")
    assert "tale" not in (await table.judge.submit(again)).card.text


@pytest.mark.postgres
async def test_a_whisper_is_for_its_listeners_and_the_judges(table):
    nova = table.join("Nova")
    await nova.slash("sheet create", name="Cole", threshold=9)
    whisper = await table.judge.slash(
        "say", text="It is hollow.", character="Ghost", to="Ayla, Bram", image=("a.png", picture())
    )
    stub = whisper.card
    assert "Ayla and Bram" in stub.text
    assert not any(word in stub.text for word in ("hollow", "Ghost", "webp"))
    for person in (table.ayla, table.bram, table.judge):
        read = await person.tap(stub, "Read")
        assert "hollow" in read.privately
        assert "handout.webp" in read.files
        assert (await logged(person)).count("hollow") == 1
    assert "not for you" in (await nova.tap(stub, "Read")).refusal
    await climb(table.ayla, 1, 2, 3)
    for command in ("log show", "log recap", "privacy export"):
        result = await nova.slash(command)
        assert "hollow" not in result.text + str(result.files)
    assert "hollow" not in (await table.judge.slash("log recap")).text
    assert "hollow" in (await table.judge.slash("table reveal", number="1")).text
    assert (await logged(nova)).count("hollow") == 1


async def test_a_judge_who_takes_an_empty_seat_cannot_read_old_whispers(table):
    stub = (await table.ayla.slash("say", text="I took it.", to="the judge")).card
    await table.judge.tap(await table.judge.slash("table judge"), "Step down")
    await table.bram.slash("table judge")
    assert "before you were the judge" in (await table.bram.tap(stub, "Read")).refusal
    assert "took it" not in await logged(table.bram)


async def test_a_handout_stays_readable_and_survives_an_edit(table):
    Image.new("RGB", (4200, 4200), "tan").save(big := io.BytesIO(), "PNG")
    posted = await table.judge.slash("say", text="The map", image=("map.png", big.getvalue()))
    assert Image.open(io.BytesIO(posted.files["handout.webp"])).size == (1600, 1600)
    edited = await table.judge.submit(await table.judge.tap(posted, "Edit"), text="The old map")
    assert edited.files == posted.files
    assert "edited" in posted.card.text
    assert "The old map" in await logged(table.ayla)
    assert "not a PNG" in (await table.judge.slash("say", text="x", image=("a.png", b"no"))).refusal


async def test_a_deleted_post_leaves_the_channel_and_the_log(table):
    posted = await table.ayla.slash("say", text="Something rude")
    asked = await table.judge.tap(posted, "Delete")
    question = table.snapshot(asked)
    await table.judge.tap(asked, "Delete")
    assert not any("rude" in message.text for message in table.messages())
    assert "rude" not in str(await table.contents())
    assert "deletes Post #1" in (await table.ayla.slash("log show")).text
    assert "has been deleted" in (await table.judge.tap_late(question, "Delete")).refusal


async def test_a_void_with_no_number_passes_over_posts(table):
    await climb(table.ayla, 1, 2, 3)
    posted = await table.ayla.slash("say", text="Oops")
    assert "voids Roll #1" in (await table.judge.slash("table void")).text
    await table.judge.slash("table void", number="2")
    assert "Oops" not in posted.card.text + await logged(table.ayla)


async def evening(table):
    await table.judge.slash("say", text="Rain drums on the *roof*.")
    await table.judge.slash("scene start", title="The mill")
    await table.judge.slash("say", text="Thieves! <b>Six</b>", character="Miller")
    await climb(table.ayla, 1, 2, 3, task="the wheel")
    await table.judge.slash("scene end")
    await table.judge.slash("say", text="The bell rings.")


def in_order(text, *parts):
    places = [text.index(part) for part in parts]
    return places == sorted(places)


async def test_the_recap_tells_what_happened_before_any_statistics(table):
    await evening(table)
    text = (await table.bram.slash("log recap")).text
    assert in_order(text, "Rain drums", "Thieves", "succeeded: the wheel", "bell rings", "1 roll")


async def test_a_long_recap_fits_one_card_and_uncovers_no_spoiler(table):
    for n in range(40):
        await table.judge.slash("say", text=f"Part {n}: ||{'the butler ' * 90}||")
    result = await table.bram.slash("log recap")
    assert len(result.new) == 1
    assert in_order(result.text, "Part 0", "more, which /log export", "Part 39")
    assert all(line.endswith("…||") for line in result.text.splitlines() if "butler" in line)


async def test_the_markdown_export_is_the_story_after_a_move_too(table):
    await evening(table)
    for person in (table.bram, await imported(table)):
        assert in_order(
            await story(person),
            "\n\nRain drums on the *roof*.\n\n### The mill\n\n**Miller:** Thieves! \\<b>",
            "*Ayla succeeded: the wheel.*\n\nThe bell rings.",
            "# Table log",
        )
