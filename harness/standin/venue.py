"""The real `legends-bot run` on the stand-in, with tables to play at and its database to read."""

import contextlib
import re
import sys
from dataclasses import dataclass

import sqlalchemy as sa

import bot.features  # noqa: F401 (the kinds of record)
from bot.store import records, schema
from bot.store.database import Database
from harness.standin.interactions import Actor
from harness.standin.process import BotProcess
from harness.standin.server import StandIn
from harness.standin.world import Channel, User

RUN = [sys.executable, "-m", "bot", "run"]
SKILLS = "Climb 3, Ranged 3, Reflexes 2"
_FOOTER = re.compile(r"(?:Roll|Contest) #(\d+)")


@contextlib.asynccontextmanager
async def open_venue(folder, database_url, **env):
    """`env` holds further settings. No user's rate is limited, since a few play for many."""
    env = {"DATABASE_URL": database_url, "COMMANDS_PER_10_SECONDS": "1000000", **env}
    async with StandIn() as discord, BotProcess(discord, RUN, folder, env=env) as bot:
        database = Database(database_url)
        try:
            yield Venue(discord, bot, database)
        finally:
            await database.close()


@dataclass
class Venue:
    discord: StandIn
    bot: BotProcess
    database: Database

    async def table(self):
        """A channel in a new server, where Ayla and Bram have sheets and a judge sits."""
        channel = self.discord.add_channel(self.discord.add_guild())
        table = Table(self, channel, *(User(name) for name in ("Judge", "Ayla", "Bram")))
        for player in (table.ayla, table.bram):
            await player.slash("sheet create", name=player.user.name, threshold=12, skills=SKILLS)
        await table.judge.slash("table judge")
        return table

    async def rows(self, query):
        return await self.database.read(lambda db: db.execute(query).all())


class Table:
    """A judge and two players in one channel or thread."""

    def __init__(self, venue: Venue, channel: Channel, *users: User):
        self.venue = venue
        self.channel = channel
        self.users = users
        self.judge, self.ayla, self.bram = (Actor(venue.discord, user, channel) for user in users)

    def elsewhere(self, **details):
        """The same people in a new channel of the server, or in a thread if given a `parent`."""
        channel = self.venue.discord.add_channel(self.channel.guild_id, **details)
        return Table(self.venue, channel, *self.users)

    def newcomer(self, name):
        return Actor(self.venue.discord, User(name), self.channel)

    def roll(self, **options):
        """Ayla's roll, which with no options leaves her no choice."""
        return self.ayla.slash("roll", **{"skill": "Climb", "opposition": 3, **options})

    def contest(self, length=10):
        """A contest of equal ranks, so that each side's whole move is one tap."""
        sides = {"first": "Ayla", "second": "Bram", "skill": "Climb"}
        return self.judge.slash("contest start", **sides, length=length, margin=1)

    def cards(self, number=None):
        """The public cards, oldest first: all of them, or those of one record."""
        public = [each for each in self.channel.messages if not each.viewer and number_of(each)]
        return [each for each in public if number in (None, number_of(each))]

    async def records(self):
        query = sa.select(schema.records.c.id).filter_by(channel_id=self.channel.id).order_by("id")
        return await self.venue.database.read(
            lambda db: [records.get(db, record_id) for record_id in db.scalars(query).all()]
        )

    async def throws(self):
        """The log's entries in which dice fell."""
        log = schema.log
        query = sa.select(log).where(log.c.channel_id == self.channel.id, log.c.faces != "[]")
        return await self.venue.rows(query.order_by(log.c.id))

    async def remembered(self, card):
        """Wait until the bot has stored which message a card is, which it does after answering."""
        placed = sa.select(schema.records.c.id).filter_by(message_id=card.id)
        await self.venue.discord.until(lambda: self.venue.rows(placed))
        return card


def number_of(message):
    """The number of the roll or contest that a message shows, if any."""
    match = _FOOTER.search(message.text)
    return int(match[1]) if match else None
