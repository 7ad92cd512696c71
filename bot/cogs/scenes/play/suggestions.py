"""Autocomplete, with those in this channel's scene first."""

from bot.cogs.scenes.play import current, part
from bot.core import suggestions
from bot.core.context import Context
from bot.core.roster import suggestions as roster
from bot.core.suggestions import Options, Suggestions, in_list, merged, plain
from bot.domain.names import completions, label_of
from bot.domain.sheets import Game


def figures(ctx: Context, text: str, options: Options, game: Game | None = None) -> Suggestions:
    """Anyone who can be targeted."""
    state = current.state(ctx, game)
    here = roster.members(text, state.participants, state.names)
    return merged(here, suggestions.known_characters(ctx, text, options, game))


def several_figures(ctx: Context, text: str, options: Options) -> Suggestions:
    return in_list(text, lambda last: merged(_anyone(ctx, last), figures(ctx, last, options)))


def playable_figures(ctx: Context, text: str, options: Options) -> Suggestions:
    state = current.state(ctx)
    theirs = [
        p for p in state.participants if ctx.is_judge or p.actor.user_id == ctx.caller.user_id
    ]
    here = roster.members(text, theirs, state.names)
    return merged(here, suggestions.playable_characters(ctx, text, options))


def newcomers(ctx: Context, text: str, options: Options) -> Suggestions:
    """The sheets that the caller may bring in, and the mobs that can be reinforced."""
    sheets = suggestions.known_characters if ctx.is_judge else suggestions.own_characters
    return merged(sheets(ctx, text, options), plain(text, current.state(ctx).mobs))


def who(ctx: Context, text: str, options: Options) -> Suggestions:
    """Names, mobs, sides and "all"."""
    return in_list(text, lambda last: _anyone(ctx, last))


def sides(ctx: Context, text: str, options: Options) -> Suggestions:
    return roster.sides(text, current.state(ctx).participants)


def counters(ctx: Context, text: str, options: Options) -> Suggestions:
    seen = [p for p in current.state(ctx).participants if ctx.viewer.unveils(p.actor)]
    return plain(text, (counter.name for p in seen for counter in p.counters))


def conditions(ctx: Context, text: str, options: Options) -> Suggestions:
    state = current.state(ctx)
    held = (condition for p in state.participants for condition in p.conditions)
    return plain(text, (condition.name for condition in (*state.conditions_on_all, *held)))


def skills(ctx: Context, text: str, options: Options) -> Suggestions:
    return in_list(text, lambda last: plain(last, part.known_skills(ctx, current.state(ctx))))


def _anyone(ctx: Context, text: str) -> Suggestions:
    state = current.state(ctx)
    groups = [
        *([("all", "everyone in the scene")] if state.participants else []),
        *((side, f"a side of {len(members)}") for side, members in state.sides.items()),
        *((mob, f"a mob of {len(members)}") for mob, members in state.mobs.items()),
    ]
    matching = completions(text, groups, lambda pair: pair[0])
    several = [(label_of(name, detail), name) for name, detail in matching]
    singles = roster.members(text, state.participants, state.names)
    room = suggestions.MOST - len(several)
    return merged(singles[:room], several)
