"""Marvel action rolls."""

from dataclasses import replace
from typing import NamedTuple
from zlib import crc32

from bot.cogs.scenes.play import turns
from bot.core import characters, records
from bot.core.context import Context
from bot.domain import limits
from bot.domain.arguments import pack, unpack
from bot.domain.audience import EVERYONE, Secrecy, Viewer
from bot.domain.log import Topic
from bot.domain.names import checked_text, close_names, tidy
from bot.domain.questions import Choice, Question, Unsettled
from bot.domain.records import Record, Shown
from bot.domain.refusals import Refusal
from bot.domain.sheets import Ability, Action, Game, MarvelSheet, Stance, entry_named
from bot.domain.wording import summary
from bot.games.marvel import stage
from bot.games.marvel.actions.model import Acted, ActionRequest, Attempt, Numbers
from bot.games.marvel.entries import LISTED, check_wielded, entry_of, means_unarmed, weapon_of
from bot.games.marvel.stage import STAGE, Figure
from rules.marvel.actions import roll_action


class _Pick(NamedTuple):
    character_id: int
    """0 for a one-off or one of a mob, whom the request names."""
    mark: int


def act(ctx: Context, request: ActionRequest) -> Shown | None:
    figure = figure_for(ctx, request)
    secrecy = Secrecy.SECRET if request.secret else Secrecy.OPEN
    attempt = throw(ctx, figure, request, secrecy)
    if figure and figure.participant:
        attempt = replace(attempt, scene_round=turns.this_round(ctx))
    record = records.create(ctx, attempt, ctx.audience(secrecy, ctx.caller.user_id))
    ctx.log(Topic.ROLL, Acted(attempt), record)
    records.post(ctx, record)
    if not request.secret:
        take_turn(ctx, record)
    veiled = not EVERYONE.unveils(attempt.actor)
    return records.shown(ctx, record) if request.secret or veiled else None


def throw(ctx: Context, figure: Figure | None, request: ActionRequest, secrecy: Secrecy) -> Attempt:
    """Roll the die. A blind roll is the judge's own, so nobody is stood in for."""
    if figure:
        _settle_action(figure, request)
    actor = figure.actor if figure else ctx.caller.actor
    used = numbers(figure, request, veiled=not EVERYONE.unveils(actor))
    flags = used.flags
    if figure and figure.character:
        flags += characters.bring(ctx, figure.character, openly=secrecy is Secrecy.OPEN)
    if actor.user_id != ctx.caller.user_id and not actor.npc and secrecy is not Secrecy.BLIND:
        flags += (characters.stand_in_flag(actor),)
    dice = ctx.dice if ctx.table.settings.d10s else None
    roll = roll_action(dice, used.score, modifier=used.modifier, beat=request.beat)
    return Attempt(
        actor=actor, action=used.action, roll=roll, modifiers=used.modifiers, flags=flags
    )


def take_turn(ctx: Context, record: Record[Attempt]) -> None:
    """Tick the roller off in the scene, once the table can see the roll."""
    if record.state.scene_round and record.stands:
        turns.acted(ctx, record.state.actor, record.id, record.state.scene_round)


def explain(ctx: Context, record_id: int) -> tuple[Record[Attempt], Viewer]:
    record = records.load(ctx, record_id, Attempt)
    if not ctx.viewer.sees(record.audience):
        raise records.stale(ctx, record, "Only whoever rolled it and the judges can view it.")
    return record, ctx.viewer


def figure_for(ctx: Context, request: ActionRequest) -> Figure | None:
    """None for a user who acts with a typed score alone, which never brings an NPC to a table."""
    if request.figure:
        return STAGE.playable_actor(ctx, request.figure)
    if request.character_id is not None:
        return STAGE.of_character(ctx, characters.playable_by_id(ctx, request.character_id))
    if request.character is None:
        active = characters.active(ctx, game=Game.MARVEL)
        if request.score is not None and (active is None or active.sheet.npc):
            return None
        if not active and not characters.mine(ctx):
            raise ctx.not_set_up(
                "You have no character here yet. Give the action's score, "
                "or make a Marvel sheet with /sheet create."
            )
    return STAGE.playable(ctx, request.character)


def numbers(figure: Figure | None, request: ActionRequest, *, veiled: bool = False) -> Numbers:
    """What an action adds to its die. Nothing is rolled or stored."""
    used = _from_sheet(figure.sheet, request, veiled=veiled) if figure else _from_typing(request)
    held = figure.participant.conditions if figure and figure.participant else ()
    source = "the judge's modifier" if request.call_id else "typed modifier"
    typed = [(source, request.modifier)] * bool(request.modifier)
    missed = stage.modifiers(figure.conditions_not_applied if figure else (), used.action)
    remark = f"Not in the scene, so not under {summary([name for name, _ in missed])}."
    return replace(
        used,
        modifiers=(*used.modifiers, *stage.modifiers(held, used.action), *typed),
        flags=(*used.flags, *[remark] * bool(missed)),
    )


def _rated(sheet: MarvelSheet) -> list[Action | Ability]:
    return [*sheet.actions, *sheet.abilities]


def _settle_action(figure: Figure, request: ActionRequest) -> None:
    """Ask, if neither the sheet nor a typed score says what is rolled."""
    sheet, rated = figure.sheet, _rated(figure.sheet)
    weapon = weapon_of(sheet.name, sheet.weapons, request.weapon)
    wielded_with = weapon.action if weapon else None
    name = request.action or wielded_with or ""
    if request.score is not None or not rated or entry_named(rated, name):
        return
    close = close_names(name, (entry.name for entry in rated))
    usable = [entry for entry in rated if wielded_with in (None, entry.name)]
    usable.sort(key=lambda entry: (*close, entry.name).index(entry.name))
    character_id = 0 if figure.actor.place else figure.actor.character_id
    choices = tuple(
        Choice(f"{entry.name} {entry.score}", "action", pack(character_id, _mark(entry)))
        for entry in usable
    )
    text = f"What does {sheet.name} use?"
    if request.call_id:
        text = f"{sheet.name} has no {name}. What do they use instead? The card will say so."
    elif name:
        text = (
            f"{sheet.name} has no action or ability called {tidy(name)[: limits.NAME_LENGTH]}. "
            "Which do you mean? To roll one that is not on the sheet, give its score."
        )
    raise Unsettled(Question(text, choices[:LISTED], choices[LISTED:], "Another action"))


def _mark(entry: Action | Ability) -> int:
    """Stands for an entry on a button, where its name may not fit, even if the sheet is edited."""
    return crc32(entry.name.encode())


def chosen(ctx: Context, request: ActionRequest, choice: Choice) -> ActionRequest:
    character_id, mark = unpack(choice.value, _Pick)
    request = replace(request, character_id=character_id or None)
    figure = figure_for(ctx, request)
    names = (e.name for e in (_rated(figure.sheet) if figure else ()) if _mark(e) == mark)
    return replace(request, action=next(names, request.action))


def _from_typing(request: ActionRequest) -> Numbers:
    if request.weapon and not means_unarmed(request.weapon):
        raise Refusal("A weapon comes from a Marvel sheet. Give its bonus as the modifier.")
    name = checked_text("An action's name", request.action) if request.action else None
    return Numbers(name, request.score or 0, flags=(characters.NO_SHEET_FLAG,))


def _from_sheet(sheet: MarvelSheet, request: ActionRequest, *, veiled: bool) -> Numbers:
    weapon = weapon_of(sheet.name, sheet.weapons, request.weapon)
    name = request.action or (weapon.action if weapon else None)
    rated = _rated(sheet)
    if request.score is not None:
        entry = entry_named(rated, name or "")
    elif name:
        entry = entry_of(sheet.name, "action or ability", rated, name)
    else:
        names = ", ".join(known.name for known in rated[:LISTED]) or "none yet"
        raise Refusal(f"Name an action, or give a score. {sheet.name} has {names}.")
    name = entry.name if entry else name and checked_text("An action's name", name)
    modifiers = [
        (modifier.name, modifier.bonus)
        for modifier in sheet.modifiers
        if name and modifier.action == name and modifier.stance is not Stance.DEFENSE
    ]
    if weapon:
        check_wielded(weapon, name)
        modifiers.append((weapon.name, weapon.bonus))
    score = request.score or (entry.score if entry else 0)
    flags = []
    if veiled and not (entry and entry.score == score):
        flags.append(f"A typed score overrides {sheet.name}'s sheet.")
    elif not entry:
        flags.append(f"Typed score {score}, which is not from {sheet.name}'s sheet.")
    elif entry.score != score:
        flags.append(f"Typed score {score}; {sheet.name}'s sheet has {entry.score} in {name}.")
    return Numbers(name, score, tuple(modifiers), tuple(flags))
