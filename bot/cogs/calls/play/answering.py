"""Who may answer a call. The roll itself is its game's."""

from bot.cogs.calls.model import Answer, Call, counted
from bot.cogs.calls.play import part
from bot.core import characters, records
from bot.core.context import Context
from bot.domain import limits
from bot.domain.people import Actor, is_one, told_apart
from bot.domain.questions import Choice, Question, Unsettled
from bot.domain.records import Record
from bot.domain.refusals import Refusal

ROLLER = "roller"
"""The answer to "Roll for whom?", which each game's procedure hands to `picked`."""


def tap(ctx: Context, call_id: int) -> object:
    record = records.load_open(ctx, call_id, Call)
    return part.of(record.state.game).tap(ctx, record)


def roller(ctx: Context, record: Record[Call]) -> Actor | None:
    """Whom a tap on Roll is for, or None for the caller's usual character. It asks if in doubt."""
    actors, invited = _rollers(ctx, record), record.state.invited
    if len(actors) == 1 and actors[0] in record.to_ping and actors[0].user_id == ctx.caller.user_id:
        return actors[0]
    if not actors and invited and ctx.is_judge:
        raise records.stale(ctx, record, "Those awaited have no sheet. The Judge button closes it.")
    if not actors and invited:
        raise records.stale(ctx, record, "This call does not wait for you, so nothing changed.")
    if not actors or (ctx.caller.in_dm and len(actors) == 1):
        return None
    both = zip(told_apart(actors), actors, strict=True)
    choices = tuple(Choice(name, ROLLER, _tag(actor)) for name, actor in both)
    raise Unsettled(Question("Roll for whom?", menu=choices, placeholder="Character"))


def picked(ctx: Context, call_id: int | None, choice: Choice) -> Actor:
    record = records.load_open(ctx, call_id or 0, Call)
    for actor in _rollers(ctx, record):
        if _tag(actor) == choice.value:
            return actor
    raise records.stale(ctx, record, "This call no longer waits for them, so nothing changed.")


def begun(record: Record[Call], actor: Actor) -> Record[Answer] | None:
    """Their answer, if it still waits for a choice."""
    answers = counted(record.children)
    return next((each for each in answers if each.open and is_one(each.state.actor, actor)), None)


def check_awaited(ctx: Context, record: Record[Call], actor: Actor) -> None:
    call, answers = record.state, counted(record.children)
    if any(is_one(earlier.state.actor, actor) for earlier in answers):
        raise records.stale(ctx, record, f"{actor.label} has already answered this call.")
    if call.invited and not any(is_one(actor, one) for one in call.unanswered(record.children)):
        raise records.stale(ctx, record, f"This call does not wait for {actor.label}.")
    if len(answers) >= limits.CHARACTERS_PER_CARD:
        raise Refusal(f"A call takes at most {limits.CHARACTERS_PER_CARD} answers. Make another.")


def _rollers(ctx: Context, record: Record[Call]) -> list[Actor]:
    """Those for whom the caller could answer."""
    own = [actor for actor in record.to_ping if actor.user_id == ctx.caller.user_id]
    if own or not ctx.is_judge:
        return own
    if record.state.invited:
        found = (
            character.actor
            if actor.sheetless
            and (character := characters.active(ctx, actor.user_id, record.state.game))
            else actor
            for actor in record.to_ping
        )
        return [actor for actor in found if not actor.sheetless]
    present = [figure.actor for figure in part.of(record.state.game).stage.present(ctx)]
    in_scene = {actor.character_id for actor in present}
    listed = dict.fromkeys((*characters.at_table(ctx), *characters.mine(ctx)))
    others = [
        listing.actor
        for listing in listed
        if listing.game is record.state.game and listing.id not in in_scene
    ]
    done = [child.state.actor for child in counted(record.children) if not child.open]
    return [actor for actor in (*present, *others) if not any(is_one(actor, d) for d in done)]


def _tag(actor: Actor) -> str:
    """What tells the rollers of one call apart, short enough for a button."""
    return f"p{actor.place[1]}" if actor.place else f"c{actor.character_id}"
