"""The checks that ask Discord about the application. They only read, and spend no login."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial

import discord

from bot.app import LegendsBot, create_bot
from bot.config import Settings
from bot.hosting import HostError
from bot.hosting.doctor.findings import Finding, combined, counted, fail, ok, warn
from bot.hosting.serving import SPARE_LOGINS, login_delay, reaching_discord
from bot.hosting.syncing import differences
from bot.ui.access import PERMISSIONS
from bot.ui.emojis import FACES

_PATIENCE_SECONDS = 30
_SERVERS_PER_SHARD = 2500
_PORTAL_NAMES = {
    "read_messages": "View Channels",
    "send_messages_in_threads": "Send Messages in Threads",
}


async def check(settings: Settings, *, has_run: bool) -> AsyncIterator[tuple[str, Finding]]:
    """Each subject and its finding. Nothing follows a token that fails."""
    assert settings.discord_token
    # Not `bot.login`, which would migrate, sync and upload. The host's database is left out of it.
    async with create_bot(settings.model_copy(update={"database_url": "sqlite://"})) as bot:
        try:
            with reaching_discord(settings):
                async with asyncio.timeout(_PATIENCE_SECONDS):
                    user = await bot.http.static_login(settings.discord_token.get_secret_value())
                    app = await bot.application_info()
        except HostError as error:
            yield "Token", fail(str(error))
            return
        yield "Token", ok(f"Discord accepts it, for the bot {user['username']}.")
        yield "Endpoint", _endpoint(app)
        yield "Installation", _installation(app)
        yield "Commands", await _asked(settings, partial(_commands, bot, app, has_run=has_run))
        yield "Emojis", await _asked(settings, partial(_emojis, bot, app, has_run=has_run))
        yield "Logins", await _asked(settings, partial(_logins, bot, app))


async def _asked(settings: Settings, question: Callable[[], Awaitable[Finding]]) -> Finding:
    try:
        with reaching_discord(settings):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                return await question()
    except HostError as error:
        return fail(f"{str(error).rstrip('.')}. Try again in a few minutes.")


def _endpoint(app: discord.AppInfo) -> Finding:
    """The address is not repeated, since it may hold a secret."""
    if app.interactions_endpoint_url:
        return fail(
            "An Interactions Endpoint URL is set, so Discord sends every command there and none "
            f"to the bot. Clear it at {_page(app, 'information')}"
        )
    return ok("No Interactions Endpoint URL is set, so commands come to the bot.")


def _installation(app: discord.AppInfo) -> Finding:
    servers, users = app.guild_integration_config, app.user_integration_config
    asked = (servers and servers.oauth2_install_params) or app.install_params
    failures, warnings = [], []
    if users and not servers:
        failures.append("No server can add the bot: tick Guild Install.")
    elif users:
        warnings.append("The commands do not work as a user's own app: untick User Install.")
    if asked and "bot" not in asked.scopes:
        failures.append(
            "The install link adds the commands without the bot, which then cannot post or edit "
            "cards: add the scope bot under Guild Install."
        )
    if asked and asked.permissions.administrator:
        warnings.append(f"It asks for Administrator, but needs only {_named(PERMISSIONS)}.")
    elif asked and (lacking := PERMISSIONS & ~asked.permissions).value:
        failures.append(f"Under Guild Install, add the permissions {_named(lacking)}.")
    if not asked and app.custom_install_url:
        warnings.append("A custom install link cannot be checked: use Discord Provided Link.")
    if failures or warnings:
        warnings.append(f"The page is {_page(app, 'installation')}")
    if app.bot_public:
        warnings.append(
            "Public Bot is on, so anyone can add the bot to their own server. Unless you want "
            "that, set Install Link to None on the Installation page, then turn off Public Bot "
            f"at {_page(app, 'bot')}"
        )
    if app.bot_require_code_grant:
        failures.insert(0, "No invite works: on the Bot page, turn off Requires OAuth2 Code Grant.")
    if asked:
        return combined(failures, warnings, "Its link adds the bot, with all that the bot needs.")
    return combined(failures, warnings, "It has no link. Use the one that legends-bot run prints.")


async def _commands(bot: LegendsBot, app: discord.AppInfo, *, has_run: bool) -> Finding:
    await bot.add_commands()
    listed = await bot.http.get_global_commands(app.id)
    if not listed and not has_run:
        return warn("Discord has none yet. legends-bot run sends them, as does legends-bot sync.")
    faults = [
        f"{fault}: {', '.join(f'/{name}' for name in names)}."
        for fault, names in differences(bot.tree, listed).items()
        if names
    ]
    if faults:
        return fail(f"Discord's are not this release's. {' '.join(faults)} Run legends-bot sync.")
    return ok(f"Discord has all {len(listed)}, as this release defines them.")


async def _emojis(bot: LegendsBot, app: discord.AppInfo, *, has_run: bool) -> Finding:
    if not bot.settings.dice_emojis:
        return ok("DICE_EMOJIS is off, so dice are shown as text.")
    uploaded = (await bot.http.get_application_emojis(app.id))["items"]
    missing = FACES.keys() - {emoji["name"] for emoji in uploaded}
    if not missing:
        return ok(f"All {len(FACES)} dice faces are uploaded.")
    remedy = "legends-bot run uploads them when it starts"
    if has_run:
        remedy = "Restart the bot to upload them; if Discord refuses, its log says why"
    lack = f"{len(missing)} of the {len(FACES)} dice faces are missing, so dice are shown as text"
    return warn(f"{lack}. {remedy}.")


async def _logins(bot: LegendsBot, app: discord.AppInfo) -> Finding:
    _, _, logins = await bot.http.get_bot_gateway()
    left, total, reset = logins["remaining"], logins["total"], logins["reset_after"] / 1000
    shards = bot.settings.shard_count
    text = f"{left:,} of {total:,} are left today."
    failures, warnings = [], []
    loop = "Look in the log for why the bot keeps restarting, and for other copies of it."
    if left < SPARE_LOGINS + shards:
        minutes = counted(round(reset / 60), "minute")
        failures.append(f"{text} The bot will not connect until they reset, in {minutes}. {loop}")
    elif delay := login_delay(total, left, reset, shards):
        warnings.append(f"{text} Each start now waits {delay:.0f} s to spare them. {loop}")
    if app.approximate_guild_count > shards * _SERVERS_PER_SHARD:
        needed = -(-app.approximate_guild_count // _SERVERS_PER_SHARD)
        failures.append(
            f"It is in too many servers to log in. Set SHARD_COUNT to {needed} or more."
        )
    return combined(failures, warnings, text)


def _named(permissions: discord.Permissions) -> str:
    names = [name for name, granted in permissions if granted]
    return ", ".join(_PORTAL_NAMES.get(name, name.replace("_", " ").title()) for name in names)


def _page(app: discord.AppInfo, name: str) -> str:
    return f"https://discord.com/developers/applications/{app.id}/{name}"
