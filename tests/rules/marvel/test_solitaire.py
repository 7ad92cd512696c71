import pytest

from rules.marvel.solitaire import D6, Split, pick_opponent, roll_split, split_pool


def offenses(pool):
    return [split_pool(pool, face).offense for face in D6]


@pytest.mark.parametrize("pool", range(2, 21))
def test_the_d6_leaves_a_point_on_both_sides_and_leans_neither_way(pool):
    splits = [split_pool(pool, face) for face in D6]
    assert all(split.offense >= 1 and split.defense >= 1 for split in splits)
    assert all(split.offense + split.defense == pool for split in splits)
    assert offenses(pool) == [split.defense for split in reversed(splits)]


@pytest.mark.parametrize(
    ("pool", "by_face"),
    [
        (7, [1, 2, 3, 4, 5, 6]),
        (10, [1, 3, 4, 6, 7, 9]),
        (2, [1, 1, 1, 1, 1, 1]),
        (1, [0, 0, 0, 1, 1, 1]),
        (0, [0, 0, 0, 0, 0, 0]),
    ],
)
def test_offense_is_the_faces_sevenths_of_the_pool(pool, by_face):
    assert offenses(pool) == by_face


@pytest.mark.parametrize(("pool", "face"), [(-1, 3), (7, 0), (7, 7)])
def test_a_split_needs_a_real_pool_and_face(pool, face):
    with pytest.raises(ValueError, match="a split needs"):
        split_pool(pool, face)


def test_one_d6_splits_the_pool(script):
    dice = script(5)
    assert (roll_split(dice, 7), dice.sides) == (Split(face=5, offense=5, defense=2), [6])


def test_each_opponent_has_one_face_of_the_die(script):
    dice, heroes = script(1, 2, 3), ["Mae", "Ned", "Oz"]
    assert [pick_opponent(dice, heroes) for _ in heroes] == heroes
    assert dice.sides == [3, 3, 3]


def test_no_die_is_rolled_when_there_is_no_choice_of_opponent(script):
    dice = script()
    assert (pick_opponent(dice, ["Mae"]), pick_opponent(dice, []), dice.sides) == ("Mae", None, [])
