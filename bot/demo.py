"""A practice table: the real bot on a throwaway database, in a simulated Discord in the browser."""

import asyncio
import os
import sys
import webbrowser
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import count
from typing import Any

import discord
import simcord
from simcord.backend.models import Message
from simcord.preview import Preview

from bot.app import create_bot
from bot.config import Settings
from bot.hosting.signals import stop_event
from bot.ui.emojis import FACES
from bot.ui.messages import Tone
from rules.dice import Dice

JUDGE, ARCHER, GUARD = "Judge", "Ayla's player", "Bram's player"

_SHEETS = {
    ARCHER: """
        Name: Ayla
        Threshold: 15
        Ranged 3, Reflexes 2, Climb 3, Lockpicking 1 (Threshold 12)
        Move: Longbow (Ranged against Reflexes; effect HD)
        """,
    GUARD: """
        Name: Bram
        Threshold: 14
        Melee 4, Reflexes 2, Climb 2
        Move: Sword (Melee against Reflexes; effect HD)
        """,
    JUDGE: """
        Name: Mae Harrow
        Game: Marvel
        Health: 4
        Abilities: Strength 3, Durability 4
        Actions: Ranged Combat 7, Close Combat 4 (Strength bonus)
        Modifiers: Targeting +2 offense (Ranged Combat), Reflexive Dodge +2, Body Armor +1
        Weapons: Pistol +3 (Ranged Combat), Knife +2 (Close Combat)

        Name: Thug
        Game: Marvel
        NPC: yes
        Health: 2
        Actions: Close Combat 4
        Weapons: Crowbar +1 (Close Combat)

        Name: Wolf
        NPC: yes
        Threshold: 12
        Bite 3, Reflexes 3
        Move: Bite (Bite against Reflexes; effect HD)

        Name: Goblin
        NPC: yes
        Threshold: 10
        Melee 3, Reflexes 1
        Move: Stab (Melee against Reflexes; effect LD)
        """,
}

_SCENE: tuple[tuple[str, dict[str, object]], ...] = (
    ("scene start", {"title": "Ambush at the ford"}),
    ("scene add", {"name": "Goblin", "count": 3}),
    ("scene counter", {"name": "Wounds", "who": "all", "to": 0}),
)

_WELCOME = f"""\
The scene below is ready to play. “Viewing as” switches between the judge and the two players.

**As {ARCHER}**
Tap **Act**, pick a goblin, and tap a number of dice.

**As the {JUDGE}**
If it landed, one tap on its card adds the Wounds. Then tap **Act**, and the goblins strike back. \
**Judge** has the rest.

**Or type, as the {JUDGE}**
`/scene condition name:Darkness disadvantage:1`
`/call skill:Climb opposition:2 who:all task:the cliff`
`/contest quick first:Ayla second:Wolf skill:Reflexes`
`/fight start solo:True`, then `/fight add name:Thug count:3`, for Marvel

`/help` teaches both games. Nothing here is kept, and nothing reaches Discord."""

_NO_LIMIT = 1_000_000
"""The simulated clock stands still, so any limit on commands would be reached in the end."""


@dataclass(frozen=True)
class PracticeTable:
    env: simcord.Env
    channel: simcord.ChannelHandle
    people: dict[str, simcord.MemberActor]
    preview: Preview


@asynccontextmanager
async def practice_table(
    port: int | None = None, dice: Dice | None = None
) -> AsyncIterator[PracticeTable]:
    # Built from defaults alone, so that a host's own database and token are never touched.
    settings = Settings.model_construct(database_url="sqlite://", commands_per_10_seconds=_NO_LIMIT)
    bot = create_bot(settings, dice)
    try:
        async with simcord.run(bot, settle_timeout=30, check_errors=False) as env:
            # The simulator holds up every tap while a timer is about to end, and reminders set one.
            await bot.remove_cog("Reminding")
            _renew_edited_menus(env)
            env.backend.bot_user.name = "legends-bot"
            guild = env.create_guild("Practice server")
            channel = guild.create_text_channel("practice-table")
            people = {name: guild.add_member(env.create_user(name)) for name in _SHEETS}
            await _lay_table(env, channel, people)
            async with env.preview(
                channel,
                viewers=list(people.values()),
                layout="channel",
                assets=_emoji_pictures(env),
                port=port,
            ) as preview:
                yield PracticeTable(env, channel, people, preview)
    finally:
        await bot.database.close()


def run_demo(port: int | None, open_browser: bool) -> None:
    """Serve the practice table until it is closed in the browser, or interrupted."""

    async def serve() -> None:
        stop = stop_event()
        async with practice_table(port) as table:
            print(f"The practice table is at {table.preview.url}", flush=True)
            print("Press Ctrl+C to stop.", flush=True)
            if open_browser and _has_screen():
                await asyncio.to_thread(webbrowser.open, table.preview.url)
            closed = asyncio.create_task(table.preview.wait_closed())
            closed.add_done_callback(lambda _: stop.set())
            await stop.wait()

    asyncio.run(serve())


def _renew_edited_menus(env: simcord.Env) -> None:
    """Make the page draw the menus of an edited message afresh, as Discord does.

    The page remembers the last pick in each menu by the menu's id. It would go on showing that
    pick, and ignore it if it were made again, so each edit gives the menus new ids.
    """
    edit_message, ids = env.backend.edit_message, count(1)

    def edit_and_renew(channel_id: int, message_id: int, fields: dict[str, Any]) -> Message:
        message = edit_message(channel_id, message_id, fields)
        for row in message.components:
            for control in row["components"]:
                if "options" in control:
                    control["id"] = next(ids)
        return message

    env.backend.edit_message = edit_and_renew  # type: ignore[method-assign]


async def _lay_table(
    env: simcord.Env, channel: simcord.ChannelHandle, people: dict[str, simcord.MemberActor]
) -> None:
    await env.settle()
    await people[JUDGE].slash(channel, "table judge")
    for name, text in _SHEETS.items():
        await people[name].slash(channel, "sheet import", file=("sheets.txt", text.encode()))
    welcome = discord.Embed(title="A practice table", description=_WELCOME, colour=int(Tone.INFO))
    _clear(env, channel, people, lambda _: True)
    with env.time_context():
        await env.bot.get_partial_messageable(channel.id).send(embed=welcome)
    for command, options in _SCENE:
        await people[JUDGE].slash(channel, command, **options)
    _clear(env, channel, people, lambda message: message.flags.ephemeral or not message.embeds)
    await env.settle()


def _clear(
    env: simcord.Env,
    channel: simcord.ChannelHandle,
    people: dict[str, simcord.MemberActor],
    unwanted: Callable[[discord.Message], bool],
) -> None:
    """Delete what laying the table left in the channel."""
    for person in people.values():
        for message in filter(unwanted, channel.history(viewer=person)):
            env.backend.delete_message(channel.id, message.id)


def _emoji_pictures(env: simcord.Env) -> dict[str, tuple[str, bytes]]:
    """The dice that the bot uploaded, at the addresses where the preview looks for them."""
    return {
        f"https://cdn.simcord.invalid/emojis/{emoji.id}.png": (
            f"{emoji.name}.png",
            FACES[emoji.name](),
        )
        for emoji in env.backend.application_emojis.values()
    }


def _has_screen() -> bool:
    """Without one, `webbrowser` would start a text browser in this terminal."""
    desktop = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    return sys.platform in ("win32", "darwin") or bool(desktop or os.environ.get("BROWSER"))
