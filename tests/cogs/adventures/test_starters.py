"""Each game's starter, played from its first step to its last by taps alone."""

import re

import pytest

from bot.cogs.adventures.play import starters
from bot.domain.sheets import Game
from bot.formats.text_writer import sheet_text
from tests.support.adventures import previewed, public

_HIGHLIGHTED = 1
_MOST_TAPS = 200


def ready_made(game):
    return [sheet for sheet in starters.by_game()[game].reading.sheets.values() if not sheet.npc]


class Evening:
    """A judge, and a player for each ready-made character."""

    def __init__(self, table, game):
        self.table, self.game, self.judge = table, game, table.judge
        people = (table.ayla, table.bram, table.join("Third"), table.join("Fourth"))
        self.players = dict(zip((sheet.name for sheet in ready_made(game)), people, strict=True))

    async def open(self):
        self.table.dice.seed()
        for player, sheet in zip(self.players.values(), ready_made(self.game), strict=True):
            await player.slash("sheet import", file=("hero.txt", sheet_text(sheet).encode()))
        shelf = await self.judge.slash("adventure")
        self.panel = (await self.judge.tap(shelf, starters.by_game()[self.game].name)).panel

    async def play(self, without):
        """Run every step but those of one part, and let the players finish what each begins."""
        await self.open()
        while "Next step" in self.panel.buttons:
            if "Next part" in self.panel.buttons:
                await self.settle()
                await self.judge.tap(self.panel, "Next part")
                assert "Next page" not in self.panel.buttons, "a part is too long for one page"
            if self.panel.title == without:
                await self.judge.tap(self.panel, "Skip")
                continue
            result = await self.judge.tap(self.panel, "Next step")
            if self.panel.title == "Before this step runs":
                result = await self.pick_first(self.judge, self.panel)
            assert not result.refused, result.text
            for card in (card for card in public(result) if "Join" in card.buttons):
                await self.enter(card)
            await self.settle(fights=False)

    async def enter(self, card):
        for name, player in self.players.items():
            if "Act" not in card.buttons and name not in card.text:
                assert not (await player.tap(card, "Join")).refused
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
            awaited = "".join(re.findall(r"(?:➜|waiting for).*", card.text))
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
            shown = (m for m in (*result.edited, *result.new) if m.private)
            shown = (m for m in shown if m.buttons != ["Change"])
            panels = [m for m in shown if "➜" in m.text or (m.options and not m.buttons)]
            if not panels:
                return
            result = await self.pick_first(player, panels[-1])
        raise AssertionError(f"play is stuck at {result.text}")

    async def pick_first(self, person, panel):
        if best := [c["label"] for c in panel.controls if c.get("style") == _HIGHLIGHTED]:
            return await person.tap(panel, best[0])
        if "Pick a target" in panel.text:
            return await person.choose(panel, panel.options[-1]["label"])
        if panel.options:
            return await person.choose(panel, panel.options[0]["label"])
        return await person.tap(panel, panel.buttons[0])

    @property
    def seen(self):
        return "\n".join(m.text for m in self.table.messages() if not m.private)


@pytest.mark.parametrize("without", ["If they keep the egg", "If they give it back"])
async def test_the_legends_starter_plays_to_its_end_and_meets_every_kind_of_roll(
    empty_table, without
):
    evening = Evening(empty_table, Game.LEGENDS)
    await evening.play(without)
    kinds = ("green die", "red die", "rolled in secret", "Quick contest", "length 2", "↳")
    assert [kind for kind in kinds if kind not in evening.seen] == []
    assert re.search(r"Wrecker.*4\*\* · Wounds 0/5\n.*Sorrel", evening.seen)
    assert any("blind" in m.text for m in empty_table.messages() if m.private)
    assert evening.seen.count("takes Award") == 4


@pytest.mark.parametrize("without", ["If they stop Voss", "If they help Voss"])
async def test_the_marvel_starter_plays_to_its_end(empty_table, without):
    evening = Evening(empty_table, Game.MARVEL)
    await evening.play(without)
    assert evening.seen.count("Over after") == 2
    assert evening.seen.count("takes Award") == 4


@pytest.mark.parametrize("game", Game)
async def test_a_starter_calls_on_every_player_by_its_second_step(empty_table, game):
    evening = Evening(empty_table, game)
    await evening.open()
    await evening.judge.tap(evening.panel, "Next step")
    called = await evening.judge.tap(evening.panel, "Next step")
    assert called.pings == {player.id for player in evening.players.values()}
    assert "Roll" in called.card.buttons


@pytest.mark.parametrize("game", Game)
async def test_a_starter_imports_as_a_file_and_describes_each_character(table, game):
    preview = await previewed(table.judge, starters.by_game()[game].file.read_bytes())
    assert "Import" in preview.panel.buttons
    assert "⚑" not in preview.text, "the reader has a notice about a sheet"
    assert all(20 < len(sheet.notes[0]) <= 100 for sheet in ready_made(game))
