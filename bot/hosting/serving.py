"""The life of a bot process, from its login to a stop that loses nothing."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from importlib.metadata import version

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.app import LegendsBot, create_bot
from bot.config import Settings
from bot.hosting import GET_A_TOKEN, HostError, daily_backup, health
from bot.hosting.signals import stop_event
from bot.hosting.syncing import sync_commands
from bot.store.migrate import migrate
from bot.ui.access import PERMISSIONS

logger = logging.getLogger(__name__)

SPARE_LOGINS = 50
_CONNECTIONS = 250
"""To Discord, at once. With no limit, a flood would use up the process's open files."""
_WRONG_TOKEN = (
    "Discord refused DISCORD_TOKEN. Reset the token on your application's Bot page at "
    "https://discord.com/developers/applications, and set the new one."
)


async def serve(settings: Settings) -> None:
    """Run the bot until it is told to stop."""
    stop = stop_event()
    async with _opened(settings) as (bot, token):
        running = asyncio.create_task(_run(bot, token))
        running.add_done_callback(lambda _: stop.set())
        pulse = asyncio.create_task(health.beat(bot.database, settings, lambda: _connected(bot)))
        saving = asyncio.create_task(daily_backup.keep_saving(settings))
        try:
            await stop.wait()
            if running.done():
                await running  # raises what ended it
                return
            logger.info("Stopping, once what is in flight has been answered")
            signal.signal(signal.SIGINT, signal.SIG_DFL)  # a second Ctrl+C does not wait
            await bot.rate_limits.close()
        finally:
            for task in (running, pulse, saving):
                task.cancel()
            await asyncio.wait([running, pulse, saving])
        # Before the bot closes, so that it can still turn away the last interactions to arrive.
        await asyncio.gather(*(shard.disconnect() for shard in bot.shards.values()))
    logger.info("Stopped")


async def sync(settings: Settings) -> int:
    """Send the commands whether or not they have changed. Returns how many there are."""
    async with _opened(settings) as (bot, token):
        await bot.login(token)
        return len(await sync_commands(bot.tree, bot.database))


@asynccontextmanager
async def _opened(settings: Settings) -> AsyncIterator[tuple[LegendsBot, str]]:
    """A bot whose database is ready, and its token."""
    if settings.discord_token is None:
        raise HostError(f"DISCORD_TOKEN is not set. {GET_A_TOKEN}")
    with reaching_discord(settings):
        async with create_bot(settings) as bot:
            await migrate(bot.database.url, settings.backup_folder)
            yield bot, settings.discord_token.get_secret_value()


@contextmanager
def reaching_discord(settings: Settings) -> Iterator[None]:
    """Use the addresses that the settings give. Discord's refusals become `HostError`s."""
    if settings.discord_api_url:
        Route.BASE = settings.discord_api_url.rstrip("/")
    if settings.discord_gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.discord_gateway_url)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        yield
    except discord.LoginFailure:
        raise HostError(_WRONG_TOKEN) from None
    except discord.ConnectionClosed as error:
        raise HostError(_why_closed(error.code)) from error
    except discord.HTTPException as error:
        raise HostError(f"Discord answered with an error: {error!s:.300}") from error
    except (aiohttp.ClientError, OSError) as error:
        raise HostError(
            f"Cannot reach Discord: {str(error) or 'it timed out'}. Check this machine's network."
        ) from error


def login_delay(total: int, remaining: int, reset_seconds: float, shards: int) -> float:
    """Seconds to wait before connecting, so that no crash loop can spend the day's logins.

    Discord resets the token of a bot that runs out. Once a tenth is gone, the rest are spread over
    the time until the count resets. Discord keeps the count, so this holds across processes.
    """
    if remaining > total * 0.9:
        return 0
    starts_left = (remaining - SPARE_LOGINS) // shards
    return reset_seconds / max(starts_left, 1)


async def _run(bot: LegendsBot, token: str) -> None:
    settings = bot.settings
    bot.http.connector = aiohttp.TCPConnector(limit=_CONNECTIONS + len(settings.shards))
    await bot.login(token)
    # What start-up has made lasts for good, and scanning it would stall every burst.
    gc.collect()
    gc.freeze()
    # A roll changes threads dozens of times, and each time waits this long for a busy one.
    sys.setswitchinterval(0.001)
    logger.info(
        "legends-bot %s is %s, running shards %s of %d",
        *(version("legends-bot"), bot.user, settings.shards, settings.shard_count),
    )
    link = discord.utils.oauth_url(str(bot.application_id), permissions=PERMISSIONS)
    print(f"Invite the bot to a server: {link}", flush=True)
    _, _, logins = await bot.http.get_bot_gateway()
    left, reset_seconds = logins["remaining"], logins["reset_after"] / 1000
    if delay := login_delay(logins["total"], left, reset_seconds, settings.shard_count):
        logger.warning("Restarted often: %d logins are left today. Waiting %.0f s", left, delay)
        await asyncio.sleep(delay)
    await bot.connect()


def _connected(bot: LegendsBot) -> bool:
    shards = map(bot.get_shard, bot.settings.shards)
    return all(shard and not shard.is_closed() for shard in shards)


def _why_closed(code: int) -> str:
    causes = {
        4004: _WRONG_TOKEN,
        4010: "Discord refused the shards. Check SHARD_COUNT and SHARD_IDS.",
        4011: "The bot is in too many servers for its shards. Raise SHARD_COUNT.",
    }
    return causes.get(code, f"Discord closed the connection for good, with code {code}.")
