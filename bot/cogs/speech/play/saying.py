"""Posting narration or speech, from a command, a form or a prepared step."""

import base64
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from bot.cogs.speech.model import THE_JUDGE, Said, SayRequest, Speech
from bot.cogs.speech.play import voices
from bot.core import characters, drafts, records, requests, rulings
from bot.core.context import Context
from bot.core.registry import Procedure
from bot.domain import limits
from bot.domain.audience import Secrecy
from bot.domain.commands import Command
from bot.domain.log import Topic
from bot.domain.prose import checked_prose
from bot.domain.questions import Asked, Unsettled
from bot.domain.records import Record, Shown
from bot.domain.refusals import Refusal
from bot.store import drafts as stored_drafts
from bot.store import handouts

NARRATOR = "-"
"""The value of the narrator in the form's menu. That of anyone else begins with `_SOMEONE`."""
_SOMEONE = "+"


@dataclass(frozen=True)
class Composing:
    """What the form asks. Each menu is a list of labels with their values, and may be empty."""

    speaker: str | None = None
    """The name of the one who speaks, if that is settled."""
    speakers: Sequence[tuple[str, str]] = ()
    """The first is picked to begin with."""
    listeners: Sequence[tuple[str, str]] = ()
    any_name: bool = False
    """A judge may type a name that is in no menu."""
    problem: str = ""
    """Why what was typed into it was not posted."""


def say(ctx: Context, request: SayRequest) -> Shown | None:
    """Returns a whisper as its author sees it, since the table gets only its stub."""
    listeners = voices.listeners(ctx, request)
    if request.text is None:
        raise Unsettled(_form(ctx, request))
    speaker, text = voices.speaker(ctx, request), checked_prose(request.text)
    if not (text or request.picture):
        raise Refusal("There is nothing to post. Write some text, or attach a picture.")
    whisper = request.to is not None or bool(request.listener_ids)
    if whisper and not (listeners or ctx.table.judges or ctx.is_judge):
        raise Refusal("This table has no judge to whisper to. Name a character instead.")
    said = Said(
        text=text,
        speaker=speaker,
        whisper=whisper,
        listeners=listeners,
        picture=bool(request.picture),
    )
    audience = ctx.audience(Secrecy.SECRET, ctx.caller.user_id) if whisper else ctx.audience()
    record = records.create(ctx, Speech(said=said, author=ctx.caller.name), audience)
    if request.picture:
        _check_room(ctx)
        handouts.add(ctx.db, ctx.table.id, record.id, base64.b64decode(request.picture))
    _log(ctx, record)
    records.post(ctx, record)
    return records.shown(ctx, record) if whisper else None


def check_handout(ctx: Context, request: SayRequest) -> None:
    """Refuse a post before its picture is fetched and shrunk."""
    _check_room(ctx)
    voices.listeners(ctx, request)
    if not ctx.is_judge and (request.character or request.text or not characters.mine(ctx)):
        voices.speaker(ctx, request)


def submit(
    ctx: Context, draft_id: int, typed: Mapping[str, str], picked: Mapping[str, Sequence[str]]
) -> object:
    """Post what the form holds. If that is refused, the text stays in the draft."""
    draft = drafts.load_draft(ctx, draft_id, SayRequest)
    text = typed.get("text", "")
    request = replace(draft.value, text=text)
    if "to" in picked:
        request = replace(request, listener_ids=tuple(map(int, picked["to"])))
    if name := typed.get("name", "").strip():
        request = replace(request, character=name, narration=False)
    elif chosen := next(iter(picked.get("speaker", ())), None):
        narration = chosen == NARRATOR
        name = chosen.removeprefix(_SOMEONE)
        request = replace(request, character=None if narration else name, narration=narration)
    try:
        with ctx.attempt():
            later = "later" in picked.get("later", ())
            return requests.submit(ctx, request, draft, _save_for_later if later else None)
    except Refusal as refusal:
        # Whoever was to hear a whisper stays picked, so that a second try is not posted openly.
        kept = replace(draft.value, form=(text,), listener_ids=request.listener_ids)
        return Asked(stored_drafts.revise(ctx.db, draft, kept), Composing(problem=str(refusal)))


def _save_for_later(ctx: Context, request: SayRequest) -> object:
    speaker, listeners = voices.speaker(ctx, request), voices.listeners(ctx, request)
    text, to = checked_prose(request.text or ""), ", ".join(each.name for each in listeners)
    name = speaker.name if speaker else None
    said = Command("say", {"character": name, "to": to or None, "text": text})
    return rulings.save_for_later(ctx, said)


def _form(ctx: Context, request: SayRequest) -> Composing:
    listeners = []
    if request.to is None:
        listeners = [(THE_JUDGE.capitalize(), "0")] * (not ctx.is_judge and bool(ctx.table.judges))
        listeners += [(listing.name, str(listing.id)) for listing in voices.others(ctx)]
    speakers = [(label, _SOMEONE + text) for label, text in voices.speakers(ctx)]
    if request.character or request.narration or not (ctx.is_judge or speakers[1:]):
        speaker = voices.speaker(ctx, request)
        return Composing(speaker.name if speaker else None, listeners=listeners)
    if ctx.is_judge:
        return Composing(None, [("The narrator", NARRATOR), *speakers], listeners, any_name=True)
    if active := characters.active(ctx):
        speakers.sort(key=lambda pair: not pair[1].endswith(f"#{active.id}"))
    return Composing(None, speakers, listeners)


def _check_room(ctx: Context) -> None:
    if handouts.count(ctx.db, ctx.table.id) >= limits.HANDOUTS:
        raise Refusal(
            f"A table keeps at most {limits.HANDOUTS} pictures. Delete an older post that has one."
        )


def _log(ctx: Context, record: Record[Speech]) -> None:
    """A line has one reader besides the judges, so each other listener gets a line of their own."""
    said = record.state.said
    ctx.log(Topic.SPEECH, said, record)
    for user_id in dict.fromkeys(listener.user_id for listener in said.listeners):
        if not ctx.table.viewer(user_id).sees(record.audience):
            audience = ctx.audience(Secrecy.PERSONAL, user_id)
            ctx.log(Topic.SPEECH, said, replace(record, audience=audience))


PROCEDURE = Procedure(
    SayRequest,
    say,
    {
        "speaker": lambda ctx, request, choice: replace(request, character=choice.value),
        "unlisted": lambda ctx, request, choice: replace(request, unlisted=True),
        "write": lambda ctx, request, choice: request,
    },
)
