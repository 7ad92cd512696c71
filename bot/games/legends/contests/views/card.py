"""A contest's public card: the exchanges just played, and then the standing."""

from collections.abc import Iterable
from enum import StrEnum

from bot.domain import limits, wording
from bot.domain.arguments import pack
from bot.domain.audience import Viewer
from bot.domain.people import FORGOTTEN, mention
from bot.domain.records import Record
from bot.domain.wording import percent
from bot.games.legends import phrases, pools
from bot.games.legends.contests import events, terms
from bot.games.legends.contests.model import Contest, Exchange, upshot
from bot.games.legends.contests.play import decisions
from bot.ui import frame
from bot.ui.frame import NEXT
from bot.ui.messages import (
    MENU_OPTIONS,
    Button,
    Card,
    Menu,
    Message,
    Option,
    Row,
    Section,
    Style,
    Tone,
)
from bot.ui.text import flag_lines, safe
from rules.legends import odds
from rules.legends.contest import Verdict
from rules.legends.pool import Pool
from rules.legends.skill import success_window


class ContestControl(StrEnum):
    ROLL = "contest.roll"
    KEEP = "contest.keep"
    AUTOMATE = "contest.auto"
    RESUME = "contest.resume"
    CONCEDE = "contest.concede"
    CHANGE = "contest.change"
    WHY = "contest.why"


def card(record: Record[Contest], viewer: Viewer) -> Message:
    contest = record.state
    veiled = not all(map(viewer.unveils, contest.actors))
    buttons = []
    if record.open and contest.waiting:
        buttons.append(Button("Roll", frame.control(ContestControl.ROLL, record), Style.MAIN))
        buttons.append(Button("Play for me", frame.control(ContestControl.AUTOMATE, record)))
    elif record.open:
        buttons.append(Button("Continue", frame.control(ContestControl.RESUME, record), Style.MAIN))
    buttons.append(Button("Why?", frame.control(ContestControl.WHY, record)))
    rows: list[Row] = [[*buttons, *frame.closing_buttons(record, veiled=veiled)]]
    if record.open and contest.in_scene:
        shown = (side for side in (0, 1) if viewer.unveils(contest.actors[side]))
        rows += change_menu(record, shown, on_panel=False)
    announced = [_exchanges(record, viewer)] if contest.latest else []
    return Message(cards=[*announced, _live_card(record, viewer, veiled=veiled)], rows=rows)


def change_menu(record: Record[Contest], sides: Iterable[int], *, on_panel: bool) -> list[Row]:
    """The picks that change these sides' green and red dice, for those who have yet to roll."""
    contest = record.state
    options = [
        Option(
            f"{contest.names[side]}: {change.deed} {change.condition}"
            if change.condition
            else f"{contest.names[side]}: add a {change.deed} die",
            pack(change),
        )
        for side in sides
        if contest.parties[side].pool is None
        for change in decisions.changes_open(contest.parties[side], side)
    ]
    control = frame.control(ContestControl.CHANGE, record, on_panel)
    menu = Menu("Waive or add dice", control, options[:MENU_OPTIONS])
    return [menu] if options else []


def pool_line(pool: Pool, threshold: int) -> str:
    critical = phrases.critical_text(pool, success_window(threshold))
    total = f"{pools.pool_dice(pool)} = **{pool.total}**"
    return f"{total} · {critical}" if critical else total


def _exchanges(record: Record[Contest], viewer: Viewer) -> Card:
    contest = record.state
    several, last = len(contest.latest) > 1, contest.latest[-1]
    lines: list[str] = []
    for exchange in contest.latest:
        if several:
            lines += ["", f"__{_heading(exchange, contest.labels)}__"]
        lines += _exchange_lines(contest, exchange, viewer)
    unveiled = [side for side in (0, 1) if viewer.unveils(contest.actors[side])]
    shown = [exchange.pools[side] for exchange in contest.latest for side in unveiled]
    needs = [
        f"{contest.names[side]} needed {phrases.needed(success_window(party.side.threshold))}"
        for side, party in enumerate(contest.parties)
        if side in unveiled
    ]
    return Card(
        events.span(contest.latest[0].number, last.number).capitalize()
        if several
        else _heading(last, contest.names),
        lines,
        Tone.INFO,
        frame.footer(record, *needs, *pools.legend(*shown)),
        author=" vs ".join(contest.names),
    )


def _heading(exchange: Exchange, names: list[str]) -> str:
    return f"Exchange {exchange.number} · {safe(upshot(exchange.ruling, names))}"


def _exchange_lines(contest: Contest, exchange: Exchange, viewer: Viewer) -> list[str]:
    lines = []
    for side, party in enumerate(contest.parties):
        pool, threshold = exchange.pools[side], party.side.threshold
        stand_in = " · the judge acted for them" if exchange.by_judge[side] else ""
        verdict = wording.verdict(pool.total in success_window(threshold))
        lines.append(f"**{safe(contest.labels[side])}** · {verdict}{stand_in}")
        if viewer.unveils(party.actor):
            lines.append(pool_line(pool, threshold))
            lines += [f"*{safe(exchange.notes[side])}*"] * bool(exchange.notes[side])
    ruling = exchange.ruling
    if ruling.ahead is None:
        return [*lines, "Nobody gains; roll again."]
    behind = safe(contest.labels[1 - ruling.ahead])
    reasons = {
        Verdict.DISADVANTAGE: f"{behind} has the lower success.",
        Verdict.OVER_MARGIN: f"{behind} has the lower success: one disadvantage too many.",
    }
    return [*lines, reasons[ruling.verdict]] if ruling.verdict in reasons else lines


def _live_card(record: Record[Contest], viewer: Viewer, *, veiled: bool) -> Card:
    contest = record.state
    chances: tuple[str, ...] = ("", "")
    if record.open and record.settings.odds and not veiled:
        plan = odds.round_plan(*contest.sides, contest.margin)
        first = plan.chance(contest.standing, contest.length)
        chances = tuple(f" · {percent(chance)} to win" for chance in (first, 1 - first))
    sections = [
        Section(f"{safe(name)}{chances[side]}", _party_lines(record, side, viewer), beside=True)
        for side, name in enumerate(contest.names)
    ]
    if closing := [*flag_lines(contest.flags), *_what_next(record)]:
        sections.append(Section("", closing))
    kind = "Quick contest" if contest.length == contest.margin == 1 else "Contest"
    title, tone = _title(record)
    foremost = next(iter(contest.waiting), 0) if contest.winner is None else contest.winner
    return Card(
        title,
        [*_ending(contest), *([f"Goal: {safe(contest.goal)}"] if contest.goal else [])],
        tone,
        frame.footer(record, f"length {contest.length}", f"margin {contest.margin}"),
        author=f"{kind} · {' vs '.join(contest.names)}",
        sections=sections,
        portrait=contest.actors[foremost],
    )


def _title(record: Record[Contest]) -> tuple[str, Tone]:
    contest = record.state
    if contest.winner is not None:
        return f"{safe(contest.names[contest.winner])} wins the contest", Tone.SUCCESS
    if not record.open:
        return "Ended by the judge, with no winner", Tone.MUTED
    if contest.waiting:
        names = wording.listed(contest.names[side] for side in contest.waiting)
        return f"{safe(names)} to roll", Tone.WAITING
    return "Paused", Tone.WAITING


def _ending(contest: Contest) -> list[str]:
    """What the title cannot say of how it was won."""
    lines = []
    if contest.conceded is not None:
        lines.append(f"{safe(contest.labels[contest.conceded])} concedes.")
    if contest.winner is not None and (winner := contest.actors[contest.winner]).sheetless:
        lines.append(f"{mention(winner.user_id)} wins the contest.")
    return lines


def _party_lines(record: Record[Contest], side: int, viewer: Viewer) -> list[str]:
    contest = record.state
    party, standing = contest.parties[side], contest.standing
    actor, unveiled = party.actor, viewer.unveils(party.actor)
    numbers = [safe(party.skill)]
    if unveiled:
        numbers = [f"{safe(party.skill)} {party.side.rank}", f"Threshold {party.side.threshold}"]
        numbers.append(phrases.extra_dice(party.side.advantage - party.side.disadvantage))
    numbers.append("automatic" * party.automatic)
    unclear = actor.sheetless or (contest.names[side] != actor.name and not actor.npc)
    lines = [f"Played by {mention(actor.user_id)}"] if unclear else []
    lines.append(" · ".join(filter(None, numbers)))
    if record.open and unveiled:
        lines += map(safe, terms.conditions(party))
    if changes := terms.changes(party):
        lines += flag_lines((changes[0].upper() + changes[1:] if unveiled else "Dice changed",))
    if contest.length > 1:
        lines.append(f"Victories **{standing.victories[side]}** of {contest.length}")
    if record.open and (taken := standing.disadvantages[side]):
        red = ""
        if standing.red == side:
            plain = contest.sides[side].advantage - contest.sides[side].disadvantage
            full = unveiled and contest.extra(side) == plain
            red = " · no seventh red die" if full else " · red die next"
        lines.append(f"Disadvantages **{taken}** of {contest.margin} allowed{red}")
    return lines


def _what_next(record: Record[Contest]) -> list[str]:
    contest = record.state
    if not record.open:
        return []
    labels = [safe(label) for label in contest.labels]
    ready = "".join(f"{labels[at]}'s dice are in. " for at in (0, 1) if contest.parties[at].ready)
    if contest.waiting:
        awaited = wording.listed(
            f"a judge to roll for {labels[side]}"
            if contest.actors[side].user_id == FORGOTTEN
            else labels[side]
            for side in contest.waiting
        )
        hint = "" if ready or contest.played else " Dice stay unseen until both are in."
        return [f"{NEXT} {ready}Waiting for {awaited}.{hint}"]
    if len(contest.latest) == limits.AUTOMATIC_STEPS:
        return [f"{NEXT} Paused after {limits.AUTOMATIC_STEPS} exchanges. Tap Continue for more."]
    return [f"{NEXT} {ready or 'Both sides are automatic. '}Tap Continue to roll."]
