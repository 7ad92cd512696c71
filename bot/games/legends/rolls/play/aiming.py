"""Whom a roll is aimed at, and the opposition that follows from that."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.cogs.scenes.model import Scene
from bot.cogs.scenes.play import current
from bot.core import characters
from bot.core.context import Context
from bot.core.roster import finding
from bot.domain import limits
from bot.domain.audience import EVERYONE
from bot.domain.names import checked_text, close_names, name_key
from bot.domain.people import Actor, told_apart
from bot.domain.questions import Choice, Question, Unsettled
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game, LegendsSheet, entry_named
from bot.domain.words import distinct
from bot.games.legends import phrases, stage
from bot.games.legends.rolls.model import Attempt, Roll, RollRequest, Target, is_one
from bot.games.legends.rolls.play import effects, setup, windows
from bot.games.legends.skills import skill_names, unknown_skill
from bot.games.legends.stage import Figure
from bot.store import characters as stored_characters

_NEAR_MISSES = 200


class Aimed(NamedTuple):
    actor: Actor
    figure: Figure | None = None
    """None for a mere name, or a member with no sheet."""


def aim(ctx: Context, roll: Roll, request: RollRequest) -> tuple[Roll, list[Figure]]:
    """The roll with its targets and its opposition, and those of its targets who have numbers."""
    attempt = request.attempt
    aimed = _aimed(ctx, roll.actor, attempt)
    if attempt.against and not aimed:
        raise Unsettled(_ask_target(ctx, roll, attempt))
    figures = [each.figure for each in aimed if each.figure]
    readable = [figure for figure in figures if stage.may_read(ctx, figure)]
    against = skill_names(attempt.against, *(figure.sheet for figure in readable))
    opposition, flags = attempt.opposition, roll.flags
    if figures and against:
        if readable == figures and not request.target_untrained:
            _confirm_untrained([figure.sheet for figure in figures], against)
        if opposition is not None or len(figures) == len(aimed):
            opposition, remarks = _opposition(figures, against, opposition)
            flags += remarks
    elif opposition is None and figures and defend_themselves(ctx, aimed):
        opposition, remarks = _opposition(figures, (), None)
        if readable == figures and all(EVERYONE.unveils(f.actor) for f in figures):
            against = tuple(distinct(name for f in figures for name in f.sheet.defends_with))
            flags += remarks
    if opposition is None:
        text = f"What is the opposition to {roll.skill}?"
        if strangers := [each.actor.label for each in aimed if not each.figure]:
            text = f"The table has no numbers for {strangers[0]}. {text}"
        target = None if strangers else next(iter(readable), None)
        shown = roll if ctx.table.settings.odds and ctx.viewer.unveils(roll.actor) else None
        raise Unsettled(setup.ask_opposition(f"{text} {phrases.OPPOSITION}", target, shown))
    veiled = not all(ctx.viewer.unveils(figure.actor) for figure in figures)
    targets = tuple(
        Target(actor, windows.known_defences(figure, against)) for actor, figure in aimed
    )
    veiled = veiled or bool(undefended(ctx, attempt, figures))
    roll = replace(
        roll,
        targets=targets,
        against=against,
        opposition=opposition,
        binding=veiled and attempt.opposition is None,
        ambush=attempt.ambush,
        flags=flags,
    )
    return effects.offered(ctx, roll, figures) if figures else roll, figures


def defend_themselves(ctx: Context, aimed: Sequence[Aimed]) -> bool:
    """Whether the roller need name no opposing skill: their sheets say, or the judge will."""
    return all(
        figure and (figure.sheet.defends_with or not stage.may_read(ctx, figure))
        for _, figure in aimed
    )


def undefended(ctx: Context, attempt: Attempt, figures: Sequence[Figure]) -> Figure | None:
    """The first target of whom the judge must say what defends it."""
    if attempt.against or attempt.opposition is not None:
        return None
    closed = (figure for figure in figures if not stage.may_read(ctx, figure))
    return next((f for f in closed if f.sheet.skills and not f.sheet.defends_with), None)


def typed_names(ctx: Context, text: str | None) -> tuple[Scene, list[str]]:
    state = current.state(ctx, Game.LEGENDS)
    return state, finding.split(ctx, state, text or "")


def everyone_called(ctx: Context, roller: Actor | None, name: str) -> list[Aimed]:
    """All whom a name may stand for, without asking. A crowd leaves out the roller."""
    found = [
        _unknown(ctx, each) if isinstance(each, str) else Aimed(each.actor, each)
        for each in stage.lookup_many(ctx, name)
    ]
    others = [each for each in found if not (roller and is_one(each.actor, roller))]
    return others or found


def _aimed(ctx: Context, roller: Actor, attempt: Attempt) -> list[Aimed]:
    aimed = [_picked(ctx, actor) for actor in attempt.targets]
    if attempt.target:
        state, names = typed_names(ctx, attempt.target)
        for at, name in enumerate(names):
            found = everyone_called(ctx, roller, name)
            _confirm_meant(ctx, state, at, name, found)
            aimed += found
    each_once = {
        (actor.place or actor.character_id or name_key(actor.label)): Aimed(actor, figure)
        for actor, figure in aimed
    }
    if any(is_one(each.actor, roller) for each in aimed):
        raise Refusal(f"{roller.name} cannot be their own target. Leave the target out.")
    if len(each_once) > limits.CHARACTERS_PER_CARD:
        raise Refusal(f"A roll has at most {limits.CHARACTERS_PER_CARD} targets. Make two rolls.")
    return list(each_once.values())


def _picked(ctx: Context, actor: Actor) -> Aimed:
    figure = stage.of_actor(ctx, actor)
    if figure is None and (actor.place or actor.character_id is not None):
        raise Refusal(f"{actor.label} is no longer here. Pick another target.")
    return Aimed(figure.actor if figure else actor, figure)


def _unknown(ctx: Context, text: str) -> Aimed:
    """A member with no sheet, or else a mere name, for which a judge answers."""
    if user_id := characters.mentioned(text):
        return Aimed(Actor("", user_id))
    judges = ctx.table.judges
    judge_id = ctx.caller.user_id if ctx.is_judge or not judges else min(judges)
    return Aimed(Actor(checked_text("A target's name", text), judge_id, npc=True))


def _confirm_meant(ctx: Context, state: Scene, at: int, name: str, found: list[Aimed]) -> None:
    """Ask about a mob's own name, and about a name that is nearly a known one."""
    if len(found) > 1 and name_key(name) in map(name_key, state.mobs):
        each = tuple(Choice(one.actor.name, f"target{at}", one.actor.name) for one in found)
        every = Choice(f"All {len(found)}", f"as_typed{at}")
        raise Unsettled(Question(f"Which {name}?", (every,), each, "One of them"))
    if len(found) == 1 and found[0].figure is None and found[0].actor.npc:
        players = stored_characters.players(ctx.db, ctx.caller.scope_id, name[:1], _NEAR_MISSES)
        listed = (*characters.at_table(ctx), *characters.mine(ctx), *players)
        known = [c.name for c in listed if c.game is Game.LEGENDS and c.name not in state.mobs]
        if close := close_names(name, (*state.names.values(), *known)):
            meant = (Choice(each, f"target{at}", each) for each in close)
            other = Choice(f"No, {found[0].actor.name}", f"as_typed{at}")
            text = f"Did you mean {' or '.join(close)}?"
            raise Unsettled(Question(text, (*meant, other)))


def _ask_target(ctx: Context, roll: Roll, attempt: Attempt) -> Question:
    present = [f.actor for f in stage.present(ctx) if not (f.participant and f.participant.out)]
    others = [actor for actor in present if not is_one(actor, roll.actor)]
    names = sorted(
        zip(told_apart(others), others, strict=True), key=lambda pair: pair[1].npc == roll.actor.npc
    )
    choices = [Choice(name, "target", name) for name, _ in names] or [
        Choice(listing.name, "target_id", str(listing.id))
        for listing in characters.at_table(ctx)
        if listing.game is Game.LEGENDS and listing.id != roll.actor.character_id
    ]
    text = f"Who opposes {roll.skill} with {', '.join(skill_names(attempt.against))}?"
    return Question(text, (Choice("No target", "untargeted"),), tuple(choices), "Target")


def _confirm_untrained(sheets: list[LegendsSheet], against: tuple[str, ...]) -> None:
    """Ask about an opposing skill that is missing, if it looks like a slip or stands alone."""
    skills = [skill for sheet in sheets for skill in sheet.skills]
    missing = [name for name in against if not entry_named(skills, name)]
    known = [skill.name for skill in skills]
    doubtful = [name for name in missing if close_names(name, known) or missing == list(against)]
    if doubtful:
        untrained = Choice("Roll against untrained", "target_untrained")
        raise unknown_skill(sheets, doubtful[0], f"against{against.index(doubtful[0])}", untrained)


def _opposition(
    figures: Sequence[Figure], against: tuple[str, ...], typed: int | None
) -> tuple[int, tuple[str, ...]]:
    """The highest rank that any target has in any of the opposing skills."""
    ranks = [
        (skill.rank, figure)
        for figure in figures
        for name in against or figure.sheet.defends_with
        if (skill := entry_named(figure.sheet.skills, name))
    ]
    highest, best = max(ranks, key=lambda pair: pair[0], default=(0, figures[0]))
    if any(not EVERYONE.unveils(figure.actor) for figure in figures):
        return (highest, ()) if typed is None else (typed, (f"Typed opposition {typed}.",))
    if typed is not None and typed != highest:
        return typed, (f"Typed opposition {typed}; {best.name}'s sheet gives {highest}.",)
    who = f"{best.name} is" if len(figures) == 1 else "They are all"
    return highest, () if ranks else (f"{who} untrained in that, which counts as 0.",)
