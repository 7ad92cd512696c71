"""The panel of /play is a request that keeps asking until the dice are tapped."""

from bot.cogs.acting.model import PlayRequest, Screen, Switch
from bot.cogs.acting.play import part
from bot.cogs.acting.play.cast import Cast, Entry
from bot.cogs.acting.play.header import header
from bot.cogs.sheets.play import first_sheet
from bot.core import game, records, requests
from bot.core.context import Context
from bot.domain.questions import Unsettled
from bot.domain.records import Shown


def open_panel(ctx: Context) -> object:
    cast, parts = Cast(ctx), game.parts(part.ActingPart)
    joinable = {key: found[0] for key, each in parts.items() if (found := each.open_to_join(ctx))}
    in_play = next(iter(joinable), None)
    if in_play and not cast.playable and not cast.record:
        remark = "You have no character here yet. Join makes one."
        return records.shown(ctx, joinable[in_play], remark)
    who = cast.usual(in_play)
    return requests.submit(ctx, resumed(cast, who) if who else PlayRequest(game=cast.scene.game))


def proceed(ctx: Context, request: PlayRequest) -> Shown | None:
    cast = Cast(ctx)
    if not cast.playable:
        raise first_sheet.offer(ctx)
    who = cast.acting(request)
    if who is None or request.screen in (Screen.WHO, Screen.OWED):
        raise Unsettled(header(cast, who))
    acting = part.of(who)
    setup = acting.set_up(cast, who, request)
    if request.rolling:
        return acting.roll(cast, setup, request)
    raise Unsettled(acting.panel(header(cast, who), setup))


def resumed(cast: Cast, who: Entry) -> PlayRequest:
    """A fresh panel, with the last choices that still make sense."""
    switches = (Switch.BEST_KEEP,) * cast.recall(who).best_keep
    return PlayRequest(who=who.key, switches=switches, plan=part.of(who).first_plan(cast, who))
