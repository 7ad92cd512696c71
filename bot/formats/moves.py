"""A saved move as text: "Longbow (Ranged against Reflexes, Acrobatics; effect HD+2)"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from bot.domain.names import did_you_mean
from bot.domain.refusals import Refusal
from bot.domain.sheets import SavedMove, Skill, entry_named
from bot.formats.draft import Draft, Item
from bot.formats.entries import entry_or_none, starts_with_number
from bot.formats.markup import excerpt, is_quoted, literal, pieces
from bot.formats.words import spellings, whole_number, word_key


class Term(StrEnum):
    SKILL = "skill"
    AGAINST = "against"
    EFFECT = "effect"
    ADVANTAGE = "advantage"
    DISADVANTAGE = "disadvantage"


TERMS = spellings(
    {
        Term.SKILL: "skill, move skill, using, uses",
        Term.AGAINST: "against, vs, versus, opposed by, opposing skill, opposing skills",
        Term.EFFECT: "effect, damage, dmg",
        Term.ADVANTAGE: "advantage, advantages, adv, green, green die, green dice",
        Term.DISADVANTAGE: "disadvantage, disadvantages, disadv, dis, red, red die, red dice",
    }
)
_LONGEST = 4000
_MOST_PIECES = 20
_SKILL_WORDS = 3
_END = r"(?![\w'’-])"
_IS = r" ?[:=]? ?"
_QUOTED = '["“][\udc00-\udcff]*+["”]'
_BREAK = r"(?= ?(?:$|[,;|().\[\]]))"
_AGAINST = r"(?:against|versus|vs\.?|v\.|v(?= )|opposed by|opposing skills?)"
_DICE = r"(?:(?:dis)?adv(?:antages?)?|dis|green|red)(?: dic?e)?"
_RUNG = rf"(?:shut ?down|[12]?[HL]D(?: ?\+ ?\d++(?! {_DICE}{_BREAK}))?)"
_SET_FORMS = (
    rf"(?P<against>{_AGAINST}){_END}{_IS}",
    rf"(?:effect|damage|dmg|deals){_END}{_IS}(?P<effect>{_RUNG}(?![\w+-])|{_QUOTED}|[^ ,;|()]++)",
    rf"(?:for )?(?P<rung>{_RUNG})(?: effect| damage)?(?![\w+-])",
    rf"(?P<before>[-+]?\d++) ?(?P<counted>{_DICE}){_END}",
    rf"(?P<dice>{_DICE})\.?{_IS}[x×]?(?P<after>[-+]?\d++(?:\.\d++)?|{_QUOTED})",
    rf"(?:an? )?(?P<single>(?:dis)?adv(?:antage)?|(?:green|red) die){_END}",
)
_SET_FORM = re.compile(f"(?:with )?(?:{'|'.join(_SET_FORMS)})", re.IGNORECASE)
_SKILL_LABEL = re.compile(rf"(?:skill|using|uses|rolls?|with){_END}{_IS}", re.IGNORECASE)
_JOINER = re.compile(rf"[,;|/&+.()\[\]:=]|[-–—→]>?(?= )|(?:and|or){_END}", re.IGNORECASE)
_WORD = re.compile(rf"{_QUOTED}|[^ ,;|/&+()\[\]:=]++")
_AFTER_NAME = re.compile(r"\([^()]*+\)|( ?(?:->|=>|[:：=→]) ?| [-–—] )|[,;|]")
_BEFORE_TERMS = re.compile(
    rf" ?[(\[,;|]| (?=(?:skill|using|uses|with|{_AGAINST}){_END})", re.IGNORECASE
)
_PLAIN_SKILL = re.compile(r"[\w '’&/-]+(?: \([\w ]+\))?")


@dataclass(slots=True)
class _Terms:
    """What follows a move's name, as it was written."""

    skill: list[str] = field(default_factory=list)
    against: list[str] = field(default_factory=list)
    stated: dict[Term, str] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)
    strays: list[str] = field(default_factory=list)


def moves_after_label(text: str) -> str | None:
    """What follows "Move:" or "Moves:", unless that is a number, which makes it a skill."""
    found = re.fullmatch(
        r"((?:saved )?moves?)(?: #?\d)?(?: ?[:：=|] ?| [-–—] |$)(.*)", text, re.IGNORECASE
    )
    if found:
        bare_number = not found[2] and text[-1].isdigit()
        return None if bare_number or starts_with_number(found[2]) else found[2]
    found = re.fullmatch(rf"move ([^:=]++[:=].* {_AGAINST}{_END}.*)", text, re.IGNORECASE)
    return found[1] if found else None


def is_term(text: str) -> bool:
    """Whether this is only more of the move before it, such as "Effect: HD"."""
    label, colon, value = text.partition(":")
    if colon:
        return word_key(label) in TERMS and not _is_entry(value.strip())
    found = _SET_FORM.match(text.lstrip("("))
    return found is not None and (bool(found["against"]) or not text[found.end() :].strip(")."))


def split_moves(text: str) -> Iterator[tuple[str, bool]]:
    """The items on a line of moves, each with whether it is an entry with a number instead."""
    items: list[list[str]] = []
    for piece in pieces(text):
        # Past the most that a move can have, the rest is kept whole, to be refused.
        if items and (
            len(items[-1]) > _MOST_PIECES or not _begins_another(", ".join(items[-1]), piece)
        ):
            items[-1].append(piece)
        else:
            items.append([piece])
    return ((item, _is_entry(item)) for item in map(", ".join, items))


def has_terms(text: str) -> bool:
    """Whether more than a name stands here, as in "Kick: Brawl"."""
    return bool(_name_and_terms(text)[1])


def needs_quotes(name: str) -> bool:
    """Whether a name has a word that means something within a move."""
    forms = (_SET_FORM, _SKILL_LABEL, _JOINER)
    return any(form.match(f"{name} ", at) for at in _starts(name) for form in forms) or any(
        word_key(word) in TERMS or word_key(word) == "deals" for word in name.split()
    )


def keep_move(draft: Draft, item: Item, skills: Sequence[Skill]) -> None:
    """Keep a move, or a note of a line that turns out to be none."""
    if len(item.text) > _LONGEST:
        raise Refusal(f"{excerpt(item.text)} is too long for a move. Shorten it.")
    written, rest = _name_and_terms(item.text)
    name, terms = literal(written), _read_terms(rest, skills)
    definite = bool(terms.against or terms.stated)
    if not terms.skill and definite and entry_named(skills, name):
        terms.skill.append(written)
    if not definite and not _names_a_skill(terms, skills):
        draft.note(item.place, item.as_note)
        form = "A move reads “Longbow (Ranged against Reflexes)”."
        draft.tell(item.place, f"{excerpt(item.text)} names no skill, so it is no move. {form}")
        return
    if not terms.skill:
        raise Refusal(
            f"The move {excerpt(name)} names no skill. Write it as in “Longbow (Ranged against "
            "Reflexes; effect HD)”."
        )
    if terms.strays:
        raise Refusal(
            f"{excerpt(terms.strays[0])} is not understood in the move {excerpt(name)}. Put "
            "“against”, “effect”, “advantage” or “disadvantage” before it, or remove it."
        )
    dice = (
        whole_number(f"The {term} of {excerpt(name)}", terms.stated.get(term, "0"))
        for term in (Term.ADVANTAGE, Term.DISADVANTAGE)
    )
    effect = literal(terms.stated.get(Term.EFFECT, ""))
    skill, against = _own_skill(terms.skill[0], skills), tuple(map(_skill_name, terms.against))
    move = SavedMove(name, skill, against, None if effect in ("", "none") else effect, *dice)
    draft.keep(item.place, move)
    if not is_quoted(terms.skill[0]) and not entry_named(skills, skill):
        slip = did_you_mean(skill, (each.name for each in skills))
        draft.tell(item.place, f"{skill} is not on the sheet, so {name} rolls it untrained.{slip}")
    if terms.remarks:
        draft.note(item.place, f"{move.name}: {', '.join(map(literal, terms.remarks))}")


def _starts(text: str) -> list[int]:
    """Where each word begins."""
    return [0, *(gap.end() for gap in re.finditer(" ", text))]


def _is_entry(text: str) -> bool:
    """Whether this reads like "Swim 1", and not like "Stab (Melee; effect 1)"."""
    entry = entry_or_none(text)
    if (
        entry is None
        or entry.signed
        or any(_SET_FORM.fullmatch(text, at) for at in _starts(text)[1:])
    ):
        return False
    if entry.remarks or (entry.ability and "bonus" not in text.lower()):
        return False  # "Fireball 2 (Magic)"
    if entry.quoted:
        return True
    unclosed = entry.name.count("(") != entry.name.count(")")
    return not (unclosed or re.search(rf"[:=,;|→]| [-–—] | {_AGAINST} ", entry.name, re.IGNORECASE))


def _begins_another(move: str, piece: str) -> bool:
    if is_term(piece) or _SET_FORM.match(piece) or _SKILL_LABEL.match(piece):
        return _is_entry(move)
    if _is_entry(move) or (move.endswith(")") and (piece.endswith(")") or _is_entry(piece))):
        return True
    return has_terms(move) and _labelled_move(piece) is not None


def _labelled_move(text: str) -> tuple[str, str] | None:
    """The two sides of "Longbow: Ranged", whose name may have any word in it."""
    for found in _AFTER_NAME.finditer(text):
        if found[0].startswith("("):
            continue
        name, rest = text[: found.start()], text[found.end() :]
        label = re.search(rf" (?:skill|using|uses|{_AGAINST})$", name, re.IGNORECASE)
        terms_follow = _SET_FORM.match(rest) or rest[:1].isdigit() or "[" in name
        return (name, rest) if found[1] and not label and not terms_follow else None
    return None


def _name_and_terms(text: str) -> tuple[str, str]:
    text = re.sub(r"^name ?[:=] ?", "", text, flags=re.IGNORECASE)
    if labelled := _labelled_move(text):
        return labelled
    found = re.search(r" ?[(\[]", text) if text.endswith((")", "]")) else None
    if not found or re.search(r"[:=,;|]", text[: found.start()]):
        found = _BEFORE_TERMS.search(text) or re.search(r"[:=]| [-–—] ", text)
    return (text[: found.start()].rstrip(":= "), text[found.start() :]) if found else (text, "")


def _read_terms(text: str, skills: Sequence[Skill]) -> _Terms:
    terms = _Terms()
    known, at = _known_skills(skills), 0
    names, joined = terms.skill, False  # where the next word goes, and whether it ends a name
    while at < len(text):
        if text[at] == " ":
            at += 1
            continue
        expected = not joined and (names is terms.against or not terms.skill)
        own = known.match(text, at) if expected and known else None
        found = _SET_FORM.match(text, at)
        if own and own.end() > (found.end() if found else at):
            names.append(own[0])
            found, joined = own, True
        elif found:
            _state(terms, found)
            names, joined = terms.against if found["against"] else terms.strays, False
        elif not terms.skill and (found := _SKILL_LABEL.match(text, at)):
            names, joined = terms.skill, False
        elif found := _JOINER.match(text, at):
            if found[0] in "([" and terms.skill:
                names = terms.remarks
            elif names is terms.skill and names:
                names = terms.strays
            joined = False
        else:
            found = _WORD.match(text, at)
            assert found
            names.append(f"{names.pop()} {found[0]}" if joined else found[0])
            names[-1], joined = names[-1].rstrip("."), True
        at = found.end()
    terms.strays += [remark for remark in terms.remarks if re.search(r"\d", remark)]
    return terms


def _known_skills(skills: Sequence[Skill]) -> re.Pattern[str] | None:
    """The sheet's own skills need no quotes for a name such as "Sword and Board"."""
    names = [
        re.escape(skill.name)
        for skill in sorted(skills, key=lambda skill: -len(skill.name))
        if _PLAIN_SKILL.fullmatch(skill.name)
        and not _SKILL_LABEL.fullmatch(skill.name)
        and not re.search(rf"\b{_AGAINST}{_END}", skill.name, re.IGNORECASE)
    ]
    return (
        re.compile(rf"(?:{'|'.join(names)})(?=$|[ ,;|/&.()\]])", re.IGNORECASE) if names else None
    )


def _state(terms: _Terms, found: re.Match[str]) -> None:
    if found["against"]:
        return
    if dice := found["counted"] or found["dice"] or found["single"]:
        red = dice.lower().startswith(("dis", "red"))
        term = Term.DISADVANTAGE if red else Term.ADVANTAGE
        value = found["before"] or found["after"] or "1"
    else:
        term, value = Term.EFFECT, found["effect"] or found["rung"]
    if term in terms.stated:
        raise Refusal(f"This move gives its {term} twice. Keep one.")
    terms.stated[term] = value.rstrip(".")


def _names_a_skill(terms: _Terms, skills: Sequence[Skill]) -> bool:
    """Whether a line with no other term is "Kick: Brawl", and not "Sprint: fast when scared"."""
    if not terms.skill:
        return False
    skill = terms.skill[0]
    if is_quoted(skill) or entry_named(skills, skill.rstrip("0123456789")):
        return True
    return not terms.strays and len(skill.split()) <= _SKILL_WORDS and not skill[0].isdigit()


def _own_skill(written: str, skills: Sequence[Skill]) -> str:
    """The move's skill, which may repeat the rank that the sheet gives it."""
    if skill := entry_named(skills, literal(written)):
        return skill.name
    name, _, rank = written.rpartition(" ")
    if (skill := entry_named(skills, name)) and rank == str(skill.rank):
        return skill.name
    return _skill_name(written)


def _skill_name(written: str) -> str:
    if re.search(r"(?:^| )\d+$", written):
        raise Refusal(
            f"A move names skills, whose ranks come from the sheets, so {excerpt(written)} cannot "
            "have a number. Remove it, or put double quotes around a name that has one."
        )
    return literal(written)
