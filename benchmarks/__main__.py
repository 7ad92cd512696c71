"""Measure the real bot beside a bare one, on loopback: `python -m benchmarks [section ...]`.

Needs Linux, and 3 GB of temporary space for `scale`. Exits with 1 if a target is missed.
"""

import argparse
import asyncio
import os
import platform
import sqlite3
import sys
import time
from collections.abc import Sequence

from benchmarks import (
    adventures,
    answers,
    bursts,
    growth,
    kills,
    locks,
    neighbours,
    odds,
    screens,
    waiting,
)

SECTIONS = {
    "roll": answers.roll,
    "attack": answers.attack,
    "screens": screens.screens,
    "postgres": answers.roll_on_postgres,
    "calls": answers.calls,
    "burst": bursts.burst,
    "flood": bursts.flood,
    "scale": growth.scale,
    "adventure": adventures.opening,
    "inbox": waiting.inbox,
    "lock": locks.write_lock,
    "locked": locks.locked_file,
    "neighbours": neighbours.neighbours,
    "memory": growth.memory,
    "kills": kills.kills,
    "odds": odds.beside_icepool,
}


async def report(names: Sequence[str]) -> bool:
    """Print each row as it is measured. Returns whether every target was met."""
    print(
        f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores, "
        f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}.\n"
    )
    print("| | legends-bot | beside | target | |\n|---|---|---|---|---|")
    met = True
    for name in names:
        began = time.monotonic()
        async for row in SECTIONS[name]():
            print(row, flush=True)
            met &= row.met is not False
        print(f"({name}: {time.monotonic() - began:.0f} s)", file=sys.stderr)
    return met


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("section", nargs="*", help=f"any of {', '.join(SECTIONS)}; by default all")
    names = parser.parse_args().section or list(SECTIONS)
    if unknown := [name for name in names if name not in SECTIONS]:
        parser.error(f"there is no section {unknown[0]}; choose from {', '.join(SECTIONS)}")
    return 0 if asyncio.run(report(names)) else 1


if __name__ == "__main__":
    sys.exit(main())
