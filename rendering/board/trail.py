"""The dotted line that shows where a pawn went, or would go."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

from rendering.canvas import Canvas
from rendering.scenery import Point, between
from rendering.sprites import Sprite, drawn_once, svg
from rendering.theme import INK, WHITE, Colour

_SPACING = 22


@drawn_once
def dot(colour: Colour, size: int) -> Sprite:
    return svg(
        f'<circle r="9" fill="{WHITE}"/><circle r="6.5" fill="{colour}" stroke="{INK}" stroke-width="1.6"/>',
        size,
        size,
        "-9 -9 18 18",
    )


def trail(canvas: Canvas, points: Sequence[Point], colour: Colour) -> None:
    """Evenly spaced dots along a line, from a larger one where it begins."""
    ahead = float(_SPACING)
    for start, end in pairwise(points):
        length = dist(start, end)
        while ahead < length:
            canvas.put(dot(colour, 16), *between(start, end, ahead / length))
            ahead += _SPACING
        ahead -= length
    canvas.put(dot(colour, 26), *points[0])
