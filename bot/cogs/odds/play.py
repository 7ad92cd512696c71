"""Who may ask for odds, and what they are told to do instead."""

from bot.core.context import Context
from bot.domain.refusals import Refusal


def require_odds(ctx: Context) -> None:
    if not (ctx.table.settings.odds or ctx.is_judge):
        raise Refusal(
            "This table plays without odds, so only its judges can ask for them. "
            "A judge can turn them on with /table settings."
        )


def or_numbers(cause: str, remedy: str) -> Refusal:
    return Refusal(f"{cause} Or ask with numbers alone: {remedy}")


def for_the_judges(name: str, remedy: str) -> Refusal:
    return or_numbers(f"{name} is an NPC, whose numbers are for the judges.", remedy)
