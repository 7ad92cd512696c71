"""Starting a contest by taps, from two names and a skill."""

from dataclasses import replace
from functools import partial

from bot.cogs.judge.model import Box, Choices, Ending, Forecast, Item, one_of
from bot.cogs.judge.play import people
from bot.cogs.judge.play.part import Flow, Outline
from bot.core import requests
from bot.core.context import Context
from bot.domain import limits, wording
from bot.domain.commands import Command
from bot.domain.refusals import Refusal, check_range
from bot.domain.sheets import Game
from bot.games.legends import phrases
from bot.games.legends.contests import terms
from bot.games.legends.contests.model import Contest
from bot.games.legends.contests.play import setup
from bot.games.legends.contests.play.setup import ContestRequest, Entrant
from bot.games.legends.judging import menus
from rules.legends import odds
from rules.legends.contest import LENGTHS, MARGINS, Standing
from rules.legends.skill import RANKS, THRESHOLDS

_OPTIONS = ("skill", "length", "margin", "goal", "second_skill")
_BOXES = (
    Box("goal", "Goal", "What the contest decides", limits.TASK_LENGTH),
    Box("skill", "Skill", "One that is on no sheet rolls at rank 0", limits.NAME_LENGTH),
    Box(
        "one_off",
        "A one-off opponent",
        "A name, for a second side with no sheet",
        limits.NAME_LENGTH,
    ),
    Box("rank", "Its rank", "For a one-off", 2),
    Box("threshold", "Its Threshold", "For a one-off", 2),
)
_LENGTHS = [
    Item(str(n), f"Length {n}", f"The first to win {wording.amount(n, 'round')} wins the contest")
    for n in LENGTHS
]
_MARGINS = [
    Item(
        str(n),
        f"Margin {n}",
        f"A side bears {wording.amount(n, 'disadvantage')} in a round, and loses it to the next"
        if n
        else "If both succeed, the lower total loses the round at once",
    )
    for n in MARGINS
]


def _outline(ctx: Context, game: Game, choices: Choices) -> Outline:
    everyone, one_off = people.offered(ctx, game), choices.text("one_off")
    first = one_of("first", "First side", [person.item for person in everyone], choices)
    rivals = sorted(everyone, key=lambda person: person.in_party)
    items = [p.item for p in rivals if p.item.value != first.value and not one_off]
    second = one_of("second", "Second side", items, choices)
    by_name = {person.item.value: person for person in everyone}
    sides = menus.figures(ctx, (by_name[m.value] for m in (first, second) if m.value))
    skill = menus.skills(ctx, "skill", "Skill", sides, choices)
    outline = Outline(
        title="Contest",
        prompt="Pick the two sides and the skill.",
        menus=[first, second, skill],
        boxes=_BOXES,
        form_label="Goal, one-off…",
    )
    if not everyone:
        return replace(outline, prompt=people.NOBODY, boxes=())
    if not (first.value and (second.value or one_off) and skill.value):
        return outline

    length = one_of("length", "Length", _LENGTHS, choices, "1")
    margin = one_of("margin", "Margin", _MARGINS, choices, "1")
    other = menus.skills(
        ctx, "second_skill", "Another skill for the second side", sides[1:], choices
    )
    other = replace(other, chosen=other.chosen if choices.text(other.name) else ())
    dice = menus.extra_dice("dice", choices, f" for {sides[0].name}")
    net = int(dice.value or 0)
    try:
        request = ContestRequest(
            first=Entrant(first.value, advantage=max(net, 0), disadvantage=max(-net, 0)),
            second=_one_off(one_off, choices) if one_off else Entrant(second.value or ""),
            skill=skill.value,
            second_skill=other.value,
            length=int(length.value or 1),
            margin=int(margin.value or 1),
            goal=choices.text("goal"),
            untrained=True,
            second_untrained=True,
        )
        contest = setup.preview(ctx, request)
    except Refusal as refusal:
        return replace(outline, prompt=str(refusal))
    quick = (contest.length, contest.margin) == (1, 1)
    return replace(
        outline,
        title=f"{'Quick contest' if quick else 'Contest'}: {contest.headline}",
        lines=[
            *([f"Goal: {contest.goal}"] if contest.goal else []),
            *(_side_line(contest, at) for at in (0, 1)),
            *(
                f"{i.label}: {i.detail}."
                for i in (_LENGTHS[contest.length - 1], _MARGINS[contest.margin])
            ),
        ],
        forecasts=partial(_forecasts, contest),
        prompt="NPCs roll for themselves, and players tap Roll.",
        options=[length, margin, other, dice],
        options_label="Length, margin…",
        endings=[Ending("Start the contest")],
        run=partial(requests.submit, request=request),
        commands=[_command(request)],
    )


def _command(request: ContestRequest) -> Command:
    first, second = request.first, request.second
    return Command(
        "contest start",
        {
            "first": first.name,
            "second": second.name,
            **{name: getattr(request, name) for name in _OPTIONS},
            "second_rank": second.rank,
            "second_threshold": second.threshold,
            "first_advantage": first.advantage or None,
            "first_disadvantage": first.disadvantage or None,
        },
    )


def _one_off(name: str, choices: Choices) -> Entrant:
    rank, threshold = (choices.text(box) or "" for box in ("rank", "threshold"))
    if not (rank.isdecimal() and threshold.isdecimal()):
        raise Refusal(f"{name} needs a rank and a Threshold, as numbers. Tap Goal, one-off…")
    check_range("A rank", int(rank), RANKS)
    check_range("A Threshold", int(threshold), THRESHOLDS)
    return Entrant(name, int(rank), int(threshold), new=True)


def _side_line(contest: Contest, at: int) -> str:
    party = contest.parties[at]
    side = party.side
    facts = (
        f"{party.skill} {side.rank}",
        f"Threshold {side.threshold}",
        phrases.extra_dice(side.advantage - side.disadvantage),
        *terms.conditions(party),
    )
    return f"{contest.names[at]}: {', '.join(filter(None, facts))}"


def _forecasts(contest: Contest) -> list[Forecast]:
    first, second = (party.rolls_as for party in contest.parties)
    plan = odds.round_plan(first, second, contest.margin)
    chance = plan.chance(Standing(), contest.length)
    exchanges = plan.expected_exchanges(Standing(), contest.length)
    each = list(zip(contest.names, (chance, 1 - chance), strict=True))
    return [Forecast("To win", each, f"about {exchanges:,.1f} exchanges")]


FLOW = Flow("contest", "Contest", _outline, remembered=("first", "second", "skill"))
