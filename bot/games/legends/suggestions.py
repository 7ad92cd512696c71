"""Autocomplete for the skills, moves, targets and effects of Stuff of Legends."""

from collections.abc import Iterable

from bot.cogs.scenes.play import suggestions as in_scene
from bot.core import characters, suggestions
from bot.core.context import Context
from bot.core.suggestions import MOST, Options, Suggestions, in_list
from bot.domain.names import completions, label_of
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game, LegendsSheet, Sheet, Skill, entry_named
from bot.games.legends import stage
from rules.legends.criticals import EFFECT_LADDER


def skills(ctx: Context, text: str, options: Options) -> Suggestions:
    """The skills of whoever the command's other options name, or else of the active character."""
    return _skills(text, [_roller(ctx, options)], ctx.table.words(Game.LEGENDS).skills)


def skills_and_moves(ctx: Context, text: str, options: Options) -> Suggestions:
    sheet = _roller(ctx, options)
    saved = sheet.moves if isinstance(sheet, LegendsSheet) else ()
    moves = [
        (label_of(move.name, f"move with {move.skill}"), move.name)
        for move in completions(text, saved, lambda move: move.name)
    ]
    # Where a move has a skill's name, only the skill's label tells them apart.
    taken = {name for _, name in moves}
    found = _skills(text, [sheet], ctx.table.words(Game.LEGENDS).skills)
    plain = [(label, label if name in taken else name) for label, name in found]
    return [*moves, *plain]


def second_skills(ctx: Context, text: str, options: Options) -> Suggestions:
    return _skills(text, [_readable_sheet(ctx, options.get("second") or "")])


def opposing_skills(ctx: Context, text: str, options: Options) -> Suggestions:
    """The target's; or where those are not for the caller to read, the party's."""
    sheet = _readable_sheet(ctx, options.get("target") or "")
    if sheet is None:
        return in_list(text, lambda last: party_skills(ctx, last, options))
    return in_list(text, lambda last: _skills(last, [sheet]))


def party_skills(ctx: Context, text: str, options: Options) -> Suggestions:
    party = [c for c in characters.at_table(ctx) if not c.npc and c.game is Game.LEGENDS][:MOST]
    sheets = [found.sheet for listing in party if (found := characters.by_id(ctx, listing.id))]
    return list(dict.fromkeys((value, value) for _, value in _skills(text, sheets)))


def targets(ctx: Context, text: str, options: Options) -> Suggestions:
    return in_scene.several_figures(ctx, text, options)


def effects(ctx: Context, text: str, options: Options) -> Suggestions:
    return [(rung, rung) for rung in completions(text, EFFECT_LADDER, str)]


def _roller(ctx: Context, options: Options) -> Sheet | None:
    if name := options.get("character") or options.get("first"):
        return _readable_sheet(ctx, name)
    active = characters.active(ctx, game=Game.LEGENDS)
    return active.sheet if active else None


def _skills(text: str, sheets: Iterable[Sheet | None], listed: Iterable[str] = ()) -> Suggestions:
    """The `listed` ones come first, trained or not."""
    held = [s for sheet in sheets if isinstance(sheet, LegendsSheet) for s in sheet.skills]
    known = dict.fromkeys((*(entry_named(held, name) or Skill(name, 0) for name in listed), *held))
    found = completions(text, known, lambda skill: skill.name)
    return [(label_of(skill.name, f"rank {skill.rank}"), skill.name) for skill in found]


def _readable_sheet(ctx: Context, name: object) -> Sheet | None:
    """As `suggestions.readable_sheet`, but of the scene's NPCs too. A list gives its first."""
    try:
        found = stage.lookup_many(ctx, str(name)) if name else []
    except Refusal:
        found = []
    if found and not isinstance(found[0], str) and found[0].participant:
        sheet: LegendsSheet = found[0].sheet
        return sheet if stage.may_read(ctx, found[0]) else None
    return suggestions.readable_sheet(ctx, name)
