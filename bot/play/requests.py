"""Carries a request through its questions. Each answer amends its draft, and it is tried again."""

from dataclasses import replace

from bot.domain.records import Draft, Shown
from bot.domain.refusals import Refusal, check_range
from bot.domain.rolls import Call, RollRequest
from bot.domain.sheets import LegendsSheet, Skill
from bot.formats.words import whole_number
from bot.play import board, calls, cast, contest_setup, reactions, rolls, sheet_changes
from bot.play.calls import CallRequest
from bot.play.contest_setup import ContestRequest
from bot.play.questions import Asked, FirstSheet, Unsettled
from bot.play.turn import Turn
from bot.store import drafts, seats
from rules.legends.pool import EXTRA_DICE
from rules.legends.skill import RANKS

Request = RollRequest | CallRequest | ContestRequest
Progress = Asked | Shown | str | None

_KINDS: tuple[type[Request], ...] = (RollRequest, CallRequest, ContestRequest)


def submit(turn: Turn, request: Request, draft: Draft[Request] | None = None) -> Progress:
    try:
        shown = _proceed(turn, request)
    except Unsettled as unsettled:
        draft = drafts.revise(turn.db, draft, request) if draft else board.new_draft(turn, request)
        return Asked(draft, unsettled.prompt)
    if draft:
        drafts.remove(turn.db, draft)
    return shown


def answer(turn: Turn, draft_id: int, step: int, field: str, value: str) -> Progress:
    draft = board.load_draft(turn, draft_id, *_KINDS, step=step)
    request = draft.value
    changes: dict[str, object]
    match field:
        case "skill" | "second_skill":
            changes = {field: value, "page": 0}
        case "untrained" | "second_untrained" | "target_untrained":
            changes = {field: True, "page": 0}
        case "page":
            changes = {field: int(value)}
        case _ if isinstance(request, RollRequest):
            changes = _roll_changes(turn, request, field, value)
        case _:
            raise ValueError(f"no question sets {field}")
    return submit(turn, replace(request, **changes), draft)  # type: ignore[arg-type]


def reopen_form(turn: Turn, draft_id: int) -> Progress:
    draft = board.load_draft(turn, draft_id, RollRequest)
    return submit(turn, draft.value, draft)


def save_first_sheet(
    turn: Turn, draft_id: int, name: str, skill: str, rank: str, threshold: str
) -> Progress:
    """Make a sheet from the short form, and go on with the roll that it was asked for."""
    draft = board.load_draft(turn, draft_id, RollRequest)
    request = draft.value
    try:
        known = Skill(request.skill or skill, whole_number("Rank", rank))
        sheet = LegendsSheet(
            name=name, threshold=whole_number("Threshold", threshold), skills=(known,)
        )
        character = cast.add(turn, sheet)
    except Refusal as refusal:
        typed = replace(request, form=(name, skill, rank, threshold))
        return Asked(drafts.revise(turn.db, draft, typed), FirstSheet(str(refusal)))
    sheet_changes.introduce(turn, character)
    settled = replace(request, character_id=character.id, rank=None, threshold=None, form=())
    try:
        with turn.db.begin_nested():
            return submit(turn, settled, draft)
    except Refusal as refusal:
        drafts.remove(turn.db, draft)
        return f"{sheet.name}'s sheet is saved. {refusal}"


def tap_call(turn: Turn, call_id: int) -> Progress:
    call = board.load_open(turn, call_id, Call).state
    return submit(turn, RollRequest(skill=call.skill, parent_id=call_id))


def _proceed(turn: Turn, request: Request) -> Shown | None:
    if isinstance(request, CallRequest):
        return calls.make(turn, request)
    if isinstance(request, ContestRequest):
        contest_setup.start(turn, request)
        return None
    if request.reacting:
        return reactions.proceed(turn, request)
    return calls.answer(turn, request) if request.parent_id else rolls.proceed(turn, request)


def _roll_changes(turn: Turn, request: RollRequest, field: str, value: str) -> dict[str, object]:
    match field:
        case "opposition":
            return {field: check_range("Opposition", int(value), RANKS)}
        case "parent_id" | "character_id":
            return {field: int(value), "page": 0, **({"skill": None} if request.browsing else {})}
        case "active":
            character = cast.playable_by_id(turn, int(value))
            if not character.sheet.npc and character.owner_id == turn.caller.user_id:
                seats.take(turn.db, turn.table.id, character)
            return {"character_id": character.id, "page": 0}
        case "extra":
            net = check_range(
                "Green or red dice", int(value), range(-EXTRA_DICE[-1], EXTRA_DICE.stop)
            )
            return {"advantage": max(net, 0), "disadvantage": max(-net, 0)}
        case "dice":
            count, _, skill = value.partition(" ")
            return {"dice": int(count), "skill": skill}
        case "against":
            return {"against": value}
    # "against2" corrects the third skill of a list.
    names = [name for name in (request.against or "").split(",") if name.strip()]
    names[int(field.removeprefix("against"))] = value
    return {"against": ",".join(names), "page": 0}
