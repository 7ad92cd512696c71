"""The signals that ask a process to stop."""

import asyncio
import signal

_NAMES = ("SIGINT", "SIGTERM", "SIGBREAK")


def stop_event() -> asyncio.Event:
    """An event that any of them sets, in place of interrupting whatever is running."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (getattr(signal, name) for name in _NAMES if hasattr(signal, name)):
        try:
            loop.add_signal_handler(number, stop.set)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop
