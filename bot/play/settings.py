"""Changing a table's settings, its server's judge role, and whether a thread stands alone."""

from dataclasses import dataclass, replace
from typing import Any

from bot.domain.log import Topic
from bot.domain.refusals import Refusal
from bot.domain.tables import Table, TableSettings
from bot.domain.wording import listed
from bot.play.judges import proclaim
from bot.play.turn import Turn
from bot.store import table_setup, tables


@dataclass(frozen=True)
class Role:
    id: int
    name: str


@dataclass(frozen=True, kw_only=True)
class SettingsRequest:
    """None leaves a setting as it is."""

    odds: bool | None = None
    d10s: bool | None = None
    fudging: bool | None = None
    damage_per_health: int | None = None
    judge_role: Role | None = None
    clear_judge_role: bool = False
    own_table: bool | None = None


def described(settings: TableSettings) -> dict[str, str]:
    """Each setting in a few plain words, by its option's name."""
    return {
        "odds": "odds shown" if settings.odds else "odds hidden",
        "d10s": "d10s on" if settings.d10s else "d10s off (diceless)",
        "fudging": "fudging on" if settings.fudging else "fudging off",
        "damage_per_health": f"{settings.damage_per_health} damage per Health",
    }


def change(turn: Turn, request: SettingsRequest) -> None:
    """The thread's standing is settled first, so that the rest applies to its new table."""
    if request.own_table is not None:
        _place_thread(turn, alone=request.own_table)
    if request.judge_role or request.clear_judge_role:
        _reserve(turn, request)
    asked = {name: getattr(request, name) for name in described(turn.table.settings)}
    if asked := {name: value for name, value in asked.items() if value is not None}:
        _adjust(turn, asked)
    if not turn.news:
        raise Refusal("That is already so, and nothing changed. /table settings shows them all.")


def _adjust(turn: Turn, asked: dict[str, Any]) -> None:
    turn.claim_judge("change its settings")
    settings = replace(turn.table.settings, **asked)
    before = described(turn.table.settings).values()
    if changes := [words for words in described(settings).values() if words not in before]:
        table_setup.save_settings(turn.db, turn.table.id, settings)
        proclaim(turn, f"changes the settings: {listed(changes)}")


def _reserve(turn: Turn, request: SettingsRequest) -> None:
    caller, role = turn.caller, request.judge_role
    if caller.in_dm:
        raise Refusal("A DM has no judge role: you are always its judge.")
    if not caller.manages_server:
        raise Refusal("Setting the judge role takes Manage Server. Ask someone who has it.")
    if role and request.clear_judge_role:
        raise Refusal("Give either judge_role or clear_judge_role, not both.")
    # The role that everyone has bears the server's id.
    role = role if role and role.id != caller.scope_id else None
    role_id = role.id if role else None
    if role_id == turn.table.judge_role_id:
        return
    table_setup.save_judge_role(turn.db, caller.scope_id, role_id)
    who = f"only the role “{role.name}”" if role else "anyone"
    proclaim(turn, f"lets {who} become judge of a table that has none, in all of this server")


def _place_thread(turn: Turn, *, alone: bool) -> None:
    parent_id = turn.caller.parent_id
    if parent_id is None:
        raise Refusal("own_table is for a thread or a forum post. This is a table already.")
    if alone == (turn.table.id == turn.caller.channel_id):
        return
    if turn.table.judges and not turn.caller.manages_server:
        turn.require_judge("say whether a thread is a table of its own")
    if alone:
        _split_off(turn)
    else:
        _rejoin(turn, parent_id)


def _split_off(turn: Turn) -> None:
    """The judges come along, so that nobody slips away from them by moving to a thread."""
    parent = turn.table
    turn.log(Topic.RULING, "makes a thread a table of its own")
    turn.table = replace(parent, id=turn.caller.channel_id)
    tables.add(turn.db, turn.table, dm=False)
    turn.set_judges(parent.judges)
    table_setup.copy_seats(turn.db, parent.id, turn.table.id)
    proclaim(turn, "makes this thread a table of its own")
    turn.announce(
        "It keeps the channel's judges, settings and active characters. Its log, locks and Health "
        "start afresh, and what was begun here earlier goes on by its buttons."
    )
    if not parent.judges:
        turn.claim_judge("make a thread a table")


def _rejoin(turn: Turn, parent_id: int) -> None:
    if not table_setup.remove_if_unplayed(turn.db, turn.table.id):
        raise Refusal(
            "This thread has play of its own on record, so it stays a table. "
            "To play at the channel's table, start another thread."
        )
    turn.table = tables.find(turn.db, parent_id) or Table(parent_id, turn.caller.scope_id)
    proclaim(turn, "returns a thread to the channel's table")
