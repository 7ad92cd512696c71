"""Carries a request through its questions. Each answer amends its draft, and it is tried again."""

from collections.abc import Callable
from dataclasses import replace

from bot.core import drafts
from bot.core.context import Context
from bot.core.registry import PROCEDURES, R
from bot.domain.questions import Asked, Choice, Request, Unsettled
from bot.domain.records import Draft
from bot.store import drafts as stored_drafts

PAGE = "page"
"""The answer that only turns a menu's page."""


def submit(
    ctx: Context,
    request: R,
    draft: Draft[Request] | None = None,
    use_case: Callable[[Context, R], object] | None = None,
) -> object:
    """Returns what the use case returns, or else `Asked`. By default it is its procedure's."""
    try:
        result = (use_case or PROCEDURES[request.kind].proceed)(ctx, request)
    except Unsettled as unsettled:
        kept: Draft[Request] = (
            stored_drafts.revise(ctx.db, draft, request)
            if draft
            else drafts.new_draft(ctx, request)
        )
        return Asked(kept, unsettled.prompt)
    if draft:
        stored_drafts.remove(ctx.db, draft)
    return result


def load(ctx: Context, draft_id: int, step: int | None = None) -> Draft[Request]:
    kinds = (procedure.request for procedure in PROCEDURES.values())
    return drafts.load_draft(ctx, draft_id, *kinds, step=step)


def answer(ctx: Context, draft_id: int, step: int | None, choice: Choice) -> object:
    draft = load(ctx, draft_id, step)
    if choice.name == PAGE:
        return submit(ctx, replace(draft.value, page=int(choice.value)), draft)
    amend = PROCEDURES[draft.value.kind].answers[choice.subject]
    return submit(ctx, amend(ctx, replace(draft.value, page=0), choice), draft)
