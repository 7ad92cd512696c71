"""An adventure's file as people save it, and the mistakes that it may have."""

import re

import pytest

from bot.domain import adventures as limits
from tests.support.adventures import FERRY, imported, previewed


def as_google_docs_exports_it(text):
    return re.sub(r"[#>`*]", r"\\\g<0>", text)


def in_other_letter_case(text):
    commands = re.sub(
        r"^/\w+( (start|add|counter|condition|end|quick|award))?", shout, text, flags=re.MULTILINE
    )
    return re.sub(r"(?<= )(name|who|count|skill):|```sheet", shout, commands)


def shout(match):
    return match[0].upper()


SAVED = {
    "Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "Notepad's Unicode": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "an old Mac": lambda text: text.replace("\n", "\r"),
    "Google Docs": as_google_docs_exports_it,
    "letter case": in_other_letter_case,
    "spacing": lambda text: re.sub(r" (\w+):(?=\w)", r"  \1: ", text).replace("\n", " \n"),
    "hard spaces": lambda text: text.replace(" ", "\xa0"),
    "no last line end": str.rstrip,
}


async def steps_of(person, text):
    """Every part's steps and sheets, as the panel shows them."""
    panel, shown = await imported(person, text), []
    for title in re.findall(r"^#+ (.*)", FERRY, re.MULTILINE):
        await person.choose(panel, title)
        shown += re.findall(r"^(?:[`/]|> |\*\w).*", panel.text, re.MULTILINE)
    return shown


@pytest.mark.parametrize("how", SAVED)
async def test_it_reads_the_same_however_it_was_saved(table, how):
    usual = await steps_of(table.judge, FERRY)
    assert len(usual) == 14
    assert await steps_of(table.ayla, SAVED[how](FERRY)) == usual


async def test_obsidians_properties_callouts_and_comments_reach_no_player(table):
    text = "---\ntags: secret\n---\n# Vault\n> [!note]\n> A secret.\n\n> A door. %%A secret.%%"
    panel = await imported(table.judge, text)
    assert "Step 2" not in panel.text
    said = (await table.judge.tap(panel, "Next step")).card.text
    assert "A door." in said
    assert "secret" not in said


async def test_options_that_cannot_go_together_are_found_at_import(table):
    mistakes = {
        "/call skill:Climb opposition:2 beat:3": "Give opposition for Stuff of Legends or beat",
        "/call skill:Climb opposition:2 modifier:2": "A modifier is Marvel's",
        "/call skill:Climb beat:4 advantage:1": "Marvel has no green or red dice",
        "/scene add name:Rat threshold:10 skills:Melee 99": "Melee",
        "/scene add name:Rat threshold:10 score:4": "Score and health are Marvel's",
        "/scene add name:Rat threshold:9 side:all": "“all” stands for everyone",
        "/scene condition name:Fog rounds:2 next_turn:True": "not both",
        "/scene condition name:Fog clear:True advantage:1": "Clearing removes the condition",
        "/fight health character:all change:1 to:2": "Give either change or to",
        f"/fight add name:{'x' * 150} score:3": "A name can have at most",
        "/item name:Gold change:0 who:all": "A change of 0",
        "/contest quick first:Ayla second:ayla skill:Climb": "cannot be both first and second",
        "/roll skill:Darts effect:zz": "An effect is a rung",
    }
    refusal = (await previewed(table.judge, "\n".join(("# Slips", *mistakes)))).refusal
    for line, why in enumerate(mistakes.values(), 2):
        assert re.search(f"^Line {line}: .*{why}", refusal, re.MULTILINE), why


async def test_a_command_in_a_list_is_pointed_out(table):
    preview = await previewed(table.judge, "# List\n\n- /home/maps\n- /scene end")
    assert re.findall(r"Line (\d) stays a note", preview.privately) == ["4"]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("# Part\n" * (limits.MOST_PARTS + 1), "at most 200 parts"),
        ("> Hush.\n\n" * (limits.MOST_STEPS + 1), "at most 2,000 steps"),
        ("x" * (limits.FILE_BYTES + 1), "at most 512 KiB"),
        ("# Open\n```sheet\nName: Rat", "Line 2: This code block is never closed"),
        (" \n", "This file is empty"),
        (b"%PDF-1.7\n\x00\x01", "Save it as Markdown"),
    ],
    ids=["parts", "steps", "bytes", "unclosed", "empty", "PDF"],
)
async def test_a_file_that_cannot_be_an_adventure_is_refused_with_the_cause(table, text, why):
    assert why in (await previewed(table.judge, text)).refusal
