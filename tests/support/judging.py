"""Steps on the judge's screen."""

from contextlib import contextmanager

_PRIMARY = 1


class Judge:
    """A judge who types /judge once, and then stays on that one screen."""

    def __init__(self, person, panel):
        self.person, self.panel, self.taps = person, panel, 0

    @classmethod
    async def opening(cls, table):
        return cls(table.judge, (await table.judge.slash("judge")).panel)

    @contextmanager
    def costing(self, *, taps):
        before = self.taps
        yield
        assert self.taps - before <= taps

    async def tap(self, label):
        self.taps += 1
        return await self.person.tap(self.panel, label)

    async def pick(self, label, *, last=False):
        """With `last`, from the last menu that has it."""
        self.taps += 1
        return await self.person.choose(self.panel, label, last=last)

    async def fill(self, form, **boxes):
        return await self.person.submit(form, **boxes)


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
