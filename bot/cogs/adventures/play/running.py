"""Running a step: all of its commands or none, asking first for whatever they leave open."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.cogs.adventures import store
from bot.cogs.adventures.model import Answer, Attempt
from bot.cogs.adventures.play import cast, library, progress
from bot.cogs.adventures.play.library import Opened
from bot.cogs.tables.play import words
from bot.core import drafts, prepared, requests
from bot.core.context import Context
from bot.core.prepared import PREPARABLE
from bot.domain.adventures import Block
from bot.domain.commands import Command, OptionSpec
from bot.domain.names import plain_key
from bot.domain.questions import Asked, Choice, Question
from bot.domain.records import Draft, Shown
from bot.domain.refusals import Refusal, Remediable
from bot.formats.adventures.commands import read_value, write_command
from bot.formats.adventures.reading import commands_of
from bot.store import drafts as stored_drafts

_MOST_NUMBERS = 25


@dataclass(frozen=True)
class Asking:
    """A step's question. Nothing of the step has happened yet."""

    draft: Draft[Attempt]
    page: int = 0


class _Undecided(Refusal):
    """Rolls a step back, so that its judge can be asked something."""

    def __init__(
        self, question: str, offered: Sequence[Answer], typable: Answer | None = None
    ) -> None:
        self.question, self.offered, self.typable = question, tuple(offered), typable


def run(ctx: Context, attempt: Attempt) -> Opened | Asking:
    ctx.claim_judge("run an adventure")
    opened = library.load(ctx, attempt.adventure_id, attempt.part)
    step = opened.part.block(attempt.step)
    if stale := progress.stale(opened, attempt.turn, step):
        return stale
    assert step
    if attempt.text != step.text:
        attempt = replace(attempt, text=step.text, answers=())
    commands = commands_of(step, prepared.specs())
    remarks = cast.bring_npcs(ctx, opened.adventure, opened.part, commands)
    if not opened.place.done and (heroes := cast.ready_made(ctx, opened.adventure)):
        words.choose_game(ctx, heroes[0].game, [s for s in heroes if s.game is heroes[0].game])
    start = progress.Start.now(ctx)
    try:
        with ctx.attempt():
            results = [
                _carry_out(ctx, _in_new_game(ctx, command, start), at, attempt.answers)
                for at, command in enumerate(commands)
            ]
    except _Undecided as open_:
        asked = replace(
            attempt, question=open_.question, offered=open_.offered, typable=open_.typable
        )
        return Asking(drafts.new_draft(ctx, asked))
    said = (result for result in results if isinstance(result, str) and result)
    return replace(
        progress.finish(ctx, opened, step, start),
        remark=" ".join((*remarks, *said)),
        shown=tuple(result for result in results if isinstance(result, Shown)),
    )


def asking(ctx: Context, draft_id: int, page: int = 0) -> Asking:
    return Asking(drafts.load_draft(ctx, draft_id, Attempt), page)


def answer(ctx: Context, draft_id: int, given: int | str) -> Opened | Asking:
    """`given` is the place of one of the offered answers, or else what was typed."""
    draft = drafts.load_draft(ctx, draft_id, Attempt)
    stored_drafts.remove(ctx.db, draft)
    attempt = draft.value
    if isinstance(given, int):
        new = attempt.offered[given]
    else:
        assert attempt.typable
        new = replace(attempt.typable, choice=replace(attempt.typable.choice, value=given))
    return run(ctx, replace(attempt, answers=(*attempt.answers, new)))


def commands_in(steps: Sequence[Block]) -> list[Command]:
    """The commands of these steps, in order. A quote is one /say."""
    specs = prepared.specs()
    return [command for step in steps for command in commands_of(step, specs)]


def _in_new_game(ctx: Context, command: Command, start: progress.Start) -> Command:
    """A command with an option such as `fight` means the one that its own step has begun."""
    options = PREPARABLE[command.name].options
    made = store.records_since(ctx.db, ctx.table.id, start.number)
    begun = {record.kind: str(record.number) for record in made if record.kind in options}
    return replace(command, options={**begun, **command.options})


def _carry_out(ctx: Context, command: Command, at: int, answers: Sequence[Answer]) -> object:
    declared = PREPARABLE[command.name]
    own = [each for each in answers if each.command == at]
    replies = (each.choice for each in own if not each.is_option)
    try:
        options = dict(command.options)
        for given in (each.choice for each in own if each.is_option):
            options[given.name] = read_value(declared.options[given.name], given.value)
        if left_out := [o for o in declared.options.values() if o.needed and o.name not in options]:
            raise _for_option(ctx, replace(command, options=options), at, left_out[0])
        return _settled(ctx, declared.use_case(**options)(ctx), at, replies)
    except (_Undecided, Remediable):
        raise
    except Refusal as refusal:
        raise Refusal(
            f"The step stopped at /{command.name}, so none of it ran. {refusal}"
        ) from None


def _settled(ctx: Context, result: object, at: int, replies: Iterator[Choice]) -> object:
    """A command's result, once its questions have been given the answers that are known."""
    while isinstance(result, Asked) and isinstance(question := result.prompt, Question):
        choices = (*question.buttons, *question.menu)
        reply = next(replies, None)
        if reply is None:
            raise _Undecided(question.text, [Answer(at, each, is_option=False) for each in choices])
        if (reply.name, reply.value) in [(each.name, each.value) for each in choices]:
            result = requests.answer(ctx, result.draft.id, None, reply)
    if result is None or isinstance(result, str | Shown):
        return result
    raise Refusal("It leaves too much open. Add the options that say who or which is meant.")


def _for_option(ctx: Context, command: Command, at: int, option: OptionSpec) -> _Undecided:
    offered = [(choice, choice) for choice in option.choices]
    if option.type is int and option.least is not None and option.most is not None:
        numbers = range(option.least, option.most + 1)
        offered = [(str(n), str(n)) for n in numbers] if len(numbers) <= _MOST_NUMBERS else []
    if suggest := PREPARABLE[command.name].suggestions.get(option.name):
        with suppress(Refusal):
            offered = suggest(ctx, "", command.options)
    if option.name in PREPARABLE[command.name].names:
        taken = {plain_key(name) for name in cast.names_used(command)}
        offered = [each for each in offered if taken.isdisjoint(cast.meanings(each[0]))]
    return _Undecided(
        f"{option.question}\n\n{write_command(command)}",
        [Answer(at, Choice(label, option.name, value), is_option=True) for label, value in offered],
        Answer(at, Choice("", option.name), is_option=True),
    )
