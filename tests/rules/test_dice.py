import pytest

from rules.dice import SecureDice


@pytest.mark.parametrize("sides", [1, 6, 10])
def test_secure_dice_show_every_face_and_no_other(sides):
    # These dice take no seed. A fair d10 hides a face this long once in 10⁹⁰ runs.
    assert {SecureDice().roll(sides) for _ in range(2000)} == set(range(1, sides + 1))
