"""A tournament's standings: a cross-table, a bracket, or the tables of a round too large for one."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from rendering import theme
from rendering.canvas import Canvas, framed
from rendering.pieces import crown
from rendering.sprites import HEAVY, box, font
from rendering.theme import Colour

LEFT, WIDTH = theme.MARGIN + 4, theme.WIDTH - 2 * theme.MARGIN - 8
TEXT = 28
ROW, SLOT, GAP = 52, 40, 12
WON, LEVEL, LOST = theme.MEADOW, theme.HIGHLIGHT, theme.SEAT_TINTS[0]


class Side(NamedTuple):
    """Its seed or its row. The message has the whole name, also where the font lacks its letters."""

    number: int
    name: str


class Cell(NamedTuple):
    text: str = ""
    colour: Colour = theme.SAND


class Row(NamedTuple):
    side: Side
    cells: Sequence[Cell]
    points: str


class Slot(NamedTuple):
    side: Side
    is_through: bool | None = None
    """`None` until its match is decided."""


Heat = Sequence[Slot]


def cross_table(heads: Sequence[str], rows: Sequence[Row], points_head: str, *, is_square: bool) -> Canvas:
    """A row for each side. `heads` share the width of the cells, and a square table has a blank diagonal."""
    canvas, columns = Canvas(framed(ROW * (len(rows) + 1) + 2 * theme.MARGIN)), len(rows[0].cells)
    step = min(84, 440 // columns)
    right = LEFT + WIDTH - 84
    left, span = right - step * columns, step * columns // len(heads)
    y = theme.MARGIN + ROW // 2
    for column, head in enumerate(heads):
        canvas.text(head, left + span * (column + 0.5), y, TEXT, theme.SOFT_INK, fit=span - 2)
    canvas.text(points_head, right + 44, y, TEXT, theme.SOFT_INK, fit=80)
    for index, row in enumerate(rows):
        y += ROW
        if index % 2 == 0:
            canvas.put(box(WIDTH, ROW, theme.WHITE, radius=10), LEFT, y, "left")
        _label(canvas, row.side, LEFT + 6, y, left - LEFT - 12, theme.INK)
        for column, given in enumerate(row.cells):
            cell = Cell(colour=theme.SLATE) if is_square and column == index else given
            x = left + step * (column + 0.5)
            canvas.put(box(step - 4, ROW - 8, cell.colour, radius=8), x, y)
            canvas.text(cell.text, x, y, 32, fit=step - 6)
        canvas.text(row.points, right + 44, y, 34, weight=HEAVY, fit=80)
    return canvas


def bracket(rounds: Sequence[Sequence[Heat]], *, is_won: bool) -> Canvas:
    """Up to four rounds of duels, ending with the final. Heats 2n and 2n + 1 feed heat n of the next."""
    height = max(len(rounds[0]) * (2 * SLOT + GAP), 260)
    canvas = Canvas(framed(height + 2 * theme.MARGIN))
    # The final stands between the semi-finals, which leaves more room for names.
    step = int((WIDTH + 24) / (len(rounds) - 0.6 * (len(rounds) > 2)))
    width = step - 24
    lefts = [min(LEFT + column * step, LEFT + WIDTH - width) for column in range(len(rounds))]

    def middle(column: int, index: int) -> int:
        return round(theme.MARGIN + height * (index + 0.5) / len(rounds[column]))

    for column, heats in enumerate(rounds[:-1]):
        for index in range(len(heats)):
            y, next_y, x = middle(column, index), middle(column + 1, index // 2), lefts[column] + width + 10
            canvas.fill(theme.DARK_WOOD, x - 12, y - 2, 16, 4)
            canvas.fill(theme.DARK_WOOD, x, min(y, next_y) - 2, 4, abs(y - next_y) + 4)
            canvas.fill(theme.DARK_WOOD, x, next_y - 2, 16, 4)
    for column, heats in enumerate(rounds):
        for index, heat in enumerate(heats):
            _heat(canvas, heat, 2, lefts[column], middle(column, index) - SLOT, width)
    if is_won:
        canvas.put(crown(64), lefts[-1] + width - 36, middle(len(rounds) - 1, 0) - SLOT - 30)
    return canvas


def tables(heats: Sequence[Heat]) -> Canvas:
    """One round's tables side by side. With more than 64 sides there is room only for their numbers."""
    seats, sides = max(map(len, heats)), sum(map(len, heats))
    columns = min(len(heats), 2 if sides <= 16 else 4 if sides <= 64 else 8)
    step_x, step_y = (WIDTH + GAP) // columns, seats * SLOT + GAP
    canvas = Canvas(framed(ceil(len(heats) / columns) * step_y + 2 * theme.MARGIN))
    for index, heat in enumerate(heats):
        row, column = divmod(index, columns)
        _heat(
            canvas, heat, seats, LEFT + column * step_x, theme.MARGIN + GAP // 2 + row * step_y, step_x - GAP
        )
    return canvas


def _heat(canvas: Canvas, heat: Heat, seats: int, left: int, top: int, width: int) -> None:
    """Those who go on are bold on green, and those who are out are pale and struck through."""
    canvas.put(box(width, seats * SLOT, theme.WHITE, radius=10), left, top, "corner")
    for seat, slot in enumerate(heat):
        y = top + seat * SLOT + SLOT // 2
        if slot.is_through:
            canvas.put(box(width, SLOT, WON, radius=10), left, y, "left")
        is_out = slot.is_through is False
        end = _label(canvas, slot.side, left + 4, y, width - 10, theme.SOFT_INK if is_out else theme.INK)
        if is_out:
            canvas.fill(theme.SOFT_INK, left + 8, y, end - left - 8, 2)
    canvas.put(box(width, seats * SLOT, None, theme.INK, radius=10, line=3), left, top, "corner")


def _label(canvas: Canvas, side: Side, left: int, y: int, width: int, colour: Colour) -> int:
    """A side's number, and as much of its name as fits. Returns where it ends."""
    if width < 100:
        return left + (width + canvas.text(side.number, left + width / 2, y, 30, colour, weight=HEAVY)) // 2
    canvas.text(side.number, left + 24, y, TEXT, theme.NAVY, weight=HEAVY, fit=48)
    name = "".join(filter(_has_letter, side.name)).strip()
    while name[1:] and font(TEXT).getlength(name) > width - 54:
        name = name.removesuffix("…")[:-1] + "…"
    return left + 52 + canvas.text(name, left + 52, y, TEXT, colour, anchor="left")


@lru_cache(maxsize=1024)
def _has_letter(letter: str) -> bool:
    face = font(TEXT)
    return letter.isprintable() and bytes(face.getmask(letter)) != bytes(face.getmask("\uffff"))
