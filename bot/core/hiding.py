"""Hiding an NPC at a table, and revealing it."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.core import characters, records
from bot.core.context import Context
from bot.domain.events import Deed
from bot.domain.log import Topic
from bot.domain.people import Actor, Character
from bot.domain.records import Record, State
from bot.domain.refusals import Refusal
from bot.domain.rewrite import map_actors
from bot.domain.sheets import Sheet
from bot.store import log, seats

REVEALS = Deed("npc.reveals", "reveals {who}")


def hide(ctx: Context, character: Character[Sheet]) -> None:
    """Hide an NPC in every channel and game of this table, until a judge reveals it."""
    seats.set_hidden(ctx.db, ctx.table.id, character.id, hidden=True)
    _set_in_open_games(ctx, {character.id}, hidden=True)


def reveal_npc(ctx: Context, character_id: int) -> None:
    """Take back `hide`. The NPC's earlier rolls stay as they are."""
    ctx.require_judge("reveal a secret")
    character = characters.playable_by_id(ctx, character_id)
    if not character.hidden_here:
        raise Refusal(f"No judge has hidden {character.name} at this table, so nothing changed.")
    _unhide(ctx, [character.id])
    characters.bring(ctx, character, rolling=False)
    event = REVEALS(who=character.actor)
    ctx.announce(ctx.sentence(event))
    ctx.log(Topic.RULING, event)


def reveal_in(ctx: Context, family: Sequence[Record[State]], actors: Collection[Actor]) -> None:
    """Show these NPCs' numbers in one record and its answers, whatever their sheets say."""

    def revealed(actor: Actor) -> Actor:
        meant = actor.hidden and any(_is_same(actor, other) for other in actors)
        return replace(actor, hidden=False, revealed=True) if meant else actor

    for member in family:
        state = map_actors(member.state, revealed)
        records.write(ctx, replace(member, state=state))
        log.change_actors(ctx.db, member.id, revealed)
        if not any(actor.hidden for actor in state.actors):
            log.unveil_texts(ctx.db, member.id)
        if member is not family[-1]:
            records.redraw(ctx, member)
    if family[-1].state.hides_npcs:
        still = {a.character_id for a in state.actors if a.hidden}
        _unhide(
            ctx, [a.character_id for a in actors if a.character_id and a.character_id not in still]
        )


def _is_same(one: Actor, other: Actor) -> bool:
    """An NPC with neither a sheet nor a place is known by its name."""
    if one.place or one.character_id:
        return one.stands_for(other)
    return (one.mob or one.name) == (other.mob or other.name)


def _unhide(ctx: Context, character_ids: Collection[int]) -> None:
    for character_id in character_ids:
        seats.set_hidden(ctx.db, ctx.table.id, character_id, hidden=False)
    found = filter(None, (characters.get(ctx, character_id) for character_id in character_ids))
    _set_in_open_games(ctx, {each.id for each in found if not each.sheet.hidden}, hidden=False)


def _set_in_open_games(ctx: Context, character_ids: Collection[int], *, hidden: bool) -> None:
    """Revealing reaches only scenes and fights, since a roll's dice are revealed by themselves."""

    def spared(record: Record[State]) -> bool:
        return record.table_id != ctx.table.id or not (hidden or record.state.hides_npcs)

    def changed(actor: Actor) -> Actor:
        return actor if actor.hidden == hidden else replace(actor, hidden=hidden, revealed=False)

    records.recast(ctx, character_ids, changed, spared)
