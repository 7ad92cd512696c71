"""A random player. `make fuzz` plays more seeds, and takes SEEDS=7 or 1-40, STEPS, and STORY."""

import os
from pathlib import Path

import pytest

from tests.fuzz.player import Player
from tests.fuzz.stories import read, replay, shortened, told

FIRST, _, LAST = (os.environ.get("FUZZ_SEEDS") or "1-8").partition("-")
STEPS = int(os.environ.get("FUZZ_STEPS") or 150)
STORY = os.environ.get("FUZZ_STORY")


@pytest.mark.parametrize("seed", range(int(FIRST), int(LAST or FIRST) + 1))
async def test_nothing_surprises_a_random_player(new_game, seed, record_property):
    async with new_game() as game:
        try:
            await Player(game, seed).play(STEPS)
        except AssertionError as error:
            found = error
        else:
            record_property("reached", dict(game.reached))
            return
    story, found = await shortened(new_game, game.story, game.idle, found)
    pytest.fail(
        f"Seed {seed}, step {len(game.story)}: {found}\n\n"
        f"To play it again, save these {len(story)} steps and run make fuzz STORY=<file>\n"
        f"{told(story)}",
        pytrace=False,
    )


if STORY:
    SAVED = read(Path(STORY).read_text(encoding="utf-8"))

    async def test_a_saved_story(new_game):
        error, _ = await replay(new_game, SAVED)
        if error:
            raise error
