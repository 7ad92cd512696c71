"""The judge's screen: what is open, and the page of all that is seldom needed."""

from collections import Counter
from dataclasses import dataclass, replace

from bot.cogs.adventures.play import library
from bot.cogs.judge.play import part
from bot.cogs.judge.play.part import Entries
from bot.cogs.scenes.model import Scene
from bot.cogs.tables.play import words
from bot.core import characters, encounters, records, registry
from bot.core import undo as undoing
from bot.core.context import Context
from bot.core.roster.members import Roster
from bot.domain.audience import Viewer
from bot.domain.log import LastStep
from bot.domain.records import Encounter, Record, State, of_kind
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game
from bot.store import records as stored_records

DEED = "use the judge's screen"
MOST_LISTED = 8
_MOST_UNDOS = 3


@dataclass(frozen=True, kw_only=True)
class Screen:
    game: Game
    viewer: Viewer
    in_play: list[Record[State]]
    """What is open in this channel, the newest first."""
    unlisted: int
    """How much more is open at this table."""
    entries: Entries
    remark: str = ""

    @property
    def scene(self) -> Record[Scene] | None:
        return next(iter(of_kind(self.in_play, Scene)), None)


@dataclass(frozen=True)
class More:
    screen: Screen
    undoable: list[tuple[Record[Encounter], LastStep]]
    other_games: list[Game]
    """Those that the screen could turn to: any at an empty table, or else those played there."""


def open_screen(ctx: Context) -> Screen:
    ctx.claim_judge(DEED)
    return show(ctx)


def show(ctx: Context, remark: str = "") -> Screen:
    ctx.require_judge(DEED)
    every = records.in_progress(ctx, ctx.table.id, ctx.viewer)
    here = [record for record in every if record.channel_id == ctx.caller.channel_id]
    first = sorted(here, key=lambda record: not isinstance(record.state, Roster))[:MOST_LISTED]
    in_play = [stored_records.get(ctx.db, r.id) or r for r in here if r in first]
    game = _game_in_play(in_play) or _usual_game(ctx)
    return Screen(
        game=game,
        viewer=ctx.viewer,
        in_play=in_play,
        unlisted=len(every) - len(in_play),
        entries=part.of(game).entries(ctx, in_play),
        remark=remark,
    )


def more(ctx: Context, remark: str = "") -> More:
    screen = show(ctx, remark)
    games = [g for kind in registry.states(Encounter) for g in encounters.games_here(ctx, kind)]
    steps = undoing.last_steps(ctx, games)
    undoable = [pair for at, pair in enumerate(steps) if pair[0].open or not at][:_MOST_UNDOS]
    others = [] if _game_in_play(screen.in_play) else list(_players(ctx) or Game)
    return More(screen, undoable, [game for game in others if game is not screen.game])


def undo(ctx: Context, record_id: int, entry_id: int | None) -> More:
    """Undo the step that the button named. One that named none, or an earlier one, asks first."""
    record = records.load(ctx, record_id, Encounter)
    ctx.require_judge(DEED)
    records.require_here(ctx, record)
    step = ctx.teller.last_step(record.id)
    if step is None:
        raise Refusal(f"{record.name} has no move to undo.")
    if step.entry_id != entry_id:
        since = "" if entry_id is None else "Play has moved on, so nothing was undone. "
        asking = more(ctx, f"{since}The last move is {step.name}. Undo it?")
        return replace(asking, undoable=[(record, step)])
    undoing.undo(ctx, record)
    return more(ctx, f"Undid {step.name}.")


def adventure(ctx: Context) -> library.Opened | library.Shelf:
    """The one that was last open at this table, or the only one, or else the list."""
    ctx.require_judge(DEED)
    shelf = library.shelf(ctx)
    meant = [each for each in shelf.adventures if each.at or not shelf.adventures[1:]]
    return library.load(ctx, meant[0].id) if meant else shelf


def turn_to(ctx: Context, game: Game) -> Screen:
    ctx.require_judge(DEED)
    words.choose_game(ctx, game)
    return show(ctx)


def _game_in_play(in_play: list[Record[State]]) -> Game | None:
    return next((r.state.game for r in in_play if isinstance(r.state, Roster)), None)


def _usual_game(ctx: Context) -> Game:
    """The one that the judge turned to, or else the one that has the most characters here."""
    chosen = ctx.table.settings.game
    own = (listing.game for listing in characters.mine(ctx))
    played = _players(ctx) or Counter([chosen] if chosen else own)
    return max(Game, key=lambda game: (game in played and game is chosen, played[game]))


def _players(ctx: Context) -> Counter[Game]:
    return Counter(listing.game for listing in characters.at_table(ctx) if not listing.npc)
