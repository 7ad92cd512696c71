"""Phrases about the terms on which a side rolls, which cards and the log share."""

from bot.cogs.scenes.model import Condition
from bot.domain.wording import listed
from bot.games.legends import phrases
from bot.games.legends.contests.model import Contest, Party


def condition_text(condition: Condition) -> str:
    """As in "Darkness (1 red die)"."""
    dice = phrases.extra_dice(condition.advantage - condition.disadvantage)
    return f"{condition.name} ({dice or 'its dice cancel'})"


def conditions(party: Party) -> list[str]:
    return [condition_text(condition) for condition in party.in_force]


def changes(party: Party) -> str:
    """As in "waived Darkness and added 1 green die"; empty if nothing was."""
    waived = [each.name for each in party.conditions if each.name in party.waived]
    deeds = [f"waived {name}" for name in waived]
    return listed([*deeds, *[f"added {phrases.extra_dice(party.added)}"] * bool(party.added)])


def note(party: Party) -> str:
    return ", ".join(filter(None, (*conditions(party), changes(party))))


def for_goal(contest: Contest) -> str:
    return f" for “{contest.goal}”" if contest.goal else ""


def described(contest: Contest) -> str:
    """Enough to tell it from another between the same sides."""
    return f"{contest.headline}, {skills(contest)}{for_goal(contest)}"


def skills(contest: Contest) -> str:
    return " against ".join(dict.fromkeys(party.skill for party in contest.parties))
