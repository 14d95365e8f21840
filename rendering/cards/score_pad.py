"""A paper score sheet: a line for each deal and a column for each seat."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from games.core.types import Seat
from rendering import theme
from rendering.canvas import Canvas
from rendering.pieces import badge, crown
from rendering.sprites import HEAVY, Sprite, box

_LEFT, _WIDTH = 40, 720
_HEAD, _FOOT = 66, 62
_ROW, _TIGHT_ROW = 46, 30
_MOST_IN_A_COLUMN = 19


class PadLine(NamedTuple):
    heading: int | Sprite
    points: Sequence[int]
    marked: Container[Seat] = ()
    """Whose points stand out as good."""


def pad_height(lines: int) -> int:
    _, rows, row = _ruling(lines)
    return _HEAD + rows * row + _FOOT


def draw_pad(
    canvas: Canvas,
    top: int,
    lines: Sequence[PadLine],
    totals: Sequence[int],
    total_caption: str,
    winners: Container[Seat] = (),
) -> None:
    """A long sheet goes on in a second half, beside the first."""
    halves, rows, row = _ruling(len(lines))
    width, height = _WIDTH // halves, pad_height(len(lines))
    margin, foot = (130 if halves == 1 else 60), top + height - _FOOT
    step = (width - margin) / len(totals)
    canvas.fill(theme.INK, _LEFT - 3, top - 3, _WIDTH + 6, height + 6)
    canvas.fill(theme.WHITE, _LEFT, top, _WIDTH, height)
    canvas.fill(theme.SAND, _LEFT, top, _WIDTH, _HEAD)
    canvas.fill(theme.HIGHLIGHT, _LEFT, foot, _WIDTH, _FOOT)
    for rule in range(1, rows):
        canvas.fill(theme.SKY, _LEFT, top + _HEAD + rule * row - 1, _WIDTH, 2)
    for half in range(halves):
        left = _LEFT + half * width
        columns = [left + margin + (seat + 0.5) * step for seat in range(len(totals))]
        canvas.fill(theme.PINK, left + margin - 2, top + _HEAD, 2, rows * row)
        for seat, x in enumerate(columns):
            canvas.put(badge(seat, 54), x, top + _HEAD / 2)
        for index, line in enumerate(lines[half * rows : (half + 1) * rows]):
            _draw_line(canvas, line, left + margin / 2, columns, top + _HEAD + (index + 0.5) * row, row)
    if halves > 1:
        canvas.fill(theme.INK, left - 1, top, 3, height - _FOOT)
    canvas.text(total_caption, left + margin - 22, foot + _FOOT / 2, 32, anchor="right")
    for seat, x in enumerate(columns):
        canvas.text(signed(totals[seat]), x, foot + _FOOT / 2, 40, weight=HEAVY, fit=round(step) - 14)
        if seat in winners:
            canvas.put(crown(56), x, top - 12)


def _ruling(lines: int) -> tuple[int, int, int]:
    """The halves, the rows in each and their height."""
    halves = 1 if lines <= _MOST_IN_A_COLUMN else 2
    rows = -(-lines // halves)
    return halves, rows, _ROW if rows <= 12 else _TIGHT_ROW


def _draw_line(canvas: Canvas, line: PadLine, x: float, columns: Sequence[float], y: float, row: int) -> None:
    size = 32 if row == _ROW else 28
    if isinstance(line.heading, int):
        canvas.text(line.heading, x, y, size, theme.SOFT_INK)
    else:
        canvas.put(line.heading, x, y)
    for seat, points in enumerate(line.points):
        if seat in line.marked:
            canvas.put(box(64, row - 6, theme.MEADOW, radius=14), columns[seat], y)
        canvas.text(signed(points), columns[seat], y, size, theme.RED if points < 0 else theme.INK)


def signed(points: int) -> str:
    return str(points).replace("-", "−")
