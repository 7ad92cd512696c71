"""Commands that a reply names, as mentions that can be tapped."""

import re
from collections.abc import Mapping

_NAMED = re.compile(
    r"(?<!\\)`/(?P<quoted>[a-z]+(?: [a-z]+)?)`"
    r"|(?<!\\)`[^`]*`"  # any other code stays as it is
    r"|(?<![^\s(])/(?P<first>[a-z]+)(?P<second> [a-z]+)?(?![\w/])"
)


def with_commands(text: str, ids: Mapping[str, int]) -> str:
    """`ids` has Discord's id for the whole name of each command."""

    def mention(found: re.Match[str]) -> str:
        first, second = found["quoted"] or found["first"], found["second"] or ""
        for name, rest in ((f"{first}{second}", ""), (first, second)):
            if name in ids:
                return f"</{name}:{ids[name]}>{rest}"
        return found[0]

    return _NAMED.sub(mention, text) if ids and "/" in text else text
