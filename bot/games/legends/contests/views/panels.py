"""What one side of a contest sees in private."""

from collections.abc import Sequence

from bot.domain import wording
from bot.domain.wording import percent
from bot.games.legends import phrases, pools
from bot.games.legends.contests import terms
from bot.games.legends.contests.play.sides import Automating, Seat, WhichSide, WhoConcedes
from bot.games.legends.contests.views.card import ContestControl, change_menu, pool_line
from bot.games.legends.contests.views.why import why_that_many
from bot.ui import frame
from bot.ui.frame import NEXT
from bot.ui.messages import Button, Card, Message, Style, Tone, button_rows
from bot.ui.text import safe
from rules.legends import odds
from rules.legends.contest import counts
from rules.legends.pool import Pool
from rules.legends.skill import success_window


def at_seat(seat: Seat) -> Message:
    pool = seat.record.state.parties[seat.side].pool
    if pool is None:
        return _how_many(seat)
    return _dice_in(seat, pool) if pool.final else _which_keep(seat, pool)


def _card(seat: Seat, title: str, lines: Sequence[str], tone: Tone, *notes: str) -> Card:
    contest = seat.record.state
    party, rival = contest.parties[seat.side], contest.names[1 - seat.side]
    author = f"{contest.names[seat.side]} · {party.skill} {party.side.rank} · against {rival}"
    footer = frame.footer(seat.record, f"Threshold {party.side.threshold}", *notes)
    return Card(title, lines, tone, footer, author=author, portrait=party.actor)


def _how_many(seat: Seat) -> Message:
    record, side = seat.record, seat.side
    contest = record.state
    party, extra = contest.parties[side], contest.extra(side)
    window = success_window(party.side.threshold)
    added = f", with {phrases.extra_dice(extra)}" if extra else ""
    lines = [
        why_that_many(contest, side, sees_all=seat.sees_all),
        f"Needs {phrases.needed(window)}{added}. If both succeed, the higher is ahead.",
        *[safe(terms.note(party))] * bool(terms.note(party)),
    ]
    labels = {
        count: pools.count_label(count, window, extra, with_odds=record.settings.odds)
        for count in counts(contest.sides, side)
    }
    best = None
    if record.settings.odds and seat.sees_all:
        plan = odds.round_plan(*contest.sides, contest.margin)
        best = plan.best_count(contest.standing, side)
        lines.append("")
        for count, wins in plan.chances_by_count(contest.standing, side, contest.length).items():
            dice, succeeds = wording.dice_count(count), percent(pools.chance(count, window, extra))
            labels[count] = f"{dice} · {percent(wins)} to win"
            best_note = " · best" * (count == best)
            lines.append(f"**{dice}** · succeeds {succeeds}{best_note}")
    buttons = (
        Button(
            label,
            frame.control(ContestControl.ROLL, record, side, count),
            Style.MAIN if best in (None, count) else Style.PLAIN,
        )
        for count, label in labels.items()
    )
    explained = record.settings.odds and best is None
    lines += ["", f"{NEXT} Tap a number.{' Each shows its chance to succeed.' * explained}"]
    return Message(
        cards=[_card(seat, "Choose how many dice", lines, Tone.WAITING)],
        rows=[*button_rows(buttons), *change_menu(record, [side], on_panel=True)],
    )


def _which_keep(seat: Seat, pool: Pool) -> Message:
    window = success_window(seat.record.state.sides[seat.side].threshold)
    lines = [
        f"{pools.pool_dice(pool)} · needs {phrases.needed(window)}",
        f"{NEXT} Remove {wording.dice_count(pool.extra)}. If both succeed, the higher is ahead.",
    ]
    keep = frame.control(ContestControl.KEEP, seat.record, seat.side)
    return Message(
        cards=[_card(seat, "Choose a keep", lines, Tone.WAITING, *pools.legend(pool))],
        rows=pools.keep_rows(pool, window, keep),
    )


def _dice_in(seat: Seat, pool: Pool) -> Message:
    contest = seat.record.state
    threshold, other = contest.sides[seat.side].threshold, contest.labels[1 - seat.side]
    succeeded = pool.total in success_window(threshold)
    title = f"{wording.verdict(succeeded)} · {safe(contest.names[seat.side])}'s dice are in"
    lines = [pool_line(pool, threshold), f"{NEXT} Shown once {safe(other)} has rolled."]
    tone = Tone.SUCCESS if succeeded else Tone.FAILURE
    return Message(cards=[_card(seat, title, lines, tone, *pools.legend(pool))])


def which_side(question: WhichSide) -> Message:
    record = question.record
    rows = [
        [
            Button(f"Roll for {who}", frame.control(ContestControl.ROLL, record, side), Style.MAIN),
            Button(f"Automate {who}", frame.control(ContestControl.AUTOMATE, record, side)),
        ]
        for side, who in enumerate(record.state.names)
        if side in question.sides
    ]
    text = f"For which side of {safe(record.state.headline)}?"
    return Message(f"{text} If you act for a player, the card says so.", rows=rows)


def automating(question: Automating) -> Message:
    record, side = question.record, question.side
    text = (
        f"Let the bot play {safe(record.state.names[side])} for the rest of {record.name}? "
        "That may finish the contest at once, and only a judge can undo it."
    )
    agree = frame.control(ContestControl.AUTOMATE, record, side, True)
    roll = frame.control(ContestControl.ROLL, record, side)
    buttons = [Button("Let the bot play", agree, Style.DANGER), Button("No, I will roll", roll)]
    return Message(text, rows=[buttons])


def who_concedes(question: WhoConcedes) -> Message:
    contests = {record.id: record for record, _ in question.choices}.values()
    buttons = (
        Button(
            f"{record.state.names[side]} concedes" + f" #{record.number}" * (len(contests) > 1),
            frame.control(ContestControl.CONCEDE, record, side),
            Style.DANGER,
        )
        for record, side in question.choices
    )
    lines = (f"• {record.name}: {safe(terms.described(record.state))}" for record in contests)
    text = "\n".join(("Who concedes? The other side wins.", *lines))
    return Message(text, rows=button_rows(buttons))
