"""The private panels of /table: its judges, its settings, and what is in progress."""

from bot.cogs.tables.play import words
from bot.cogs.tables.play.judges import Bench
from bot.cogs.tables.play.overview import Overview
from bot.domain.people import mention, told_apart
from bot.domain.records import Record, State
from bot.domain.wording import listed
from bot.ui.controls import Control
from bot.ui.frame import NEXT
from bot.ui.messages import Button, Card, Menu, Message, Option, Row, Style, Tone
from bot.ui.pages import page_buttons
from bot.ui.text import safe

PAGE = "table.page"
REOPEN = "table.reopen"
STEP_DOWN = "table.step_down"

_NAMED_AWAITED = 4
_MEANINGS = {
    "odds": "Whether buttons and cards give each choice's chance.",
    "d10s": "Marvel: whether actions and fights roll dice.",
    "fudging": "Marvel: whether a judge previews each round, and may change NPCs' dice.",
    "damage_per_health": "Marvel: how much damage costs one Health.",
    "remind_after": "The hours after which whoever is awaited is reminded.",
    "skills": "Menus offer these first.",
    "highest_rank": "The judge is told of a sheet with a higher one.",
    "thresholds": "The judge is told of a sheet with another.",
}


def bench(found: Bench | None) -> Message | None:
    if found is None:
        return None
    text = f"You are a judge here. Judging: {listed(map(mention, sorted(found.judges)))}."
    lines = ["`/table judge member:` adds a co-judge; with `change:remove` it removes one."]
    if len(found.judges) == 1:
        lines.append("To pass this table's secrets on, add the next judge before you step down.")
    step_down = Button("Step down", Control(STEP_DOWN), Style.DANGER)
    return Message(text, [Card("Judges", lines)], [[step_down]])


def settings(overview: Overview) -> Message:
    described = overview.settings | words.described(overview.table.settings.words)
    lines = [
        f"- `{option}`: **{safe(text)}**. {_MEANINGS[option]}" for option, text in described.items()
    ]
    if not overview.caller.in_dm:
        role = f"<@&{role_id}>" if (role_id := overview.table.judge_role_id) else "none"
        lines.append(
            f"- `judge_role`: **{role}**. "
            "Who may take a table that has no judge. Set with Manage Server."
        )
    if overview.caller.parent_id:
        alone = overview.table.id == overview.caller.channel_id
        status = "a table of its own" if alone else "part of its channel's table"
        lines.append(f"- `own_table`: this thread is **{status}**.")
    footer = "A judge changes these with the options of /table settings."
    return Message(cards=[Card("Table settings", lines, footer=footer)])


def overview(found: Overview) -> Message:
    cards = [Card("This table", _people(found))]
    rows: list[Row] = []
    footer = f"Page {found.page + 1} of {found.pages}" if found.pages > 1 else ""
    if found.in_progress:
        lines = [_progress(record, found.caller.channel_id) for record in found.in_progress]
        cards.append(Card("In progress", lines, Tone.WAITING, footer))
        options = [Option(f"{r.name} · {r.state.headline}", str(r.id)) for r in found.in_progress]
        rows.append(Menu("Show a card again", Control(REOPEN), options))
    else:
        nothing = "Nothing more is in progress." if found.page else "Nothing is in progress."
        cards.append(Card("In progress", [nothing], Tone.MUTED, footer))
    if found.pages > 1:
        rows.append(page_buttons(found.page, found.pages, Control(PAGE)))
    return Message(_judges(found), cards, rows)


def _judges(found: Overview) -> str:
    """Above the cards, since within one a client may show a mention as its code."""
    judges = [found.caller.user_id] if found.caller.in_dm else sorted(found.table.judges)
    judging = listed(map(mention, judges)) or "none yet; `/table judge` makes you one"
    return f"**{'Judges' if len(judges) > 1 else 'Judge'}:** {judging}"


def _people(found: Overview) -> list[str]:
    table, caller = found.table, found.caller
    lines = [f"**Settings:** {', '.join(found.settings.values())}"]
    if table.judge_role_id:
        lines.append(f"**Judge role:** <@&{table.judge_role_id}>")
    if caller.parent_id:
        alone = table.id == caller.channel_id
        status = "a table of its own" if alone else f"part of the table in <#{caller.parent_id}>"
        lines.append(f"This thread is {status}.")
    if found.channels:
        lines.append(f"**Also played in:** {', '.join(f'<#{id_}>' for id_ in found.channels)}")
    if found.players:
        lines.append("\n**Characters**")
        lines += [safe(f"{player.name} · {player.owner_name}") for player in found.players]
    elif not found.page:
        lines.append("**Characters:** none yet; `/start` offers some")
    return lines


def _progress(record: Record[State], here: int) -> str:
    awaited = list(map(safe, told_apart(list(dict.fromkeys(record.to_remind)))))
    if (more := len(awaited) - _NAMED_AWAITED) > 1:
        awaited[_NAMED_AWAITED:] = [f"{more} more"]
    waiting = f"Waiting for {listed(awaited) or 'nobody in particular'}"
    secrecy = "" if record.audience.open else f" ({record.audience.secrecy})"
    place = "" if record.channel_id == here else f" in <#{record.channel_id}>"
    return f"**{record.name}**{secrecy} · {safe(record.state.headline)}\n{NEXT} {waiting}{place}"
