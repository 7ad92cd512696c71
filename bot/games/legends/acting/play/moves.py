"""Saved moves: saving one as typed or from a roll, listing them, and deleting one."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.cogs.sheets.play import changes
from bot.core import characters, drafts, records
from bot.core.context import Context
from bot.core.suggestions import Options, Suggestions, in_list, readable_sheet
from bot.domain import limits
from bot.domain.names import completions, did_you_mean, label_of, name_key, tidy
from bot.domain.people import Character
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game, LegendsSheet, SavedMove, entry_named
from bot.games.legends.acting.model import Naming
from bot.games.legends.rolls.model import Roll
from bot.games.legends.skills import skill_names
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


def save(ctx: Context, character: str | None, move: SavedMove, against: str | None) -> str:
    return _save(ctx, _own(ctx, character), replace(move, against=skill_names(against, None)))


def name_roll(ctx: Context, roll_id: int) -> Naming:
    roll, character = _rolled(ctx, roll_id)
    taken = entry_named(character.sheet.moves, roll.skill)
    return Naming(roll_id, "" if taken else roll.skill, ", ".join(roll.against), roll.effect or "")


def save_roll(ctx: Context, roll_id: int, typed: Mapping[str, str]) -> str | Misnamed:
    roll, character = _rolled(ctx, roll_id)
    naming = Naming(roll_id, *(typed.get(box, "") for box in ("name", "against", "effect")))
    try:
        against, effect = skill_names(naming.against, None), naming.effect.strip() or None
        move = SavedMove(
            naming.name, roll.skill, against, effect, roll.advantage, roll.disadvantage
        )
        return _save(ctx, character, move)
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
    return characters.of_game(characters.own(ctx, name, Game.LEGENDS), LegendsSheet)


def _rolled(ctx: Context, roll_id: int) -> tuple[Roll, Character[LegendsSheet]]:
    record = records.load(ctx, roll_id, Roll)
    character = changes.owned(ctx, record.state.actor.character_id or 0)
    if character is None or not ctx.viewer.sees(record.audience):
        raise Refusal("Only the owner of that sheet can save a move on it. /move save makes yours.")
    return record.state, characters.of_game(character, LegendsSheet)


def _save(ctx: Context, character: Character[LegendsSheet], move: SavedMove) -> str:
    """A move takes the place of one with its name. The remark tells of a skill that is missing."""
    sheet = character.sheet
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
    saved = changes.save(ctx, character, replace(sheet, moves=tuple(by_name.values())))
    remark = changes.publish(ctx, saved)
    if skill is None:
        hint = did_you_mean(move.skill, (known.name for known in sheet.skills))
        remark += f" {move.skill} is not on the sheet, so the move rolls at rank 0.{hint}"
    return remark.strip()
