"""Each game's starter, played from its first step to its last by taps alone."""

from bot.cogs.adventures.play import starters
from bot.domain.sheets import Game
from bot.formats.text_writer import sheet_text
from tests.support.adventures import public

_HIGHLIGHTED = 1
_MOST_TAPS = 200


def ready_made(game):
    return [sheet for sheet in starters.by_game()[game].reading.sheets.values() if not sheet.npc]


class Evening:
    """A judge, and two players who have the first two ready-made characters."""

    def __init__(self, table, game):
        self.table, self.game, self.judge = table, game, table.judge
        self.players = {s.name: p for s, p in zip(ready_made(game), (table.ayla, table.bram))}  # noqa: B905

    async def open(self):
        self.table.dice.seed()
        for player, sheet in zip(self.players.values(), ready_made(self.game), strict=False):
            await player.slash("sheet import", file=("hero.txt", sheet_text(sheet).encode()))
        shelf = await self.judge.slash("adventure")
        self.panel = (await self.judge.tap(shelf, starters.by_game()[self.game].name)).panel

    async def play(self):
        """Run every step, and let the players finish what each one begins."""
        await self.open()
        while "Next step" in self.panel.buttons:
            if "Next part" in self.panel.buttons:
                await self.settle()
                await self.judge.tap(self.panel, "Next part")
                assert "Next page" not in self.panel.buttons, "a part is too long for one page"
            result = await self.judge.tap(self.panel, "Next step")
            if self.panel.title == "Before this step runs":
                result = await self.pick_first(self.judge, self.panel)
            assert not result.refused, result.text
            for card in (card for card in public(result) if "Join" in card.buttons):
                await self.enter(card)
            await self.settle(fights=False)

    async def enter(self, card):
        for player in self.players.values():
            if "Act" not in card.buttons:
                await player.tap(card, "Join")
            elif "Wrecker" in card.text:
                panel = (await player.tap(card, "Act")).panel
                await self.follow(player, await player.choose(panel, "Wrecker 1"))
        if "Wrecker" in card.text:
            panel = (await self.judge.tap(card, "Act")).panel
            spread = await self.judge.choose(panel, "Spread over Players")
            await self.judge.tap(spread.panel, "Roll for all")

    async def settle(self, *, fights=True):
        """Each player taps whatever waits for them, until nothing does."""
        for _ in range(_MOST_TAPS):
            if not (owed := next(self.owed(fights), None)):
                return
            player, card, label = owed
            await self.follow(player, await player.tap(card, label))
        raise AssertionError(f"play is stuck at {card}")

    def owed(self, fights):
        for card in (message for message in self.table.messages() if not message.private):
            awaited = "".join(line for line in card.text.split("\n") if line.startswith("➜"))
            for name, player in self.players.items():
                labels = ["Roll", "React", *["Declare"] * fights] if name in awaited else []
                for label in (*labels, f"Take for {name}"):
                    if label in card.buttons:
                        yield player, card, label

    async def follow(self, player, result):
        """Take the highlighted choice, or else the first, for as long as one is asked for."""
        for _ in range(_MOST_TAPS):
            assert not result.refused, result.text
            assert not result.raw.modal
            print(result.text.replace("\n", " | "))
            panels = [m for m in (*result.edited, *result.new) if m.private and "➜" in m.text]
            if not panels:
                return
            result = await self.pick_first(player, panels[-1])
        raise AssertionError(f"play is stuck at {result.text}")

    async def pick_first(self, person, panel):
        if best := [c["label"] for c in panel.controls if c.get("style") == _HIGHLIGHTED]:
            return await person.tap(panel, best[0])
        if panel.options:
            return await person.choose(panel, panel.options[0]["label"])
        return await person.tap(panel, panel.buttons[0])

    @property
    def seen(self):
        return "\n".join(m.text for m in self.table.messages() if not m.private)


async def test_the_legends_starter_plays_to_its_end_and_meets_every_kind_of_roll(empty_table):
    evening = Evening(empty_table, Game.LEGENDS)
    await evening.play()
    print(evening.seen[-9000:])
    assert 0
