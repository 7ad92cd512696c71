"""What the log holds of changes to a table."""

from bot.domain.events import Deed

NAMES_JUDGE = Deed("judge.names", "makes {who} a judge of this table")
NAMES_SELF = Deed("judge.names_self", "makes themself a judge of this table")
REPLACES = Deed("judge.replaces", "makes {who} the judge of this table, in place of {former}")
TAKES_OVER = Deed(
    "judge.takes_over", "makes themself the judge of this table, in place of {former}"
)
PASSES_SECRETS = Deed("judge.passes", "passes this table's earlier secrets to {who}")
REMOVES = Deed("judge.removes", "removes {who} as a judge of this table")
REMOVES_LAST = Deed(
    "judge.removes_last", "removes {who} as a judge of this table, which now has none"
)
STEPS_DOWN = Deed("judge.steps_down", "steps down as a judge of this table")
VACATES = Deed("judge.vacates", "steps down as a judge of this table, which now has none")

CHANGES_SETTINGS = Deed("table.settings", "changes the settings: {settings}")
RESERVES = Deed(
    "table.reserves",
    "lets only the role “{role}” become judge of a table that has none, in all of this server",
)
UNRESERVES = Deed(
    "table.unreserves", "lets anyone become judge of a table that has none, in all of this server"
)
SPLITS_A_THREAD = Deed("table.splits", "makes a thread a table of its own")
SPLITS_THIS_THREAD = Deed("table.splits_here", "makes this thread a table of its own")
REJOINS = Deed("table.rejoins", "returns a thread to the channel's table")
LINKS = Deed("table.links", "links another channel to this table")
UNLINKS = Deed("table.unlinks", "unlinks a channel from the table")
UNLINKS_HERE = Deed("table.unlinks_here", "unlinks this channel from the table")
