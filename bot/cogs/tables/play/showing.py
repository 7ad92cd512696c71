"""/contest status and /fight status, once it is known which game they mean."""

from bot.core import encounters, records, rulings
from bot.core.context import Context
from bot.core.encounters import Showing
from bot.domain.records import Encounter, Shown


def _show(ctx: Context, request: Showing) -> Shown | None:
    return rulings.show_again(ctx, records.load(ctx, request.game_id, Encounter))


SHOW = encounters.procedure(Showing, _show)
