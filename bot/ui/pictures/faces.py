"""Dice faces for application emojis, drawn to read at 22 pixels on dark and light themes."""

from dataclasses import dataclass
from typing import Literal

from PIL import Image, ImageDraw

from bot.ui.pictures.canvas import font, to_png

Colour = Literal["white", "green", "red"]
_Point = tuple[float, float]

SIZE = 128
_SCALE = 4
_INK = "#16171a"


@dataclass(frozen=True)
class _Look:
    body: str
    pips: str
    removed_body: str
    corners: tuple[_Point, ...]
    centre: float
    """How far down the middle pip sits."""
    spread: _Point
    """From the middle pip to a corner pip."""


# A green die comes to a point above and a red die below, like the text dice's ▲ and ▼.
_LOOKS: dict[Colour, _Look] = {
    "white": _Look(
        "#f7f5ef", _INK, "#9b9da3", ((20, 20), (108, 20), (108, 108), (20, 108)), 64, (29, 29)
    ),
    "green": _Look(
        "#4fdc82", _INK, "#7fab8e", ((64, 15), (110, 47), (110, 114), (18, 114), (18, 47)),
        76, (29, 27),
    ),
    "red": _Look(
        "#d92d35", "#ffffff", "#c08d90", ((18, 14), (110, 14), (110, 81), (64, 113), (18, 81)),
        52, (29, 27),
    ),
}  # fmt: skip

_MIDDLE = ((0, 0),)
_DIAGONAL = ((-1, -1), (1, 1))
_CORNERS = (*_DIAGONAL, (-1, 1), (1, -1))
_PIPS = {
    1: _MIDDLE,
    2: _DIAGONAL,
    3: _DIAGONAL + _MIDDLE,
    4: _CORNERS,
    5: _CORNERS + _MIDDLE,
    6: (*_CORNERS, (-1, 0), (1, 0)),
}


def d6(face: int, colour: Colour, *, removed: bool) -> bytes:
    """A pipped die; a removed one is dulled and struck through, with its pips still showing."""
    if face not in _PIPS:
        raise ValueError(f"A d6 has faces 1 to 6, not {face}.")
    look = _LOOKS[colour]
    image, draw = _die(look.corners, look.removed_body if removed else look.body, rounding=13)
    pips = [(64 + x * look.spread[0], look.centre + y * look.spread[1]) for x, y in _PIPS[face]]
    if removed:
        # The strike crosses the diagonal of the 2 and the 3, and passes under the pips.
        ends: list[_Point] = [(5, min(look.centre + 58, 123)), (123, max(look.centre - 58, 5))]
        _stroke(draw, ends, _INK, radius=8)
        _stroke(draw, ends, "#ffffff", radius=5)
    for pip in pips:
        _stroke(draw, [pip], _INK if removed else look.pips, radius=15 if face == 1 else 11)
    return to_png(image, _SCALE)


def d10(face: int) -> bytes:
    """A numbered die, whose top face reads 10 and not 0."""
    if not 1 <= face <= 10:
        raise ValueError(f"A d10 has faces 1 to 10, not {face}.")
    corners = ((64, 7), (120, 50), (120, 82), (64, 121), (8, 82), (8, 50))
    image, draw = _die(corners, "#3646b8", rounding=6)
    draw.polygon(_scaled([(64, 4), (116, 84), (64, 114), (12, 84)]), "#5368ee")
    draw.text(
        (64 * _SCALE, 66 * _SCALE),
        str(face),
        fill="#ffffff",
        font=font((72 if face == 10 else 84) * _SCALE),
        anchor="mm",
        stroke_width=2 * _SCALE,
    )
    return to_png(image, _SCALE)


def _die(
    corners: tuple[_Point, ...], body: str, *, rounding: int
) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    """A blank die, with a dark rim that sets it off from a light theme."""
    image = Image.new("RGBA", (SIZE * _SCALE, SIZE * _SCALE))
    draw = ImageDraw.Draw(image)
    outline = [*corners, corners[0]]
    _stroke(draw, outline, _INK, radius=rounding + 1)
    _stroke(draw, outline, body, radius=rounding - 3)
    draw.polygon(_scaled(outline), body)
    return image, draw


def _stroke(draw: ImageDraw.ImageDraw, points: list[_Point], colour: str, *, radius: int) -> None:
    """A line with round ends and corners; through one point, a dot."""
    scaled = _scaled(points)
    draw.line(scaled, colour, width=2 * radius * _SCALE)
    for point in scaled:
        draw.circle(point, radius * _SCALE, colour)


def _scaled(points: list[_Point]) -> list[_Point]:
    return [(x * _SCALE, y * _SCALE) for x, y in points]
