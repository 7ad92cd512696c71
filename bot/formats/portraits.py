"""From an uploaded picture to a portrait or a handout.

A few bytes can make a decoder ask for gigabytes or run for minutes. So `shrinking` does the work
in a process of its own, which has limits on its memory and time.
"""

import subprocess
import sys
from pathlib import Path

from bot.domain.refusals import Refusal

UPLOAD_BYTES = 10 * 1024 * 1024
SECONDS = 10
PORTRAIT = "portrait"
HANDOUT = "handout"

_SCRIPT = Path(__file__).with_name("shrinking.py")


def check_upload(size: int, use: str = PORTRAIT) -> None:
    if size > UPLOAD_BYTES:
        raise Refusal(
            f"A {use} can be at most {UPLOAD_BYTES // 1024**2} MiB. Choose a smaller picture."
        )


def read_picture(data: bytes, use: str = PORTRAIT) -> bytes:
    """A shrunk, upright WebP picture without metadata. Of an animation, it is the first frame."""
    check_upload(len(data), use)
    command = [sys.executable, "-P", str(_SCRIPT), use]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=SECONDS)
    except subprocess.TimeoutExpired:
        raise Refusal(
            f"A {use} can take at most {SECONDS} seconds to open. Scale this one down."
        ) from None
    if done.returncode == 0:
        return done.stdout
    if done.stdout:
        raise Refusal(done.stdout.decode())
    raise RuntimeError(f"Shrinking ended with {done.returncode}: {done.stderr[-2000:]!r}")
