"""A table's export, an import's preview, and the card from which players claim their sheets."""

from dataclasses import replace
from enum import StrEnum

from bot.cogs.transfer.files import writing
from bot.cogs.transfer.model import Arrival
from bot.cogs.transfer.play.exporting import Gathered
from bot.cogs.transfer.play.importing import CLAIM, Clash, Keep, Preview, WhichSheet
from bot.domain.audience import Viewer
from bot.domain.records import Record
from bot.domain.wording import amount, summary
from bot.ui import cards, frame
from bot.ui.controls import Control
from bot.ui.frame import NEXT
from bot.ui.messages import (
    Button,
    Card,
    File,
    Menu,
    Message,
    Option,
    Response,
    Section,
    Style,
    Tone,
)
from bot.ui.pages import menu_page
from bot.ui.text import safe

_NAMED = 20


class TransferControl(StrEnum):
    IMPORT = "table.import"
    CANCEL = "table.import.cancel"
    CLAIM = CLAIM
    KEEP = "table.claim.keep"


def export(gathered: Gathered, most_bytes: int) -> Message:
    campaign = gathered.campaign
    name, data, held = writing.to_upload(campaign, gathered.lines, most_bytes)
    lines = [
        f"{amount(len(campaign.characters), 'sheet')} with their portraits, counters, Health and "
        f"locks, the settings, and {amount(held, 'line')} of the log.",
        "It holds the table's secrets, so give it only to a judge.",
        f"{NEXT} `/table import` brings it to an empty channel, in any server.",
    ]
    if campaign.adventures:
        carried = amount(len(campaign.adventures), "adventure")
        lines.insert(1, f"It also has {carried}, with this table's place.")
    if sealed := sum(bool(lock.seal) for m in campaign.characters for lock in m.locks):
        why = "which you may not read from here"
        lines.insert(1, f"It holds {amount(sealed, 'lock')} without the task behind each, {why}.")
    left = list(campaign.left_behind)
    if gathered.has_older or held < len(gathered.lines):
        left.append("The log's older lines, which /log export gives")
    card = Card("This table's export", lines, Tone.SUCCESS, sections=_left_behind(left))
    return Message(cards=[card], files=[File(name, data)])


def preview(found: Preview) -> Message:
    campaign = found.reading.campaign
    own = {member.key for member in found.own}
    others = [f"{m.name} ({m.player})" for m in campaign.characters if m.key not in own]
    groups = {
        "Yours at once": [member.name for member in found.own],
        "Wait for their players": others,
        "Adventures, which become yours": [parts[0].title for parts in found.reading.texts],
    }
    sections = [
        Section(head, [safe(summary(names, _NAMED))]) for head, names in groups.items() if names
    ]
    lines = [
        f"{amount(len(campaign.characters), 'sheet')} and {amount(found.reading.lines, 'line')} "
        "of the log. The file's settings replace this table's, and you are its judge.",
    ]
    sections += _left_behind(list(campaign.left_behind))
    buttons = [
        Button("Import", Control(TransferControl.IMPORT, found.draft_id), Style.MAIN),
        Button("Cancel", Control(TransferControl.CANCEL, found.draft_id)),
    ]
    card = Card("Import this campaign?", lines, Tone.WAITING, sections=sections)
    return Message(cards=[card], rows=[buttons])


def card(record: Record[Arrival], viewer: Viewer) -> Message:
    arrival = record.state
    lines = [f"{amount(arrival.sheets, 'sheet')}, and {amount(arrival.lines, 'line')} of history."]
    names = safe(summary(arrival.waiting, _NAMED))
    if record.open:
        lines += [f"Unclaimed: {names}", f"{NEXT} Tap Claim to get yours."]
    elif arrival.waiting:
        lines.append(f"Never claimed, and dropped: {names}")
    tone = Tone.WAITING if record.open else Tone.SUCCESS
    claim = [Button("Claim", frame.control(TransferControl.CLAIM, record, 0), Style.MAIN)]
    return Message(
        cards=[Card("A campaign has moved here", lines, tone, frame.footer(record))],
        rows=[[*claim, *frame.closing_buttons(record)]] if record.open else [],
    )


def judge_panel(record: Record[Arrival], viewer: Viewer, usual: Message) -> Message:
    """An import cannot be voided, and closing one loses what a roll's Close would keep."""
    lines, rows = ["Nothing is left to rule on."], []
    if record.open:
        lines = [
            "**Close** drops the sheets that nobody has claimed. Only the file then has them.",
            "To take one over instead, tap **Claim** on the card.",
        ]
        rows = [[Button("Close", frame.control(frame.RecordControl.CLOSE, record), Style.DANGER)]]
    return Message(cards=[replace(usual.cards[0], lines=lines)], rows=rows)


def claimed(result: WhichSheet | Clash | str) -> Response:
    if isinstance(result, str):
        return cards.plainly(result)
    if isinstance(result, Clash):
        return _which_to_keep(result)
    options = [
        Option(m.name, str(id_), f"Waits for {m.player}") for id_, m in result.waiting.items()
    ]
    control = frame.control(TransferControl.CLAIM, result.record, result.page)
    text = "No sheet waits for you. As judge you may take one whose player is not coming."
    return Message(text, rows=[Menu("Take over", control, menu_page(options, result.page))])


def _which_to_keep(clash: Clash) -> Message:
    text = (
        f"You already have another sheet called {safe(summary(clash.names, _NAMED))}. Which do you "
        "keep? It gets the campaign's counters, Health and locks, and the other is dropped, at "
        "every table of this server. To keep both, rename yours with `/sheet edit`, then claim."
    )
    labels = {Keep.IMPORTED: "Keep the imported sheet", Keep.OWN: "Keep my own sheet"}
    buttons = [
        Button(label, frame.control(TransferControl.KEEP, clash.record, keep, clash.chosen))
        for keep, label in labels.items()
    ]
    return Message(text, rows=[buttons])


def _left_behind(things: list[str]) -> list[Section]:
    more = [f"and {len(things) - _NAMED} more"] if len(things) > _NAMED else []
    return [Section("Left behind", [*map(safe, things[:_NAMED]), *more])] if things else []
