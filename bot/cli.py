"""The `legends-bot` command."""

import argparse
import asyncio
import sys

from bot.config import Settings
from bot.hosting import HostError
from bot.hosting.logs import start_logging
from bot.hosting.serving import serve
from bot.store.engines import StoreError


def main() -> int:
    parser = argparse.ArgumentParser(prog="legends-bot")
    parser.add_subparsers().add_parser("run", help="connect to Discord and referee")
    parser.parse_args()
    settings = Settings()
    start_logging(settings)
    try:
        asyncio.run(serve(settings))
    except (HostError, StoreError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0
