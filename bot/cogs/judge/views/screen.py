"""The first screen, and the page behind More."""

from dataclasses import replace

from bot.cogs.items.views import GIVE_BUTTON
from bot.cogs.judge.model import Link
from bot.cogs.judge.play import common, part
from bot.cogs.judge.play.part import Flow
from bot.cogs.judge.play.screen import More, Screen
from bot.cogs.judge.views.controls import BACK, JudgeControl
from bot.cogs.scenes.model import Scene
from bot.cogs.scenes.play import off_stage
from bot.cogs.scenes.play.forms import Purpose
from bot.cogs.scenes.views import card as scene_card
from bot.cogs.scenes.views import panels as scene_panels
from bot.cogs.scenes.views.controls import ACT, NUDGE, SceneControl
from bot.cogs.speech.views import SAY_BUTTON
from bot.cogs.tables.views import judge_menu
from bot.core.roster import naming, picking
from bot.core.roster.members import Roster
from bot.core.rulings import JudgeMenu
from bot.domain.people import told_apart
from bot.domain.records import Record, State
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
    button_rows,
)
from bot.ui.text import safe

_MOST_BUTTONS = 10
_MOST_ROWS = 5
_NAMED = 6


def home(screen: Screen) -> Message:
    scene, entries = screen.scene, screen.entries
    flows = [_begin(screen, flow) for flow in part.of(screen.game).flows]
    links = [_link(link) for link in entries.links]
    add = Button("Add", Control(JudgeControl.ADD))
    due = _link(entries.due) if entries.due else next(iter(flows), None)
    running: list[Button] = []
    if scene and not entries.leading:
        act = Button("Act for an NPC", ACT)
        onwards = Button("Next round", frame.control(SceneControl.NEXT, scene, scene.state.round))
        running = [add, *[act] * any(p.actor.npc for p in scene.state.participants), onwards]
        due = onwards if scene.state.played else act if _npcs_are_next(scene.state) else due
    elif not entries.leading:
        running = [add, _begin(screen, common.SCENE)]
        due = due if screen.in_play else running[-1]
    buttons = [*flows, *links, *running, SAY_BUTTON, GIVE_BUTTON, _begin(screen, common.AWARD)]
    buttons.append(Button("Adventure", Control(JudgeControl.ADVENTURE)))
    if scene and len(buttons) + 1 < _MOST_BUTTONS:
        buttons.append(scene_panels.form_button(scene, "Condition", Purpose.CONDITION))
    buttons.append(Button("More", Control(JudgeControl.MORE)))
    rows = button_rows(replace(b, style=Style.MAIN) if b == due else b for b in buttons)
    lines = _lines(screen)
    if scene:
        waiting = off_stage.known(scene.state, screen.viewer)
        rows += scene_panels.off_stage_menu(scene, waiting, SceneControl.ENTER, "Bring in…")
    if scene and scene.state.participants:
        picker = frame.control(SceneControl.PICK, scene)
        rows += scene_panels.who_menus(scene.state, screen.viewer, picker, most=picking.MOST_PICKS)
        lines.append("Pick someone below to mark them out, or for their counters and conditions.")
    if any(record is not scene for record in screen.in_play):
        rows += _rulings(screen)
    if scene and len(rows) > _MOST_ROWS and len(scene.state.participants) > MENU_OPTIONS:
        del rows[-3 - any(record is not scene for record in screen.in_play)]  # sides and mobs
    return Message(cards=[_card(screen, lines)], rows=rows[:_MOST_ROWS])


def more(page: More) -> Message:
    screen, scene = page.screen, page.screen.scene
    general = [
        Button("Recap", Control(JudgeControl.RECAP)),
        _begin(screen, part.of(screen.game).rest),
        *[Button("Nudge", Control(NUDGE))] * any(_awaits_others(screen, r) for r in screen.in_play),
        _begin(screen, common.SETTINGS),
        *[frame.save_set_up(r) for r in screen.in_play if isinstance(r.state, Roster)][:1],
        *(
            Button(f"Judge {game.full_name}", Control(JudgeControl.GAME).carrying(game.value))
            for game in page.other_games
        ),
    ]
    undos = [
        Button(
            f"Undo {step.name}" + f" in {record.name}" * bool(page.undoable[1:]),
            frame.control(JudgeControl.UNDO, record, step.entry_id),
        )
        for record, step in page.undoable
    ]
    rows: list[Row] = [*button_rows(general), *button_rows(_for_scene(scene) if scene else ())]
    rows += [*_rulings(screen), [*undos, BACK]]
    return Message(cards=[_card(screen, _lines(screen))], rows=rows)


def ruling(found: JudgeMenu) -> Message:
    """A record's usual menu, with the way back."""
    usual = judge_menu.menu(found)
    return replace(usual, rows=[*usual.rows, [BACK]])


def _for_scene(scene: Record[Scene]) -> list[Button]:
    peopled = bool(scene.state.participants)
    return [
        *[scene_panels.form_button(scene, "Counter", Purpose.COUNTER)] * peopled,
        scene_panels.form_button(scene, "Condition", Purpose.CONDITION),
        *[Button("Order", frame.control(SceneControl.ORDER, scene))] * peopled,
        Button("Show card", frame.control(SceneControl.SHOW, scene)),
        Button("End the scene", frame.control(SceneControl.END, scene), Style.DANGER),
    ]


def _npcs_are_next(scene: Scene) -> bool:
    due = [scene.turn] if scene.turn else scene.yet_to_act
    return bool(due) and all(p.actor.npc for p in due)


def _awaits_others(screen: Screen, record: Record[State]) -> bool:
    return record.public and any(a.user_id != screen.viewer.user_id for a in record.to_remind)


def _card(screen: Screen, lines: list[str]) -> Card:
    scene = screen.scene
    title = scene_card.title(scene) if scene else screen.game.full_name
    return Card(title, lines, footer=frame.footer(scene) if scene else "", author="Judge")


def _lines(screen: Screen) -> list[str]:
    lines = [f"**{safe(screen.remark)}**"] if screen.remark else []
    if (scene := screen.scene) and scene.state.participants:
        waiting = safe(summary(naming.gathered(scene.state, scene.state.yet_to_act), _NAMED))
        lines.append(f"Yet to act: {waiting}." if waiting else "Nobody is left to act.")
    for record in (each for each in screen.in_play if each is not scene):
        awaited = summary(told_apart(list(dict.fromkeys(record.to_remind))), _NAMED)
        waiting = f"Waiting for {safe(awaited)}" if awaited else "Open to anyone"
        lines.append(f"**{record.name}** · {safe(record.state.headline)}\n{frame.NEXT} {waiting}")
    if not screen.in_play:
        lines.append("Nothing is open here.")
    if screen.unlisted:
        lines.append(f"`/table show` lists {screen.unlisted} more at this table.")
    return lines


def _rulings(screen: Screen) -> list[Row]:
    options = [Option(f"{r.name} · {r.state.headline}", str(r.id)) for r in screen.in_play]
    return [Menu("Close, void or reveal", Control(JudgeControl.RULE), options)] if options else []


def _begin(screen: Screen, flow: Flow) -> Button:
    return Button(flow.label, Control(JudgeControl.BEGIN).carrying(screen.game.value, flow.key))


def _link(link: Link) -> Button:
    return Button(link.label, Control(link.control, link.subject, link.step).carrying(*link.values))
