"""The panel of /play is a request that keeps asking until the dice are tapped."""

from dataclasses import replace

from bot.cogs.acting.model import PlayRequest, Screen, Switch
from bot.cogs.acting.play import part
from bot.cogs.acting.play.cast import Cast, Entry
from bot.cogs.acting.play.header import header
from bot.cogs.sheets.play import first_sheet
from bot.core import game, requests
from bot.core.context import Context
from bot.domain.questions import Unsettled
from bot.domain.records import Shown


def open_panel(ctx: Context, screen: Screen = Screen.MAIN) -> object:
    cast, parts = Cast(ctx), game.parts(part.ActingPart)
    joinable = {key: found[0] for key, each in parts.items() if (found := each.open_to_join(ctx))}
    in_play = next(iter(joinable), None)
    who = cast.usual(in_play)
    request = resumed(cast, who) if who else PlayRequest(game=in_play or cast.scene.game)
    return requests.submit(ctx, replace(request, screen=screen))


def proceed(ctx: Context, request: PlayRequest) -> Shown | None:
    cast = Cast(ctx)
    if not cast.playable:
        raise first_sheet.offer(ctx)
    who = cast.acting(request)
    if who is None or request.screen in (Screen.WHO, Screen.OWED, Screen.MORE):
        raise Unsettled(header(cast, who))
    top = None if request.rolling else header(cast, who)
    if top and top.owed and request.screen is Screen.DUE:
        raise Unsettled(top)
    acting = part.of(who)
    setup = acting.set_up(cast, who, request)
    if top is None:
        return acting.roll(cast, setup, request)
    raise Unsettled(acting.panel(top, setup))


def resumed(cast: Cast, who: Entry) -> PlayRequest:
    """A fresh panel, with the last choices that still make sense."""
    switches = (Switch.BEST_KEEP,) * cast.recall(who).best_keep
    return PlayRequest(who=who.key, switches=switches, plan=part.of(who).first_plan(cast, who))
