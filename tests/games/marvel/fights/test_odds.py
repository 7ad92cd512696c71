"""The odds that a fight shows, against a count of every way that the dice can fall."""

from fractions import Fraction
from itertools import product

import pytest

from bot.domain.wording import percent
from tests.cogs.odds.test_odds import rows
from tests.support.marvel import duel, seat_heroes

THUG_OFFENSE = (1, 1, 2, 3, 4, 4)
"""What each face of the d6 puts on offense, of a pool of 5."""


@pytest.mark.parametrize("d10s", [True, False])
async def test_the_odds_against_an_automatic_npc_are_those_of_every_roll(table, d10s):
    await seat_heroes(table)
    await table.judge.slash("table settings", d10s=d10s)
    card = await duel(table, score=5, health=2, defense_bonus=5)
    buttons = (await table.ayla.tap(card, "Declare")).panel.buttons
    shown = rows(await table.judge.slash("odds attack", character="Mae", target="Thug"))
    faces = range(1, 11) if d10s else [0]
    ways = list(product(THUG_OFFENSE, faces, faces))
    for points in range(8):
        dealt = [max(points + 5 + mine - (10 - thug + its), 0) for thug, mine, its in ways]
        hits = percent(Fraction(sum(map(bool, dealt)), len(ways)))
        risk = sum(thug + its > 10 - points + mine for thug, mine, its in ways)
        assert buttons[points] == f"{points} off / {7 - points} def · {hits}"
        assert shown[points] == {
            "Off": str(points),
            "Hits": hits,
            "Dmg": f"{sum(dealt) / len(ways):.2f}",
            "Health": f"{sum(min((each + 2) // 3, 2) for each in dealt) / len(ways):.2f}",
            "Risk": percent(Fraction(risk, len(ways))),
        }


async def test_nothing_is_certain_against_a_sealed_choice(table):
    await seat_heroes(table)
    await table.judge.slash("table settings", d10s=False)
    panel = await table.ayla.tap(await duel(table, manual=True, defense_bonus=4), "Declare")
    assert "if Thug splits evenly" in panel.text
    assert {"3 off / 4 def · low", "4 off / 3 def · high"} <= set(panel.panel.buttons)
    answer = await table.ayla.slash("odds attack", target="Thug")
    assert "if they split evenly" in answer.text
    assert {row["Hits"] for row in rows(answer)} == {"low", "high"}
