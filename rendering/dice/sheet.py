"""The round-by-round score sheet."""

from collections.abc import Container

from games.core.sheet import Sheet
from games.core.types import Seat
from rendering import theme
from rendering.canvas import Canvas
from rendering.pieces import badge
from rendering.sprites import HEAVY, box
from rendering.theme import INK, MARGIN, SOFT_INK

HEAD, ROW = 40, 56
MOST_ROWS_HEIGHT = 288
WIDTH = theme.WIDTH - 2 * MARGIN
FIRST, TOTALS = MARGIN + 66, theme.WIDTH - MARGIN - 98


def _row(players: int) -> int:
    return min(ROW, MOST_ROWS_HEIGHT // players)


def sheet_height(players: int) -> int:
    return HEAD + players * _row(players) + 4


def _middle(round: int, rounds: int) -> float:
    return FIRST + (round + 0.5) * (TOTALS - FIRST) / rounds


def ruled_sheet(canvas: Canvas, top: int, players: int, rounds: int) -> None:
    """The sheet with nothing written on it, for a backdrop."""
    height, pitch = sheet_height(players), _row(players)
    canvas.put(box(WIDTH, height, theme.WHITE), MARGIN, top, "corner")
    for round in range(rounds):
        canvas.text(round + 1, _middle(round, rounds), top + HEAD / 2 + 1, theme.SMALLEST_TEXT, SOFT_INK)
        canvas.fill(theme.SAND, FIRST + round * (TOTALS - FIRST) // rounds - 1, top, 2, height)
    canvas.fill(SOFT_INK, TOTALS - 1, top, 3, height)
    for seat in range(players):
        canvas.fill(theme.TAN, MARGIN, top + HEAD + seat * pitch - 1, WIDTH, 2)
        canvas.put(badge(seat, pitch - 10), MARGIN + 35, top + HEAD + (seat + 0.5) * pitch)
    canvas.put(box(WIDTH, height, None, INK, line=3), MARGIN, top, "corner")


def write_sheet(canvas: Canvas, top: int, sheet: Sheet, awaited: Container[Seat]) -> None:
    """The figures, with an open place for each awaited seat and the leading total marked."""
    width, pitch = (TOTALS - FIRST) // sheet.rounds - 6, _row(len(sheet.rows))
    for seat, row in enumerate(sheet.rows):
        y = top + HEAD + (seat + 0.5) * pitch
        for round, points in enumerate(row):
            colour = INK if points else SOFT_INK
            canvas.text(points, _middle(round, sheet.rounds), y, 32, colour, fit=width)
        if seat in awaited:
            place = box(width, pitch - 10, theme.HIGHLIGHT, theme.GOLD, radius=10, line=3)
            canvas.put(place, _middle(len(row), sheet.rounds), y)
        if 0 < sum(row) == max(sheet.totals):
            canvas.put(box(86, pitch - 10, theme.SEAT_TINTS[seat], radius=12), TOTALS + 48, y)
        canvas.text(sum(row), TOTALS + 48, y, 38, weight=HEAVY)
