"""Every command and option of a release goes on working, as do the names that its manual shows."""

import copy
import json
import re
from pathlib import Path

import pytest

from tests.releases import interfaces


@pytest.fixture(scope="module")
def now():
    return interfaces.current()


@pytest.mark.parametrize("file", sorted(interfaces.FOLDER.glob("*.json")), ids=lambda f: f.stem)
def test_a_releases_interface_is_kept(file, now):
    assert list(interfaces.breaks(json.loads(file.read_text(encoding="utf-8")), now)) == []


def test_the_pinned_names_are_those_that_the_manual_shows():
    pages = (Path(__file__).parents[2] / "docs").glob("*.md")
    manual = "\n".join(page.read_text(encoding="utf-8") for page in pages)
    shown = re.findall(r"^(rules\.[\w.]+)(?:\((.*)\))?", manual, re.MULTILINE)
    parameters = {name: re.findall(r"(?:^|, )(\w+)", given) for name, given in shown}
    assert parameters == interfaces.PROMISED


def test_a_narrower_option_and_a_lost_name_are_breaks(now):
    later = copy.deepcopy(now)
    later["commands"]["roll"]["dice"]["most"] = 9
    del later["rules"]["rules.legends.dice_range"]
    assert list(interfaces.breaks(now, later)) == [
        "/roll no longer takes dice as it did",
        "rules.legends.dice_range is gone, or takes other parameters",
    ]
