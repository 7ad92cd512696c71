"""From drafts to sheets, or to one refusal that names every mistake."""

import re
from collections.abc import Iterable, Sequence

from bot.domain.names import name_key
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game, Sheet
from bot.formats.draft import Draft
from bot.formats.legends import keep_legends, legends_sheet
from bot.formats.markup import unmasked
from bot.formats.marvel import keep_marvel, marvel_sheet
from bot.formats.reading import Incomplete, Reading, SheetError, located
from bot.formats.words import EXTRAS, Field, Section

_DURABILITY = re.compile(r"dur(?:ability)?\b", re.IGNORECASE)
_REFUSAL_BYTES = 1500
"""Leaves room in a message for the line that the editor quotes."""
_NOTICES_PER_SHEET = 100
_MOST_FAULTS = 500
"""Past this many, the rest of a file is not searched for more."""


def finish(drafts: Sequence[Draft], notices: Iterable[str] = ()) -> Reading:
    if not drafts:
        raise SheetError("There is no sheet here. One begins with a line such as “Name: Ayla”.")
    sheets, places, told = [], dict[str, str](), list(notices)
    faults, lacks = list[str](), list[str]()
    for draft in drafts:
        name = draft.fields.get(Field.NAME, "")
        if Field.NAME not in draft.places:
            draft.fault(draft.place, "This sheet has no name. Give it one, as in “Name: Ayla”.")
        elif name and name_key(name) in places:
            cause = f"There is already a sheet named {name} (see {places[name_key(name)]})."
            draft.fault(draft.place, f"{cause} Rename or remove one.")
        places.setdefault(name_key(name), draft.place)
        marvel = game_of(draft) is Game.MARVEL
        if lack := (keep_marvel if marvel else keep_legends)(draft):
            lacks.append(located(draft.place, f"{name or 'This sheet'} {lack}"))
        elif not draft.faults and (sheet := _sheet(draft, marvel=marvel)):
            sheets.append(sheet)
        faults += [located(*fault) for fault in sorted(draft.faults, key=_position)]
        told += _notices(draft, name)
        if len(faults) > _MOST_FAULTS:
            break
    if faults or lacks:
        raise (SheetError if faults else Incomplete)(_listed([*faults, *lacks]))
    unsaid = frozenset(
        (sheet.name, str(part))
        for sheet, draft in zip(sheets, drafts, strict=True)
        for part in (
            *{Section.MOVES, Section.NOTES, *EXTRAS} - draft.sections,
            *{Field.NPC, Field.HIDDEN} - draft.fields.keys(),
        )
    )
    return Reading(tuple(sheets), tuple(told), unsaid)


def game_of(draft: Draft) -> Game:
    """The stated game; else Marvel for a sheet with no Threshold and something only Marvel has."""
    if Field.GAME in draft.fields:
        return Game(draft.fields[Field.GAME])
    marvel = Field.HEALTH in draft.fields or any(
        item.section in (Section.ACTIONS, Section.MODIFIERS)
        or _DURABILITY.match(unmasked(item.text).lstrip('"'))
        for item in draft.items
    )
    has_threshold = Field.THRESHOLD in draft.fields or draft.row_thresholds
    return Game.MARVEL if marvel and not has_threshold else Game.LEGENDS


def _sheet(draft: Draft, *, marvel: bool) -> Sheet | None:
    try:
        return marvel_sheet(draft) if marvel else legends_sheet(draft)
    except Refusal as refusal:
        draft.fault(draft.place, f"{refusal}{draft.crowding()}")
        return None


def _position(fault: tuple[str, str]) -> list[int]:
    return [int(number) for number in re.findall(r"[0-9]+", fault[0])]


def _notices(draft: Draft, name: str) -> list[str]:
    told = draft.notices[:_NOTICES_PER_SHEET]
    if rest := len(draft.notices) - len(told):
        told.append(f"{name} has {rest:,} more such notices, which are not listed.")
    if draft.made_notes:
        told.append(f"Kept as notes for {name}: {', '.join(draft.made_notes)}.")
    return told


def _listed(faults: list[str]) -> str:
    """A mistake to a line, as many as a message holds."""
    at_least = "at least " * (len(faults) > _MOST_FAULTS)
    faults = list(dict.fromkeys(faults))
    shown, size = faults[:1], len(faults[0].encode())
    for fault in faults[1:]:
        size += len(fault.encode()) + 1
        if size > _REFUSAL_BYTES:
            return "\n".join([*shown, f"…and {at_least}{len(faults) - len(shown):,} more."])
        shown.append(fault)
    return "\n".join(shown)
