"""The manual's adventure, and ways to import one."""

import re
from pathlib import Path

_PAGE = (Path(__file__).parents[2] / "docs" / "adventures.md").read_text("utf-8")
FERRY = re.search(r"````markdown\n(.*?)````", _PAGE, re.DOTALL)[1]


async def previewed(person, text, **options):
    data = text if isinstance(text, bytes) else text.encode()
    return await person.slash("adventure", file=("adventure.md", data), **options)


async def imported(person, text=FERRY):
    """The panel of the imported adventure. Taps change that message in place."""
    return (await person.tap(await previewed(person, text), "Import")).panel


async def exported(person, panel):
    await person.tap(panel, "More")
    [data] = (await person.tap(panel, "Export")).files.values()
    await person.tap(panel, "Back")
    return data.decode()


def public(result):
    return [message for message in result.new if not message.private]
