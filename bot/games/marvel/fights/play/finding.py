"""From what a user typed to a fight, and to a combatant in it."""

from dataclasses import replace
from functools import partial
from typing import Any

from bot.core import encounters, records
from bot.core.context import Context
from bot.core.encounters import G, GameRequest, Test
from bot.core.roster import finding as members
from bot.domain import wording
from bot.domain.people import Actor
from bot.domain.questions import Choice, Question, Unsettled
from bot.domain.records import Record
from bot.domain.refusals import Refusal
from bot.domain.stored import Fields
from bot.games.marvel.fights.model import Combatant, Fight
from bot.store import records as stored_records

_NAMED = 5


def fights(
    ctx: Context,
    which: str | None,
    *,
    fits: Test[Fight] = lambda _: True,
    ended_too: bool = False,
) -> list[Record[Fight]]:
    """Of several that it fits, a command means those that the caller is in, or else not solo."""
    prefer = (partial(takes_part, ctx), lambda record: not record.state.solo)
    return encounters.find_candidates(
        ctx, Fight, which, fits=fits, prefer=prefer, ended_too=ended_too
    )


def to_rule(ctx: Context, which: str | None) -> list[Record[Fight]]:
    """As `fights`, for a ruling. A player's means their solo fight, if they have one."""
    found = fights(ctx, which, fits=partial(encounters.may_rule, ctx))
    return [record for record in found if encounters.can_judge(ctx, record)] or found


def submit(ctx: Context, found: list[Record[Fight]], request: GameRequest) -> object:
    return encounters.submit(ctx, found, request, _described)


def load(ctx: Context, request: GameRequest) -> Record[Fight]:
    return records.load_open(ctx, request.game_id, Fight)


def with_game_id(fields: Fields) -> Fields:
    """Upgrades a stored request that still has a `fight_id`."""
    game_id = fields.pop("fight_id")
    return fields | {"game_id": game_id}


def _described(fight: Fight) -> str:
    """By its combatants, since most fights' headline is "Players vs NPCs"."""
    names = list(dict.fromkeys(each.base_name for each in fight.combatants))
    return wording.summary(names, _NAMED) or "nobody has joined"


def open_here(ctx: Context) -> list[Record[Fight]]:
    return records.open_here(ctx, Fight)


def matching(fight: Fight, text: str) -> list[Combatant]:
    """The combatants that a name, a mob's name or a player's mention stands for."""
    return members.namesakes(fight, text) or members.mob(fight, text)


def combatant(record: Record[Fight], text: str, option: str, *, up: bool = False) -> Combatant:
    """The one that an option names, or else ask. With `up`, those who stand come first."""
    found = matching(record.state, text)
    found = [each for each in found if up and each.in_play] or found
    if len(found) > 1:
        raise asking("Whom do you mean?", option, found)
    if not found:
        raise members.absent(record.state, text, record.name, "/fight status shows")
    return found[0]


def asking(text: str, option: str, combatants: list[Combatant]) -> Unsettled:
    choices = tuple(Choice(c.label, option, str(c.key)) for c in combatants)
    return Unsettled(Question(text, menu=choices, placeholder="Combatant"))


def answered(ctx: Context, request: G, choice: Choice) -> G:
    """Puts the answer to `asking` in its option. If that combatant has left, it is asked again."""
    chosen = load(ctx, request).state.get(int(choice.value))
    option: dict[str, Any] = {choice.name: chosen.label} if chosen else {}
    return replace(request, **option)


def fighter(ctx: Context, text: str | None, *, attacking: bool = False) -> Combatant | None:
    """Whom a question about odds means, if they are in a fight that is open here.

    With no text it is the caller's own hero. A target's even split is as public as the Declare
    panel makes it; an NPC's other actions are not. Another's declaration is left out.
    """
    user_id = ctx.caller.user_id
    found = [
        (record, each)
        for record in open_here(ctx)
        for each in matching(record.state, text or f"<@{user_id}>")
    ]
    found = [(r, c) for r, c in found if takes_part(ctx, r)] or found
    found = [(r, c) for r, c in found if c.in_play] or found
    if len({(r.id, c.kin, c.kit) for r, c in found}) == 1:
        found = found[:1]  # a mob's members have the same numbers
    if len(found) > 1 and text:
        names = " or ".join(f"{each.label} in {record.name}" for record, each in found)
        raise Refusal(f"That could be {names}.")
    if len(found) != 1:
        return None
    meant = found[0][1]
    if meant.actor.user_id == user_id:
        return meant
    if not ctx.viewer.reads(meant.actor, in_scene=not attacking):
        raise Refusal(f"{meant.label} is an NPC, whose numbers are for the judges.")
    return replace(meant, plan=None)


def takes_part(ctx: Context, record: Record[Fight]) -> bool:
    return ctx.caller.user_id in (a.user_id for a in (record.state.host, *record.state.actors))


def check_unengaged(ctx: Context, actor: Actor, *, but: int | None = None) -> None:
    """A character's Health changes in one place at a time: one open fight, or none."""
    for other in stored_records.open_in_scope(ctx.db, ctx.caller.scope_id):
        rival = other.table_id == ctx.table.id and other.id != but
        if rival and isinstance(other.state, Fight) and other.state.holds(actor.character_id):
            where = other.name if ctx.viewer.reaches(other.audience) else "another fight"
            raise Refusal(
                f"{actor.label} is in {where}, and Health changes in one fight at a time. "
                "Go there for it, or first use /fight remove or /fight end there."
            )


def check_unrolled(ctx: Context, record: Record[Fight]) -> None:
    if record.state.pending:
        raise records.stale(
            ctx,
            record,
            "This round's dice are rolled and wait at the judge's preview, so nothing changed. "
            "Try again once the round is shown.",
        )
