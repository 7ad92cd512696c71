"""A fight's public card: the rounds just played, and then who stands. It shows no declaration."""

from dataclasses import replace
from enum import StrEnum
from math import ceil

from bot.core.roster import naming
from bot.domain import wording
from bot.domain.audience import Viewer
from bot.domain.records import Record, Status
from bot.games.marvel.fights.model import Combatant, Fight
from bot.games.marvel.fights.views import rounds
from bot.ui import frame
from bot.ui.frame import NEXT
from bot.ui.messages import Button, Card, Message, Row, Section, Style, Tone
from bot.ui.text import flag_lines, safe

_BAR = 10
_NAMED = 4


class FightControl(StrEnum):
    START = "fight.start"
    ADD = "fight.add"
    MOB_SIZE = "fight.mob_size"
    ONE_OFF = "fight.one_off"
    JOIN = "fight.join"
    HERO = "fight.hero"
    DECLARE = "fight.declare"
    PICK = "fight.pick"
    SPLIT = "fight.split"
    REPEAT = "fight.repeat"
    RESOLVE = "fight.resolve"
    RESOLVE_ON_SCREEN = "fight.resolve_on_screen"
    PREVIEW = "fight.preview"
    FUDGE = "fight.fudge"
    SHOW = "fight.show"
    ARITHMETIC = "fight.arithmetic"
    UNDO_HEALTH = "fight.undo_health"


def card(record: Record[Fight], viewer: Viewer) -> Message:
    fight = record.state
    veiled = not all(map(viewer.unveils, fight.actors))
    announced = [rounds.card(fight, viewer, frame.footer(record))] if fight.latest else []
    return Message(
        cards=[*announced, _live_card(record, viewer, veiled=veiled)],
        rows=_rows(record, veiled=veiled),
    )


def health_bar(health: int, full: int) -> str:
    size = min(full, _BAR)
    filled = min(ceil(size * health / full), size - (health < full))
    return f"{'▰' * filled}{'▱' * (size - filled)} {health}/{full}"


def _live_card(record: Record[Fight], viewer: Viewer, *, veiled: bool) -> Card:
    fight, settings = record.state, record.settings
    title, step = _state(record, veiled=veiled)
    sections = [
        Section(safe(side), _lines(record, members, viewer))
        for side, members in fight.sides.items()
    ]
    sections.append(Section("", [*flag_lines(fight.flags), step]))
    notes = {
        "no d10s": not settings.d10s,
        "fudging on": settings.fudging and settings.d10s and not fight.solo,
        f"{settings.damage_per_health} damage per Health": True,
    }
    footer = frame.footer(record, *(note for note, applies in notes.items() if applies))
    kind = "Solo fight" if fight.solo else "Fight"
    author = f"{kind} · {fight.headline}" if len(fight.sides) > 1 else kind
    featured = fight.still_in if record.status is Status.DONE else fight.waiting * record.open
    portrait = featured[0].actor if len(featured) == 1 else None
    return Card(
        title, (), _tone(record), footer, author=author, sections=sections, portrait=portrait
    )


def _tone(record: Record[Fight]) -> Tone:
    fight = record.state
    if record.open:
        return Tone.WAITING
    if record.status is not Status.DONE or not fight.still_in:
        return Tone.MUTED
    sides = {combatant.side for combatant in fight.combatants if not combatant.actor.npc}
    return Tone.FAILURE if sides and fight.still_in[0].side not in sides else Tone.SUCCESS


def _lines(record: Record[Fight], members: list[Combatant], viewer: Viewer) -> list[str]:
    """A line for each, but one for those of a mob who are alike."""
    alike: dict[tuple[object, str], list[Combatant]] = {}
    for each in members:
        alike.setdefault((each.mob or each.key, _status(record, each, viewer)), []).append(each)
    return [
        f"**{safe(naming.gathered(record.state, group)[0])}**{status}"
        for (_, status), group in alike.items()
    ]


def _status(record: Record[Fight], combatant: Combatant, viewer: Viewer) -> str:
    parts = [""]
    if viewer.unveils(combatant.actor):
        parts.append(health_bar(combatant.health, combatant.full_health))
    if not combatant.in_play:
        parts.append("down")
    elif record.open and combatant.plan:
        stand_in = combatant.plan.by_judge and not combatant.actor.npc
        parts.append("declared by the judge" if stand_in else "declared")
    elif record.open and combatant.automatic:
        parts.append("automatic")
    return " · ".join(parts)


def _state(record: Record[Fight], *, veiled: bool) -> tuple[str, str]:
    """The card's title, and its last line."""
    fight, played = record.state, wording.amount(record.state.played, "round")
    if not record.open:
        over = f"Over after {played}." if fight.played else "Over before the first round."
        return safe(
            fight.victory.sentence
        ) if fight.victory else "Ended early, with no winner", over
    lead = f"Round {fight.played + 1}"
    if fight.pending:
        return f"{lead} is rolled", f"{NEXT} The judge taps Preview, and shows it."
    if not fight.opposed:
        return _unopposed(fight)
    if fight.waiting:
        who = rounds.names(fight.waiting)
        if len(fight.waiting) > _NAMED:
            who = f"{len(fight.waiting)} combatants"
        return f"{lead}: waiting for {who}", f"{NEXT} Tap Declare, and choose in secret."
    if any(combatant.plan for combatant in fight.still_in):
        return f"{lead}: all have declared", f"{NEXT} Tap Continue to roll."
    # That nobody can be hurt would tell of a hidden NPC's numbers.
    if not veiled and fight.deadlocked(diceless=not record.settings.d10s):
        return "Paused: nobody can be hurt", f"{NEXT} Change who fights, or use `/fight end`."
    if fight.played:
        return f"Paused after round {fight.played}", f"{NEXT} Tap Continue for more."
    return "Nobody has to declare", f"{NEXT} Tap Join to enter, or Continue to roll."


def _unopposed(fight: Fight) -> tuple[str, str]:
    heroes = any(not combatant.actor.npc for combatant in fight.still_in)
    steps = ["Tap Join to enter."] * (not (heroes and fight.solo))
    steps.append(f"{'Tap' if fight.solo else 'The judge taps'} Add for NPCs.")
    steps += ["`/fight end` stops here."] * bool(fight.played)
    title = "Waiting for opponents" if fight.still_in else "Waiting for combatants"
    return title, " ".join((NEXT, *steps))


def _rows(record: Record[Fight], *, veiled: bool) -> list[Row]:
    def offer(label: str, name: FightControl, style: Style = Style.PLAIN) -> Button:
        return Button(label, frame.control(name, record), style)

    fight = record.state
    closing = [*_arithmetic(record), *frame.closing_buttons(record, veiled=veiled)]
    if not record.open:
        return [closing]
    if fight.pending:
        return [[offer("Preview", FightControl.PREVIEW, Style.MAIN), *closing]]
    if not fight.opposed:
        seated = not all(actor.npc for actor in fight.actors)
        join = offer("Join", FightControl.JOIN, Style.PLAIN if seated else Style.MAIN)
        return [
            [join, offer("Add", FightControl.ADD, Style.MAIN if seated else Style.PLAIN), *closing]
        ]
    join = replace(offer("Join", FightControl.JOIN), spare=bool(fight.played))
    if not fight.waiting:
        change = [offer("Declare", FightControl.DECLARE)] * any(c.plan for c in fight.still_in)
        return [[offer("Continue", FightControl.RESOLVE, Style.MAIN), *change], [join, *closing]]
    seldom = [
        offer("Resolve", FightControl.RESOLVE),
        *[offer("Add", FightControl.ADD)] * fight.solo,
    ]
    rulings = [replace(button, spare=True, whose=frame.rulers(record)) for button in seldom]
    declaring = [offer("Declare", FightControl.DECLARE, Style.MAIN)]
    if any(combatant.last for combatant in fight.waiting):
        declaring.append(offer("Same as last round", FightControl.REPEAT, Style.GOOD))
    return [declaring, [join, *rulings, *closing]]


def _arithmetic(record: Record[Fight]) -> list[Button]:
    if not (latest := record.state.latest):
        return []
    played = (latest[0].step, latest[0].number, latest[-1].number)
    control = frame.control(FightControl.ARITHMETIC, record, *played)
    return [Button("Arithmetic", control, lasting=True, spare=True)]
