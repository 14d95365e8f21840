"""Loose dice, for people who play with the real box."""

from collections.abc import Sequence
from math import ceil

from rendering import theme
from rendering.canvas import Canvas, framed
from rendering.dice.tray import scattered

IN_A_ROW = 5


def paint_loose(faces: Sequence[int]) -> Canvas:
    """One to twenty dice, in rows that are as even as can be."""
    rows = ceil(len(faces) / IN_A_ROW)
    size = 220 if len(faces) <= 3 else 146
    pitch = size + 14
    canvas = Canvas(framed(rows * pitch + 100, theme.FELT))
    for row in range(rows):
        dice = faces[ceil(row * len(faces) / rows) : ceil((row + 1) * len(faces) / rows)]
        scattered(canvas, dice, theme.WIDTH / 2, 50 + (row + 0.5) * pitch, size)
    return canvas
