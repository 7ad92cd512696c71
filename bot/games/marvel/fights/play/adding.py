"""/fight add: an NPC or a mob, from a sheet or as typed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from bot.core import characters, encounters, hiding, records, requests, rulings
from bot.core.context import Context
from bot.core.encounters import GameRequest
from bot.core.roster import joining
from bot.core.roster.members import NPCS
from bot.domain import wording
from bot.domain.commands import Command, Value
from bot.domain.names import checked_text
from bot.domain.people import Character, Listing
from bot.domain.questions import Choice, Question, Unsettled
from bot.domain.records import Record
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game, MarvelSheet, Modifier, Stance
from bot.games.marvel.entries import entry_of
from bot.games.marvel.fights.model import Combatant, Fight
from bot.games.marvel.fights.play import finding, roster
from bot.games.marvel.loadouts import ONE_OFF_ACTION, ONE_OFF_HEALTH, Loadout, Tactic

TYPED_BONUS = "Bonus"
_OFFERED = 4
_DEED = "add NPCs to a fight"


@dataclass(frozen=True, kw_only=True)
class Addition(GameRequest):
    """An NPC or a mob as typed."""

    kind: ClassVar[str] = "Addition"
    upgrades: ClassVar = (finding.with_game_id,)

    name: str
    score: int | None = None
    offense_bonus: int = 0
    defense_bonus: int = 0
    health: int | None = None
    count: int | None = None
    side: str | None = None
    manual: bool = False
    action: str | None = None
    hidden: bool = False
    character_id: int | None = None
    one_off: bool = False
    """This and `character_id` settle what a doubtful name means."""
    tapped: bool = False
    """It came from the panel, and leads back to it."""

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        bonuses = zip(Stance, (self.offense_bonus, self.defense_bonus), strict=True)
        return tuple(Modifier(TYPED_BONUS, bonus, stance) for stance, bonus in bonuses if bonus)


@dataclass(frozen=True)
class AddPanel:
    record: Record[Fight]
    sheets: list[Listing]
    judge: bool
    page: int = 0
    count: int = 1
    """How many a pick brings in."""
    later: bool = False
    """A pick is saved for later instead."""
    remark: str = ""


def panel(ctx: Context, fight_id: int) -> AddPanel:
    """The caller's NPCs, and a judge's also the table's."""
    record = records.load_open(ctx, fight_id, Fight)
    if not record.state.run_by(ctx.caller.user_id):
        ctx.require_judge(_DEED)
    known = dict.fromkeys((*characters.mine(ctx), *characters.at_table(ctx) * ctx.is_judge))
    sheets = [listing for listing in known if listing.npc and listing.game is Game.MARVEL]
    return AddPanel(record, sheets, ctx.is_judge)


def pick(ctx: Context, fight_id: int, character_id: int, count: int, *, later: bool) -> object:
    character = characters.playable_by_id(ctx, character_id)
    many = count if count > 1 else None
    if later:
        saved = Command("fight add", {"name": character.name, "count": many})
        return rulings.save_for_later(ctx, saved)
    addition = Addition(
        game_id=fight_id, name=character.name, character_id=character.id, count=many, tapped=True
    )
    return requests.submit(ctx, addition)


def from_form(
    ctx: Context, fight_id: int, name: str, picked: Mapping[str, Sequence[str]], *, later: bool
) -> object:
    score, health, count = (int(picked[menu][0]) for menu in ("score", "health", "count"))
    many = count if count > 1 else None
    if later:
        options: dict[str, Value | None] = {
            "name": name,
            "score": score,
            "health": health,
            "count": many,
        }
        return rulings.save_for_later(ctx, Command("fight add", options))
    addition = Addition(
        game_id=fight_id, name=name, score=score, health=health, count=many, tapped=True
    )
    return requests.submit(ctx, addition)


def _add(ctx: Context, addition: Addition) -> AddPanel | None:
    record = finding.load(ctx, addition)
    records.claim_ruling(ctx, record, _DEED)
    character = _sheet_named(ctx, addition)
    if character is None:
        _ask_if_near(ctx, record.state, addition)
        newcomer, flags = one_off(ctx, addition), tuple[str, ...]()
    else:
        newcomer, flags = overridden(*roster.recruit(ctx, character), addition)
    npc = newcomer.actor.npc
    if character and npc and addition.hidden:
        hiding.hide(ctx, character)
        record = finding.load(ctx, addition)
    newcomer = replace(
        newcomer,
        actor=replace(newcomer.actor, hidden=newcomer.actor.hidden or (addition.hidden and npc)),
        automatic=npc and not addition.manual,
    )
    # A mob's members, and a second of the same NPC, each have Health of their own.
    if npc and (addition.count or record.state.holds(newcomer.actor.character_id)):
        newcomer = replace(newcomer, tracked=False, health=newcomer.full_health)
    count = addition.count or 1
    roster.enlist(ctx, record, newcomer, count, addition.side, flags, tapped=addition.tapped)
    if not addition.tapped:
        return None
    added = f"{count} of {newcomer.label}" if count > 1 else newcomer.label
    return replace(panel(ctx, record.id), remark=f"Added {added}.")


def _sheet_named(ctx: Context, addition: Addition) -> Character[MarvelSheet] | None:
    """None for a one-off NPC. With a score, only a Marvel NPC's name stands for its sheet."""
    if addition.character_id is not None:
        return characters.of_game(
            characters.playable_by_id(ctx, addition.character_id), MarvelSheet
        )
    if addition.one_off:
        return None
    try:
        character = characters.playable(ctx, addition.name, Game.MARVEL)
    except Refusal as refusal:
        if addition.score is not None:
            return None
        raise Refusal(f"{refusal} For a one-off NPC, give its score.") from None
    marvel_npc = character.sheet.npc and character.sheet.game is Game.MARVEL
    if addition.score is not None and not marvel_npc:
        return None
    return characters.of_game(character, MarvelSheet)


def _ask_if_near(ctx: Context, fight: Fight, addition: Addition) -> None:
    name = checked_text("An NPC's name", addition.name)
    sheets, one_offs = joining.near_misses(ctx, fight, name)
    choices = [Choice(f"{c.name}, from the sheet", "sheet", str(c.id)) for c in sheets]
    choices += [Choice(f"Another {c.base_name}", "another", str(c.key)) for c in one_offs]
    if choices and not addition.one_off:
        new = Choice(f"A new NPC called {name}", "new")
        text = f"{name} is close to a name that is known here. Whom do you mean?"
        raise Unsettled(Question(text, (*choices[:_OFFERED], new)))


def _from_sheet(ctx: Context, addition: Addition, choice: Choice) -> Addition:
    """A player's character brings its own numbers."""
    character = characters.playable_by_id(ctx, int(choice.value))
    if not character.sheet.npc:
        addition = Addition(game_id=addition.game_id, name=addition.name, side=addition.side)
    return replace(addition, character_id=character.id)


def _as_another(ctx: Context, addition: Addition, choice: Choice) -> Addition:
    other = finding.load(ctx, addition).state.get(int(choice.value))
    return replace(addition, name=other.base_name, one_off=True) if other else addition


def one_off(ctx: Context, addition: Addition) -> Combatant:
    action = checked_text("An action's name", addition.action or ONE_OFF_ACTION)
    return Combatant(
        actor=ctx.new_npc(checked_text("An NPC's name", addition.name)),
        kit=Loadout((Tactic(action, addition.score or 0),), addition.modifiers),
        side=NPCS,
        health=addition.health or ONE_OFF_HEALTH,
        full_health=addition.health or ONE_OFF_HEALTH,
        fudgeable=ctx.is_judge,
    )


def overridden(
    combatant: Combatant, flags: tuple[str, ...], addition: Addition
) -> tuple[Combatant, tuple[str, ...]]:
    """A sheet's combatant with the default action and any numbers that were typed."""
    kit, name = combatant.kit, combatant.actor.name
    if addition.action:
        default = entry_of(name, "action", kit.tactics, addition.action).name
        combatant = replace(combatant, default_action=default)
    typed = {"score": addition.score, "bonuses": addition.modifiers, "Health": addition.health}
    if not combatant.actor.npc and (any(typed.values()) or (addition.count or 1) > 1):
        raise Refusal(f"{name} is a player's character, so give only a name and a side.")
    if addition.score or addition.modifiers:
        usual = combatant.usual
        tactics = tuple(
            replace(t, pool=addition.score or t.pool) if t == usual else t for t in kit.tactics
        )
        kit = Loadout(tactics, (*kit.modifiers, *addition.modifiers), kit.weapons)
        combatant = replace(combatant, kit=kit, default_action=usual.name, revision=0)
    if addition.health:
        full = addition.health
        combatant = replace(combatant, health=full, full_health=full, tracked=False)
    if overrides := [what for what, given in typed.items() if given]:
        flags += (f"Typed over {name}'s sheet: {wording.listed(overrides)}.",)
    return combatant, flags


ADD = encounters.procedure(
    Addition,
    _add,
    sheet=_from_sheet,
    another=_as_another,
    new=lambda _, addition, choice: replace(addition, one_off=True),
)
