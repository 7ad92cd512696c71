"""From a request to the terms of a roll: who rolls, and with which numbers and dice."""

from dataclasses import replace

from bot.cogs.sheets.play import first_sheet
from bot.core import characters
from bot.core.context import Context
from bot.domain.names import checked_text, name_key, optional_text
from bot.domain.people import Actor, Character
from bot.domain.questions import Choice, Question, Unsettled
from bot.domain.refusals import Refusal, check_range
from bot.domain.sheets import Game, Sheet, entry_named
from bot.domain.wording import percent
from bot.games.legends import stage
from bot.games.legends.rolls.model import Influence, Roll, RollRequest
from bot.games.legends.rolls.play import chances
from bot.games.legends.skills import Numbers, numbers, saved_move, unknown_skill
from bot.games.legends.stage import Figure
from rules.legends.criticals import read_effect
from rules.legends.pool import EXTRA_DICE
from rules.legends.skill import RANKS

Roller = Figure | None
"""None for a user who rolls with typed numbers alone."""

NET_DICE = range(-EXTRA_DICE[-1], EXTRA_DICE.stop)


def roller(ctx: Context, request: RollRequest) -> Roller:
    if request.figure:
        return playable(ctx, request.figure)
    if request.character_id is not None:
        return stage.of_character(ctx, characters.playable_by_id(ctx, request.character_id))
    if request.character is not None:
        return stage.playable(ctx, request.character)
    character = _unnamed(ctx, request)
    return stage.of_character(ctx, character) if character else None


def playable(ctx: Context, actor: Actor) -> Figure:
    return stage.STAGE.playable_actor(ctx, actor)


def with_move(request: RollRequest, figure: Roller) -> tuple[RollRequest, str | None]:
    """The request with the saved move that it names written out, and that move's name."""
    attempt = request.attempt
    move = saved_move(figure.sheet, attempt.skill or "") if figure else None
    if move is None:
        return request, None
    # Its opposing skills are of no use against a bare number.
    aimed = attempt.target or attempt.targets or attempt.opposition is None
    against = ", ".join(move.against) if aimed else None
    attempt = replace(
        attempt,
        skill=move.skill,
        against=against if attempt.against is None else attempt.against,
        effect=attempt.effect or move.effect,
        advantage=attempt.advantage + move.advantage,
        disadvantage=attempt.disadvantage + move.disadvantage,
    )
    name = None if name_key(move.name) == name_key(move.skill) else move.name
    return replace(request, attempt=attempt, untrained=True), name


def set_up(ctx: Context, request: RollRequest, figure: Roller, opposition: int) -> Roll:
    """The roll that a request describes, short of its targets and its dice."""
    attempt = request.attempt
    actor = figure.actor if figure else ctx.caller.actor
    used = _numbers(request, figure)
    stand_in = actor.user_id != ctx.caller.user_id and not actor.npc
    task = optional_text("A task", attempt.task)
    return Roll(
        actor=actor,
        skill=used.skill,
        rank=used.rank,
        threshold=used.threshold,
        opposition=opposition,
        advantage=min(attempt.advantage, EXTRA_DICE[-1]),
        disadvantage=min(attempt.disadvantage, EXTRA_DICE[-1]),
        conditions=conditions(figure, used.skill, attempt.waived),
        added=check_range("Green or red dice", attempt.added, NET_DICE),
        effect=checked_effect(attempt.effect),
        flags=(*used.flags, *([characters.stand_in_flag(actor)] if stand_in else [])),
        in_scene=bool(figure and figure.participant),
        task=task,
        lock_rank=(used.sheet_rank or 0) if figure else used.rank,
        sheet_skills=tuple(skill.name for skill in figure.sheet.skills) if figure and task else (),
    )


def conditions(figure: Roller, skill: str, waived: tuple[str, ...] = ()) -> tuple[Influence, ...]:
    held = figure.participant.conditions if figure and figure.participant else ()
    return tuple(
        Influence(c.name, c.advantage, c.disadvantage, c.name in waived)
        for c in held
        if c.applies_to(skill)
    )


def ask_opposition(text: str, target: Figure | None = None, roll: Roll | None = None) -> Question:
    """With a `roll`, each number shows the chance that it gives."""

    def label(rank: int) -> str:
        return f"{rank} · {percent(chances.at_best(roll, rank))}" if roll else str(rank)

    skills = target.sheet.skills if target else ()
    return Question(
        text + " Each number shows your best chance." * bool(roll),
        tuple(Choice(label(rank), "opposition", str(rank)) for rank in RANKS),
        tuple(Choice(f"{skill.name} {skill.rank}", "against", skill.name) for skill in skills),
        f"Or one of {target.name}'s skills" if target else "",
    )


def _unnamed(ctx: Context, request: RollRequest) -> Character[Sheet] | None:
    """The character of a caller who named none."""
    typed = request.attempt.rank is not None and request.attempt.threshold is not None
    # An NPC is never brought to a table by a tap or by typed numbers alone.
    unasked = typed or request.parent_id is not None
    active = characters.active(ctx, game=Game.LEGENDS)
    if active and not (unasked and active.sheet.npc):
        return active
    theirs = [c for c in characters.mine(ctx) if c.game is Game.LEGENDS and not (typed and c.npc)]
    if theirs:
        text = "Which character? A player character becomes your active one at this table."
        choices = tuple(Choice(listing.name, "active", str(listing.id)) for listing in theirs)
        raise Unsettled(Question(text, menu=choices, placeholder="Character"))
    if typed:
        return None
    if not unasked and (of_other_game := characters.active(ctx)):
        return of_other_game
    raise first_sheet.offer(ctx, typed=request.parent_id is None)


def _numbers(request: RollRequest, figure: Roller) -> Numbers:
    attempt = request.attempt
    if figure is None:
        name = checked_text("A skill's name", attempt.skill or "")
        flags = (characters.NO_SHEET_FLAG,)
        return Numbers(name, attempt.rank or 0, attempt.threshold or 0, None, flags)
    sheet = figure.sheet
    used = numbers(figure, attempt.skill or "", attempt.rank, attempt.threshold)
    if not entry_named(sheet.skills, used.skill) and attempt.rank is None and not request.untrained:
        moves = [move.name for move in sheet.moves] if request.parent_id is None else []
        untrained = Choice("Roll untrained", "untrained")
        raise unknown_skill([sheet], used.skill, "skill", untrained, also=moves)
    return used


def checked_effect(text: str | None) -> str | None:
    try:
        return None if text is None else read_effect(text)
    except ValueError:
        raise Refusal(
            "An effect is a rung of the ladder: Shut Down, 1, LD, HD, HD+2, HD+4 and so on, or 2HD."
        ) from None
