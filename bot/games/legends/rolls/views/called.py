"""What a call's card says of a Stuff of Legends roll."""

from bot.cogs.calls.model import Call
from bot.cogs.calls.views import CallWording
from bot.domain import wording
from bot.domain.audience import Viewer
from bot.games.legends import phrases, pools
from bot.games.legends.rolls.model import Roll
from bot.games.legends.rolls.views import choices, lines
from bot.ui.text import safe


def _terms(call: Call) -> str:
    extra = phrases.extra_dice(call.advantage - call.disadvantage)
    return f"Opposition {call.opposition}{f' · {extra}' if extra else ''}"


def _answer(call: Call, roll: Roll, who: str, viewer: Viewer) -> list[str]:
    state = f"**{wording.verdict(roll.succeeded)}**"
    if roll.result is None:
        state = "choosing a keep" if roll.pool else "choosing dice"
    terms = [safe(roll.skill)] * (roll.skill != call.skill)
    terms += [f"rank {roll.rank}"] * viewer.unveils(roll.actor)
    who += f" ({', '.join(terms)})" if terms else ""
    under = roll.conditions and viewer.unveils(roll.actor)
    return [
        " · ".join(filter(None, (who, state, lines.lock_state(roll)))),
        *(lines.result(roll, viewer) if roll.pool else []),
        *(choices.dice_lines(roll) if under else []),
        *lines.flags(roll),
    ]


WORDING = CallWording(
    terms=_terms,
    answer=_answer,
    excuse="{who} may not try: the task is locked.",
    legend=lambda rolls: pools.legend(*(roll.pool for roll in rolls if roll.pool)),
)
