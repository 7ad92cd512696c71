"""Changing a table's settings, its server's judge role, and whether a thread stands alone."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from bot.cogs.tables import model, store
from bot.cogs.tables.play import words
from bot.cogs.tables.play.changes import proclaim, require_no_open_game
from bot.core.context import Context
from bot.domain.log import Topic
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game
from bot.domain.tables import Table, TableSettings
from bot.domain.wording import amount
from bot.store import tables

_FOR_MARVEL = ("d10s", "fudging", "damage_per_health")
_SKILLS_TOLD = 20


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
    remind_after: int | None = None
    skills: str | None = None
    highest_rank: int | None = None
    thresholds: str | None = None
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
        "remind_after": (
            f"reminders after {amount(settings.remind_after, 'hour')}"
            if settings.remind_after
            else "reminders off"
        ),
    }


def that_apply(settings: TableSettings, games: Collection[Game]) -> dict[str, str]:
    """As `described`, less Marvel's where nobody plays it and nobody has changed them."""
    now, usual = described(settings), described(TableSettings())
    if not games or Game.MARVEL in games or any(now[name] != usual[name] for name in _FOR_MARVEL):
        return now
    return {name: text for name, text in now.items() if name not in _FOR_MARVEL}


def change(ctx: Context, request: SettingsRequest) -> None:
    """The thread's standing is settled first, so that the rest applies to its new table."""
    if request.own_table is not None:
        _place_thread(ctx, alone=request.own_table)
    if request.judge_role or request.clear_judge_role:
        _reserve(ctx, request)
    asked = {name: getattr(request, name) for name in described(ctx.table.settings)}
    if asked := {name: value for name, value in asked.items() if value is not None}:
        _adjust(ctx, asked)
    if {request.skills, request.highest_rank, request.thresholds} != {None}:
        _reword(ctx, request)
    if not ctx.news:
        raise Refusal("That is already so, and nothing changed. /table settings shows them all.")


def _adjust(ctx: Context, asked: dict[str, Any]) -> None:
    ctx.claim_judge("change its settings")
    settings = replace(ctx.table.settings, **asked)
    before = described(ctx.table.settings).values()
    if changes := [text for text in described(settings).values() if text not in before]:
        words.save(ctx, settings)
        proclaim(ctx, model.CHANGES_SETTINGS(settings=tuple(changes)))


def _reword(ctx: Context, request: SettingsRequest) -> None:
    ctx.claim_judge("change its settings")
    before = words.described(ctx.table.settings.words)
    new = words.changed(ctx, request.skills, request.highest_rank, request.thresholds)
    if changed := [name for name, text in words.described(new).items() if text != before[name]]:
        words.save(ctx, replace(ctx.table.settings, words=new))
        told = words.described(new, _SKILLS_TOLD)
        proclaim(ctx, model.CHANGES_SETTINGS(settings=tuple(told[name] for name in changed)))


def _reserve(ctx: Context, request: SettingsRequest) -> None:
    caller, role = ctx.caller, request.judge_role
    if caller.in_dm:
        raise Refusal("A DM has no judge role: you are always its judge.")
    if not caller.manages_server:
        raise Refusal("Setting the judge role takes Manage Server. Ask someone who has it.")
    if role and request.clear_judge_role:
        raise Refusal("Give either judge_role or clear_judge_role, not both.")
    # The role that everyone has bears the server's id.
    role = role if role and role.id != caller.scope_id else None
    role_id = role.id if role else None
    if role_id == ctx.table.judge_role_id:
        return
    store.save_judge_role(ctx.db, caller.scope_id, role_id)
    proclaim(ctx, model.RESERVES(role=role.name) if role else model.UNRESERVES())


def _place_thread(ctx: Context, *, alone: bool) -> None:
    parent_id = ctx.caller.parent_id
    if parent_id is None:
        raise Refusal("own_table is for a thread or a forum post. This is a table already.")
    if alone == (ctx.table.id == ctx.caller.channel_id):
        return
    if ctx.table.judges and not ctx.caller.manages_server:
        ctx.require_judge("say whether a thread is a table of its own")
    if alone:
        _split_off(ctx)
    else:
        _rejoin(ctx, parent_id)


def _split_off(ctx: Context) -> None:
    """The judges come along, so that nobody slips away from them by moving to a thread."""
    parent, viewer = ctx.table, ctx.viewer
    require_no_open_game(ctx, parent, ctx.caller.channel_id, "this thread")
    ctx.log(Topic.RULING, model.SPLITS_A_THREAD())
    ctx.table = replace(parent, id=ctx.caller.channel_id, links=frozenset(), former_id=None, term=0)
    tables.add(ctx.db, ctx.table, dm=False)
    ctx.set_judges(parent.judges)
    store.copy_seats(ctx.db, parent.id, ctx.table, viewer)
    store.copy_hidden(ctx.db, parent.id, ctx.table.id)
    proclaim(ctx, model.SPLITS_THIS_THREAD())
    ctx.announce(
        "It keeps the channel's judges, settings and active characters. Its log, locks and Health "
        "start afresh."
    )
    if not parent.judges:
        ctx.claim_judge("make a thread a table")


def _rejoin(ctx: Context, parent_id: int) -> None:
    if store.linked(ctx.db, ctx.table.id):
        raise Refusal("Channels are linked to this thread's table. Use /table unlink first.")
    if not store.remove_if_unplayed(ctx.db, ctx.table.id):
        raise Refusal(
            "This thread has play of its own on record, so it stays a table. "
            "To play at the channel's table, start another thread."
        )
    ctx.table = tables.find(ctx.db, parent_id) or Table(parent_id, ctx.caller.scope_id)
    proclaim(ctx, model.REJOINS())
