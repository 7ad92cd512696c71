"""The log's pages and its files."""

from datetime import datetime
from typing import NamedTuple

from bot.cogs.log.model.narrowing import Moment, Narrowing, Since
from bot.cogs.log.play.reading import Stretch
from bot.domain import story
from bot.domain.log import Entry, Topic
from bot.domain.prose import LENGTH, on_one_line
from bot.domain.wording import amount
from bot.formats.logs import LogFormat, write_log
from bot.ui import frame
from bot.ui.controls import Control
from bot.ui.messages import Button, Card, File, Message, Style, Tone, line
from bot.ui.text import safe

OLDER = "log.older"
NEWER = "log.newer"
EXPORT = "log.export"


class Carried(NamedTuple):
    """What a page's buttons keep of its narrowing. Their step is its `after`."""

    topic: Topic | None
    since: Since | None
    character_id: int | None
    name: str | None


def page(stretch: Stretch) -> Message:
    entries, narrowing = stretch.entries, stretch.narrowing
    if not entries and narrowing == Narrowing():
        return line("This table's log is empty. /roll makes a start.")
    lines = [_line(entry, before_link=entry.id in stretch.before_link) for entry in entries]
    if isinstance(narrowing.since, int):
        lines.insert(0, f"Since <t:{narrowing.since}:f>:")
    elif narrowing.since is Moment.ACTED and not narrowing.after:
        lines.insert(0, "You have not acted here yet, so this goes back to the start.")
    if not entries:
        lines.append(_nothing(stretch))
    someone = narrowing.someone
    card = Card(
        _title(narrowing),
        lines,
        Tone.INFO if entries else Tone.MUTED,
        "Newest first" if entries else "",
        author=someone.name if someone else "",
    )
    turners = [
        Button(label, _turner(name, to or 0, narrowing), disabled=not to)
        for label, name, to in (("Newer", NEWER, stretch.newer), ("Older", OLDER, stretch.older))
    ]
    return Message(cards=[card], rows=[turners] if stretch.newer or stretch.older else [])


def export(stretch: Stretch, form: LogFormat, most_bytes: int) -> Message:
    """The newest of the entries that fit in one upload, and a button for any before them."""
    entries = stretch.entries[::-1]
    while len(data := write_log(entries, form)) > most_bytes and len(entries) > 1:
        entries = entries[len(entries) // 2 :]
    first, last = entries[0], entries[-1]
    text = (
        f"{amount(len(entries), 'entry', 'entries')} of this table's log, as you may see it, "
        f"from {when(first.at, 'f')} to {when(last.at, 'f')}."
    )
    file = File(f"log-{first.at:%Y%m%d-%H%M%S}.{form}", data)
    if len(entries) == len(stretch.entries) and not stretch.older:
        return Message(text, files=[file])
    text += " The older ones did not fit in this file; the button sends the next."
    older = Button("Export older entries", Control(EXPORT, first.id, argument=form), Style.MAIN)
    return Message(text, files=[file], rows=[[older]])


def when(at: datetime, style: str) -> str:
    return f"<t:{int(at.timestamp())}:{style}>"


def spoken(entry: Entry, most: int = LENGTH) -> str:
    """A line of speech, with at most so many characters of its words."""
    lead = f"**{safe(entry.who)}** {safe(story.speaking(entry))}"
    return f"{lead}: {on_one_line(entry.text, safe, most)}" if entry.text else lead


def _title(narrowing: Narrowing) -> str:
    plural = "s" * (narrowing.topic is not Topic.SPEECH)
    title = f"{narrowing.topic.capitalize()}{plural} in the log" if narrowing.topic else "Table log"
    if narrowing.since is Moment.ACTED:
        return f"{title} since you last acted"
    return f"{title} since the last scene began" if narrowing.since is Moment.SCENE else title


def _nothing(stretch: Stretch) -> str:
    if stretch.older:
        return f"None in this stretch of the log.\n{frame.NEXT} **Older** searches further back."
    if stretch.newer:
        return "There is nothing older."
    if stretch.narrowing.someone or stretch.narrowing.topic:
        return f"Nothing that you may see matches.\n{frame.NEXT} /log show alone gives it all."
    return "Nothing has happened since."


def _turner(name: str, to: int, narrowing: Narrowing) -> Control:
    someone = narrowing.someone
    character_id = someone.character_id if someone else None
    typed = someone.name if someone and not character_id else None
    carried = Carried(narrowing.topic, narrowing.since, character_id, typed)
    return Control(name, to, narrowing.after).carrying(carried)


def _line(entry: Entry, *, before_link: bool) -> str:
    speech = story.is_speech(entry)
    words = spoken(entry) if speech else f"**{safe(entry.who)}** {safe(entry.text)}"
    if entry.struck:
        words = f"~~{words}~~ (struck)"
    notes = [when(entry.at, "R")]
    if entry.subject and entry.subject != entry.user_name:
        notes.append(f"by {safe(entry.user_name)}")
    if not (entry.audience.open or speech):
        notes.append(entry.audience.secrecy)
    notes += ["imported"] * entry.imported + ["before the link"] * before_link
    number = f"`#{entry.number}` " if entry.number else ""
    return f"- {number}{words} · {' · '.join(notes)}"
