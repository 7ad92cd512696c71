"""A relay on loopback to the test's PostgreSQL, which can cut a connection at its COMMIT."""

import asyncio
import re
from contextlib import suppress

import sqlalchemy as sa


class Relay:
    """Set `cut` to "before" or "after" a commit reaches the server.

    It strikes the next transaction that sends `marker`, so that the bot's own chores are spared.
    """

    def __init__(self, address):
        self._target = sa.make_url(address)
        self.cut = None
        self.marker = b""
        self.stays_down = False
        self._clients = []

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        port = self._server.sockets[0].getsockname()[1]
        url = self._target.set(host="127.0.0.1", port=port, query={"sslmode": "disable"})
        self.url = url.render_as_string(hide_password=False)
        return self

    async def __aexit__(self, *_):
        self._shut()

    def _shut(self):
        self._server.close()
        for client in self._clients:
            client.close()

    async def _serve(self, from_client, to_client):
        self._clients.append(to_client)
        target = self._target
        from_server, to_server = await asyncio.open_connection(target.host, target.port or 5432)
        marked = asyncio.Event()
        await asyncio.gather(
            self._pass(from_client, to_server, marked, "before"),
            self._pass(from_server, to_client, marked, "after"),
        )

    async def _pass(self, reader, writer, marked, moment):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                if self.cut and self.marker in data:
                    marked.set()
                if self.cut == moment and marked.is_set() and re.search(rb"COMMIT[;\0]", data):
                    self.cut = None
                    if self.stays_down:
                        self._shut()
                    break
                writer.write(data)
        writer.close()
