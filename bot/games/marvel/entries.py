"""A Marvel sheet's actions and weapons as typed."""

from collections.abc import Callable, Sequence

from bot.domain import limits
from bot.domain.names import did_you_mean, named, tidy
from bot.domain.refusals import Refusal
from bot.domain.sheets import Ability, Action, Entry, MarvelSheet, Weapon, entry_named
from bot.games.marvel.loadouts import UNARMED, Loadout, Tactic

LISTED = 10
_NO_WEAPON = (UNARMED, "none", "unarmed")


def entry_of(owner: str, what: str, entries: Sequence[Entry], text: str) -> Entry:
    """The action or weapon that was typed, or a refusal that says which there are."""
    if entry := entry_named(entries, text):
        return entry
    names = [entry.name for entry in entries]
    choices = f" Choose from {', '.join(names[:LISTED])}." if names else ""
    hint = did_you_mean(text, names) or choices
    typed = tidy(text)[: limits.NAME_LENGTH]
    raise Refusal(f"{owner} has no {what} called {typed}.{hint} /sheet edit can add one.")


def check_wielded(weapon: Weapon, action: str | None) -> None:
    if weapon.action not in (None, action):
        raise Refusal(
            f"{weapon.name} is used with {weapon.action}, not {action}. "
            "Name that action, or another weapon."
        )


def means_unarmed(text: str) -> bool:
    return bool(named(text, _NO_WEAPON, str))


def weapon_of(owner: str, weapons: Sequence[Weapon], text: str | None) -> Weapon | None:
    """The weapon that was typed. None for no text, and for words such as "none"."""
    if not text or (means_unarmed(text) and not entry_named(weapons, text)):
        return None
    return entry_of(owner, "weapon", weapons, text)


def means_of(
    owner: str,
    kit: Loadout,
    action: str | None,
    weapon: str | None,
    usual: Tactic | None = None,
    usual_weapon: Callable[[Tactic], Weapon | None] | None = None,
) -> tuple[Tactic, Weapon | None]:
    """What a typed attack is made with. What is left out is the usual one, or else the best."""
    held = weapon_of(owner, kit.weapons, weapon)
    name = action or (held.action if held else None)
    tactic = entry_of(owner, "action", kit.tactics, name) if name else usual or kit.tactic(None)
    if held:
        check_wielded(held, tactic.name)
    return tactic, held if weapon else (usual_weapon or kit.best_weapon)(tactic)


def rated(sheet: MarvelSheet) -> list[Action | Ability]:
    """An action hides an ability of its name."""
    return [*sheet.actions, *(a for a in sheet.abilities if not entry_named(sheet.actions, a.name))]
