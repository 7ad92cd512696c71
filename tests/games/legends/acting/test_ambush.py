"""A whole ambush as a judge would run it, with everything that it costs counted."""

import re
from collections import Counter, defaultdict
from itertools import cycle

import pytest

from tests.games.legends.acting.party import prepare
from tests.support.scenes import live, reads

GOBLINS = [f"Goblin {number}" for number in range(1, 5)]


class Counted:
    """A person whose typed commands, and whose taps, picks and forms, are counted."""

    def __init__(self, person):
        self.person, self.typed, self.taps = person, 0, 0

    def slash(self, name, /, **options):
        self.typed += 1
        return self.person.slash(name, **options)

    def __getattr__(self, name):
        self.taps += 1
        return getattr(self.person, name)


class Ambush:
    def __init__(self, table, cato):
        self.table = table
        self.judge = Counted(table.judge)
        people = {"Ayla": table.ayla, "Bram": table.bram, "Cato": cato}
        self.players = {name: Counted(person) for name, person in people.items()}
        self.taps = defaultdict(list)
        """What each of a player's attacks took."""
        self.cards = []
        self.attacks = 0
        self.wounds = Counter()
        """What the judge's taps said that they would add."""

    async def act(self, person, *picks):
        panel = await person.tap(live(self.table), "Act")
        for pick in picks:
            panel = await person.choose(panel.panel, pick)
        return panel

    async def judge_panel(self, *picks):
        panel = await self.judge.tap(live(self.table), "Judge")
        return await self.judge.choose(panel.panel, *picks) if picks else panel

    async def condition(self, **boxes):
        more = await self.judge.tap((await self.judge_panel()).panel, "More")
        form = await self.judge.tap(more, "Condition")
        await self.judge.submit(form, **boxes)

    async def player_attacks(self, name, *picks):
        player = self.players[name]
        before = player.taps
        panel = await self.act(player, *picks)
        card = (await self.roll(player, panel)).card
        assert "keep" not in card.title
        self.taps[name].append(player.taps - before)
        await self.settle(card, 1)

    async def npcs_attack(self, count, *picks):
        await self.settle(
            (await self.roll(self.judge, await self.act(self.judge, *picks))).card, count
        )

    async def goblins_attack_singly(self):
        """Once one has gone alone, the panel opens on the next."""
        panel = await self.judge.tap((await self.act(self.judge)).panel, "Switch character")
        panel = await self.judge.choose(panel.panel, GOBLINS[0])
        for goblin, victim in zip(GOBLINS, cycle(self.players)):
            panel = panel if goblin == GOBLINS[0] else await self.act(self.judge)
            card = (await self.roll(self.judge, await self.judge.choose(panel.panel, victim))).card
            assert f"{goblin} rolls Stab" in card.text
            await self.settle(card, 1)

    async def roll(self, person, panel):
        """Tap the choice that stands out."""
        best = [c["label"] for c in panel.panel.controls if c.get("style") == 1][-1]
        rolled = await person.tap(panel.panel, best)
        rolled.edited.clear()
        return rolled

    async def settle(self, card, attacks):
        """Whoever is awaited reacts, and the judge applies whatever has landed."""
        self.cards.append(card)
        self.attacks += attacks
        while "React" in card.buttons:
            waiting = card.text[card.text.index("➜") :]
            player = next(p for name, p in self.players.items() if name in waiting.split("\n")[0])
            step = await player.tap(card, "React")
            while choice := self.next_step(step):
                step = await player.tap(step.panel, choice)
        while offer := next((b for b in card.buttons if b.endswith("Wounds")), None):
            amount, name = re.fullmatch(r"Add (\d+) to (.+)'s Wounds", offer).groups()
            self.wounds[name] += int(amount)
            await self.judge.tap(card, offer)

    @staticmethod
    def next_step(result):
        panels = [message for message in (*result.edited, *result.new) if message.private]
        buttons = panels[-1].buttons if panels else []
        return next((b for b in buttons if b.startswith(("Reflexes", "Keep"))), None)


@pytest.mark.parametrize(("in_turns", "as_a_mob"), [(False, True), (True, True), (True, False)])
async def test_an_ambush_is_played_by_taps_with_nothing_on_paper(
    table, in_turns, as_a_mob, record_property
):
    ambush = Ambush(table, await prepare(table))
    judge, players = ambush.judge, ambush.players
    moves = {"Ayla": "Longbow", "Bram": "Sword", "Cato": "Firebolt"}
    for player in players.values():
        await player.person.slash("move save", name="Dodge", skill="Reflexes")
    earlier = {message.id for message in table.messages()}
    table.dice.seed(1 + in_turns)

    await judge.slash("scene start", title="Ambush")
    await judge.slash("scene add", name="Goblin", count=4)
    await judge.slash("scene add", name="Chief")
    await ambush.condition(name="Blessed", who="Ayla", dice="1 green die")
    if in_turns:
        more = await judge.tap((await ambush.judge_panel()).panel, "More")
        panel = await judge.tap(more.panel, "Order")
        await judge.tap((await judge.choose(panel.panel, "NPCs")).panel, "Set this order")
    targets = cycle([*GOBLINS, "Chief"])
    for round_, victim in enumerate(players, 1):
        first = round_ == 1
        if round_ == 2:
            await ambush.condition(name="Darkness", who="Players", dice="1 red die", rounds="1")
        assert ("**Darkness**" in live(table).text) == (round_ == 2)
        if as_a_mob:
            picks = [*["Goblin mob"] * (not in_turns), *["Spread over Players"] * first]
            await ambush.npcs_attack(4, *picks)
        else:
            await ambush.goblins_attack_singly()
        await ambush.npcs_attack(1, *["Chief"] * (not in_turns), victim)
        assert ("Ayla's turn" if in_turns else "3 yet to act") in reads(live(table))
        for name, move in moves.items():
            await ambush.player_attacks(name, *[move] * first, next(targets))
            assert ("Darkness" in ambush.cards[-1].text) == (round_ == 2)
            assert ("Blessed" in ambush.cards[-1].text) == (name == "Ayla")
        assert f"Round {round_}" in live(table).title
        if round_ < 3:
            await judge.tap(live(table), "Next round")
    fallen = max(GOBLINS, key=ambush.wounds.__getitem__)
    await judge.tap((await ambush.judge_panel(fallen)).panel, "Mark out")

    await table.restart()
    card = reads(live(table))
    assert f"~~{fallen}~~ out" in card
    assert "Nobody is left to act" in card
    assert "Blessed" in card
    books = reads((await judge.tap(live(table), "Details")).panel)
    assert ambush.wounds.keys() & players.keys()
    assert ambush.wounds[fallen]
    for name, wounds in ambush.wounds.items():
        assert re.search(rf"{name} · .*\nWounds {wounds}\b", books), books
    await judge.slash("scene end")

    public = [m for m in table.messages() if not m.private and m.id not in earlier]
    record_property("counts", (judge.typed, judge.taps, len(public), dict(ambush.taps)))
    assert ambush.attacks == 24
    assert [player.typed for player in players.values()] == [0, 0, 0]
    for first_time, *after in ambush.taps.values():
        assert first_time <= 5
        assert max(after) <= 3
    assert judge.typed <= 5
    assert len(public) <= 28
