"""Takes the manual's pictures, by playing at the practice table in Chromium at a phone's width."""

import asyncio
from pathlib import Path

from PIL import Image

from bot.demo import ARCHER, GUARD, JUDGE, practice_table
from harness.browser import PHONE, Browser, open_preview
from harness.dice import TableDice

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"


async def first_minutes(browser: Browser, dice: TableDice) -> None:
    await browser.view_as(JUDGE)
    await browser.screenshot(IMAGES / "welcome.png")
    for label in ("Be the judge", "Stuff of Legends", "The Lamp"):
        await browser.tap(label)
    for player, name in ((GUARD, "Hild"), (ARCHER, "Tamsin")):
        await browser.view_as(player)
        await browser.tap("Pick a character")
        await browser.screenshot(IMAGES / "pick.png")
        await browser.tap(name)
    await browser.view_as(JUDGE)
    for label in ("Begin", "Next step", "Next step"):
        await browser.tap(label)
    for player, faces in ((GUARD, (6, 5, 2, 3)), (ARCHER, (3, 3, 5, 2))):
        await browser.view_as(player)
        dice.will_roll(*faces)
        await browser.tap("Roll")
    await browser.screenshot(IMAGES / "first-roll.png")


async def scene(browser: Browser, dice: TableDice) -> None:
    await browser.view_as(JUDGE)
    await browser.tap("Skip to a scene")
    await browser.slash("scene condition", name="Darkness", disadvantage=1, rounds=1)
    await browser.view_as(ARCHER)
    await browser.tap("Act")
    await browser.choose("Goblin 2", menu="Target")
    await browser.screenshot(IMAGES / "play.png")
    dice.will_roll(4, 5, 1, 6, 5, 2, 3)
    await browser.tap("2 dice")
    await browser.screenshot(IMAGES / "attack.png")
    await browser.view_as(JUDGE)
    await browser.tap("Add 5")
    await browser.slash("scene show")
    await browser.screenshot(IMAGES / "scene.png")
    await browser.slash("judge")
    await browser.screenshot(IMAGES / "judge.png")
    await browser.slash("scene end")


async def rolls(browser: Browser, dice: TableDice) -> None:
    await browser.view_as(ARCHER)
    await browser.slash("roll", skill="Ranged", target="Bram", against="Reflexes")
    dice.will_roll(5, 4, 3)
    await browser.tap("3 dice")
    await browser.view_as(GUARD)
    await browser.tap("React")
    await browser.screenshot(IMAGES / "reaction.png")
    dice.will_roll(6, 6, 1)
    await browser.tap("Reflexes")
    await browser.slash("odds roll", skill="Melee", opposition=2, target="Ayla")
    await browser.screenshot(IMAGES / "odds.png")


async def judging(browser: Browser, dice: TableDice) -> None:
    await browser.view_as(JUDGE)
    await browser.slash(
        "call", skill="Climb", opposition=3, who="all", task="the cliff", stakes="a long fall"
    )
    await browser.view_as(ARCHER)
    dice.will_roll(2, 5, 5)
    await browser.tap("Roll")
    await browser.view_as(JUDGE)
    await browser.slash(
        "contest start", first="Ayla", second="Wolf", skill="Reflexes", length=2, margin=1
    )
    await browser.view_as(ARCHER)
    dice.will_roll(6, 4, 3, 5, 4)
    await browser.tap("Roll")
    await browser.screenshot(IMAGES / "contest.png")


async def fighting(browser: Browser, dice: TableDice) -> None:
    await browser.view_as(JUDGE)
    await browser.slash("fight start", solo=True)
    await browser.slash("fight add", name="Thug", count=2)
    await browser.tap("Declare")
    await browser.choose("Thug 1", menu="Target")
    await browser.screenshot(IMAGES / "declare.png")
    dice.seed(3)
    await browser.tap("4 off")
    await browser.screenshot(IMAGES / "fight.png")


def side_by_side(names: list[str], target: str) -> None:
    pictures = [Image.open(IMAGES / name).convert("RGB") for name in names]
    width, height = max(p.width for p in pictures), max(p.height for p in pictures)
    sheet = Image.new("RGB", (width * len(pictures), height), pictures[0].getpixel((0, 0)))
    for at, picture in enumerate(pictures):
        sheet.paste(picture, (at * width, 0))
    sheet.save(IMAGES / target, optimize=True)
    for name in names:
        (IMAGES / name).unlink()


async def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    dice = TableDice()
    for parts in ([first_minutes], [scene, rolls, judging, fighting]):
        async with (
            practice_table(dice=dice) as table,
            open_preview(table.preview.url, PHONE) as browser,
        ):
            for part in parts:
                await part(browser, dice)
    side_by_side(["welcome.png", "pick.png", "first-roll.png"], "start.png")


if __name__ == "__main__":
    asyncio.run(main())
