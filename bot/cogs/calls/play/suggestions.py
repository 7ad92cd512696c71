"""Autocomplete for /call."""

from bot.cogs.calls.play import calling, part
from bot.cogs.scenes.play import current
from bot.cogs.scenes.play.suggestions import several_figures
from bot.core.context import Context
from bot.core.game import parts
from bot.core.suggestions import Options, Suggestions, in_list, plain
from bot.domain.names import label_of
from bot.domain.sheets import Game


def skills(ctx: Context, text: str, options: Options) -> Suggestions:
    return plain(text, calling.party_skills(ctx, _game(ctx, options)))


def called(ctx: Context, text: str, options: Options) -> Suggestions:
    """To a call, "all" is the players alone."""

    def one(last: str) -> Suggestions:
        everyone = [(label_of("all", "every player here"), "all")] * "all".startswith(last.lower())
        others = several_figures(ctx, last, options)
        return [*everyone, *(pair for pair in others if pair[1] != "all")]

    return in_list(text, one)


def tasks(ctx: Context, text: str, options: Options) -> Suggestions:
    return part.of(_game(ctx, options)).suggest_tasks(ctx, text, options)


def _game(ctx: Context, options: Options) -> Game:
    typed = (game for game, each in parts(part.CallPart).items() if each.number in options)
    return next(typed, None) or current.game_played(ctx)
