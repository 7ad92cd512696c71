"""Bot processes that are forked from one which has done the imports, and so start ten times sooner.

Each has its own folder, environment, signals and exit code, as if it had been started afresh.
"""

import asyncio
import gc
import multiprocessing
import os
import sys

from bot.cli import main

COMMAND = [sys.executable, "-m", "bot"]

_context = multiprocessing.get_context("forkserver" if os.name == "posix" else "spawn")


class Fork:
    """The part of `asyncio.subprocess.Process` that `BotProcess` uses."""

    def __init__(self, arguments, folder, env, log):
        multiprocessing.set_forkserver_preload([__name__, "alembic.command", "bot.hosting.serving"])
        self._process = _context.Process(target=_run, args=(arguments, folder, env, log))
        self._process.start()
        self.pid = self._process.pid
        self.terminate, self.kill = self._process.terminate, self._process.kill

    @property
    def returncode(self):
        return self._process.exitcode

    async def wait(self):
        while self.returncode is None:  # noqa: ASYNC110 (there is no event to wait for)
            await asyncio.sleep(0.01)
        return self.returncode


def _run(arguments, folder, env, log):
    gc.freeze()  # or the first collection would copy every page
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    with log.open("ab") as output:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(output.fileno(), stream.fileno())
            stream.reconfigure(line_buffering=True)
    sys.exit(main(arguments))
