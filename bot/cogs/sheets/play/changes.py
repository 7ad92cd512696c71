"""Changing a sheet: the one way to save it, who is told, and /sheet set and advance."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from bot.cogs.sheets import events
from bot.cogs.sheets.events import Difference, RankChange, SheetSaved
from bot.cogs.sheets.play import entries, words
from bot.cogs.sheets.play.entries import Setting
from bot.core import characters, drafts, records, registry
from bot.core.context import Context
from bot.core.registry import Aftermath
from bot.domain.audience import EVERYONE, Audience, Secrecy
from bot.domain.events import Done
from bot.domain.log import Entry, Topic
from bot.domain.names import checked_text, close_names, name_key, named
from bot.domain.people import Actor, Character, mention
from bot.domain.records import Draft
from bot.domain.refusals import Refusal
from bot.domain.sheets import LegendsSheet, Sheet
from bot.domain.stored import Stored
from bot.store import characters as stored_characters
from bot.store import drafts as stored_drafts
from bot.store import log

_PHRASES = 10
"""Changes to a line of the log. An announcement has the first such line."""


@dataclass(frozen=True)
class Change:
    """A new sheet or version, with all that can be worked out before a transaction."""

    old: Character[Sheet] | None
    sheet: Sheet
    stored: stored_characters.Columns
    deed: Callable[..., Done]
    differences: list[Difference]
    summary: str
    ranks: tuple[RankChange, ...] = ()
    only_items: bool = False
    """No roll reads items, so a change to them alone makes no new revision to flag."""

    @property
    def awarded(self) -> bool:
        return self.deed().key == events.TAKES_AWARD.key

    @property
    def becomes_npc(self) -> Done | None:
        """All that the table hears of a player character that becomes an NPC."""
        old = self.old
        return events.BECOMES_NPC(who=old.actor) if old and self.sheet.npc > old.sheet.npc else None


@dataclass(frozen=True)
class Saved:
    character: Character[Sheet]
    public: str = ""
    """What the table is to be told."""
    private: str = ""


@dataclass(frozen=True)
class Remark:
    """What is for a sheet's owner alone, and a question about one of its skills."""

    text: str
    near_miss: words.NearMiss | None = None


@dataclass(frozen=True)
class UnknownSkill(Stored):
    """An advance that waits to hear which entry was meant. The last choice is as it was typed."""

    kind: ClassVar[str] = "UnknownSkill"

    character_id: int
    name: str
    choices: tuple[str, ...]


def audience(ctx: Context, *, npc: bool) -> Audience:
    return ctx.audience(Secrecy.PERSONAL, ctx.caller.user_id) if npc else ctx.audience()


def plan(
    old: Character[Sheet] | None, sheet: Sheet, deed: Callable[..., Done] = events.CHANGES
) -> Change:
    """The table hears nothing of what a sheet held as an NPC."""
    stored = stored_characters.columns(sheet)
    if old is None or (old.sheet.npc and not sheet.npc):
        deed, found = events.ADDS_NPC if sheet.npc else events.ADDS, entries.contents(sheet)
        return Change(old, sheet, stored, deed, found, entries.summary(found))
    found, ranks = entries.differences(old.sheet, sheet), entries.rank_changes(old.sheet, sheet)
    only_items = replace(old.sheet, items=sheet.items) == sheet
    return Change(old, sheet, stored, deed, found, entries.summary(found), tuple(ranks), only_items)


def introduce(ctx: Context, character: Character[Sheet]) -> Saved:
    """Log a sheet that is new to the table, and is stored already."""
    return _report(ctx, [(character, plan(None, character.sheet))])[0]


def save(
    ctx: Context, old: Character[Sheet], sheet: Sheet, deed: Callable[..., Done] = events.CHANGES
) -> Saved:
    """Store a new version of the caller's sheet. Any refusal comes before the first write."""
    if sheet == old.sheet:
        return Saved(old, private=f"{old.name}'s sheet was like that already, so nothing changed.")
    key = name_key(sheet.name)
    if key != name_key(old.name) and any(name_key(c.name) == key for c in characters.mine(ctx)):
        raise Refusal(f"You already have a character called {sheet.name}. Choose another name.")
    before = old.sheet.misnamed_moves if isinstance(old.sheet, LegendsSheet) else []
    for move in sheet.misnamed_moves if isinstance(sheet, LegendsSheet) else ():
        if move not in before:
            raise Refusal(
                f"{move.name} cannot be both a skill of {sheet.name}'s and a move that rolls "
                f"{move.skill}. Give the move another name, or remove it with /move delete."
            )
    return apply(ctx, [plan(old, sheet, deed)])[0]


def apply(ctx: Context, planned: Sequence[Change]) -> list[Saved]:
    """Store any number of the caller's sheets, in a few statements."""
    caller = ctx.caller
    new = [change.stored for change in planned if change.old is None]
    ids = iter(stored_characters.add_all(ctx.db, caller.scope_id, caller.user_id, caller.name, new))
    made = [
        (_revised(old, change), change)
        if (old := change.old)
        else (Character(next(ids), caller.user_id, change.sheet), change)
        for change in planned
    ]
    revised = [(character, change.stored) for character, change in made if change.old]
    stored_characters.save_all(ctx.db, revised, caller.name)
    if renamed := [(c, old.name) for c, step in made if (old := step.old) and old.name != c.name]:
        follow(ctx, renamed)
    return _report(ctx, made)


def follow(ctx: Context, changed: Sequence[tuple[Character[Sheet], str]]) -> None:
    """Give characters, each with its old name, their present name and portrait in open records."""
    by_id = {character.id: (character, old_name) for character, old_name in changed}

    def change(actor: Actor) -> Actor:
        character, old_name = by_id[actor.character_id or 0]
        if character.sheet.npc and not actor.npc:
            return actor  # what it has become as an NPC is a secret
        name = actor.renamed(character.name).name
        if actor.place and not actor.number:  # release 1.1.0 kept a mob's number only in the name
            numbered = re.fullmatch(rf"{re.escape(old_name)}( \d+)?", actor.name)
            name = name + (numbered[1] or "") if numbered else actor.name
        return replace(actor, name=name, portrait=character.portrait)

    records.recast(ctx, by_id, change)


def publish(ctx: Context, saved: Saved) -> str:
    """Announce a change. Returns what is for the caller alone."""
    if saved.public:
        ctx.announce(saved.public)
    return saved.private


def set_entry(ctx: Context, name: str | None, setting: Setting) -> Remark:
    character = characters.own(ctx, name)
    sheet = entries.with_setting(character.sheet, setting)
    saved = save(ctx, character, sheet)
    remark = publish(ctx, saved)
    if sheet != character.sheet and (miss := words.new_near_miss(ctx, saved.character)):
        return Remark(remark, miss)
    known = [part.name for part in entries.entries(character.sheet)]
    added = len(entries.entries(sheet)) > len(known)
    if added and (close := close_names(setting.name, known)):
        remark += f" That is a new entry. If you meant {close[0]}, /sheet edit can remove it."
    return Remark(remark.strip())


def advance(ctx: Context, name: str | None, skill: str) -> str | Draft[UnknownSkill]:
    character = characters.own(ctx, name)
    known = entries.ranked(character.sheet)
    if entries.ranked_named(character.sheet, skill):
        return _advance(ctx, character, skill)
    typed = checked_text("A skill's name", skill)
    entries.check_single(typed)
    others = ctx.table.words(character.sheet.game).first(part.name for part in known)
    meant = named(typed, others, str)
    choices = tuple(meant) or (*close_names(typed, others), typed)
    return drafts.new_draft(ctx, UnknownSkill(character.id, character.name, choices))


def advance_chosen(ctx: Context, draft_id: int, choice: int) -> str:
    draft = drafts.load_draft(ctx, draft_id, UnknownSkill)
    character = owned(ctx, draft.value.character_id)
    if character is None:
        raise Refusal(f"{draft.value.name} was deleted or given away, so nothing changed.")
    stored_drafts.remove(ctx.db, draft)
    return _advance(ctx, character, draft.value.choices[choice])


def owned(ctx: Context, character_id: int) -> Character[Sheet] | None:
    """A character that is still the caller's."""
    character = stored_characters.get(ctx.db, ctx.caller.scope_id, character_id)
    return character if character and character.owner_id == ctx.caller.user_id else None


def require_owned(ctx: Context, character_id: int) -> Character[Sheet]:
    if character := owned(ctx, character_id):
        return character
    raise Refusal("That character was deleted, or is not yours. /sheet list shows your own.")


def _revised(old: Character[Sheet], change: Change) -> Character[Sheet]:
    revision = old.revision + (not change.only_items)
    return replace(old, sheet=change.sheet, revision=revision, former=old.sheet)


def _advance(ctx: Context, character: Character[Sheet], skill: str) -> str:
    return publish(ctx, save(ctx, character, entries.advanced(character.sheet, skill)))


def _report(ctx: Context, made: Sequence[tuple[Character[Sheet], Change]]) -> list[Saved]:
    """Log each change in full, and let the games catch up with it."""
    log.add_all(ctx.db, ctx.table.id, [line for pair in made for line in _lines(ctx, *pair)])
    stored_characters.forget_uses(ctx.db, [c.id for c, change in made if change.becomes_npc])
    saved = [character for character, _ in made]
    words.tell_judges(ctx, (c for c, change in made if not change.awarded))
    answers = [hook(ctx, saved) for hook in registry.ON_SHEETS_SAVED]
    return [_told(ctx, c, change, [a[c.id] for a in answers if c.id in a]) for c, change in made]


def _lines(ctx: Context, character: Character[Sheet], change: Change) -> Iterator[Entry]:
    readers, done = audience(ctx, npc=character.sheet.npc), change.deed(who=character.actor)
    for at in range(0, len(change.differences), _PHRASES):
        some = tuple(change.differences[at : at + _PHRASES])
        event = SheetSaved(done, some, () if at else change.ranks, continued=bool(at))
        yield ctx.entry(Topic.SHEET, event, readers)
    if change.becomes_npc:
        yield ctx.entry(Topic.SHEET, change.becomes_npc, None)


def _told(
    ctx: Context, character: Character[Sheet], change: Change, aftermath: list[Aftermath]
) -> Saved:
    public, private = [after.public for after in aftermath], [after.private for after in aftermath]
    who, summary = mention(ctx.caller.user_id), change.summary
    if not character.sheet.npc:
        known = change.old if change.old and not change.old.sheet.npc else character
        deed = change.deed(who=known.actor).tell(EVERYONE).text
        return Saved(character, _joined(f"{who} {deed}: {summary}.", *public), _joined(*private))
    told = _joined(f"{character.name} (NPC): {summary}.", *public, *private)
    return Saved(character, ctx.sentence(change.becomes_npc) if change.becomes_npc else "", told)


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
