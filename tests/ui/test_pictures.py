from io import BytesIO
from itertools import combinations, groupby, product

import pytest
from PIL import Image, ImageChops

from bot.ui.pictures.charts import Series, bar_chart
from bot.ui.pictures.faces import d6, d10

COLOURS = ("white", "green", "red")
BLUE = (0x7F, 0xB2, 0xFF)


def picture(png):
    return Image.open(BytesIO(png), formats=["PNG"])


def in_grey_on_a_card(png, theme):
    """An emoji as it is seen in a line of text, by someone who cannot tell its colours."""
    emoji = picture(png).resize((22, 22), Image.Resampling.LANCZOS)
    return Image.alpha_composite(Image.new("RGBA", emoji.size, theme), emoji).convert("L")


def pixels_apart(first, second):
    return sum(ImageChops.difference(first, second).histogram()[48:])


def series(*values, name="Chance"):
    return Series(name, values, [f"{value:.0%}" for value in values])


def blue_bars(png):
    """The length of each solid bar from the top down, after the legend's."""
    image = picture(png)
    lengths = []
    for y in range(image.height):
        row = image.crop((0, y, image.width, y + 1))
        lengths.append({colour: count for count, colour in row.getcolors(image.width)}.get(BLUE, 0))
    return [max(rows) for drawn, rows in groupby(lengths, bool) if drawn][1:]


@pytest.fixture(scope="module")
def every_face():
    sixes = product(range(1, 7), COLOURS, (False, True))
    faces = [d6(face, colour, removed=removed) for face, colour, removed in sixes]
    return faces + [d10(face) for face in range(1, 11)]


def test_every_face_fits_an_application_emoji(every_face):
    for png in every_face:
        assert picture(png).size == (128, 128)
        assert picture(png).getpixel((0, 0))[3] == 0
        assert len(png) < 256 * 1024


@pytest.mark.parametrize("theme", ["#313338", "#ffffff"])
def test_no_two_faces_look_alike_when_small_and_without_colour(every_face, theme):
    small = [in_grey_on_a_card(png, theme) for png in every_face]
    assert min(pixels_apart(*pair) for pair in combinations(small, 2)) >= 8


def test_colour_and_removal_each_change_the_outline_of_a_die():
    dice = [d6(4, colour, removed=removed) for colour in COLOURS for removed in (False, True)]
    outlines = [picture(png).getchannel("A") for png in dice]
    assert min(pixels_apart(*pair) for pair in combinations(outlines, 2)) > 100


def test_a_face_that_the_die_lacks_is_refused():
    with pytest.raises(ValueError, match="1 to 6, not 7"):
        d6(7, "white", removed=False)
    with pytest.raises(ValueError, match="1 to 10, not 0"):
        d10(0)


def test_bars_are_in_proportion_and_only_no_chance_has_no_bar():
    png = bar_chart("Roll", "1234", [series(0.8, 0.4, 0, 1e-9)], axis="Dice")
    whole, half, sliver = blue_bars(png)
    assert half == pytest.approx(whole / 2, abs=1)
    assert sliver == 1


def test_a_chart_of_nothing_but_zeros_has_no_bars():
    assert blue_bars(bar_chart("Roll", "12", [series(0, 0)], axis="Dice")) == []


def test_dashes_and_signs_that_the_font_lacks_are_drawn_as_plain_ones():
    def titled(title):
        return bar_chart(title, "1", [series(1)], axis="Dice")

    assert titled("13–15, −1, 2×") == titled("13-15, -1, 2x") != titled("13 15")


@pytest.mark.parametrize(("groups", "count"), [(1, 1), (6, 3), (9, 2), (20, 1), (20, 3)])
def test_long_words_stay_inside_a_chart_that_suits_a_phone(groups, count):
    words = "a long run of words " * 3
    bars = [Series(words, [1] * groups, [words] * groups)] * count
    image = picture(bar_chart(words, [words] * groups, bars, axis=words))
    assert image.height <= 1.35 * image.width
    assert len(image.crop((image.width - 10, 0, *image.size)).getcolors()) == 1


@pytest.mark.parametrize(
    ("groups", "bars", "cause"),
    [
        ([], [series()], "1 to 20 groups"),
        (["1"] * 21, [series(*[1] * 21)], "1 to 20 groups"),
        (["1"], [], "1 to 3 series"),
        (["1"], [series(1)] * 4, "1 to 3 series"),
        (["1", "2"], [series(1)], "one value and one label"),
        (["1"], [series(-1)], "0 or more"),
        (["1"], [series(float("nan"))], "finite"),
    ],
)
def test_a_chart_that_cannot_be_drawn_says_why(groups, bars, cause):
    with pytest.raises(ValueError, match=cause):
        bar_chart("Roll", groups, bars, axis="Dice")
