"""What the bot asks when a request leaves something open. Until then, nothing is rolled."""

from dataclasses import dataclass
from typing import Any

from bot.domain.names import close_names
from bot.domain.records import Draft
from bot.domain.rolls import Roll
from bot.domain.sheets import LegendsSheet


@dataclass(frozen=True, slots=True)
class Choice:
    """One answer: it sets a field of the request."""

    label: str
    field: str
    value: str = ""


@dataclass(frozen=True)
class Question:
    text: str
    buttons: tuple[Choice, ...] = ()
    menu: tuple[Choice, ...] = ()
    placeholder: str = ""


@dataclass(frozen=True)
class FirstSheet:
    """The short form for someone who has no character."""

    problem: str | None = None


@dataclass(frozen=True)
class ReactionChoices:
    """The ways in which one character could react. `offered` are those to show as buttons."""

    offered: tuple[Roll, ...]
    possible: tuple[Roll, ...]
    others: tuple[Choice, ...]
    """Other characters who could react instead."""
    odds: bool


Prompt = Question | FirstSheet | ReactionChoices


class Unsettled(Exception):
    """Stops a use case, before it has changed anything, to ask its caller."""

    def __init__(self, prompt: Prompt) -> None:
        self.prompt = prompt


@dataclass(frozen=True)
class Asked:
    draft: Draft[Any]
    prompt: Prompt


def unknown_skill(
    sheets: list[LegendsSheet], skill: str, field: str, untrained: Choice
) -> Unsettled:
    """Ask what was meant by a skill that none of these sheets has."""
    names = list(dict.fromkeys(known.name for sheet in sheets for known in sheet.skills))
    close = close_names(skill, names)
    whose = f"{sheets[0].name}'s sheet" if len(sheets) == 1 else "any of their sheets"
    hint = f" Did you mean {' or '.join(close)}?" if close else ""
    return Unsettled(
        Question(
            f"{skill} is not on {whose}.{hint} An untrained skill is rank 0.",
            (*(Choice(name, field, name) for name in close), untrained),
            tuple(Choice(name, field, name) for name in names if name not in close),
            "Another skill",
        )
    )
