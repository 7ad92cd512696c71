"""Someone who has read nothing, and whose taps are counted."""

from tests.support.judging import highlighted

_MOST_TAPS = 20


def public(table):
    return [message for message in table.messages() if not message.private]


class Newcomer:
    def __init__(self, person, *, restarting=False):
        """With `restarting`, the bot restarts after each tap."""
        self.person, self.restarting = person, restarting
        self.taps, self.panel = 0, None

    async def follow(self, message=None):
        """Tap the one highlighted button. With none, take the first choice of the first menu."""
        message = message or self.panel
        if buttons := highlighted(message):
            [label] = buttons
            return await self.tap(label, message)
        return await self._after(await self.person.choose(message, message.options[0]["label"]))

    async def tap(self, label, message=None):
        return await self._after(await self.person.tap(message or self.panel, label))

    async def _after(self, result):
        self.taps += 1
        assert self.taps <= _MOST_TAPS
        assert not result.refused, result.text
        if panels := [m for m in (*result.edited, *result.new) if m.private]:
            self.panel = panels[-1]
        if self.restarting:
            await self.person.table.restart()
        return result
