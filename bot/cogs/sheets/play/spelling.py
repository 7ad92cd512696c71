"""The answer to whether a skill was meant as one of the table's."""

from bot.cogs.sheets.play import changes, words
from bot.cogs.sheets.play.changes import Remark
from bot.core.context import Context
from bot.domain.refusals import Refusal


def answer(ctx: Context, character_id: int, typed: str, *, respell: bool) -> Remark:
    character = changes.require_owned(ctx, character_id)
    misses = words.near_misses(ctx, character)
    miss = next((each for each in misses if each.typed == typed), None)
    if miss is None:
        raise Refusal("That has been settled, so nothing changed. /sheet show has the sheet.")
    remark = f"{character.name} keeps {typed}."
    if respell:
        saved = changes.save(ctx, character, words.respelt(character.sheet, miss))
        remark = f"{character.name} now has {miss.meant}. {changes.publish(ctx, saved)}".strip()
        character = saved.character
    left = words.near_misses(ctx, character)
    return Remark(remark, next((m for m in misses[misses.index(miss) + 1 :] if m in left), None))
