"""A rating from match to match."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from rendering import theme
from rendering.canvas import Canvas, framed
from rendering.sprites import HEAVY, box

HEIGHT = 440
LEFT, RIGHT, TOP, BOTTOM = 136, 640, 56, 384
MOST_BANDS = 4
MOST_DOTS = 25
_ROUND_STEPS = (10, 20, 50, 100, 200, 500, 1000, 2000)


def scale_for(values: Sequence[int]) -> range:
    """A few round numbers that hold all of `values` between them."""
    for step in _ROUND_STEPS:
        marks = range(min(values) // step * step, (max(values) // step + 2) * step, step)
        if len(marks) <= MOST_BANDS + 1:
            break
    return marks


def paint(ratings: Sequence[int]) -> Canvas:
    """At least two, oldest first."""
    canvas, marks = Canvas(framed(HEIGHT)), scale_for(ratings)

    def height_of(rating: int) -> float:
        return BOTTOM - (BOTTOM - TOP) * (rating - marks[0]) / (marks[-1] - marks[0])

    gap = (RIGHT - LEFT) / (len(ratings) - 1)
    points = [(LEFT + index * gap, height_of(rating)) for index, rating in enumerate(ratings)]
    area = Image.new("RGBA", (theme.WIDTH, HEIGHT))
    ImageDraw.Draw(area).polygon([*points, (RIGHT, BOTTOM), (LEFT, BOTTOM)], theme.SKY)
    canvas.put(area, 0, 0, "corner")
    for mark in marks[1:]:
        canvas.fill(theme.TAN, LEFT, round(height_of(mark)) - 1, RIGHT - LEFT, 2)
    canvas.fill(theme.INK, LEFT, BOTTOM - 2, RIGHT - LEFT, 4)
    canvas.put(_smooth_line(points), 0, 0, "corner")
    for point in points if len(points) <= MOST_DOTS else ():
        canvas.put(box(20, 20, theme.WHITE, theme.NAVY, radius=10), *point)
    x, y = points[-1]
    canvas.put(box(30, 30, theme.RED, theme.NAVY, radius=15), x, y)
    for mark in marks:
        canvas.text(mark, LEFT - 20, height_of(mark), 30, theme.SOFT_INK, anchor="right")
    canvas.put(box(112, 56, theme.HIGHLIGHT, theme.INK), RIGHT + 76, y)
    canvas.text(ratings[-1], RIGHT + 76, y, 38, weight=HEAVY, fit=100)
    return canvas


def _smooth_line(points: Sequence[tuple[float, float]]) -> Image.Image:
    """Drawn twice as large and shrunk, since Pillow smooths no edges."""
    mask = Image.new("L", (2 * theme.WIDTH, 2 * HEIGHT))
    ImageDraw.Draw(mask).line([(2 * x, 2 * y) for x, y in points], 255, width=14, joint="curve")
    line = Image.new("RGB", (theme.WIDTH, HEIGHT), theme.NAVY)
    line.putalpha(mask.reduce(2))
    return line
