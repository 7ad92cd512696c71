"""Turning a log's events into the stored words that releases up to 1.1.0 wrote."""

from bot.core.telling import Teller
from bot.domain.audience import EVERYONE, Viewer
from bot.store import history, schema
from bot.store.codec import encode


async def store_as_words(table, *, details=True):
    """Release 1.0.0 kept no details."""

    def rewrite(db):
        for row in db.execute(history.ENTRIES.where(schema.log.c.event.is_not(None))).all():
            entry = history.entry_of(row)
            public, full = (
                Teller(db, row.table_id, v).told(entry) for v in (EVERYONE, Viewer(judge=True))
            )
            words = {
                "kind": None,
                "event": None,
                "subject": public.subject,
                "text": public.text,
                "full_text": None if full.text == public.text else full.text,
                "details": encode(public.details) if details else None,
                "move": row.move and entry.event.step_name,
            }
            db.execute(schema.log.update().filter_by(id=row.id).values(words))

    await table.env.bot.database.write(table.guild.id, rewrite)
