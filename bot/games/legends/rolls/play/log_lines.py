"""What the log says of rolls, reactions and calls."""

from collections.abc import Iterable

from bot.domain import wording
from bot.domain.audience import EVERYONE
from bot.domain.log import Details, Highlight, Line, Mark
from bot.domain.people import Actor, told_apart
from bot.domain.records import Record
from bot.games.legends import phrases
from bot.games.legends.rolls.model import Call, Outcome, Roll
from bot.games.legends.rolls.play import chances


def rolled(roll: Roll, *, thrown: bool) -> Line:
    """`thrown` says that the dice have just fallen, so that their faces are counted once."""
    faces = roll.pool.faces if roll.pool and thrown and not roll.actor.hidden else ()
    return Line(
        _text(roll, full=False),
        subject=None if roll.actor.sheetless else roll.actor.name,
        full_text=_text(roll, full=True),
        faces=tuple((6, face) for face in faces),
        details=Details(
            characters=_ids((*roll.actors, *(target.actor for target in roll.targets))),
            targets=tuple(roll.target_names),
            task=roll.task,
            highlights=tuple(_highlights(roll)),
        ),
    )


def unanswered(attack: Record[Roll], actor: Actor, deed: str) -> Line:
    """As in "Bram does not react to Roll #3"."""
    roll = attack.state
    landed = (Highlight(Mark.LANDED, roll.actor.label, actor.label),) if roll.targets else ()
    return Line(
        f"{deed} to {attack.name}: {roll.actor.label}'s {roll.means} lands",
        subject=actor.label,
        details=Details(characters=_ids((actor, roll.actor)), highlights=landed),
    )


def called(call: Call) -> Line:
    names = told_apart(call.invited)
    text = f"calls for {call.headline} from {wording.listed(names) or 'anyone'}"
    text += f", for “{call.task}”." if call.task else "."
    text += f" At stake: {call.stakes}" if call.stakes else ""
    details = Details(characters=_ids(call.invited), targets=tuple(names), task=call.task)
    return Line(text, details=details)


def remarks(roll: Roll) -> tuple[str, ...]:
    """Its flags, with those for what a tap changed before the dice fell."""
    waived = [f"{condition.name} was waived." for condition in roll.conditions if condition.waived]
    added = [f"Added by a tap: {phrases.extra_dice(roll.added)}."] if roll.added else []
    return (*roll.flags, *waived, *added)


def _text(roll: Roll, *, full: bool) -> str:
    unveiled = full or not roll.actor.hidden
    with_terms = full or roll.shows_terms(EVERYONE.unveils)
    rank = f" (rank {roll.rank})" if unveiled else ""
    if roll.attacker:
        text = f"reacts to {roll.attacker.label} with {roll.means}{rank}"
    else:
        text = f"{'reacts with' if roll.is_reaction else 'rolls'} {roll.means}{rank}"
    text += f" at {wording.listed(roll.target_names)}" if roll.targets else ""
    text += f" against {roll.opposition}" if with_terms else ""
    text += f" for “{roll.task}”" if roll.task else ""
    if counting := [condition.name for condition in roll.conditions if not condition.waived]:
        text += f", under {wording.listed(counting)}"
    outcome = ["To keep" if roll.result is None else wording.verdict(roll.succeeded)]
    if roll.pool and unveiled:
        text += f": {phrases.pool_text(roll.pool)}"
        # A reaction's window gives away the attacker's total.
        if not (roll.attacker and roll.attacker.hidden):
            text += f", needing {phrases.needed(roll.window)}"
        if roll.pool.final:
            outcome.append(phrases.critical_text(roll.pool, roll.window))
        if roll.effect_value is not None:
            outcome.append(f"effect {roll.effect}: {roll.effect_value}")
    sentences = [f"{text}. {', '.join(filter(None, outcome))}."]
    if roll.attacker and roll.result is not None:
        sentences.append(f"The attack {'is stopped' if roll.succeeded else 'lands'}.")
    if undefended := _undefended(roll):
        sentences.append(f"It lands on {wording.listed(undefended)}, with no reaction.")
    return " ".join((*sentences, *remarks(roll)))


def _undefended(roll: Roll) -> list[str]:
    both = zip(roll.target_names, roll.targets, strict=True)
    return [name for name, target in both if roll.outcome(target, ()) is Outcome.LANDED]


def _highlights(roll: Roll) -> Iterable[Highlight]:
    if roll.result is None:
        return
    who, total = roll.actor.label, None if roll.actor.hidden else roll.result
    mark = Mark.SUCCESS if roll.succeeded else Mark.FAILURE
    yield Highlight(mark, who, roll.task or roll.skill, total, chances.luck(roll))
    if roll.attacker:
        yield Highlight(Mark.STOPPED if roll.succeeded else Mark.LANDED, roll.attacker.label, who)
    yield from (Highlight(Mark.LANDED, who, name) for name in _undefended(roll))
    if roll.task and not roll.succeeded:
        yield Highlight(Mark.LOCKED, who, roll.task)


def _ids(actors: Iterable[Actor]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(a.character_id for a in actors if a.character_id is not None))
