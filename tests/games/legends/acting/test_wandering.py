"""Any taps in the panel are answered within Discord's limits, while the scene changes."""

import random

from tests.games.legends.acting.party import prepare
from tests.support.sheets import VESPER, bring

STEPS = 120
CHANGES = [
    ("scene add", {"name": "Goblin", "count": 3}),
    ("scene add", {"name": "Shade", "threshold": 9, "skills": "Reflexes 4", "hidden": True}),
    ("scene condition", {"name": "Blessed", "advantage": 2}),
    ("scene remove", {"who": "Goblin"}),
    ("scene undo", {}),
    ("scene end", {}),
    ("call", {"skill": "Climb", "opposition": 2, "who": "all"}),
]
TYPED = ["", "", "Reflexes", "Goblin", "Goblin King", "HD", "all", "*_`", "Ayla, Bram"]


async def tap_at_random(person, panel, chance):
    controls = [control for control in panel.controls if not control.get("disabled")]
    control = chance.choice(controls)
    if "label" in control:
        return await person.tap(panel, control["label"])
    values = [option["value"] for option in control["options"]]
    picks = chance.sample(values, chance.randint(1, min(3, control.get("max_values", 1))))
    picking = person.actor.select(person.held(panel), picks, custom_id=control["custom_id"])
    return await person.table.watch(picking)


async def test_random_taps_roll_and_never_fault(table):
    chance = random.Random(1)
    await prepare(table)
    await bring(table.judge, VESPER)
    await table.judge.slash("scene add", name="Goblin", count=3)
    table.dice.seed()
    panels, rolls = {}, 0
    for _ in range(STEPS):
        if chance.random() < 0.08:
            command, options = chance.choice(CHANGES)
            await table.judge.slash(command, **options)
        person = chance.choice([table.ayla, table.judge])
        panel = panels.get(person) or (await person.slash("play")).panel
        result = await tap_at_random(person, panel, chance)
        if result.raw.modal and "skill" in result.form:
            result = await person.submit(
                result, **{chance.choice([*result.form]): chance.choice(TYPED)}
            )
        rolled = any(not message.private for message in result.new)
        rolls += rolled
        still_open = panel.id in {m.id for m in table.messages()} and "1:ask" in str(panel.controls)
        panels[person] = panel if still_open and not rolled else None
    assert rolls
