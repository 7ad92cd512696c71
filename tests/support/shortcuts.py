"""Work that tests are spared, since it would be the same hundreds of times over.

Tests of the real process sync in full, and the wheel's check starts the bot afresh.
"""

from types import SimpleNamespace

import pytest

from bot import app
from harness.standin import process
from tests.support import forks

_COMMANDS = []


@pytest.fixture
def quick_sync(monkeypatch):
    """The commands are described once, and sent with no check of what was sent before."""

    async def hand_over(tree, database):
        _COMMANDS[:] = _COMMANDS or [command.to_dict(tree) for command in tree.get_commands()]
        send = tree.client.http.bulk_upsert_global_commands
        listed = await send(tree.client.application_id, _COMMANDS)
        return [SimpleNamespace(name=each["name"], id=int(each["id"])) for each in listed]

    monkeypatch.setattr(app, "in_sync", hand_over)


@pytest.fixture(autouse=True, scope="session")
def _quick_starts():
    afresh = process.spawn

    async def spawn(command, *place):
        if command[: len(forks.COMMAND)] != forks.COMMAND:
            return await afresh(command, *place)
        return forks.Fork(command[len(forks.COMMAND) :], *place)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(process, "spawn", spawn)
        yield
