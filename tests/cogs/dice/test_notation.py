"""Reading and rolling dice notation."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.cogs.dice import notation
from bot.domain.refusals import Refusal
from harness.dice import ScriptedDice, SeededDice


def rolled_with(typed, faces):
    rolled = notation.roll(typed, ScriptedDice(*faces).roll)
    assert tuple(face for _, face in rolled.faces) == faces
    return rolled


def outcomes(rolled):
    return ", ".join(result.outcome for result in rolled.results)


@pytest.mark.parametrize(
    ("typed", "faces", "outcome"),
    [
        ("2 d 6 + 3", (4, 5), "12"),
        ("2D6 – 10", (1, 2), "−7"),
        ("2d6 －1", (5, 2), "6"),
        ("２ｄ６ ➕ １", (5, 2), "8"),
        ("d6 x 10", (3,), "30"),
        ("d10x10", (3,), "30"),
        ("3 x d6", (2,), "6"),
        ("d6 ÷ 2", (3,), "1.5"),
        ("d6 // 2", (3,), "1"),
        ("-d6 % 4 + .5", (3,), "1.5"),
        ("floor(d6/2) + ceil(d6/2) + round(d6/2)", (3, 3, 5), "6"),
        ("max(d6, d8) + abs(d4-4)", (2, 7, 1), "10"),
        ("d%", (100,), "100"),
        ("4dF+1", (1, 2, 3, 3), "2"),
        ("4d6k3", (6, 1, 4, 3), "13"),
        ("4d6 DL1", (6, 1, 4, 3), "13"),
        ("4d6d1", (6, 1, 4, 3), "13"),
        ("4d6 d1", (6, 1, 4, 3), "13"),
        ("4d6 drop lowest", (6, 1, 4, 3), "13"),
        ("4d6 keep highest 2", (6, 1, 4, 3), "10"),
        ("4d6p1", (6, 1, 1, 3), "9"),
        ("4d6k>3", (6, 1, 4, 3), "10"),
        ("4d6kh1kl1", (6, 1, 4, 3), "7"),
        ("4d6dhdl", (3, 3, 3, 3), "6"),
        ("(4d6kh3)kl1", (6, 1, 4, 3), "3"),
        ("2d20kh-d4", (17, 4, 2), "15"),
        ("2d20kl", (17, 4), "4"),
        ("(d6, d8)kh1", (2, 7), "7"),
        ("{d6, d8+1}kl1", (5, 2), "3"),
        ("(d6-3)p<0", (1,), "0"),
        ("(2d6+1)k>7 + 1", (3, 4), "9"),
        ("(d20+5)kh1", (9,), "14"),
        ("d6x-1", (6,), "−6"),
        ("2d6!", (6, 2, 3), "11"),
        ("2d6 ! + 1", (6, 2, 3), "12"),
        ("d6 ! e< 2", (6, 3), "9"),
        ("2d6 ! kh2", (6, 2, 3), "9"),
        ("1d6!5", (5, 2), "7"),
        ("d6!>4", (5, 6, 4), "15"),
        ("2d6!!kh1", (6, 5, 2), "8"),
        ("d6x+1", (6, 6, 1), "14"),
        ("d6xo", (6, 6), "12"),
        ("d6 ie5", (5, 6, 1), "12"),
        ("2d6ra6", (6, 6, 6), "18"),
        ("d6ro1", (1, 5), "5"),
        ("d6rr<3", (1, 2, 3), "3"),
        ("4d6 r2", (5, 1, 3, 4, 2), "14"),
        ("2d6r=2", (1, 2, 2), "3"),
        ("d6 ir2", (1, 2, 3), "3"),
        ("2d6mi2ma5", (1, 6), "7"),
        ("d20min10", (3,), "10"),
        ("1d20 adv", (5, 17), "17"),
        ("d4+d20+5 with disadvantage", (1, 5, 17), "11"),
        ("adv d20ro1", (1, 5, 17), "17"),
        ("d20 (dis) + 1", (5, 17), "6"),
        ("2d20kh1 advantage", (5, 17), "17"),
        ("1d8 slashing + 2d6 fire", (5, 2, 3), "10"),
        ("(d8 (axe) + d6 cold iron) * 2", (5, 2), "14"),
        ("d20 to hit +5", (9,), "14"),
        ("d6 [Fire X] + 1", (2,), "3"),
        ("4d10>7", (8, 1, 7, 10), "2 successes"),
        ("4d10 ≥ 7", (8, 1, 7, 10), "3 successes"),
        ("3d6=6", (6, 1, 5), "1 success"),
        ("2d10e10>7", (10, 1, 8), "2 successes"),
        ("4d10>7f1", (8, 1, 7, 10), "1 success"),
        ("3d10 f1 t8 ie10", (8, 1, 10, 9), "2 successes"),
        ("3d10cs>=8", (8, 1, 10), "2 successes"),
        ("(4d10>7)+1", (8, 1, 7, 10), "3"),
        ("4d10>26", (8, 1, 7, 10), "Failure"),
        ("(4d10)>7", (8, 1, 7, 10), "Success"),
        ("4d10>7+1", (1, 1, 1, 5), "Failure"),
        ("2d6>=5+2", (3, 4), "Success"),
        ("d20+5>=15==0", (9,), "Success"),
        ("d20>5>0", (9,), "Success"),
        ("d20+5>=15", (10,), "Success"),
        ("2d6!>=8", (6, 1, 1), "Success"),
        ("d6!>1d6", (5, 6), "Failure"),
        ("(d20+5>=15)*d8", (10, 7), "7"),
        ("1d20+1 & 1d8", (11, 5), "12, 5"),
        ("d20;d6", (11, 5), "11, 5"),
        ("d20 to hit, d8+3 damage", (11, 5), "11, 8"),
        ("d20 # to hit; d8 # damage", (11, 5), "11, 5"),
        ("2 4d6kh3", (6, 1, 4, 3, 2, 2, 2, 2), "13, 6"),
        ("3x d6+1", (1, 2, 3), "2, 3, 4"),
        ("3#d20+5", (1, 2, 3), "6, 7, 8"),
        ("2 # 2d6kh1; 2#d4", (1, 2, 4, 3, 1, 2), "2, 4, 1, 2"),
        ("2d6!=7", (3, 4), "Failure"),
        ("{d20, d20}kh1>15", (3, 16), "Success"),
        ("{d20+5}>15", (11,), "Success"),
        ("d20++2", (3,), "5"),
        ("2d6+-1", (3, 4), "6"),
        ("3d10k2d1", (3, 9, 5), "9"),
        ("d6!dl1", (6, 2), "6"),
        ("2x d20 adv", (1, 2, 4, 3), "2, 4"),
    ],
)
def test_notation_is_read_as_people_type_it_and_shown_as_typed(typed, faces, outcome):
    rolled = rolled_with(typed, faces)
    assert (rolled.expression, outcomes(rolled), rolled.comment) == (typed, outcome, "")


@pytest.mark.parametrize(
    ("typed", "faces", "expression", "total", "comment"),
    [
        ("d20+5, Dragon DC 15", (9,), "d20+5", "14", "Dragon DC 15"),
        ("d20 keep the door shut", (9,), "d20", "9", "keep the door shut"),
        ("d20#3 goblins", (9,), "d20", "9", "3 goblins"),
        ("d20 # adv + 2d6; d4", (9,), "d20", "9", "adv + 2d6; d4"),
        ("d20 DC15", (9,), "d20", "9", "DC15"),
        ("d20 a trap", (9,), "d20", "9", "a trap"),
        ("d20 I hide", (9,), "d20", "9", "I hide"),
        ("d20 plan B", (9,), "d20", "9", "plan B"),
        ("d20 T-rex bite", (9,), "d20", "9", "T-rex bite"),
        ("Goblin: 1#d20 # bite", (9,), "1#d20", "9", "Goblin · bite"),
        ("d20 Attack #2", (9,), "d20", "9", "Attack #2"),
        ("4d6 ! Hello", (6, 1, 1, 1), "4d6", "9", "Hello"),
        ("d6! Hello", (6, 1), "d6!", "7", "Hello"),
        ("d20 (stealth)", (9,), "d20", "9", "stealth"),
        ("d20+5 - stealth", (9,), "d20+5", "14", "stealth"),
        ("d20+5 - DEX save", (9,), "d20+5", "14", "DEX save"),
        ("d20 - 2nd attack", (9,), "d20", "9", "2nd attack"),
        ("attack d20+5", (9,), "d20+5", "14", "attack"),
        ("Goblin 2: d20 to hide", (9,), "d20", "9", "Goblin 2 · to hide"),
        ("/r [[d20+5]] sleight-of-hand", (9,), "d20+5", "14", "sleight-of-hand"),
        ("d20 hide & seek", (9,), "d20", "9", "hide & seek"),
        ("d20 good luck <3", (9,), "d20", "9", "good luck <3"),
        ("d20 <@123> <:d20:45> <#6>", (9,), "d20", "9", "<@123> <:d20:45> <#6>"),
        ("d20+5 crit on 19-20, day 3/10", (9,), "d20+5", "14", "crit on 19-20, day 3/10"),
        ("d20 x-ray vision", (9,), "d20", "9", "x-ray vision"),
        ("d20 take advantage of him", (9,), "d20", "9", "take advantage of him"),
        ("d20 no advantage", (9,), "d20", "9", "no advantage"),
        ("dF create an advantage", (3,), "dF", "1", "create an advantage"),
        ("d20 stealth adv", (9, 12), "d20", "12", "stealth adv"),
        ("3d6kh2 drop lowest", (1, 2, 3), "3d6kh2", "5", "drop lowest"),
    ],
)
def test_words_that_have_no_part_in_a_roll_are_its_comment(
    typed, faces, expression, total, comment
):
    rolled = rolled_with(typed, faces)
    assert (rolled.expression, outcomes(rolled), rolled.comment) == (expression, total, comment)


@pytest.mark.parametrize(
    "typed",
    [
        "2d6 +",
        "2d6²",
        "2d6 ½",
        "2d6 ^2",
        "2d6 ±1",
        "d6*1,000",
        "d20 (+5)",
        "d20 - STR",
        "STR + d20",
        "d20 + @prof",
        "d20+2w6",
        "6d10, t7",
        "d20 d6",
        "8d6 d4",
        "(2d6)d6",
        "d20 and d6",
        "d20; 5",
        "d20+5 attack 1d8",
        "d20 with my +1 sword",
        "d20 vs AC -1",
        "d20 goblin-2",
        "d8 plus 2",
        "d8 fire and 2 cold",
        "d20 attack x2",
        "d20 attack -b 2",
        "4d6+2 kh3",
        "4d6 [str] kh3",
        "(2d6+d8)kh2",
        "(d6+d8)dl1",
        "(1+1)d6",
        "4d6 reroll 1s",
        "4d6 reroll 1-2",
        "8d6 fire 1/2",
        "6>d6>1",
        "d6==d6==1",
        "3d6 exploding",
        "8d6 half",
        "3d6!p",
        "d6!7",
        "d20cs>19",
        "2<d6<5",
        "4d6 rg5",
        "4d6 fire irg5",
        "6d10 f1 t7 c",
        "6d10 t7 c to hit",
        "6d10 t7 ds10",
        "4d6 sd",
        "4d6 u",
        "4d6 even",
        "p 4d6",
        "sqrt(d6)",
        "d20 ! hit; d6",
    ],
)
def test_what_could_be_part_of_the_roll_is_refused_before_a_die_falls(typed):
    with pytest.raises(Refusal, match="cannot be read"):
        notation.roll(typed, ScriptedDice().roll)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (" ", "cannot be empty"),
        ("2d6 3", "cannot be read"),
        ("2d6 + STR", "cannot be read"),
        ("2d6 +3ish", "cannot be read"),
        ("20 damage", "no dice"),
        ("attack # d20", "no dice before its comment"),
        ("21#d6", "At most 20 rolls"),
        ("4d6dl2dh2", "leaves no dice"),
        ("(4d6kh1)dl1", "leaves no dice"),
        ("(d6, d8)kh1dl1", "leaves no dice"),
        ("{3d20+5}>21", "two ways"),
        ("{4d6, 3d20, d8}kh2 >= 9", "two ways"),
        ("d0", "0-sided"),
        ("d6/0", "divide by zero"),
        ("d1e1", "At most 100 dice"),
        ("d6rr<7", "At most 100 dice"),
        ("999999999d6", "At most 100 dice"),
        ("d1234567890", "at most 9 digits"),
        ("60d6; 60d6", "At most 100 dice"),
        ("20 6d6", "At most 100 dice"),
        ("d1!!", "At most 100 dice"),
        ("21x d6", "At most 20 rolls"),
        ("5d10 f1", "give both"),
        ("goblin 2 d20", "two ways"),
        ("attack +5 d20", "two ways"),
        ("2d6 adv", "one plain die"),
        ("d20 adv dis", "one plain die"),
        ("d20 I have the advantage", "one plain die"),
    ],
)
def test_a_slip_is_refused_and_never_taken_for_a_comment(typed, cause):
    with pytest.raises(Refusal, match=cause):
        notation.roll(typed, SeededDice(1).roll)


@pytest.mark.parametrize(
    ("typed", "faces", "meanings"),
    [
        ("2d6!=5", (5, 6, 1), {"2d6!5": "12", "2d6 != 5": "1 success"}),
        ("2d6!!=5", (5, 6, 1), {"2d6!!5": "12", "2d6! != 5": "2 successes"}),
        ("2d6!p=5", (5, 6, 1), {"2d6!5": "12", "2d6! p=5": "7"}),
        ("2d6!p>4", (2, 6, 1), {"2d6!>4": "9", "2d6! p>4": "3"}),
        ("{4d6, 3d20}>40", (6,) * 7, {"(4d6+3d20)>40": "Success", "((4d6)>40)+((3d20)>40)": "0"}),
        ("4d6++2", (1, 1, 1, 1), {"4d6+2": "6", "4d6+8": "12"}),
        ("2d6--1", (3, 3), {"2d6+1": "7", "2d6-2": "4"}),
        ("3d10k1d1", (2, 9, 4), {"3d10k1": "9", "3d10d1": "13"}),
    ],
)
def test_a_form_with_two_meanings_is_refused_with_a_way_to_write_each(typed, faces, meanings):
    with pytest.raises(Refusal) as refusal:
        notation.roll(typed, ScriptedDice().roll)
    for written, outcome in meanings.items():
        assert f" {written}" in str(refusal.value)
        assert outcomes(notation.roll(written, ScriptedDice(*faces).roll)) == outcome


class CountedDice(SeededDice):
    rolled = 0

    def roll(self, sides):
        self.rolled += 1
        return super().roll(sides)


NUMBERS = st.sampled_from(["0", "1", "2", "6", "10", "99", "100", "999999999"])
OPERATIONS = st.builds(
    "{}{}{}".format,
    st.sampled_from(["k", "p", "rr", "ro", "ra", "e", "mi", "ma"]),
    st.sampled_from(["", "h", "l", "<", ">"]),
    NUMBERS,
)
DICE = st.builds("{}d{}{}".format, NUMBERS, NUMBERS, st.lists(OPERATIONS, max_size=3).map("".join))
EXPRESSIONS = st.recursive(
    DICE | NUMBERS | st.sampled_from(["()", ".5", "d%", "d6[a]"]),
    lambda part: (
        st.builds("{}{}{}".format, part, st.sampled_from([*"+-*/%<", "//", "=="]), part)
        | st.builds("({},{}){}".format, part, part, st.sampled_from(["", "kh1", "p>1"]))
        | st.builds("-({})".format, part)
    ),
    max_leaves=6,
)
FRAGMENTS = st.sampled_from(
    [*"0126 dkxrtfe+-*/(){}[],;&.<>=!#:", "d6", "4d10", "2dF", "adv", "fire", "max(", "kh", "3x "]
)


@settings(derandomize=True, deadline=None, max_examples=400)
@given(
    st.text()
    | st.text("0123456789dDkhlproeamix+-−*/%()[],.<>=!# ")
    | st.lists(FRAGMENTS).map("".join)
    | EXPRESSIONS
)
@example("-" * 98 + "d6")
@example("(" * 49 + "d6" + ")" * 49)
@example("100d6" + "kh99" * 23)
def test_any_text_gives_a_result_or_a_refusal_with_bounded_work(text):
    dice = CountedDice(1)
    try:
        rolled = notation.roll(text, dice.roll)
    except Refusal as refusal:
        shown = str(refusal)
    else:
        pieces = [piece for result in rolled.results for piece in result.working]
        shown = "".join(piece.text for piece in pieces) + outcomes(rolled)
        fudge = {"−": 1, "0": 2, "+": 3}
        fallen = [(p.sides, fudge.get(p.text) or int(p.text)) for p in pieces if p.sides]
        assert sorted(fallen) == sorted(rolled.faces)
    assert dice.rolled <= 100
    assert 0 < len(shown) < 3000


WORDS = st.lists(st.sampled_from(["fire", "to hit", "(axe)", "vs", "-", ",", "🔥", "3", "and"]))


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    WORDS, st.sampled_from(["+", "-", " ＋ ", " − ", "×"]), st.sampled_from(["777", "d777"]), WORDS
)
def test_a_term_among_words_is_worked_in_or_refused(before, sign, term, after):
    try:
        rolled = notation.roll(" ".join(["d20", *before, sign + term, *after]), lambda sides: sides)
    except Refusal:
        return
    assert "777" in [piece.text for result in rolled.results for piece in result.working]


def test_throws_in_two_threads_each_use_their_own_dice():
    in_step = threading.Barrier(2, timeout=30)

    class SteppedDice(ScriptedDice):
        def roll(self, sides):
            in_step.wait()
            return super().roll(sides)

    with ThreadPoolExecutor(2) as threads:
        cups = [SteppedDice(1, 1, 1).roll, SteppedDice(6, 6, 6).roll]
        rolled = list(threads.map(notation.roll, ["3d6", "3d6"], cups))
    assert [outcomes(each) for each in rolled] == ["3", "18"]
