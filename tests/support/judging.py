"""Steps on the judge's screen."""

_PRIMARY = 1


async def flow(table, label, *picks):
    """Opens /judge, taps one of its buttons, and makes one pick in each menu that follows."""
    result = await table.judge.tap((await table.judge.slash("judge")).panel, label)
    for pick in picks:
        result = await table.judge.choose(result.panel, pick)
    return result


async def more(table):
    return await flow(table, "More")


def highlighted(message):
    return [c["label"] for c in message.controls if c.get("style") == _PRIMARY]
