"""Forecast: how hard a part of an adventure is for the party. It rolls and stores nothing."""

from bot.cogs.forecasts.commands import Forecasts
from bot.ui.feature import Feature

FEATURE = Feature(cogs=(Forecasts,))
