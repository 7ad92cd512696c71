"""Who may read, run and change an adventure. Its owner is the table's judge."""

from tests.support.adventures import previewed
from tests.support.rights import JUDGES, empty_fight, judged

TEXT = """# Vault
Behind the clock.

/dice expression:d6

/scene add

## Below
"""


async def uploading(table):
    return await previewed(table.judge, TEXT)


def after(*labels):
    """The judge's panel after these taps and choices."""

    async def scene(table):
        result = await table.judge.tap(await uploading(table), "Import")
        for label in labels:
            tapped = any(button.startswith(label) for button in result.panel.buttons)
            result = await (table.judge.tap if tapped else table.judge.choose)(result.panel, label)
        return result

    return scene


async def fight_to_save(table):
    return await table.judge.tap(await judged(empty_fight)(table), "More")


async def saving(table):
    await after()(table)
    return await table.judge.tap(await fight_to_save(table), "Save this set-up")


RIGHTS = [
    ("/adventure", after(), JUDGES, "Behind the clock", {"name": "Vault"}),
    ("adventure.import", uploading, JUDGES, None, {}),
    ("adventure.open", after("More"), JUDGES, "Behind the clock", {}),
    ("adventure.pick", after(), JUDGES, "/scene add", {}),
    ("adventure.run", after(), JUDGES, None, {}),
    ("adventure.mark", after(), JUDGES, None, {}),
    ("adventure.undo", after("Next step"), JUDGES, None, {}),
    ("adventure.answer", after("Skip", "Next step"), JUDGES, None, {}),
    ("adventure.forecast", after(), JUDGES, "Vault", {}),
    ("adventure.more", after(), JUDGES, "Vault", {}),
    ("adventure.restart", after("Skip", "More", "Start over"), JUDGES, None, {}),
    ("adventure.export", after("More"), JUDGES, "Behind the clock", {}),
    ("adventure.edit", after("More"), JUDGES, "Behind the clock", {}),
    ("adventure.write", after("Step 2"), JUDGES, "/scene add", {}),
    ("adventure.title", after("More", "Edit"), JUDGES, "Vault", {}),
    ("adventure.shift", after("Step 2"), JUDGES, None, {}),
    ("adventure.move", after("Step 2"), JUDGES, None, {}),
    ("adventure.remove", after("Step 2", "Remove"), JUDGES, None, {}),
    ("adventure.set_up", fight_to_save, JUDGES, None, {}),
    ("adventure.save", saving, JUDGES, None, {}),
]
# A page is loaded as "adventure.more" loads its part. The others show the caller's own things.
OWN_AFFAIRS = {
    "adventure.page",
    "adventure.list",
    "adventure.starter",
    "adventure.retry",
    "adventure.type",
}
