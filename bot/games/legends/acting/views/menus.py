"""The menus of a Stuff of Legends roll: the move or skill, the target, and what opposes it."""

from enum import StrEnum

from bot.cogs.acting.model import Answer, Screen, mark
from bot.cogs.acting.play.cast import Entry
from bot.cogs.acting.views import Open, option
from bot.domain.names import name_key
from bot.domain.wording import percent
from bot.formats import move_terms
from bot.games.legends.acting.play.answers import MENU_TARGETS
from bot.games.legends.acting.play.setup import Setup, move_of
from bot.games.legends.rolls.play import chances
from bot.ui.controls import Control
from bot.ui.messages import Menu, Option, Row
from bot.ui.questions import menu_for
from rules.legends.skill import RANKS

_MOST_MENUS = 4


class PanelControl(StrEnum):
    SEVERAL = "play.several"
    FORM = "play.form"
    TYPED = "play.typed"


def skills(draft: Open, setup: Setup) -> list[Row]:
    """Saved moves, then skills; of each, those used lately first."""
    sheet, chosen = setup.sheet, name_key(draft.value.plan.skill or "")
    misnamed = sheet.misnamed_moves
    moves = {name_key(m.name): (m.name, move_terms(m)) for m in sheet.moves if m not in misnamed}
    known = {name_key(s.name): (s.name, f"Rank {s.rank}") for s in sheet.skills} | moves
    lately = [name_key(plan.skill or "") for plan in setup.last.plans]
    keys = sorted(known, key=lambda k: (k != chosen, (*lately, k).index(k), k not in moves))
    options = [
        option(name, Answer.SKILL, mark(name), detail, chosen=key == chosen)
        for key in keys
        for name, detail in [known[key]]
    ]
    return menu_for(draft, "Move or skill" if moves else "Skill", options)


def targets(draft: Open, setup: Setup) -> list[Row]:
    """One pick replaces the target. Several are picked on a screen of their own."""
    plan, mob = draft.value.plan, setup.who.group
    if not setup.candidates and not plan.named:
        return []
    options = [
        option(
            _label(entry, mob=mob),
            Answer.TARGET,
            key,
            _detail(entry),
            chosen=plan.targets == (key,),
        )
        for key, entry in setup.candidates.items()
    ]
    ways = []
    if len(options) > 1:
        label = "Spread over several…" if mob else "Several targets…"
        ways.append(option(label, Answer.SCREEN, Screen.SEVERAL))
    if len(options) > 1 and len(setup.actors) > 1:
        ways.append(option("A target for each…", Answer.SCREEN, Screen.EACH))
    if setup.aimed or plan.named:
        ways.append(option("No target", Answer.TARGET, "", "Roll against a number instead"))
    return menu_for(draft, "Another target" if setup.aimed else "Target", [*options, *ways])


def one_by_one(draft: Open, setup: Setup, whose: str) -> list[Row]:
    singles = (entry for entry in setup.candidates.values() if not entry.group)
    options = [option(entry.name, Answer.TARGET, entry.key, _detail(entry)) for entry in singles]
    return menu_for(draft, f"{whose}'s target", options)


def several(draft: Open, setup: Setup) -> list[Row]:
    picked = draft.value.plan.targets
    options = [
        Option(_label(entry, mob=False), key, _detail(entry), key in picked)
        for key, entry in setup.candidates.items()
    ]
    parts = [options[at : at + MENU_TARGETS] for at in range(0, len(options), MENU_TARGETS)]
    control = Control(PanelControl.SEVERAL, draft.id, draft.step)
    return [
        Menu("More targets" if at else "Targets", control.carrying(at), part, 0, len(part))
        for at, part in enumerate(parts[:_MOST_MENUS])
    ]


def oppositions(
    draft: Open, setup: Setup, *, odds: bool, with_way_to_aim: bool = False
) -> list[Row]:
    """The target's skills if there is one, and then the plain numbers."""
    plan = draft.value.plan
    move, by_skill = move_of(setup.sheet, plan), plan.opposition is None
    options = []
    if setup.aimed and move and move.against:
        detail, chosen = f"Against {', '.join(move.against)}", by_skill and not plan.against
        options.append(option(f"As in {move.name}", Answer.AGAINST, "", detail, chosen=chosen))
    options += [
        option(
            f"Against {name}",
            Answer.AGAINST,
            mark(name),
            f"Rank {rank}",
            chosen=by_skill and plan.against == name,
        )
        for name, rank in setup.opposing.items()
    ]
    for rank in RANKS:
        chance = percent(chances.at_best(setup.bare, rank)) if odds and setup.bare else ""
        detail, chosen = chance and f"Succeeds {chance} at best", plan.opposition == rank
        options.append(option(f"Opposition {rank}", Answer.OPPOSITION, rank, detail, chosen=chosen))
    if with_way_to_aim and setup.candidates:
        options.append(option("A target instead…", Answer.TARGET))
    return menu_for(draft, "Opposing skill" if setup.aimed else "Opposition", options)


def _label(entry: Entry, *, mob: bool) -> str:
    if not entry.group:
        return entry.name
    return f"Spread over {entry.name}" if mob else f"All of {entry.name}"


def _detail(entry: Entry) -> str:
    return f"out · {entry.detail}" if entry.out else entry.detail
