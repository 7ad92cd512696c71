"""How a contest works, told with its own numbers."""

from bot.domain.audience import Viewer
from bot.domain.records import Record
from bot.domain.wording import amount, dice_count
from bot.games.legends import phrases
from bot.games.legends.contests import terms
from bot.games.legends.contests.model import Contest
from bot.ui import frame
from bot.ui.messages import Card, Message, Section
from bot.ui.text import safe
from rules.legends.contest import counts

_DICE = (
    "Green dice: roll that many more, then remove any that you like.",
    "Red dice: roll that many more, and the lowest are removed.",
    "Matching dice are Boosts on a success, and Drops on a failure. The judge says what they do.",
)


def explanation(record: Record[Contest], viewer: Viewer) -> Message:
    contest = record.state
    behind = (
        "the lower one takes a disadvantage, and rolls a red die next. "
        f"More than {amount(contest.margin, 'disadvantage')} (the margin) loses the round."
        if contest.margin
        else "the lower one loses the round, since the margin is 0."
    )
    lines = [
        "Both sides roll. One that alone succeeds wins the round.",
        f"If both succeed, {behind}",
        f"The first to win {amount(contest.length, 'round')} (the length) wins the contest.",
    ]
    sections = [
        Section(safe(name), _side_lines(contest, side, viewer))
        for side, name in enumerate(contest.names)
    ]
    card = Card(
        "How this contest works",
        lines,
        footer=frame.footer(record),
        author=" vs ".join(contest.names),
        sections=[*sections, Section("The dice", _DICE)],
    )
    return Message(cards=[card])


def why_that_many(contest: Contest, side: int, *, sees_all: bool) -> str:
    party, allowed = contest.parties[side], counts(contest.sides, side)
    many = dice_count(allowed[-1])
    rolls = f"may roll {allowed[0]} to {many}" if len(allowed) > 1 else f"rolls {many}"
    rival = f"rank {contest.sides[1 - side].rank}" if sees_all else "the other side's rank"
    return f"{safe(party.skill)} {party.side.rank} against {rival} {rolls}."


def _side_lines(contest: Contest, side: int, viewer: Viewer) -> list[str]:
    party = contest.parties[side]
    if not viewer.unveils(party.actor):
        return ["Only the judges see its numbers."]
    lines = [
        why_that_many(contest, side, sees_all=all(map(viewer.unveils, contest.actors))),
        f"A total of {party.side.threshold} (the Threshold) or less succeeds.",
    ]
    if contest.winner is None and (extra := contest.extra(side)):
        lines.append(f"The next roll has {phrases.extra_dice(extra)}.")
    return [*lines, *[safe(terms.note(party))] * bool(terms.note(party))]
