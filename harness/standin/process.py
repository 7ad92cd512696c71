"""A bot in a process of its own, connected to the stand-in."""

import asyncio
import contextlib
import os
from pathlib import Path

# Nothing else is passed on, so that a developer's own token, database or proxy is never used.
_INHERITED = ("PATH", "HOME", "LANG", "LD_LIBRARY_PATH", "PYTHONPATH", "SYSTEMROOT", "TMPDIR")


async def spawn(command, folder, env, log):
    with log.open("ab") as output:
        return await asyncio.create_subprocess_exec(
            *command, cwd=folder, env=env, stdout=output, stderr=output
        )


class BotProcess:
    """Runs `command` in `folder` while entered, and can be started again after it ends.

    `env` adds settings; `shards` are the ids that this process runs, by default all of them.
    """

    def __init__(self, discord, command, folder, *, env=None, shards=None):
        self._discord = discord
        self._command = command
        self._folder = folder
        self._shards = shards or range(discord.shards)
        self._log = Path(folder, f"bot-{self._shards[0]}.log")
        self._env = {
            **{name: os.environ[name] for name in _INHERITED if name in os.environ},
            "PYTHONUNBUFFERED": "1",
            "DISCORD_TOKEN": discord.token,
            **(env or {}),
            "DISCORD_API_URL": discord.api_url,
            "DISCORD_GATEWAY_URL": discord.gateway_url,
        }

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.stop()

    @property
    def pid(self):
        return self._process.pid

    @property
    def output(self):
        """All that it has printed and logged, over every start."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    async def launch(self):
        """Start it without waiting, as when it is to be killed or to fail during start-up."""
        self._log.touch()
        self._process = await spawn(self._command, self._folder, self._env, self._log)

    async def start(self, seconds=60):
        """Start it, and wait until each of its shards has identified and can take interactions."""
        sessions = self._discord.gateway.sessions
        before = dict(sessions)

        def ready():
            if (code := self._process.returncode) is not None:
                raise ChildProcessError(f"The bot exited with {code}:\n{self.output}")
            return all(sessions.get(shard) is not before.get(shard) for shard in self._shards)

        await self.launch()
        try:
            await self._discord.until(ready, seconds)
        except BaseException as error:
            await self.kill()
            if isinstance(error, TimeoutError):
                error.add_note(f"The bot did not connect:\n{self.output}")
            raise

    async def wait(self, seconds=30):
        """Its exit code. If it outlives `seconds`, it is killed and TimeoutError is raised."""
        try:
            return await asyncio.wait_for(self._process.wait(), seconds)
        finally:
            await self.kill()

    def terminate(self):
        with contextlib.suppress(ProcessLookupError):
            self._process.terminate()

    async def stop(self):
        """Send SIGTERM, and return the exit code."""
        self.terminate()
        return await self.wait()

    async def kill(self):
        with contextlib.suppress(ProcessLookupError):
            self._process.kill()
        await self._process.wait()
