"""A rating from match to match."""

from collections.abc import Sequence

from rendering import theme
from rendering.canvas import Canvas, framed
from rendering.sprites import HEAVY, box, svg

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
    line = "M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in points)
    grid = "".join(f"M{LEFT} {height_of(mark):.0f}H{RIGHT}" for mark in marks)
    dots = "".join(f'<circle cx="{x}" cy="{y}" r="8"/>' for x, y in points if len(points) <= MOST_DOTS)
    x, y = points[-1]
    # No two plots are alike, so this one is rasterised each time.
    drawing = (
        f'<path d="{line}V{BOTTOM}H{LEFT}z" fill="{theme.SKY}"/>'
        f'<path d="{grid}" stroke="{theme.TAN}" stroke-width="3" stroke-dasharray="2 10"/>'
        f'<path d="M{LEFT} {BOTTOM}H{RIGHT}" stroke="{theme.INK}" stroke-width="4"/>'
        f'<path d="{line}" fill="none" stroke="{theme.NAVY}" stroke-width="7"/>'
        f'<g fill="{theme.WHITE}" stroke="{theme.NAVY}" stroke-width="4">{dots}'
        f'<circle cx="{x}" cy="{y}" r="13" fill="{theme.RED}"/></g>'
    )
    canvas.put(svg(drawing, theme.WIDTH, HEIGHT), 0, 0, "corner")
    for mark in marks:
        canvas.text(mark, LEFT - 20, height_of(mark), 30, theme.SOFT_INK, anchor="right")
    canvas.put(box(112, 56, theme.HIGHLIGHT, theme.INK), RIGHT + 76, y)
    canvas.text(ratings[-1], RIGHT + 76, y, 38, weight=HEAVY, fit=100)
    return canvas
