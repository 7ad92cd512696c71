"""A practice table: the real bot on a throwaway database, in a simulated Discord in the browser."""

import asyncio
import os
import sys
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from typing import Any

import simcord
from simcord.backend.models import Message as StoredMessage
from simcord.preview import Preview

from bot import formats
from bot.app import LegendsBot, create_bot
from bot.cogs.scenes.play import arrivals, counters, current, opening
from bot.cogs.start.play import welcome
from bot.config import Settings
from bot.core import characters, records
from bot.core.context import Context
from bot.domain.arguments import SEPARATOR
from bot.domain.sheets import Game
from bot.hosting.signals import stop_event
from bot.store import seats
from bot.ui.cogs import Layout
from bot.ui.controls import Click, Control
from bot.ui.destination import Destination
from bot.ui.emojis import FACES
from bot.ui.messages import Button, Message, Reply
from rules.dice import Dice

JUDGE, ARCHER, GUARD = "Judge", "Player 1", "Player 2"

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
        Name: Mae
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

_SKIP = "practice.skip"
_INTRODUCTION = Message(
    "This is a practice table. Nothing here is kept, and nothing reaches Discord.\n"
    "**Viewing as** switches between the judge and two players. Follow the highlighted buttons.",
    rows=[[Button("Skip to a scene in mid-play", Control(_SKIP))]],
    private=False,
)
_MID_PLAY = (
    f"As **{ARCHER}**, tap **Act**, pick a goblin, and tap a number of dice. Then, as the "
    f"**{JUDGE}**, add the Wounds with one tap, and tap **Act** for the goblins. "
    "Each example in /help works here."
)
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
            await _lay_table(env, bot, channel, people)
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

    def edit_and_renew(channel_id: int, message_id: int, fields: dict[str, Any]) -> StoredMessage:
        message = edit_message(channel_id, message_id, fields)
        for row in message.components:
            for control in row["components"]:
                if "options" in control:
                    control["id"] = next(ids)
        return message

    env.backend.edit_message = edit_and_renew  # type: ignore[method-assign]


async def _lay_table(
    env: simcord.Env,
    bot: LegendsBot,
    channel: simcord.ChannelHandle,
    people: dict[str, simcord.MemberActor],
) -> None:
    async def skip(click: Click) -> Reply:
        user_ids = {name: person.id for name, person in people.items()}
        reply = await bot.dispatcher.play(
            click.interaction, partial(_to_mid_play, user_ids=user_ids)
        )
        return replace(reply, news=(Message(_MID_PLAY, private=False), *reply.news))

    bot.router.handlers[_SKIP] = (Layout(_SKIP, SEPARATOR, {}, None), skip)
    bot.dispatcher.delivery.command_ids = {}  # within a card, the page draws a mention as its code
    await env.settle()
    with env.time_context():
        there = Destination(bot, people[JUDGE].guild.id, channel.id)
        await bot.dispatcher.delivery.announce(there, [_INTRODUCTION])
    await people[JUDGE].slash(channel, "start")


def _to_mid_play(ctx: Context, user_ids: dict[str, int]) -> None:
    """Give everyone their sheets, and open an ambush. Only its card is posted."""

    def as_person(name: str) -> Context:
        caller = replace(ctx.caller, user_id=user_ids[name], name=name)
        return replace(ctx, caller=caller, news=[], redraws=[])

    ctx.set_judges(frozenset({user_ids[JUDGE]}))
    for name, text in _SHEETS.items():
        person = as_person(name)
        for sheet in formats.read_sheets(text.encode(), "sheets.txt").sheets:
            own = characters.lookup(person, sheet.name) or characters.add(person, sheet)
            if not sheet.npc:
                seats.take(ctx.db, ctx.table, own)
    judge = as_person(JUDGE)
    if earlier := current.scene(judge):
        opening.end(judge, earlier)
        records.redraw(ctx, earlier)
    opening.begin(judge, "Ambush at the ford", Game.LEGENDS)
    arrivals.add(judge, arrivals.Addition(name="Goblin", count=3))
    counters.typed(judge, "Wounds", "all", counters.Setting(to=0))
    welcome.update(ctx, adventure_id=0, begun=True)
    records.post(ctx, current.open_scene(judge))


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
