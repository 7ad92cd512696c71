"""A fight as the log tells it."""

from dataclasses import replace

from bot.domain.log import Details, Faces, Highlight, Line, Mark
from bot.domain.people import Actor
from bot.games.marvel.fights.model import Fight, Move


def about(text: str, *actors: Actor) -> Line:
    return Line(text, details=Details(characters=_ids(actors)))


def health_line(actor: Actor, label: str, old: int, new: int) -> Line:
    veiled = f"{'heals' if new > old else 'hurts'} {label}"
    down = "" if new else f" {label} is down."
    full = f"{veiled}: Health {old} → {new}.{down}"
    highlights = [Highlight(Mark.COUNTER, label, "Health", new)] * (not actor.hidden)
    highlights += [Highlight(Mark.BACK if new else Mark.OUT, label)] * (not (old and new))
    return Line(
        f"{veiled}.{down}" if actor.hidden else full,
        full_text=full,
        details=Details(characters=_ids((actor,)), highlights=tuple(highlights)),
    )


def round_line(fight: Fight, subject: str, *, previewed: bool) -> Line:
    """Only the full text has hidden NPCs' numbers, and the true face of a fudged die."""
    played = fight.latest[-1]
    hits = (
        Highlight(Mark.LANDED, fight[attack.attacker].label, fight[attack.target].label)
        for attack in played.attacks
        if attack.damage
    )
    details = Details(
        characters=_ids(tuple(fight[move.key].actor for move in played.moves)),
        targets=tuple(dict.fromkeys(fight[attack.target].label for attack in played.attacks)),
        highlights=(*hits, *(Highlight(Mark.OUT, fight[key].label) for key in played.fallen)),
    )
    line = Line(
        _round_text(fight, full=False),
        subject=subject,
        full_text=_round_text(fight, full=True),
        faces=_fair_faces(fight, previewed=previewed),
        details=details,
    )
    return with_result(line, fight)


def with_result(line: Line, fight: Fight) -> Line:
    """The line of a move, with who has won if that move decided the fight."""
    if not fight.decided:
        return line
    details = line.details or Details()
    won = [Highlight(Mark.WON, fight.winner, "the fight")] if fight.winner else []
    return replace(
        line,
        text=f"{line.text} {fight.result}.",
        full_text=f"{line.full_text or line.text} {fight.result}.",
        details=replace(details, highlights=(*details.highlights, *won)),
    )


def _ids(actors: tuple[Actor, ...]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(actor.character_id for actor in actors if actor.character_id))


def _round_text(fight: Fight, *, full: bool) -> str:
    played = fight.latest[-1]
    sentences = [f"{_move_text(fight, move, full=full)}." for move in played.moves]
    sentences += [f"{fight[key].label} is down." for key in played.fallen]
    return " ".join((f"round {played.number}:", *sentences))


def _fair_faces(fight: Fight, *, previewed: bool) -> Faces:
    """Every d10 that could have been fudged is left out, so that no gap shows which one was."""
    faces = []
    for move in fight.latest[-1].moves:
        combatant = fight[move.key]
        d10s = () if previewed and combatant.fudgeable else (move.faces.offense, move.faces.defense)
        if not combatant.actor.hidden:
            faces += [(6, move.plan.d6), *((10, face) for face in d10s)]
    return tuple((sides, face) for sides, face in faces if face)


def _move_text(fight: Fight, move: Move, *, full: bool) -> str:
    def total(face: int | None, true: int | None, before_dice: int) -> str:
        fudged = f" (fudged from {true})" if full and face != true else ""
        return (
            f"d10 {face}{fudged} {before_dice:+} = {face + before_dice}"
            if face
            else f"{before_dice}"
        )

    combatant, plan, declared = fight[move.key], move.plan, move.plan.declaration
    attack = fight.latest[-1].attack_by(move.key)
    known = full or not combatant.actor.hidden
    parts = []
    if known:
        by_d6 = f" by d6 {plan.d6}" if plan.d6 else ""
        parts.append(f"splits {plan.means} {declared.offense}/{declared.defense}{by_d6}")
        if any(plan.typed):
            parts.append(f"typed bonuses {plan.typed[0]:+}/{plan.typed[1]:+}")
        if attack:
            faces = (move.faces.offense, move.rolled.offense)
            parts.append(f"offense {total(*faces, declared.offense_before_dice)}")
        faces = (move.faces.defense, move.rolled.defense)
        parts.append(f"defense {total(*faces, declared.defense_before_dice)}")
    if attack is None:
        parts.append("did not declare" if plan.absent else "only defends")
    else:
        target = fight[attack.target]
        parts.append(f"{'hits' if attack.damage else 'misses'} {target.label}")
        if attack.damage and (full or not target.actor.hidden):
            parts += [*[f"{attack.damage} damage"] * known, f"−{attack.health_cost} Health"]
    stand_in = " (the judge declared)" if plan.by_judge and not combatant.actor.npc else ""
    return f"{combatant.label}{stand_in} {', '.join(parts)}"
