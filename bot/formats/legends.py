"""What a draft's entries are in Stuff of Legends."""

from collections import Counter
from dataclasses import replace

from bot.domain.sheets import LegendsSheet, SavedMove, Skill
from bot.formats.draft import Draft, Item
from bot.formats.entries import entry_or_none, read_entry
from bot.formats.extras import keep_defending_skills
from bot.formats.keeping import check_rating, keep_the_rest, shared
from bot.formats.lines import is_ranked
from bot.formats.markup import excerpt
from bot.formats.moves import keep_move
from bot.formats.words import GEAR, Field, Section, whole_number
from rules.legends.skill import RANKS


def keep_legends(draft: Draft) -> str:
    """Keep the draft's entries. Return what it lacks to be a sheet, if anything."""
    for item in draft.items:
        if item.section in GEAR and not _is_rated(item):
            draft.note(item.place, item.as_note)
        elif item.section is not Section.MOVES:
            with draft.checking(item.place):
                _keep_skill(draft, item)
    skills = draft.kept(Skill)
    for item in draft.items:
        if item.section is Section.MOVES:
            with draft.checking(item.place):
                keep_move(draft, item, skills)
    if not skills and sum(is_ranked(note.strip("“”")) for note in draft.made_notes) > 1:
        draft.tell("", "No skill was found. If some became notes, put “Skills:” above them.")
    if Field.THRESHOLD not in draft.places and draft.row_thresholds and not draft.faults:
        _take_commonest_threshold(draft)
    stated = Field.THRESHOLD in draft.places or draft.row_thresholds
    return "" if stated else "has no Threshold. Add one, as in “Threshold: 15”."


def legends_sheet(draft: Draft) -> LegendsSheet:
    threshold, skills = draft.fields[Field.THRESHOLD], draft.kept(Skill)
    if draft.row_thresholds:
        skills = tuple(
            replace(s, threshold=None) if s.threshold == threshold else s for s in skills
        )
    return LegendsSheet(
        threshold=threshold,
        skills=skills,
        moves=draft.kept(SavedMove),
        defends_with=keep_defending_skills(draft),
        **shared(draft, Field.HEALTH),
    )


def _keep_skill(draft: Draft, item: Item) -> None:
    entry = read_entry(item.text)
    check_rating(entry, RANKS)
    draft.keep(item.place, Skill(entry.name, entry.number, entry.threshold))
    keep_the_rest(draft, item.place, entry, used=("threshold",))
    if item.section in GEAR:
        draft.tell(item.place, f"{excerpt(item.text)} has a rank, so it was read as a skill.")


def _is_rated(item: Item) -> bool:
    """Whether an item reads like "Sword 3", and not like "Sword" or "Sword +1"."""
    entry = entry_or_none(item.text)
    return entry is not None and not entry.signed


def _take_commonest_threshold(draft: Draft) -> None:
    """Where only skills have Thresholds, the sheet takes the commonest; of equals, the first."""
    place = draft.row_thresholds[0][0]
    counts = Counter[int]()
    for row, text in draft.row_thresholds:
        with draft.checking(row):
            counts[whole_number(Field.THRESHOLD, text)] += 1
    for threshold, _ in counts.most_common(1):
        draft.state(place, Field.THRESHOLD, str(threshold))
        on_first_row = len(draft.row_thresholds) == 1 and place == draft.place
        if len(counts) > 1 or not (on_first_row or counts[threshold] >= len(draft.kept(Skill))):
            draft.tell(
                place,
                f"The sheet's Threshold was taken to be {threshold}, the commonest among its "
                "skills. For another, add a row with a Threshold and no skill.",
            )
