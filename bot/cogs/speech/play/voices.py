"""Whom the caller may speak as, and whom they may whisper to."""

from bot.cogs.speech.model import THE_JUDGE, SayRequest, Speech
from bot.core import characters, records, registry, suggestions
from bot.core.context import Context
from bot.core.roster.members import Member, Roster
from bot.core.suggestions import Options, Suggestions
from bot.domain import limits
from bot.domain.names import (
    LABEL_MARK,
    checked_text,
    close_names,
    completions,
    name_key,
    named,
    readings,
)
from bot.domain.people import Actor, Listing
from bot.domain.questions import Choice, Question, Unsettled
from bot.domain.refusals import Refusal

_JUDGE_WORDS = {"judge", "judges", "thejudge", "thejudges"}
_TAG = f"{LABEL_MARK}#"


def speaker(ctx: Context, request: SayRequest) -> Actor | None:
    """None for narration. A judge may also give a voice to a name that has no sheet."""
    text = request.character
    if request.narration or (text is None and ctx.is_judge):
        ctx.require_judge("narrate")
        return None
    if text is None:
        if not characters.mine(ctx):
            raise ctx.not_set_up("You have no character to speak as. Only a judge can narrate.")
        return characters.own(ctx, None).actor
    npc = _npc_in_play(ctx, text)
    if npc and (ctx.is_judge or npc.user_id == ctx.caller.user_id):
        return npc
    if not ctx.is_judge or characters.mentioned(text):
        return characters.own(ctx, text).actor
    if character := characters.lookup(ctx, text):
        return character.actor if character.sheet.npc else characters.own(ctx, text).actor
    name = checked_text("A speaker's name", text.partition(LABEL_MARK)[0])
    known = [label for label, _ in speakers(ctx)]
    if not (request.unlisted or named(name, known, str)) and (close := close_names(name, known)):
        choices = (*(Choice(n, "speaker", n) for n in close), Choice(f"{name} is new", "unlisted"))
        raise Unsettled(Question(f"Nobody here is called {name}. Who speaks?", choices))
    return ctx.new_npc(name)


def speakers(ctx: Context) -> list[tuple[str, str]]:
    """Each name that the caller can speak under, with the text that finds it. Likely ones lead."""
    user_id = ctx.caller.user_id
    lately = (
        r.state.said.speaker for r in records.recent_here(ctx, Speech) if r.user_id == user_id
    )
    recent = [actor for actor in lately if actor]
    here = characters.at_table(ctx)
    listings = [c for c in here if c.owner_id == user_id or (c.npc and ctx.is_judge)]
    found = {f"{c.name}{_TAG}{c.id}": c for c in (*listings, *characters.mine(ctx))}
    in_play = [m.actor for m in _npcs_in_play(ctx) if ctx.is_judge or m.actor.user_id == user_id]
    unlisted = [a for a in recent if ctx.is_judge and a.character_id is None]
    names = {a.name: a.name for a in (*unlisted, *in_play) if a.place or a.character_id is None}
    pairs = [*names.items(), *((listing.name, text) for text, listing in found.items())]
    order = list(dict.fromkeys(name_key(actor.name) for actor in (*recent, *in_play)))
    places = {key: at for at, key in enumerate(order)}
    return sorted(pairs, key=lambda pair: places.get(name_key(pair[0]), len(places)))


def listeners(ctx: Context, request: SayRequest) -> tuple[Actor, ...]:
    """The characters that a whisper is for. One to the judge alone has none."""
    found = []
    for character_id in filter(None, request.listener_ids):
        if not (picked := characters.by_id(ctx, character_id)):
            raise Refusal("A character that you picked has been deleted. Pick again.")
        found.append(picked.actor)
    for name in characters.split_list(ctx, request.to or ""):
        character = characters.lookup(ctx, name)
        if actor := character.actor if character else _npc_in_play(ctx, name):
            found.append(actor)
        elif "all" in readings(name):
            found += [character.actor for character in characters.all_players(ctx)[0]]
        elif _JUDGE_WORDS.isdisjoint(readings(name)):
            found.append(characters.find(ctx, name).actor)
    if len(actors := tuple(dict.fromkeys(found))) > limits.CHARACTERS_PER_CARD:
        raise Refusal(f"A whisper is for at most {limits.CHARACTERS_PER_CARD} characters.")
    return actors


def others(ctx: Context) -> list[Listing]:
    """The table's player characters that are not the caller's."""
    return [c for c in characters.at_table(ctx) if not c.npc and c.owner_id != ctx.caller.user_id]


def suggest_speakers(ctx: Context, text: str, options: Options) -> Suggestions:
    return completions(text, speakers(ctx), lambda pair: pair[0])


def suggest_listeners(ctx: Context, text: str, options: Options) -> Suggestions:
    def one(last: str) -> Suggestions:
        judge = [] if ctx.is_judge else completions(last, [THE_JUDGE], str)
        return [
            *((name, name) for name in judge),
            *suggestions.known_characters(ctx, last, options),
        ]

    return suggestions.in_list(text, one)


def _npcs_in_play(ctx: Context) -> list[Member]:
    """Those in this channel's open scene and fights."""
    games = records.open_here(ctx, *registry.states(Roster))
    return [member for game in games for member in game.state.members if member.actor.npc]


def _npc_in_play(ctx: Context, text: str) -> Actor | None:
    found = [] if _TAG in text else named(text, _npcs_in_play(ctx), lambda member: member.label)
    return found[0].actor if found else None
