"""The Forecast button of an open adventure."""

from functools import partial

from bot.cogs.adventures.views.controls import AdventureControl
from bot.cogs.forecasts import views
from bot.cogs.forecasts.play import forecasting
from bot.ui.cogs import Cog, control
from bot.ui.controls import Click
from bot.ui.messages import Reply


class Forecasts(Cog):
    @control(AdventureControl.FORECAST)
    async def forecast(self, click: Click, part: int, page: int) -> Reply:
        use_case = partial(forecasting.forecast, adventure_id=click.subject, part=part, page=page)
        return await self.dispatcher.look_at_length(click.interaction, use_case, views.panel)
