"""What must hold of the stored games after any step."""

import re

from bot.cogs.scenes.model import Counters
from bot.domain.people import FORGOTTEN
from bot.store.codec import decode
from tests.support.seen import quotes


def check_refusal(result):
    """A reply may also say what was saved, and then why no more could be done."""
    opens_so = result.refused and quotes(result.text, result.refused, first=True)
    denies = re.search(r"nothing (changed|was (saved|done|undone))", result.text, re.IGNORECASE)
    if opens_so or (denies and "sheet is saved" not in result.text):
        assert not result.changed, f"a refusal changed {result.changed}\n{result.text}"


def check_waiting(world, card_of):
    """Every open game waits for somebody who exists, and its card has something to tap."""
    owners = {row["id"]: row["owner_id"] for row in world.rows("characters")}
    for record in (record for record in world.records.values() if record.open):
        # A judge plays on for a player who has deleted their data.
        for actor in (each for each in record.to_ping if each.user_id != FORGOTTEN):
            gone = actor.character_id and actor.character_id not in owners
            assert not gone or actor.npc, f"a game waits for a deleted character\n{record.name}"
        sides = getattr(record.state, "sides", ())
        decided = len(sides) > 1 and not getattr(record.state, "opposed", True)
        assert record.to_ping or not decided, (
            f"a fight with no opponent waits for nobody\n{record.name}"
        )
        if card := card_of(record):
            usable = [each for each in card.controls if not each.get("disabled")]
            assert usable, f"an open game's card has nothing to tap\n{card.text}"


def check_counters(world):
    """Every open scene shows a sheet's counters as its table keeps them, wherever they changed."""
    kept = {(row["table_id"], row["character_id"]): row["value"] for row in world.rows("counters")}
    for record in (record for record in world.records.values() if record.open):
        for each in getattr(record.state, "participants", ()):
            stored = kept.get((record.table_id, each.actor.character_id))
            counters = decode(Counters, stored).items if stored else ()
            assert each.counters == counters or each.actor.place, (
                f"a scene shows other counters than its table keeps\n{each.counters}\n{counters}"
            )
