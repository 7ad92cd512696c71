"""Who judges a table."""

from dataclasses import dataclass
from enum import StrEnum

from bot.cogs.tables import model
from bot.core.context import Context
from bot.domain import limits
from bot.domain.events import user
from bot.domain.people import mention
from bot.domain.refusals import Refusal


class Change(StrEnum):
    ADD = "add"
    REMOVE = "remove"
    REPLACE = "replace"


@dataclass(frozen=True)
class Bench:
    """A table's judges, for one of them who asked for no change."""

    judges: frozenset[int]


def change(ctx: Context, member_id: int | None, how: Change | None) -> Bench | None:
    """With no member, the caller is meant. Manage Server, when no judge itself, replaces."""
    caller = ctx.caller
    if caller.in_dm:
        raise Refusal("In a DM you are always the judge, and the only one.")
    if member_id is None and how is not Change.REMOVE and not ctx.table.judges:
        ctx.claim_judge("become the judge")
        return None
    passes_secrets = member_id is not None and _would_learn(ctx, member_id)
    member_id = member_id or caller.user_id
    if how is None:
        if ctx.is_judge and member_id == caller.user_id and not passes_secrets:
            return Bench(ctx.table.judges)
        takes_over = caller.manages_server and not ctx.is_judge
        how = Change.REPLACE if takes_over else Change.ADD
    {Change.ADD: _add, Change.REMOVE: _remove, Change.REPLACE: _replace}[how](ctx, member_id)
    return None


def _would_learn(ctx: Context, member_id: int) -> bool:
    """Whether the caller can pass a judge earlier secrets than those that they hold."""
    return not ctx.terms_to_pass <= ctx.table.held.get(member_id, frozenset())


def _add(ctx: Context, member_id: int) -> None:
    oneself = member_id == ctx.caller.user_id
    if member_id in ctx.table.judges:
        if not _would_learn(ctx, member_id):
            raise Refusal(f"{mention(member_id)} is already a judge of this table.")
        ctx.set_judges(ctx.table.judges, named=member_id)
        ctx.tell_table(model.PASSES_SECRETS(who=user(member_id)))
        return
    if not ctx.caller.manages_server:
        ctx.claim_judge("name a judge")
        if oneself:
            return
    if len(ctx.table.judges) >= limits.JUDGES:
        raise Refusal(
            f"A table has at most {limits.JUDGES} judges. "
            "Make room with /table judge change:remove."
        )
    ctx.set_judges(ctx.table.judges | {member_id}, named=member_id)
    ctx.tell_table(model.NAMES_SELF() if oneself else model.NAMES_JUDGE(who=user(member_id)))


def _remove(ctx: Context, member_id: int) -> None:
    if member_id not in ctx.table.judges:
        raise Refusal(f"{mention(member_id)} is not a judge here. /table show lists who is.")
    if not ctx.caller.manages_server:
        ctx.require_judge("remove a judge")
    ctx.set_judges(ctx.table.judges - {member_id})
    if member_id == ctx.caller.user_id:
        ctx.tell_table(model.STEPS_DOWN() if ctx.table.judges else model.VACATES())
    else:
        deed = model.REMOVES if ctx.table.judges else model.REMOVES_LAST
        ctx.tell_table(deed(who=user(member_id)))


def _replace(ctx: Context, member_id: int) -> None:
    if not ctx.caller.manages_server:
        raise Refusal("Replacing a table's judges takes Manage Server. Ask someone who has it.")
    former = sorted(ctx.table.judges - {member_id})
    if not former:
        _add(ctx, member_id)
        return
    ctx.set_judges(frozenset({member_id}), named=member_id)
    deed = model.TAKES_OVER if member_id == ctx.caller.user_id else model.REPLACES
    ctx.tell_table(deed(who=user(member_id), former=list(map(user, former))))
