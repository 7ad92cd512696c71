"""Putting conditions on those in a scene, and clearing them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.cogs.scenes import events, phrases
from bot.cogs.scenes.model import (
    LABEL_LENGTH,
    MOST_CONDITIONS,
    ROUNDS,
    Condition,
    Participant,
    Scene,
)
from bot.cogs.scenes.play import current, part, steps
from bot.core.context import Context
from bot.core.roster import finding, naming
from bot.domain.names import checked_text, did_you_mean, name_key, named, split_names
from bot.domain.records import Record
from bot.domain.refusals import Refusal, check_range
from bot.domain.sheets import entry_named
from bot.domain.wording import listed

MOST_SKILLS = 5

Bearers = Sequence[Participant] | None
"""None stands for the whole scene, with those who come later."""


@dataclass(frozen=True, kw_only=True)
class Terms:
    advantage: int = 0
    disadvantage: int = 0
    skill: str | None = None
    rounds: int | None = None
    modifier: int = 0
    next_turn: bool = False
    """It lasts until the end of each bearer's next turn."""

    def __post_init__(self) -> None:
        if self.rounds and self.next_turn:
            raise Refusal("A condition lasts for some rounds or through the next turn, not both.")


def typed(ctx: Context, name: str, who: str | None, terms: Terms, *, clearing: bool) -> str:
    record = current.open_scene(ctx)
    ctx.claim_judge("change conditions")
    bearers = bearers_named(ctx, record.state, who)
    if not clearing:
        return put(ctx, record, bearers, name, terms)
    return clear(ctx, record, bearers, name)


def checked_name(name: str) -> str:
    return checked_text("A condition's name", name, LABEL_LENGTH)


def bearers_named(ctx: Context, state: Scene, who: str | None) -> Bearers:
    return finding.several(ctx, state, who) if who and not finding.is_everyone(who) else None


def put(ctx: Context, record: Record[Scene], bearers: Bearers, name: str, terms: Terms) -> str:
    """It takes the place of any that they have by that name."""
    ctx.claim_judge("change conditions")
    state = record.state
    skills, unknown = _skills(ctx, state, terms.skill)
    name = checked_name(name)
    rounds = None if terms.rounds is None else check_range("Rounds", terms.rounds, ROUNDS)
    _check_fit(state, terms)
    condition = Condition(
        next(iter(named(name, _in_use(state), str)), name),
        check_range("Advantage", terms.advantage, part.of(state).extra_dice),
        check_range("Disadvantage", terms.disadvantage, part.of(state).extra_dice),
        skills,
        rounds and state.round + rounds - 1,
        check_range("A modifier", terms.modifier, part.of(state).modifiers),
        terms.next_turn,
    )
    chosen = state.participants if bearers is None else bearers
    after = state.changing(
        {p.key for p in chosen},
        lambda p: replace(p, conditions=_with(p.conditions, condition, p.actor.label)),
    )
    if bearers is None and condition.next_turn:
        after = replace(after, conditions_on_all=_without(state.conditions_on_all, name))
    elif bearers is None:
        after = replace(
            after, conditions_on_all=_with(state.conditions_on_all, condition, "The whole scene")
        )
    names = "everyone" if bearers is None else naming.who(state, chosen)
    full = f"{phrases.condition(state, condition)} on {names}"
    if condition.next_turn and not chosen:
        raise Refusal("Nobody is here to take a turn, so nothing changed.")
    if after == state:
        raise Refusal(f"There is already {full}, so nothing changed.")
    event = (events.PUTS_ON_ALL if bearers is None else events.PUTS)(
        who=steps.actors(chosen),
        condition=condition.name,
        green=condition.advantage,
        red=condition.disadvantage,
        skills=skills,
        until=condition.until,
        modifier=phrases.modifier(condition),
        turns=int(condition.next_turn),
    )
    steps.make(ctx, record, after, event)
    return f"Put {full}.{unknown}"


def clear(ctx: Context, record: Record[Scene], bearers: Bearers, name: str) -> str:
    ctx.claim_judge("change conditions")
    state = record.state
    name = checked_text("A condition's name", name)
    known = next(iter(named(name, _in_use(state), str)), None)
    if known is None:
        raise Refusal(f"Nobody has the condition {name}.{did_you_mean(name, _in_use(state))}")
    chosen = state.participants if bearers is None else bearers
    holders = [p for p in chosen if entry_named(p.conditions, known)]
    after = state.changing(
        {p.key for p in holders}, lambda p: replace(p, conditions=_without(p.conditions, known))
    )
    if not any(entry_named(p.conditions, known) for p in after.participants):
        after = replace(after, conditions_on_all=_without(state.conditions_on_all, known))
    if after == state:
        raise Refusal(f"{known} is not on {naming.who(state, chosen)}, so nothing changed.")
    what = f"{known} from {naming.who(state, holders) or 'the scene'}"
    deed = events.CLEARS if bearers and holders else events.CLEARS_ALL
    steps.make(ctx, record, after, deed(who=steps.actors(holders), condition=known))
    return f"Cleared {what}."


def _check_fit(state: Scene, terms: Terms) -> None:
    offered, name = part.of(state), state.game.full_name
    if terms.modifier and not any(offered.modifiers):
        raise Refusal(f"A {name} condition has no modifier. Give advantage or disadvantage.")
    if (terms.advantage or terms.disadvantage) and not any(offered.extra_dice):
        raise Refusal(f"A {name} condition has no green or red dice. Give a modifier, such as -2.")


def _in_use(state: Scene) -> list[str]:
    held = (condition for p in state.participants for condition in p.conditions)
    return [condition.name for condition in (*state.conditions_on_all, *held)]


def _with(held: tuple[Condition, ...], new: Condition, whose: str) -> tuple[Condition, ...]:
    if old := entry_named(held, new.name):
        return tuple(new if condition is old else condition for condition in held)
    if len(held) >= MOST_CONDITIONS:
        raise Refusal(
            f"{whose} has {MOST_CONDITIONS} conditions, the most that anyone can. Clear one first."
        )
    return (*held, new)


def _without(held: tuple[Condition, ...], name: str) -> tuple[Condition, ...]:
    return tuple(condition for condition in held if name_key(condition.name) != name_key(name))


def _skills(ctx: Context, state: Scene, text: str | None) -> tuple[tuple[str, ...], str]:
    """The skills as the sheets spell them, and a warning of any that nobody here has."""
    if not (text and text.strip()):
        return (), ""
    known = part.known_skills(ctx, state)
    typed = split_names(text, lambda name: name_key(name) in map(name_key, known))
    spelt = (
        next(iter(named(n, known, str)), None) or checked_text("A skill's name", n) for n in typed
    )
    skills = tuple(dict.fromkeys(spelt))
    if len(skills) > MOST_SKILLS:
        raise Refusal(f"A condition can name at most {MOST_SKILLS} skills. Name none, for all.")
    unknown = [skill for skill in skills if skill not in known]
    if not unknown:
        return skills, ""
    return skills, f" Nobody here has {listed(unknown)}.{did_you_mean(unknown[0], known)}"
