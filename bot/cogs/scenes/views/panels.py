"""The private panels of a scene: for those who are picked, counters, newcomers and the order."""

from collections.abc import Sequence

from bot.cogs.scenes.model import OffStage, Participant, Scene
from bot.cogs.scenes.play import part
from bot.cogs.scenes.play.forms import ADDING, Purpose
from bot.cogs.scenes.play.panels import (
    AddPanel,
    CounterPanel,
    MemberChange,
    OrderPanel,
    PickedPanel,
    Reset,
    When,
)
from bot.cogs.scenes.views import card
from bot.cogs.scenes.views.controls import SceneControl
from bot.core.roster import naming, picking
from bot.core.roster.picking import Pickable, Picks
from bot.domain.audience import Viewer
from bot.domain.people import Character
from bot.domain.records import Record
from bot.domain.sheets import Sheet
from bot.domain.wording import summary
from bot.ui import frame
from bot.ui.controls import Control
from bot.ui.messages import (
    MENU_OPTIONS,
    Button,
    Card,
    Menu,
    Message,
    Option,
    Row,
    Style,
    Tone,
    button_rows,
)
from bot.ui.pages import menu_page
from bot.ui.text import clip, safe

_IN_FULL = 4
_MOB_SIZES = range(1, 21)
_STEPS = (-5, -1, 1, 5)
_WHEN = {
    When.NOW: ("Who comes in?", "it comes in"),
    When.OFF_STAGE: ("Who waits off stage?", "it waits unseen until you bring it in"),
    When.LATER: ("Who is saved for later?", "it becomes a step of an adventure"),
}
_ADD_FORMS = {when: purpose for purpose, when in ADDING.items()}


def picked(panel: PickedPanel) -> Message:
    record, picks, chosen = panel.record, panel.picks, panel.chosen
    state = record.state

    def deed(label: str, what: MemberChange, style: Style = Style.PLAIN) -> Button:
        return Button(label, frame.control(SceneControl.DO, record, picks, what), style)

    in_play, npcs = [p for p in chosen if not p.out], [p for p in chosen if p.actor.npc]
    offered = {
        deed("Mark out", MemberChange.OUT): bool(in_play),
        deed("Back in", MemberChange.IN): len(in_play) < len(chosen),
        deed("Has acted", MemberChange.ACTED): any(p.key not in state.acted for p in in_play),
        deed("Yet to act", MemberChange.WAITING): any(p.key in state.acted for p in in_play),
        deed("Reveal", MemberChange.REVEAL): any(p.actor.hidden for p in chosen),
        deed("Remove", MemberChange.REMOVE, Style.DANGER): True,
    }
    verb = part.of(state).npc_verb
    reactions = {
        deed(f"{verb} by hand", MemberChange.MANUAL): any(not p.manual for p in npcs),
        deed(f"{verb} automatically", MemberChange.AUTOMATIC): any(p.manual for p in npcs),
    }
    counted = any(p.counters for p in chosen if panel.viewer.unveils(p.actor))
    rows: list[Row] = [
        *button_rows(button for button, applies in offered.items() if applies),
        [
            _button(record, "Counters", SceneControl.COUNTERS, picks)
            if counted
            else form_button(record, "New counter", Purpose.COUNTER, picks),
            form_button(record, "Condition", Purpose.CONDITION, picks),
            form_button(record, "Side", Purpose.SIDE, picks),
            *(button for button, applies in reactions.items() if applies),
        ],
    ]
    held = _labels([c.name for p in chosen for c in p.conditions])
    if held:
        rows.append(
            Menu("Clear a condition", frame.control(SceneControl.CLEAR, record, picks), held)
        )
    lines = [card.in_full(state, panel.viewer, p) for p in chosen[:_IN_FULL]]
    if rest := naming.gathered(state, chosen[_IN_FULL:]):
        lines.append(f"and {safe(summary(rest))}")
    return Message(cards=[_card(panel, lines)], rows=[*rows, [_back(record)]])


def counters(panel: CounterPanel) -> Message:
    record, picks, name = panel.record, panel.picks, panel.counter
    state = record.state
    rows: list[Row] = []
    whose = frame.control(SceneControl.COUNTER_WHO, record, name and picking.label_code(name))
    if panel.judge or panel.others:
        choices = [*picking.groups(state), *picking.singles(state)]
        mine = [c for c in choices if panel.judge or c.code in map(picking.code_of, panel.others)]
        options = [Option(c.label, c.code, chosen=(c.code,) == picks) for c in mine]
        rows.append(Menu("Whose counters", whose, options[:MENU_OPTIONS]))
    names = _labels([c.name for p in panel.chosen for c in p.counters], name)
    if len(names) > 1:
        rows.append(
            Menu("Which counter", frame.control(SceneControl.COUNTERS, record, picks), names)
        )
    lines = [f"**{safe(panel.remark)}**"] if panel.remark else []
    if name:
        lines += _readings(state, panel.chosen, name)
        rows += _counter_buttons(panel, name)
    else:
        lines.append("No counters yet. A counter is any number to keep, such as Wounds or Arrows.")
    last = [
        form_button(record, "New counter", Purpose.COUNTER, picks),
        *[_back(record)] * panel.judge,
    ]
    return Message(cards=[_card(panel, lines, name)], rows=[*rows, last])


def adding(panel: AddPanel) -> Message:
    record = panel.record
    options = [
        Option(listing.name, str(listing.id), "NPC" if listing.npc else listing.owner_name)
        for listing in panel.sheets
    ]
    control = frame.control(SceneControl.ADD, record, panel.page, panel.count, panel.when)
    mob = f"Bring in {panel.count} of…" if panel.count > 1 else "Bring in…"
    menus = [Menu(mob, control, menu_page(options, panel.page))] if options else []
    title, fate = _WHEN[panel.when]
    lines = [f"Pick a sheet, and {fate}."] if options else []
    if any(listing.npc for listing in panel.sheets):
        counts = [
            Option(f"A mob of {n}" if n > 1 else "Just one", str(n), chosen=n == panel.count)
            for n in _MOB_SIZES
        ]
        sizing = frame.control(SceneControl.MOB_SIZE, record, panel.page, panel.when)
        menus.insert(0, Menu("How many", sizing, counts))
        lines[0] += " For a mob, first pick how many."
    menus += off_stage_menu(record, panel.waiting, SceneControl.DROP, "Drop one who waits…")
    lines.append("**By name** makes a one-off, or sets a side, hidden numbers or manual reactions.")
    ways = {When.NOW: "Add now", When.OFF_STAGE: "Off stage", When.LATER: "Save for later"}
    buttons = [
        form_button(record, "By name", _ADD_FORMS[panel.when]),
        *(
            _button(record, label, SceneControl.ADD, panel.page, panel.count, when)
            for when, label in ways.items()
            if when is not panel.when
        ),
        _back(record),
    ]
    return Message(cards=[Card(title, lines, Tone.WAITING)], rows=[*menus, buttons])


def off_stage_menu(
    record: Record[Scene], waiting: Sequence[OffStage], name: SceneControl, placeholder: str
) -> list[Menu]:
    options = [Option(each.label, str(each.key), "Off stage") for each in waiting]
    return [Menu(placeholder, frame.control(name, record), options)] if options else []


def order(panel: OrderPanel) -> Message:
    record, draft = panel.record, panel.draft
    state, keys = record.state, draft.value.keys
    by_key = {p.key: p for p in state.participants}
    placed = naming.gathered(state, (by_key[key] for key in keys))
    lines = [f"{place}. {safe(name)}" for place, name in enumerate(placed, 1)]
    lines += ["", "Pick a side, a mob or one of them. Any that you leave go last."]
    control = Control(SceneControl.PLACE, draft.id, draft.step)
    buttons = [Button("Set this order", control, Style.MAIN)] if keys else []
    buttons += [_button(record, "Start again", SceneControl.ORDER)] if keys else []
    buttons += [Button("No turns", control)] if state.order and not keys else []
    question = "Who goes next?" if keys else "Who goes first?"
    menus = who_menus(state, panel.viewer, control, without=keys)
    shown = Card(question, lines, Tone.WAITING)
    return Message(cards=[shown], rows=[*menus, [*buttons, _back(record)]])


def sheet_buttons(character: Character[Sheet]) -> list[Button]:
    if not character.sheet.npc:
        return []
    return [Button("Bring into the scene", Control(SceneControl.BRING, character.id))]


def who_menus(
    state: Scene,
    viewer: Viewer,
    control: Control,
    *,
    most: int | None = None,
    without: Sequence[int] = (),
) -> list[Row]:
    """One menu if all fit into it; else one for the groups, and up to two for the rest."""

    def options(choices: list[Pickable]) -> list[Option]:
        left = (c for c in choices if any(p.key not in without for p in c.members))
        return [Option(c.label, c.code, _about(state, viewer, c.code)) for c in left]

    groups, singles = options(picking.groups(state)), options(picking.singles(state))
    parts = {"Pick who": [*groups, *singles]}
    if len(groups) + len(singles) > MENU_OPTIONS:
        parts = {
            "A side or a mob": groups[:MENU_OPTIONS],
            "Pick who": singles[:MENU_OPTIONS],
            "The rest of them": singles[MENU_OPTIONS:],
        }
    return [
        Menu(placeholder, control.carrying(at), some, most=most)
        for at, (placeholder, some) in enumerate(parts.items())
        if some
    ]


def _about(state: Scene, viewer: Viewer, code: str) -> str:
    members = picking.picked(state, (code,))
    if len(members) > 1:
        return summary(naming.gathered(state, members), 4)
    [one] = members
    counters = (
        f"{counter.name} {counter.reading}" for counter in one.counters if viewer.unveils(one.actor)
    )
    return " · ".join(("Out" if one.out else one.side, *counters))


def _labels(names: list[str], chosen: str | None = None) -> list[Option]:
    """Counters or conditions, the most widespread first."""
    distinct = {picking.label_code(name): name for name in names}
    ranked = sorted(distinct.items(), key=lambda pair: -names.count(pair[1]))
    code = picking.label_code(chosen) if chosen else None
    return [Option(name, str(each), chosen=each == code) for each, name in ranked[:MENU_OPTIONS]]


def _readings(state: Scene, chosen: list[Participant], name: str) -> list[str]:
    alike: dict[str, list[Participant]] = {}
    for participant in chosen:
        if counter := participant.counter(name):
            alike.setdefault(counter.reading, []).append(participant)
    return [
        f"**{reading}** · {safe(summary(naming.gathered(state, holders), 4))}"
        for reading, holders in alike.items()
    ]


def _counter_buttons(panel: CounterPanel, name: str) -> list[Row]:
    record, picks, code = panel.record, panel.picks, picking.label_code(name)
    held = [counter for p in panel.chosen if (counter := p.counter(name))]

    def change(label: str, how: int | Reset, style: Style = Style.PLAIN) -> Button:
        return Button(label, frame.control(SceneControl.COUNT, record, picks, code, how), style)

    steps = [change(f"{step:+}".replace("-", "−"), step) for step in _STEPS]
    resets = {
        change("Reset to 0", Reset.ZERO): any(counter.value for counter in held),
        change("Fill", Reset.FILL): any(c.most not in (None, c.value) for c in held),
        change(f"Remove {clip(name, 20)}", Reset.CLEAR, Style.DANGER): True,
    }
    return [
        [*steps, form_button(record, "Other…", Purpose.COUNTER, picks, code)],
        [button for button, applies in resets.items() if applies],
    ]


def _card(panel: PickedPanel, lines: list[str], about: str | None = None) -> Card:
    names = naming.who(panel.record.state, panel.chosen)
    names = "Everyone" if names == "everyone" else names
    title = safe(" · ".join(filter(None, (about, names))))
    return Card(title, lines, footer=frame.footer(panel.record))


def _button(record: Record[Scene], label: str, name: SceneControl, *values: object) -> Button:
    return Button(label, frame.control(name, record, *values))


def form_button(
    record: Record[Scene], label: str, purpose: Purpose, picks: Picks = (), code: int | None = None
) -> Button:
    return _button(record, label, SceneControl.FORM, purpose, picks, code)


def _back(record: Record[Scene]) -> Button:
    return _button(record, "Back", SceneControl.PANEL)
