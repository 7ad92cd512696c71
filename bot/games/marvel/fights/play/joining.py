"""Starting a fight, and a player's way in, with a short form for one who has no Marvel sheet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

from bot.cogs.scenes.model import Participant
from bot.cogs.sheets.play import first_sheet
from bot.cogs.sheets.play.first_sheet import ShortForm
from bot.core import characters, encounters, records, requests, rulings
from bot.core.context import Context
from bot.core.encounters import GameRequest
from bot.core.roster import joining
from bot.domain.log import Topic
from bot.domain.people import Actor, Character, mention
from bot.domain.records import Record, Status
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game, MarvelSheet, Sheet
from bot.domain.stored import Fields
from bot.domain.wording import summary
from bot.games.marvel import first_hero
from bot.games.marvel.fights import events
from bot.games.marvel.fights.model import Combatant, Fight
from bot.games.marvel.fights.play import finding, in_scene, roster
from bot.games.marvel.stage import STAGE, Figure

_STARTING = "start a fight that is not solo"


def _with_form(fields: Fields) -> Fields:
    form = [fields.pop(box) for box in ("name", "action", "score", "health")]
    return fields | {"form": form}


@dataclass(frozen=True, kw_only=True)
class Newcomer(GameRequest):
    """Someone who is joining."""

    kind: ClassVar[str] = "Newcomer"
    upgrades: ClassVar = (_with_form, finding.with_game_id)

    character: str | None = None
    side: str | None = None
    character_id: int | None = None
    tapped: bool = False


def start(ctx: Context, *, solo: bool, party: bool = False) -> str | None:
    """A solo fight begins with the caller's hero in it, and any other with the scene's heroes.

    If no scene has any, it begins with the `party`, or else empty.
    """
    if solo or ctx.caller.in_dm:
        hero = _only_hero(ctx)
        return begin(ctx, [STAGE.of_character(ctx, hero)] if hero else [], solo=True)
    heroes = [figure for figure in _in_scene(ctx) if not figure.actor.npc]
    return begin(ctx, heroes or (_party(ctx) if party else []))


def tap_start(ctx: Context) -> object:
    """Start a fight of all who are in the scene, or with no scene of the party."""
    ctx.require_judge(_STARTING)
    if other := next((each for each in finding.open_here(ctx) if not each.state.solo), None):
        raise Refusal(f"{other.name} is open here already. For a second one, use /fight start.")
    remark = begin(ctx, _in_scene(ctx) or _party(ctx))
    return rulings.judge_screen(ctx, remark or "")


def begin(ctx: Context, figures: Sequence[Figure], *, solo: bool = False) -> str | None:
    """Returns why any of them could not come in."""
    if not solo:
        ctx.claim_judge(_STARTING)
    record = encounters.start(ctx, Fight(host=Actor("", ctx.caller.user_id), solo=solo))
    ctx.log(Topic.FIGHT, events.STARTS_SOLO() if solo else events.STARTS(), record)
    record, reasons = _seat(ctx, record, figures)
    records.post(ctx, record, pings=records.others_awaited(ctx, record))
    told = (f"The fight has begun without {summary(who)}. {why}" for why, who in reasons.items())
    return " ".join(told) or None


def on_entering(ctx: Context, participants: Sequence[Participant]) -> str:
    """Those who waited off stage come into the scene's fight too."""
    fights = in_scene.fights(ctx)
    if not fights:
        return ""
    record, reasons = _seat(ctx, fights[0], STAGE.figures_of(ctx, participants))
    records.redraw(ctx, record)
    if not fights[0].state.opposed and (pings := records.others_awaited(ctx, record)):
        records.tell(ctx, record, record.state.ping_text, pings, (record,))
    told = (f"{record.name} goes on without {summary(who)}. {why}" for why, who in reasons.items())
    return " ".join(told) or f"They are in {record.name} too."


def _seat(
    ctx: Context, record: Record[Fight], figures: Sequence[Figure]
) -> tuple[Record[Fight], dict[str, list[str]]]:
    """Also returns the names of those who could not come in, by the reason."""
    reasons: dict[str, list[str]] = {}
    solo = record.state.solo
    earlier = [each for each in records.recent_here(ctx, Fight) if each.status is not Status.VOID]
    for figure in figures:
        try:
            with ctx.attempt():
                combatant, flags = _recruit(ctx, figure, earlier)
                side = figure.participant.side if figure.participant and not solo else None
                fight = roster.seated(ctx, record, combatant, 1, side, flags)
                record = records.save(ctx, record, fight)
        except Refusal as refusal:
            reasons.setdefault(str(refusal), []).append(figure.name)
    return record, reasons


def _party(ctx: Context) -> list[Figure]:
    return [STAGE.of_character(ctx, each) for each in characters.party(ctx, Game.MARVEL)[0]]


def _in_scene(ctx: Context) -> list[Figure]:
    return [each for each in STAGE.present(ctx) if each.participant and not each.participant.out]


def _recruit(
    ctx: Context, figure: Figure, earlier: Sequence[Record[Fight]]
) -> tuple[Combatant, tuple[str, ...]]:
    """A one-off, or one of a mob, has Health of its own, as its last fight left it."""
    ctx.require_unveiled(figure.actor)
    if figure.character and not figure.actor.place:
        combatant, flags = roster.recruit(ctx, figure.character)
        flags = tuple(flag for flag in flags if flag != characters.stand_in_flag(figure.actor))
    else:
        combatant, flags = roster.at_full_health(ctx, figure.sheet, figure.actor), ()
        fought = (c for r in earlier for c in r.state.combatants if c.stands_for(figure.actor))
        if last := next(fought, None):
            if not last.in_play:
                raise Refusal("They went down in an earlier fight.")
            combatant = replace(combatant, health=last.health, full_health=last.full_health)
    return replace(combatant, actor=figure.actor, automatic=figure.automatic), flags


def tap_join(ctx: Context, record: Record[Fight]) -> object:
    _check_welcome(ctx, record)
    if (hero := _only_hero(ctx)) and not record.state.holds(hero.id):
        _enter(ctx, record, hero, None, tapped=True)
        return None
    return requests.submit(ctx, Newcomer(game_id=record.id, tapped=True))


def join_meant(ctx: Context, which: str | None, newcomer: Newcomer) -> object:
    return finding.submit(ctx, finding.fights(ctx, which, fits=partial(_welcome, ctx)), newcomer)


def _join(ctx: Context, newcomer: Newcomer) -> None:
    """Join with the named character, or else the active one, or else ask."""
    record = finding.load(ctx, newcomer)
    _check_welcome(ctx, record)
    if newcomer.character_id is not None:
        character = characters.playable_by_id(ctx, newcomer.character_id)
    elif newcomer.character is not None:
        character = characters.playable(ctx, newcomer.character, Game.MARVEL)
    elif hero_id := joining.hero_to_join(ctx, record.state, "character_id"):
        character = characters.playable_by_id(ctx, hero_id)
    else:
        text = "You have no Marvel character here yet."
        raise first_sheet.offer(ctx, text, typed=not newcomer.tapped)
    _enter(ctx, record, character, newcomer.side, tapped=False)


def _enter(
    ctx: Context,
    record: Record[Fight],
    character: Character[Sheet],
    side: str | None,
    *,
    tapped: bool,
) -> None:
    combatant, flags = roster.recruit(ctx, characters.of_game(character, MarvelSheet))
    roster.enlist(ctx, record, combatant, 1, side, flags, tapped=tapped)


def _welcome(ctx: Context, record: Record[Fight]) -> bool:
    return not record.state.solo or encounters.can_judge(ctx, record)


def _check_welcome(ctx: Context, record: Record[Fight]) -> None:
    if not _welcome(ctx, record):
        raise Refusal(
            f"{record.name} is a solo fight of {mention(record.state.host.user_id)}. "
            "Begin your own with /fight start."
        )
    finding.check_unrolled(ctx, record)


def _only_hero(ctx: Context) -> Character[Sheet] | None:
    return characters.by_id(ctx, joining.usual_hero(ctx, Game.MARVEL))


JOIN = encounters.procedure(
    Newcomer,
    _join,
    character_id=lambda _, request, choice: replace(request, character_id=int(choice.value)),
)
first_sheet.FORMS[Newcomer] = ShortForm[Newcomer](
    first_hero.boxes,
    first_hero.sheet,
    lambda request, made: replace(request, character_id=made),
)
