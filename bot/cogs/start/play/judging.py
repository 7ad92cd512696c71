"""The judge's way in: the seat, a game, an adventure, and Begin."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.cogs.adventures.play import cast, library, starters
from bot.cogs.scenes.play import current, opening
from bot.cogs.start.play import seating, welcome
from bot.cogs.tables.play import words
from bot.core import adventures, rulings
from bot.core.context import Context
from bot.domain.adventures import Listed
from bot.domain.people import mention
from bot.domain.sheets import Game
from bot.domain.wording import listed

_DEED = "set the table up"


class WhichGame:
    pass


@dataclass(frozen=True)
class WhichAdventure:
    game: Game
    starter: str
    own: Sequence[Listed]


@dataclass(frozen=True)
class Waiting:
    """The judge has chosen, and begins when the players have sat down."""

    adventure: library.Opened | None
    remark: str = ""


def be_the_judge(ctx: Context) -> WhichGame:
    if ctx.table.judges and not ctx.is_judge:
        judges = listed(map(mention, sorted(ctx.table.judges)))
        raise ctx.not_set_up(f"This table has its judge: {judges}. That makes you a player.")
    ctx.claim_judge("be the judge")
    welcome.update(ctx)
    return WhichGame()


def choose_game(ctx: Context, game: Game) -> WhichAdventure:
    ctx.require_judge(_DEED)
    seated = _seated(ctx)
    words.choose_game(ctx, game)
    welcome.update(ctx, adventure_id=None, begun=False)
    if unseated := seated - _seated(ctx):
        who = listed(map(mention, sorted(unseated)))
        ctx.announce(f"{seating.now_played(game)} {who}: tap Pick a character for that game.")
    names = {each.name for each in starters.by_game().values()}
    own = [each for each in adventures.readable(ctx) if each.name not in names]
    return WhichAdventure(game, starters.by_game()[game].name, own)


def _seated(ctx: Context) -> set[int]:
    return {actor.user_id for actor, _ in welcome.state(ctx).players}


def choose_adventure(ctx: Context, game: Game, adventure_id: int | None) -> Waiting:
    """None stands for the game's starter, and 0 for an empty table."""
    ctx.require_judge(_DEED)
    opened, heroes = None, []
    if adventure_id != 0:
        found = library.load(ctx, adventure_id) if adventure_id else library.open_starter(ctx, game)
        opened = library.move_place(ctx, found, found.place)
        heroes = [sheet for sheet in cast.ready_made(ctx, opened.adventure) if sheet.game is game]
    words.choose_game(ctx, game, heroes)
    welcome.update(ctx, adventure_id=opened.adventure.id if opened else 0, begun=False)
    return Waiting(opened)


def begin(ctx: Context) -> object:
    """Open the adventure, or for an empty table a scene and the judge's screen."""
    ctx.require_judge("begin")
    state = welcome.state(ctx)
    known = {0, *(each.id for each in adventures.readable(ctx))}
    if state.game is None or state.adventure_id not in known:
        return WhichGame()
    opened = library.load(ctx, state.adventure_id) if state.adventure_id else None
    if not state.players:
        return Waiting(opened, "Nobody has sat down yet.")
    welcome.update(ctx, begun=True)
    if opened:
        return opened
    fresh = not (state.begun or current.scene(ctx))
    return rulings.judge_screen(ctx, opening.start(ctx, None, state.game) if fresh else "")
