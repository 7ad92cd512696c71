"""The judge's private preview of a rolled round, where an NPC's dice can be fudged."""

from bot.domain.records import Record
from bot.domain.sheets import Stance
from bot.games.marvel.fights.model import Fight, Move
from bot.games.marvel.fights.play.rounds import Preview
from bot.games.marvel.fights.views import arithmetic
from bot.games.marvel.fights.views.card import FightControl
from bot.ui import frame
from bot.ui.frame import NEXT
from bot.ui.messages import Button, Card, Menu, Message, Option, Row, Style, Tone
from bot.ui.text import flag_lines
from rules.marvel.actions import D10


def draw(preview: Preview) -> Message:
    record, fight = preview.record, preview.record.state
    trial = fight.after(fight.pending, record.settings.damage_per_health)
    seen = (move for move in fight.pending if preview.viewer.unveils(fight[move.key].actor))
    npcs = [move for move in seen if fight[move.key].fudgeable]
    fudged = tuple(
        f"{fight[move.key].label}'s {stance} die is fudged from {true} to {face}."
        for move in npcs
        for stance, face, true in _dice(move)
        if face != true
    )
    lines = [
        *arithmetic.round_lines(trial, trial.latest[0], preview.viewer),
        *flag_lines(fudged),
        f"{NEXT} Change an NPC's die if you wish, then show the round.",
    ]
    rows: list[Row] = []
    if npcs:
        chosen = next((move for move in npcs if move.key == preview.key), npcs[0])
        rows = _menus(record, npcs, chosen)
    rows.append([Button("Show the round", frame.control(FightControl.SHOW, record), Style.MAIN)])
    title = f"Preview of round {trial.played}"
    return Message(
        cards=[Card(title, lines, Tone.WAITING, frame.footer(record), author=fight.headline)],
        rows=rows,
    )


def _menus(record: Record[Fight], npcs: list[Move], chosen: Move) -> list[Row]:
    menus: list[Row] = []
    if len(npcs) > 1:
        names = [Option(record.state[m.key].label, str(m.key), chosen=m is chosen) for m in npcs]
        menus.append(Menu("Whose dice", frame.control(FightControl.PREVIEW, record), names))
    for stance, shown, true in _dice(chosen):
        faces = [
            Option(
                f"{stance.capitalize()} die: {face}",
                str(face),
                "As rolled" if face == true else None,
                chosen=face == shown,
            )
            for face in D10
        ]
        fudge = frame.control(FightControl.FUDGE, record, chosen.key, stance)
        menus.append(Menu(f"{stance.capitalize()} die", fudge, faces))
    return menus


def _dice(move: Move) -> list[tuple[Stance, int, int | None]]:
    """Each d10 that was rolled: its side of the split, the face that counts, and the true one."""
    both = (
        (Stance.OFFENSE, move.faces.offense, move.rolled.offense),
        (Stance.DEFENSE, move.faces.defense, move.rolled.defense),
    )
    return [(stance, face, true) for stance, face, true in both if face]
