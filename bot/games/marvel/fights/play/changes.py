"""How a fight takes a change that is no round: a ruling, an undo, or an edit to a sheet."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core import characters, encounters, records
from bot.core.context import Context
from bot.core.registry import Aftermath
from bot.core.roster import following, joining
from bot.domain import wording
from bot.domain.log import Topic
from bot.domain.names import name_key
from bot.domain.people import Character
from bot.domain.records import Record
from bot.domain.sheets import Sheet
from bot.games.marvel.fights import events
from bot.games.marvel.fights.model import Combatant, Fight
from bot.games.marvel.fights.play import finding, health, in_scene


def go_on(ctx: Context, record: Record[Fight], fight: Fight) -> None:
    """Show a changed fight on a new card, which pings those who must declare again."""
    encounters.advance(
        ctx, record, _hosted(ctx, replace(fight, latest=()).drop_invalid_declarations())
    )


def after_falls(before: Fight, fight: Fight) -> Fight:
    """A fight whose Health has changed, which is over if that leaves nobody opposed."""
    return replace(fight, decided=before.opposed and not fight.opposed)


def on_undo(ctx: Context, record: Record[Fight], fight: Fight, before: Fight) -> Fight:
    """Declarations stay within a round. Those of an undone round stay one tap away."""
    now, same_round = record.state, fight.played == record.state.played
    shown = {m.key: m.plan for r in before.latest for m in r.moves if not m.plan.absent}
    for combatant in fight.combatants:
        key, character = combatant.key, health.sheet_behind(ctx, combatant)
        if character and combatant.tracked:
            finding.check_unengaged(ctx, combatant.actor, but=record.id)
        if same_round:
            undone = replace(combatant, plan=(now.get(key) or combatant).plan or combatant.plan)
        else:
            undone = replace(combatant, plan=None, last=shown.get(key, before[key].last))
        fight = _following(fight.with_combatant(undone), key, character)
    kept = health.as_kept(ctx, record.table_id, replace(fight, latest=(), decided=False))
    # While a round waits at the preview, its roll is the last step, unless the fight has ended.
    if record.open or _keys(kept.still_in) != _keys(fight.still_in):
        kept = replace(kept, pending=(), previewers=())
    declared = _keys([combatant for combatant in now.combatants if combatant.plan])
    # These go whatever they were. To name one who has lost a target would name that target.
    if again := [c.label for c in kept.still_in if c.key in declared and not c.plan]:
        records.tell(ctx, record, f"{wording.listed(again)} must declare again.")
    return _hosted(ctx, in_scene.with_conditions(ctx, kept.drop_invalid_declarations()))


def on_sheets_saved(ctx: Context, saved: Sequence[Character[Sheet]]) -> dict[int, Aftermath]:
    fights = records.open_in_server(ctx, Fight)
    fighting = {c.actor.character_id for record in fights for c in record.state.combatants}
    for character in saved:
        if character.id in fighting:
            _follow_sheet(ctx, character)
    return {}


def _follow_sheet(ctx: Context, character: Character[Sheet]) -> None:
    """A name and a full Health count at once. A round that is rolled lands on the old Health."""
    for record in records.open_in_server(ctx, Fight):
        old = fight = record.state
        keys = _keys([c for c in old.combatants if c.actor.character_id == character.id])
        for key in keys:
            fight = _following(fight, key, characters.as_here(ctx, character, record.table_id))
        if keys and not fight.pending:
            fight = after_falls(old, health.as_kept(ctx, record.table_id, fight))
        if any(fight[key].full_health != old[key].full_health for key in keys):
            fight = fight.with_flags((characters.CHANGED_FLAG.format(character.name),))
        if _keys(fight.still_in) != _keys(old.still_in):
            if record.channel_id == ctx.caller.channel_id:
                key = max(keys, key=lambda k: fight[k].in_play != old[k].in_play)
                healths = (old[key].health, fight[key].health)
                event = events.HealthChanged(
                    fight[key].actor, *healths, fight.victory, on_the_sheet=True
                )
                ctx.log(Topic.FIGHT, event, record)
                go_on(ctx, record, fight)
            else:
                records.redraw(
                    ctx,
                    records.save(ctx, record, fight.drop_invalid_declarations(), next_step=True),
                )
        elif fight != old:
            records.redraw(ctx, records.save(ctx, record, fight))


def on_table_changed(ctx: Context) -> None:
    """Cards show the new settings, and a fight that a former judge ran passes to a present one."""
    for record in records.open_in_server(ctx, Fight):
        if record.table_id == ctx.table.id:
            if (fight := _hosted(ctx, record.state)) != record.state:
                records.save(ctx, record, fight)
            if record.channel_id == ctx.caller.channel_id:
                records.redraw(ctx, record)


def _hosted(ctx: Context, fight: Fight) -> Fight:
    judges = ctx.table.judges
    if fight.solo or not judges:
        return fight
    host = following.present_host(ctx, fight.host) or fight.host
    previewers = tuple(actor for actor in fight.previewers if actor.user_id in judges)
    return replace(fight, host=host, previewers=previewers or (host,) * bool(fight.pending))


def _following(fight: Fight, key: int, character: Character[Sheet] | None) -> Fight:
    """The fight with a combatant named and owned as its sheet is, and told from its namesakes."""
    if character is None:
        return fight.with_combatant(
            replace(fight[key], actor=replace(fight[key].actor, character_id=None))
        )
    combatant = fight[key].following(character)
    [number] = joining.free_numbers(fight, combatant)
    taken = {name_key(other.label) for other in fight.combatants if other.key != key}
    if name_key(combatant.label) in taken or (combatant.tracked and not number):
        combatant = combatant.numbered(number)
    return fight.with_combatant(combatant)


def _keys(combatants: list[Combatant]) -> list[int]:
    return [combatant.key for combatant in combatants]
