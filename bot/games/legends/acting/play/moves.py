"""Saved moves: saving one as typed or from a roll, listing them, and deleting one."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.cogs.acting.model import Plan
from bot.cogs.acting.play.cast import Cast
from bot.cogs.sheets.play import changes
from bot.core import characters, drafts, records, requests
from bot.core.context import Context
from bot.core.registry import Procedure
from bot.core.suggestions import MOST, Options, Suggestions, in_list, readable_sheet
from bot.domain import limits
from bot.domain.names import close_names, completions, did_you_mean, label_of, name_key, tidy
from bot.domain.people import Character
from bot.domain.questions import Choice, Question, Unsettled
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game, LegendsSheet, SavedMove, entry_named
from bot.games.legends import stage
from bot.games.legends.acting.model import MoveRequest, Naming
from bot.games.legends.rolls.model import Roll
from bot.games.legends.skills import skill_names, unknown_skill
from bot.games.legends.suggestions import party_skills


@dataclass(frozen=True)
class MoveList:
    character: Character[LegendsSheet]
    page: int = 0


@dataclass(frozen=True)
class Misnamed:
    """A form that was refused, kept as it was typed."""

    draft_id: int
    problem: str


def save(ctx: Context, character: str | None, move: SavedMove, against: str | None) -> object:
    move = replace(move, against=skill_names(against, None))
    return requests.submit(ctx, MoveRequest(character_id=_own(ctx, character).id, move=move))


def name_roll(ctx: Context, roll_id: int) -> Naming:
    roll, character = _rolled(ctx, roll_id)
    taken = entry_named(character.sheet.moves, roll.skill)
    return Naming(roll_id, "" if taken else roll.skill, ", ".join(roll.against), roll.effect or "")


def save_roll(ctx: Context, roll_id: int, typed: Mapping[str, str]) -> object:
    roll, character = _rolled(ctx, roll_id)
    naming = Naming(roll_id, *(typed.get(box, "") for box in ("name", "against", "effect")))
    try:
        against, effect = skill_names(naming.against, None), naming.effect.strip() or None
        move = SavedMove(
            naming.name, roll.skill, against, effect, roll.advantage, roll.disadvantage
        )
        request = MoveRequest(
            character_id=character.id,
            move=move,
            untrained=True,
            against_as_typed=against == roll.against,
        )
        return requests.submit(ctx, request)
    except Refusal as refusal:
        return Misnamed(drafts.new_draft(ctx, naming).id, str(refusal))


def reopen(ctx: Context, draft_id: int) -> Naming:
    return drafts.load_draft(ctx, draft_id, Naming).value


def show(ctx: Context, name: str | None) -> MoveList:
    if name is None:
        return MoveList(_own(ctx, None))
    return turn(ctx, characters.find(ctx, name, Game.LEGENDS).id, 0)


def turn(ctx: Context, character_id: int, page: int) -> MoveList:
    character = characters.by_id(ctx, character_id)
    if character is None or not characters.may_open(ctx, character):
        raise Refusal("An NPC's moves are only for its owner and this table's judges.")
    return MoveList(characters.of_game(character, LegendsSheet), page)


def delete(ctx: Context, character_name: str | None, name: str) -> str:
    character = _own(ctx, character_name)
    moves = character.sheet.moves
    move = entry_named(moves, name)
    if move is None:
        hint = did_you_mean(name, (known.name for known in moves)) or " /move list shows them."
        typed = tidy(name)[: limits.NAME_LENGTH]
        raise Refusal(f"{character.name} has no move called {typed}.{hint}")
    sheet = replace(character.sheet, moves=tuple(kept for kept in moves if kept is not move))
    return changes.publish(ctx, changes.save(ctx, character, sheet))


def suggest(ctx: Context, text: str, options: Options) -> Suggestions:
    named = options.get("character")
    active = None if named else characters.active(ctx, game=Game.LEGENDS)
    sheet = active.sheet if active else readable_sheet(ctx, named)
    moves = sheet.moves if isinstance(sheet, LegendsSheet) else ()
    found = completions(text, moves, lambda move: move.name)
    return [(label_of(move.name, move.skill), move.name) for move in found]


def suggest_opposing(ctx: Context, text: str, options: Options) -> Suggestions:
    """A move has no target yet, so these are the skills of the whole party."""
    return in_list(text, lambda last: party_skills(ctx, last, options))


def _own(ctx: Context, name: str | None) -> Character[LegendsSheet]:
    """Someone who plays the other game here must name a character from another table."""
    character = characters.own(ctx, name, Game.LEGENDS)
    if name is None and all(listing.id != character.id for listing in characters.at_table(ctx)):
        character = characters.active(ctx) or character
    return characters.of_game(character, LegendsSheet)


def _rolled(ctx: Context, roll_id: int) -> tuple[Roll, Character[LegendsSheet]]:
    record = records.load(ctx, roll_id, Roll)
    character = changes.owned(ctx, record.state.actor.character_id or 0)
    if character is None or not ctx.viewer.sees(record.audience):
        raise Refusal("Only the owner of that sheet can save a move on it. /move save makes yours.")
    return record.state, characters.of_game(character, LegendsSheet)


def _save(ctx: Context, request: MoveRequest) -> str:
    """A move takes the place of one with its name."""
    character = characters.of_game(changes.require_owned(ctx, request.character_id), LegendsSheet)
    sheet, move = character.sheet, request.move
    skill = entry_named(sheet.skills, move.skill)
    if skill is None and (model := entry_named(sheet.moves, move.skill)):
        move, skill = replace(move, skill=model.skill), entry_named(sheet.skills, model.skill)
    if (namesake := entry_named(sheet.skills, move.name)) and namesake is not skill:
        raise Refusal(
            f"{namesake.name} is another of {sheet.name}'s skills, so it cannot name a move "
            f"that uses {move.skill}. Choose another name."
        )
    move = replace(move, skill=skill.name) if skill else move
    by_name = {name_key(each.name): each for each in (*sheet.moves, move)}
    changed = replace(sheet, moves=tuple(by_name.values()))
    if skill is None and not request.untrained:
        raise unknown_skill([sheet], move.skill, "skill", Choice("Save it untrained", "untrained"))
    if move.against and not request.against_as_typed:
        _confirm_against(ctx, move.against)
    remark = changes.publish(ctx, changes.save(ctx, character, changed))
    _open_panel_on(ctx, character, move)
    return remark


def _confirm_against(ctx: Context, against: tuple[str, ...]) -> None:
    """Ask about an opposing skill that nobody here has, if it looks like a slip or stands alone."""
    listed = [
        c for c in (*characters.at_table(ctx), *characters.mine(ctx)) if c.game is Game.LEGENDS
    ]
    found = filter(None, (characters.get(ctx, listing.id) for listing in listed[:MOST]))
    sheets = [
        characters.of_game(c, LegendsSheet).sheet for c in found if characters.may_open(ctx, c)
    ]
    sheets += [figure.sheet for figure in stage.present(ctx) if stage.may_read(ctx, figure)]
    known = {name_key(skill.name): skill.name for sheet in sheets for skill in sheet.skills}
    missing = [name for name in against if name_key(name) not in known]
    for name in missing:
        close = close_names(name, known.values())
        if close or len(missing) == len(against):
            meant = (Choice(each, f"against{against.index(name)}", each) for each in close)
            text = f"No sheet that you can read here has {name}.{did_you_mean(name, close)}"
            raise Unsettled(Question(text, (*meant, Choice("Save it as typed", "as_typed"))))


def _open_panel_on(ctx: Context, character: Character[LegendsSheet], move: SavedMove) -> None:
    """Make a move the last choice in /play. An attack keeps the targets of the choice before."""
    cast = Cast(ctx)
    for entry in cast.playable.values():
        if entry.character_id == character.id:
            last = cast.recall(entry)
            targets = last.plans[0].targets if last.plans and move.against else ()
            plan = Plan(skill=move.name, targets=targets)
            cast.remember(entry, last.after(plan, best_keep=last.best_keep))


def _with_skill(ctx: Context, request: MoveRequest, choice: Choice) -> MoveRequest:
    return replace(request, move=replace(request.move, skill=choice.value))


def _with_against(ctx: Context, request: MoveRequest, choice: Choice) -> MoveRequest:
    against = list(request.move.against)
    against[choice.place or 0] = choice.value
    return replace(request, move=replace(request.move, against=tuple(against)))


SAVE = Procedure(
    MoveRequest,
    _save,
    {
        "skill": _with_skill,
        "untrained": lambda _, request, choice: replace(request, untrained=True),
        "against": _with_against,
        "as_typed": lambda _, request, choice: replace(request, against_as_typed=True),
    },
)
