"""What people and programs may have written against a release: its commands, and the
names in `rules` that its manual shows.

Run `python -m tests.releases.interfaces` for each release. Leave earlier releases' files be.
"""

import asyncio
import inspect
import json
import pkgutil
from contextlib import suppress
from pathlib import Path

from scripts import manual
from tests.releases import VERSION

FOLDER = Path(__file__).with_name("released_interfaces")
PROMISED = {
    "rules.dice.Dice": [],
    "rules.legends.dice_range": ["rank", "opposition"],
    "rules.legends.Side": ["rank", "threshold", "advantage", "disadvantage"],
    "rules.legends.odds.success": ["count", "threshold", "above", "advantage", "disadvantage"],
    "rules.legends.odds.contest": ["first", "second", "length", "margin", "state"],
    "rules.marvel.odds.hit": ["offense", "defense"],
}
"""The names that a release's manual has shown, with their parameters. The rest is internal."""


def current():
    commands = {
        command.qualified_name: {
            option.display_name: _option(option) for option in command.parameters
        }
        for command in asyncio.run(manual._commands())
    }
    return {"commands": commands, "rules": dict(_promised_names())}


def breaks(released, now):
    for command, options in released["commands"].items():
        if (known := now["commands"].get(command)) is None:
            yield f"/{command} is gone"
            continue
        for name in options.keys() | known.keys():
            if not _accepts(known.get(name), options.get(name)):
                yield f"/{command} no longer takes {name} as it did"
    for name, parameters in PROMISED.items():
        if name not in now["rules"] or now["rules"][name][: len(parameters)] != parameters:
            yield f"{name} is gone, or takes other parameters"


def _accepts(new, old):
    """Whether all that could be typed for an option, or leaving it out, still works."""
    if new is None or old is None:
        return new is not None and not new["required"]
    wider = new["least"] is None or new["least"] <= old["least"] <= old["most"] <= new["most"]
    chosen = not new["choices"] or (old["choices"] and set(old["choices"]) <= set(new["choices"]))
    return new["type"] == old["type"] and new["required"] <= old["required"] and wider and chosen


def _option(option):
    return {
        "type": option.type.name,
        "required": option.required,
        "least": option.min_value,
        "most": option.max_value,
        "choices": [choice.value for choice in option.choices],
    }


def _promised_names():
    for name in PROMISED:
        with suppress(ImportError, AttributeError):
            module, _, attribute = name.rpartition(".")
            value = getattr(pkgutil.resolve_name(module), attribute)
            yield name, list(inspect.signature(value).parameters)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with (FOLDER / f"{VERSION}.json").open("x", encoding="utf-8") as file:
        file.write(f"{json.dumps(current(), indent=1)}\n")
