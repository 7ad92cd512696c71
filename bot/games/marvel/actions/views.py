"""The card of a Marvel action roll, and the longer account behind its Why? button."""

from bot.cogs.calls.model import Call
from bot.cogs.calls.views import CallWording
from bot.domain import wording
from bot.domain.audience import Viewer
from bot.domain.names import name_key
from bot.domain.records import Record, Status
from bot.domain.wording import percent
from bot.games.marvel.actions.model import Attempt
from bot.ui import dice, frame
from bot.ui.messages import Button, Card, Message, Tone
from bot.ui.text import flag_lines, safe
from rules.marvel import odds
from rules.marvel.actions import D10, ActionRoll

WHY = "action.why"
_VEILED = "The numbers are behind the judge's screen."


def card(record: Record[Attempt], viewer: Viewer) -> Message:
    attempt = record.state
    roll, known = attempt.roll, viewer.unveils(attempt.actor)
    die = f"{dice.d10(roll.face)} {roll.score + roll.modifier:+} = " if roll.face else ""
    lines = [f"{die}**{roll.total}**" if known else _VEILED]
    if roll.beat is not None:
        chance = _chance(record) if known else ""
        lines.append(f"Needed more than {roll.beat}{f' · {chance} chance' * bool(chance)}")
    if record.status is Status.VOID:
        return frame.voided(record, safe(attempt.headline), lines)
    working = f"{f'd10 {roll.face} + ' * bool(roll.face)}{attempt.addends} = {roll.total}"
    shown = Card(
        _title(roll, known=known),
        [*lines, *flag_lines(attempt.flags)],
        {None: Tone.INFO, True: Tone.SUCCESS, False: Tone.FAILURE}[roll.succeeded],
        frame.footer(record, *[working] * known, *["no d10s"] * (roll.face is None)),
        author=attempt.headline,
        portrait=attempt.actor,
    )
    why = Button("Why?", frame.control(WHY, record))
    return Message(cards=[shown], rows=[[why, *frame.closing_buttons(record, veiled=not known)]])


def why(asked: tuple[Record[Attempt], Viewer]) -> Message:
    record, viewer = asked
    attempt, roll = record.state, record.state.roll
    lines = ["An action is one d10, plus the action's score and its modifiers."]
    if roll.face is None:
        lines.append("The d10s were off, so no die was rolled.")
    if viewer.unveils(attempt.actor):
        lines += [f"The die: **{roll.face}**"] * bool(roll.face)
        lines.append(f"{safe(attempt.action or 'Score')}: **{roll.score:+}**")
        lines += [f"{safe(name)}: **{bonus:+}**" for name, bonus in attempt.modifiers]
        lines += [f"Total: **{roll.total}**", "", _verdict(record)]
    else:
        lines.append(_VEILED)
    lines += ["It was voided, so it does not count."] * (record.status is Status.VOID)
    footer = frame.footer(record, "/help has the rules")
    return Message(cards=[Card("Why this result?", lines, footer=footer, author=attempt.headline)])


def _call_terms(call: Call) -> str:
    modifier = f" · modifier {call.modifier:+}".replace("-", "−") if call.modifier else ""
    return f"Needs more than {call.opposition}{modifier}"


def _call_answer(call: Call, attempt: Attempt, who: str, viewer: Viewer) -> list[str]:
    roll, lines = attempt.roll, flag_lines(attempt.flags)
    instead = name_key(attempt.action or "") != name_key(call.skill)
    if viewer.unveils(attempt.actor):
        die = f"{dice.d10(roll.face)} + " if roll.face else ""
        lines = [f"{die}{safe(attempt.addends)} = **{roll.total}**", *lines]
    who += f" (with {safe(attempt.action or '')} instead)" * instead
    return [f"{who} · **{wording.verdict(attempt.succeeded)}**", *lines]


def _title(roll: ActionRoll, *, known: bool) -> str:
    if roll.succeeded is None:
        return f"Total {roll.total}" if known else "Rolled for the judge"
    how = "beats" if roll.succeeded else "only ties" if roll.total == roll.beat else "is under"
    return wording.verdict(roll.succeeded) + f": {roll.total} {how} {roll.beat}" * known


def _verdict(record: Record[Attempt]) -> str:
    roll = record.state.roll
    if roll.beat is None:
        return "No number to beat was named, so the judge says what the total achieves."
    rule = f"The total had to be more than {roll.beat}. A tie fails, by this bot's ruling."
    least = roll.beat + 1 - roll.score - roll.modifier
    if roll.face is None:
        return rule
    if least not in D10[1:]:
        return f"{rule} {'No' if least > D10[-1] else 'Any'} face of the die would do."
    chance = _chance(record)
    return f"{rule} That took {least} or more on the die{f': {chance}' * bool(chance)}."


def _chance(record: Record[Attempt]) -> str:
    """Empty where the table shows no odds, or nothing was left to chance."""
    roll = record.state.roll
    if roll.beat is None or roll.face is None or not record.settings.odds:
        return ""
    return percent(odds.action(roll.score, roll.beat, modifier=roll.modifier))


WORDING = CallWording(
    terms=_call_terms, answer=_call_answer, excuse="{who} has no {skill}, and did not roll."
)
