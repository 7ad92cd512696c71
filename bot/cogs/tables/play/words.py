"""Setting a table's words, by a judge's own choice or from an adventure's characters."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.cogs.tables import store
from bot.core import characters
from bot.core.context import Context
from bot.domain.names import name_key, split_list
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game, Sheet
from bot.domain.tables import TableSettings
from bot.domain.wording import summary
from bot.domain.words import MOST_SKILLS, Words, span

_NONE = "none"
_RANGE = re.compile(r"([0-9]{1,9})(?:(?:to|-|\.\.+|,)([0-9]{1,9}))?")


def described(words: Words, most: int = MOST_SKILLS) -> dict[str, str]:
    """Each of them in a few plain words, by its option's name."""
    rank, thresholds = words.highest_rank, words.thresholds
    return {
        "skills": f"the skills {summary(words.skills, most)}"
        if words.skills
        else "no list of skills",
        "highest_rank": f"ranks up to {rank}" if rank else "no usual highest rank",
        "thresholds": f"Threshold {span(thresholds)}" if thresholds else "no usual Threshold",
    }


def changed(
    ctx: Context, skills: str | None, highest_rank: int | None, thresholds: str | None
) -> Words:
    """The table's words with these typed options. None leaves one as it is."""
    game, words = ctx.table.settings.game or _only_game(ctx), ctx.table.settings.words
    words = replace(words.for_game(game) if game else words, game=game, proposed=False)
    if skills is not None:
        words = replace(words, skills=() if name_key(skills) == _NONE else _skills(skills))
    if highest_rank is not None:
        words = replace(words, highest_rank=highest_rank or None)
    if thresholds is not None:
        words = replace(words, thresholds=_range(thresholds))
    return words


def choose_game(ctx: Context, game: Game, ready_made: Sequence[Sheet] = ()) -> None:
    """Ready-made characters propose the words that no judge has set."""
    words = ctx.table.settings.words
    if ready_made:
        own = not words.proposed and words.for_game(game) != Words()
        words = words.filled_from(Words.of(ready_made)) if own else Words.of(ready_made)
    save(ctx, replace(ctx.table.settings, game=game, words=words))


def save(ctx: Context, settings: TableSettings) -> None:
    if settings != ctx.table.settings:
        store.save_settings(ctx.db, ctx.table.id, settings)
        ctx.table_changed(replace(ctx.table, settings=settings))


def _only_game(ctx: Context) -> Game | None:
    games = {listing.game for listing in characters.at_table(ctx) if not listing.npc}
    return games.pop() if len(games) == 1 else None


def _skills(text: str) -> tuple[str, ...]:
    if names := split_list(text):
        return tuple(names)
    raise Refusal("Part the skills by commas, as in “Melee, Climb, Talk”, or write “none”.")


def _range(text: str) -> tuple[int, int] | None:
    if name_key(text) == _NONE:
        return None
    if match := _RANGE.fullmatch(name_key(text)):
        return int(match[1]), int(match[2] or match[1])
    raise Refusal("Write the usual Thresholds as in “12 to 16”, or write “none”.")
