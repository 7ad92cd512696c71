"""What a forecast is made of."""

from collections.abc import Callable, Sequence
from typing import NamedTuple


class Finding(NamedTuple):
    """One line. Each `{}` in its words takes a value, of which a float is a chance."""

    words: str
    values: Sequence[str | int | float] = ()


class Outlook(NamedTuple):
    """One call, contest, opponent or fight."""

    step: int
    title: str
    findings: Callable[[], Sequence[Finding]]
    """Is called only if the outlook is on the page that is shown, since it may be slow."""


ASKED_LATER = Finding("The step asks for more when you run it, so there are no odds yet.")
