"""The pages that `make docs` writes."""

import pytest

from scripts import manual


@pytest.fixture(scope="module")
def pages():
    return manual.pages()


def test_the_generated_pages_are_up_to_date(pages):
    written = {name: (manual.DOCS / name).read_text(encoding="utf-8") for name in pages}
    stale = [name for name in pages if written[name] != pages[name]]
    assert not stale, "run `make docs`"


def test_the_reference_gives_each_option_its_range_and_default(pages):
    contest = pages["commands.md"].split("## /odds contest\n")[1].split("\n## ")[0]
    assert "| `margin` | 0 to 5; 1 if left out |" in contest
    assert "| **`result`** | 1 to 60 | The total to beat |" in pages["commands.md"]
