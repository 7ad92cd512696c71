"""A recap's card."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from bot.cogs.log.model.recap import ATTACKS, Recap
from bot.cogs.log.play.recaps import Account
from bot.cogs.log.views.pages import when
from bot.domain.highlights import Highlight, Mark
from bot.domain.wording import amount, summary
from bot.ui.messages import Card, Message, Section
from bot.ui.text import clip, safe, without_mentions

_SECTION_LINES = 6
_WHAT = 60


def card(account: Account) -> Message:
    recap = account.recap
    same_day = (account.end - account.start).days == 0
    span = f"{when(account.start, 'f')} to {when(account.end, 't' if same_day else 'f')}"
    ended = account.opening is None or recap.marked(Mark.SCENE_END)
    parts = {
        "Who was there" if ended else "Who is here": _present(recap),
        "Tasks": _latest(list(map(_task, recap.tasks))),
        "Won": _latest([f"{_who(each)} won {_what(each)}" for each in recap.marked(Mark.WON)]),
        "Rolls and attacks": (_score(who, score) for who, score in recap.scores().items()),
        "Went out": _out(recap),
        "Locked": _locked(recap, reopened=False),
        "Open again": _locked(recap, reopened=True),
        "Ranks gained": _by_character(recap.gains()),
        "Counters, as last logged": _by_character(recap.latest(Mark.COUNTER)),
        "The dice": _extremes(recap),
    }
    sections = [Section(head, lines) for head, part in parts.items() if (lines := _few(part))]
    author, title = _heading(account)
    shown = Card(
        title, [span, *_totals(recap)], footer=_footer(account), author=author, sections=sections
    )
    return Message(cards=[shown], private=False)


def _heading(account: Account) -> tuple[str, str]:
    if account.opening is None:
        return "Recap", "What happened"
    [start, *_] = account.opening.details.highlights if account.opening.details else ()
    ends = account.recap.marked(Mark.SCENE_END)
    rounds = ends[-1].number if ends else None
    state = amount(rounds, "round") if rounds else "over" if ends else "so far"
    author = f"Recap of Scene #{account.opening.number} · {state}"
    return author, safe(without_mentions(start.what)) or "What happened"


def _totals(recap: Recap) -> list[str]:
    won, lost = (len(recap.marked(mark)) for mark in (Mark.SUCCESS, Mark.FAILURE))
    attacks = Counter(each.mark for each in recap.marked(*ATTACKS))
    lines = []
    if won or lost:
        lines.append(f"**{amount(won + lost, 'roll')}:** {won} succeeded, {lost} failed")
    if attacks:
        counts = (f"{attacks[mark]} {mark}" for mark in ATTACKS if attacks[mark])
        lines.append(f"**Attacks:** {', '.join(counts)}")
    return lines or ["No roll has been settled yet."]


def _present(recap: Recap) -> list[str]:
    """Until the dice say who is there."""
    names = [safe(each.who) for each in recap.latest(Mark.CAME)]
    return [summary(names)] if names and not recap.scores() else []


def _footer(account: Account) -> str:
    lines = amount(account.lines, "open line")
    read = f"From the latest {lines} only" if account.partial else f"From {lines} of the log"
    imported = f", {account.imported} of them imported" if account.imported else ""
    return read + imported


def _task(roll: Highlight) -> str:
    return f"{_who(roll)} {'succeeded' if roll.mark is Mark.SUCCESS else 'failed'}: {_what(roll)}"


def _score(who: str, score: Counter[Mark]) -> str:
    rolls = score[Mark.SUCCESS] + score[Mark.FAILURE]
    parts = [f"{score[Mark.SUCCESS]} of {rolls} succeeded"] if rolls else []
    parts += [f"{score[mark]} {mark}" for mark in ATTACKS if score[mark]]
    return f"**{safe(who)}** {', '.join(parts)}"


def _locked(recap: Recap, *, reopened: bool) -> Iterable[str]:
    return (
        f"{_who(each)}: {_what(each)}"
        for each in recap.latest(Mark.LOCKED)
        if ((each.who, each.what) in recap.reopened) is reopened
    )


def _out(recap: Recap) -> list[str]:
    back = recap.ended_by(Mark.OUT, Mark.BACK)
    names = [
        safe(each.who) + " (back in)" * ((each.who, each.what) in back)
        for each in recap.latest(Mark.OUT)
    ]
    return [summary(names, 8)] if names else []


def _by_character(values: Iterable[Highlight]) -> list[str]:
    """A counter that has been removed has no number."""
    standing = (each for each in values if each.number is not None)
    return [
        f"**{safe(who)}** {summary([f'{_what(each)} {each.number}' for each in theirs], 5)}"
        for who, theirs in groupby(sorted(standing, key=lambda e: e.who), lambda each: each.who)
    ]


def _extremes(recap: Recap) -> list[str]:
    lines = []
    for word, roll in zip(("Best", "Worst"), recap.extremes() or (), strict=False):
        total = "" if roll.number is None else f" rolled {roll.number}"
        purpose = f" for {_what(roll)}" if roll.what else ""
        lines.append(f"{word}: {_who(roll)}{total}{purpose}")
    return lines


def _few(lines: Iterable[str]) -> list[str]:
    every = list(lines)
    if len(every) <= _SECTION_LINES:
        return every
    return [*every[: _SECTION_LINES - 1], f"and {len(every) - _SECTION_LINES + 1} more"]


def _latest(lines: list[str]) -> list[str]:
    if len(lines) <= _SECTION_LINES:
        return lines
    return [f"{len(lines) - _SECTION_LINES + 1} earlier, then:", *lines[1 - _SECTION_LINES :]]


def _who(highlight: Highlight) -> str:
    return f"**{safe(highlight.who)}**"


def _what(highlight: Highlight) -> str:
    plain = without_mentions(highlight.what)
    return safe(highlight.what if clip(plain, _WHAT) == plain else clip(plain, _WHAT))
