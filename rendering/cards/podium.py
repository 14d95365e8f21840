"""The last picture of a match of several deals: a row for each seat, the winner first."""

from collections.abc import Sequence

from games.core.types import Result, Seat
from rendering import theme
from rendering.canvas import Brief, Canvas, framed
from rendering.cards.score_pad import signed
from rendering.pieces import badge, crown
from rendering.scenery import both_sides, bunting
from rendering.sprites import HEAVY, Sprite, box, drawn_once, svg
from rendering.theme import INK, MARGIN, WIDTH

ROW = 124
LEFT, RIGHT = 210, 640
"""Between which a game fills in each row."""

_HEADING = 140
_TOTAL = 700
_MOST_DEALS = 6


@drawn_once
def _flags() -> Sprite:
    return svg(both_sides(bunting((0, 4), (372, 4), 9, 24)), 752, 84, "-376 0 752 84")


def podium(result: Result, brief: Brief) -> tuple[Canvas, dict[Seat, int]]:
    """The places and totals, and the height of each seat's row."""
    order = sorted(range(len(result.places)), key=result.places.__getitem__)
    rows = {seat: _HEADING + 24 + ROW // 2 + ROW * index for index, seat in enumerate(order)}
    canvas = Canvas(framed(_HEADING + 48 + ROW * len(order), theme.FELT))
    canvas.put(_flags(), WIDTH / 2, 58)
    canvas.text(brief.captions["total"], _TOTAL, _HEADING - 8, 32, theme.WHITE)
    for seat, y in rows.items():
        won = result.places[seat] == 1
        ground = theme.HIGHLIGHT if won else theme.PAPER
        canvas.put(box(WIDTH - 2 * MARGIN, ROW - 10, ground, INK, radius=20, line=3), WIDTH / 2, y)
        if won:
            canvas.put(crown(72), 78, y)
        else:
            canvas.text(result.places[seat], 78, y, 44, theme.SOFT_INK, weight=HEAVY)
        canvas.put(badge(seat, 76), 158, y)
        canvas.text(f"{result.scores[seat]:g}", _TOTAL, y, 54, weight=HEAVY, fit=104)
    return canvas, rows


def draw_deals(canvas: Canvas, rows: dict[Seat, int], sheet: Sequence[Sequence[int]]) -> None:
    """A numbered column of points for each of the latest deals."""
    deals = list(enumerate(sheet, 1))[-_MOST_DEALS:]
    step = (RIGHT - LEFT) / len(deals)
    for column, (number, points) in enumerate(deals):
        x = LEFT + (column + 0.5) * step
        canvas.put(box(44, 44, theme.DARK_FELT, radius=22), x, _HEADING - 8)
        canvas.text(number, x, _HEADING - 8, 28, theme.WHITE)
        for seat, y in rows.items():
            canvas.text(signed(points[seat]), x, y, 36, fit=round(step) - 8)
