"""Who can roll or be targeted in Stuff of Legends."""

from collections.abc import Sequence
from typing import TypeAlias

from bot.cogs.scenes.play import stage as shared
from bot.domain.sheets import LegendsSheet
from bot.domain.wording import summary

Figure: TypeAlias = shared.Figure[LegendsSheet]

STAGE = shared.Stage(LegendsSheet)
present, figures_of = STAGE.present, STAGE.figures_of
lookup, lookup_many, find = STAGE.lookup, STAGE.lookup_many, STAGE.find
of_actor, of_character, playable = STAGE.of_actor, STAGE.of_character, STAGE.playable
may_play, may_read, require_readable = shared.may_play, shared.may_read, shared.require_readable


def remarks(roller: Figure | None, targets: Sequence[Figure]) -> tuple[str, ...]:
    """What the table might miss about those in a roll: who is out, and who is not in the scene."""
    figures = filter(None, (roller, *targets))
    out = [figure.name for figure in figures if figure.participant and figure.participant.out]
    told = [f"Marked out: {summary(out)}."] if out else []
    if roller and (
        spared := [c.name for c in roller.conditions_not_applied if c.advantage or c.disadvantage]
    ):
        told.append(f"Not in the scene, so not under {summary(spared)}.")
    return tuple(told)
