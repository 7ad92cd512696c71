"""Saying no."""


class Refusal(Exception):
    """A request that cannot be met. Its message is plain text for the user, who alone sees it.

    It names the cause and says what to do instead. Raising one undoes the whole transaction.
    """


class Remediable(Refusal):
    """A refusal that comes with a button which removes its cause."""

    def __init__(self, message: str, label: str, control: str, subject: int = 0) -> None:
        super().__init__(message)
        self.label, self.control, self.subject = label, control, subject


class NotSetUp(Refusal):
    """A refusal for want of a judge or a character. It comes with the buttons of /start."""

    def __init__(self, message: str, *, judged: bool) -> None:
        super().__init__(message)
        self.judged = judged


def check_range(what: str, value: int, allowed: range) -> int:
    if value not in allowed:
        raise Refusal(f"{what} must be from {allowed[0]} to {allowed[-1]}, not {value}.")
    return value
