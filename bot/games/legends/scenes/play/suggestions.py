"""Autocomplete, with those in this channel's scene first."""

from collections.abc import Iterable

from bot.core import suggestions
from bot.core.context import Context
from bot.core.suggestions import Options, Suggestions, in_list
from bot.domain.names import completions, label_of, name_key
from bot.domain.refusals import Refusal
from bot.domain.sheets import LegendsSheet, Sheet
from bot.games.legends.scenes.model import NPCS, PLAYERS, Participant, Scene
from bot.games.legends.scenes.play import finding, stage


def figures(ctx: Context, text: str, options: Options) -> Suggestions:
    """Anyone who can be targeted."""
    state = _state(ctx)
    here = _participants(state, text, state.participants)
    return _merged(here, suggestions.known_characters(ctx, text, options))


def several_figures(ctx: Context, text: str, options: Options) -> Suggestions:
    return in_list(text, lambda last: _merged(_anyone(ctx, last), figures(ctx, last, options)))


def playable_figures(ctx: Context, text: str, options: Options) -> Suggestions:
    state = _state(ctx)
    theirs = [
        p for p in state.participants if ctx.is_judge or p.actor.user_id == ctx.caller.user_id
    ]
    here = _participants(state, text, theirs)
    return _merged(here, suggestions.playable_characters(ctx, text, options))


def readable_sheet(ctx: Context, name: object) -> Sheet | None:
    """As `suggestions.readable_sheet`, but of the scene's NPCs too. A list gives its first."""
    try:
        found = stage.lookup_many(ctx, str(name)) if name else []
    except Refusal:
        found = []
    if found and not isinstance(found[0], str) and found[0].participant:
        sheet: LegendsSheet = found[0].sheet
        return sheet if stage.may_read(ctx, found[0]) else None
    return suggestions.readable_sheet(ctx, name)


def newcomers(ctx: Context, text: str, options: Options) -> Suggestions:
    """The sheets that the caller may bring in, and the mobs that can be reinforced."""
    sheets = suggestions.known_characters if ctx.is_judge else suggestions.own_characters
    return _merged(sheets(ctx, text, options), _plain(text, _state(ctx).mobs))


def who(ctx: Context, text: str, options: Options) -> Suggestions:
    """Names, mobs, sides and "all"."""
    return in_list(text, lambda last: _anyone(ctx, last))


def sides(ctx: Context, text: str, options: Options) -> Suggestions:
    return _plain(text, (*_state(ctx).sides, PLAYERS, NPCS))


def counters(ctx: Context, text: str, options: Options) -> Suggestions:
    seen = [p for p in _state(ctx).participants if ctx.viewer.unveils(p.actor)]
    return _plain(text, (counter.name for p in seen for counter in p.counters))


def conditions(ctx: Context, text: str, options: Options) -> Suggestions:
    state = _state(ctx)
    held = (condition for p in state.participants for condition in p.conditions)
    return _plain(text, (condition.name for condition in (*state.standing, *held)))


def skills(ctx: Context, text: str, options: Options) -> Suggestions:
    """Those of anyone in the scene."""
    seen = [figure for figure in stage.present(ctx) if stage.may_read(ctx, figure)]
    names = [skill.name for figure in seen for skill in figure.sheet.skills]
    return in_list(text, lambda last: _plain(last, names))


def _state(ctx: Context) -> Scene:
    record = finding.scene(ctx)
    return record.state if record else Scene()


def _anyone(ctx: Context, text: str) -> Suggestions:
    state = _state(ctx)
    groups = [
        *([("all", "everyone in the scene")] if state.participants else []),
        *((side, f"a side of {len(members)}") for side, members in state.sides.items()),
        *((mob, f"a mob of {len(members)}") for mob, members in state.mobs.items()),
    ]
    matching = completions(text, groups, lambda pair: pair[0])
    several = [(label_of(name, detail), name) for name, detail in matching]
    singles = _participants(state, text, state.participants)
    room = suggestions.MOST - len(several)
    return _merged(singles[:room], several)


def _participants(state: Scene, text: str, among: Iterable[Participant]) -> Suggestions:
    names = state.names
    found = completions(text, sorted(among, key=lambda p: p.out), lambda p: names[p.key])
    return [(label_of(names[p.key], "out" if p.out else p.side), names[p.key]) for p in found]


def _plain(text: str, names: Iterable[str]) -> Suggestions:
    return [(name, name) for name in completions(text, dict.fromkeys(names), str)]


def _merged(first: Suggestions, then: Suggestions) -> Suggestions:
    taken = {name_key(value) for _, value in first}
    return [*first, *(pair for pair in then if name_key(pair[1]) not in taken)]
