"""Saying no."""


class Refusal(Exception):
    """A request that cannot be met. Its message is plain text for the user, who alone sees it.

    It names the cause and says what to do instead. Raising one undoes the whole transaction.
    """


def check_range(what: str, value: int, allowed: range) -> int:
    if value not in allowed:
        raise Refusal(f"{what} must be from {allowed[0]} to {allowed[-1]}, not {value}.")
    return value
