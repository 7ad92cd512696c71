"""A recap's card."""

from collections import Counter
from collections.abc import Iterable
from itertools import accumulate, groupby

from bot.cogs.log.model.recap import Recap
from bot.cogs.log.play.recaps import Account
from bot.cogs.log.views.pages import spoken, when
from bot.domain import story
from bot.domain.highlights import Highlight, Mark
from bot.domain.log import Entry
from bot.domain.prose import on_one_line
from bot.domain.story import ATTACKS
from bot.domain.wording import amount, summary
from bot.ui.messages import Card, Message, Section
from bot.ui.payloads import DESCRIPTION, EMBED_TOTAL
from bot.ui.text import clip, safe, width, without_mentions

_SECTION_LINES = 6
_WHAT = 60
_BEAT = 120
_EXCERPTS = (400, 200, 100)
"""The lengths to which speech is cut, each tried in turn until the story fits."""
_OPENING_LINES = 3
_MARGIN = 700
"""Of a card's characters, for its headings, its footer and the line about what was left out."""


def card(account: Account) -> Message:
    recap = account.recap
    same_day = (account.end - account.start).days == 0
    span = f"{when(account.start, 'f')} to {when(account.end, 't' if same_day else 'f')}"
    ended = account.opening is None or recap.marked(Mark.SCENE_END)
    parts = {
        "Who was there" if ended else "Who is here": _present(recap),
        "In all": _totals(recap),
        "Rolls and attacks": (_score(who, score) for who, score in recap.scores().items()),
        "Locked": _locked(recap, reopened=False),
        "Open again": _locked(recap, reopened=True),
        "Ranks gained": _by_character(recap.gains()),
        "Counters, as last logged": _by_character(recap.latest(Mark.COUNTER)),
        "The dice": _extremes(recap),
    }
    sections = [Section(head, lines) for head, part in parts.items() if (lines := _few(part))]
    author, title = _heading(account)
    used = sum(width(line) + 1 for section in sections for line in section.lines)
    told = _story(account.entries, min(DESCRIPTION, EMBED_TOTAL - used) - _MARGIN)
    shown = Card(title, [span, *told], footer=_footer(account), author=author, sections=sections)
    return Message(cards=[shown], private=False)


def _story(entries: list[Entry], room: int) -> list[str]:
    """What happened, in order. If that is too long, it is the beginning and as much of the end."""
    for most in _EXCERPTS:
        lines = [f"- {line}" for entry in entries for line in _told(entry, most)]
        if sum(width(line) + 1 for line in lines) <= room:
            return lines
    first = _fitting(lines[:_OPENING_LINES], room // 3)
    last = _fitting(lines[::-1], room - sum(width(line) + 1 for line in first))[::-1]
    gap = f"- … {len(lines) - len(first) - len(last)} more, which /log export has in full …"
    return [*first, gap, *last]


def _told(entry: Entry, most: int) -> list[str]:
    if story.is_speech(entry):
        narration = entry.subject is None and not story.highlights_of(entry, Mark.HANDOUT)
        return [on_one_line(entry.text, safe, most) if narration else spoken(entry, most)]
    return [f"**{safe(beat.who)}** {_clipped(beat.what, _BEAT)}" for beat in story.beats(entry)]


def _fitting(lines: list[str], room: int) -> list[str]:
    sizes = accumulate(width(line) + 1 for line in lines)
    return [line for line, size in zip(lines, sizes, strict=True) if size <= room]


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
    return lines


def _present(recap: Recap) -> list[str]:
    """Until the dice say who is there."""
    names = [safe(each.who) for each in recap.latest(Mark.CAME)]
    return [summary(names)] if names and not recap.scores() else []


def _footer(account: Account) -> str:
    lines = amount(len(account.entries), "open line")
    read = f"From the latest {lines} only" if account.partial else f"From {lines} of the log"
    imported = f", {account.imported} of them imported" if account.imported else ""
    return read + imported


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


def _who(highlight: Highlight) -> str:
    return f"**{safe(highlight.who)}**"


def _what(highlight: Highlight) -> str:
    return _clipped(highlight.what, _WHAT)


def _clipped(text: str, most: int) -> str:
    plain = without_mentions(text)
    return safe(text if clip(plain, most) == plain else clip(plain, most))
