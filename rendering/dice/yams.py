"""Yams: the tray, the sheet in two halves, and everyone's total."""

from typing import NamedTuple

from games.core.dice import THROWS
from games.core.types import Seat
from games.dice import yams_classic
from games.dice.yams import (
    BONUS,
    BONUS_AT,
    BOXES,
    DOWN,
    FREE,
    UP,
    UPPER,
    Column,
    State,
    bonus,
    next_boxes,
    upper_total,
)
from rendering import theme
from rendering.canvas import Brief, Canvas, framed
from rendering.dice.tray import dice_in_tray, thrower, tray
from rendering.pieces import badge, die
from rendering.sprites import HEAVY, Sprite, box, drawn_once, svg
from rendering.theme import INK, MARGIN, SOFT_INK, WHITE

HEIGHT = 872
MOST_LANES = 4
"""Of sheets with several columns. Sheets of one column are always shown side by side."""
HEAD, ROW = 62, 56
SHEET_TOP = 230
ROWS_TOP = SHEET_TOP + HEAD
TOTALS_Y = 802
HALVES = ((*UPPER, "upper", "bonus"), BOXES[len(UPPER) :])
CLASSIC_HALVES = (HALVES[0], (*yams_classic.BOXES[len(UPPER) :], "extra"))
SUMS = ("upper", "bonus", "extra")
# Each half's left edge, where its lanes begin, and its right edge.
EDGES = ((MARGIN, 128, 362), (372, 538, theme.WIDTH - MARGIN))

_ARROWS = {
    DOWN: "M0-14V14M-10 4 0 14 10 4",
    UP: "M0 14V-14M-10-4 0-14 10-4",
    FREE: "M0-15V15M-8 7 0 15 8 7M-8-7 0-15 8-7",
}


class Lane(NamedTuple):
    """A column of figures: one of a seat's columns or, with no name, all of them added up."""

    seat: Seat
    name: str | None
    columns: tuple[Column, ...]


def _lanes(state: State) -> list[Lane]:
    seats = range(len(state.sheets))
    if state.columns[1:] and len(seats) * len(state.columns) > MOST_LANES:
        if state.over:
            return [Lane(seat, None, state.sheets[seat]) for seat in seats]
        seats = range(state.seat, state.seat + 1)
    return [Lane(seat, name, (state.column(seat, name),)) for seat in seats for name in state.columns]


def _lane_width(lanes: int) -> int:
    _, first, right = EDGES[0]
    return (right - first - 2) // lanes


@drawn_once
def _arrow(column: str) -> Sprite:
    path = f'<path d="{_ARROWS[column]}" fill="none" stroke="{INK}" stroke-width="5"/>'
    return svg(path, 26, 38, "-13 -19 26 38")


@drawn_once
def _backdrop(
    lanes: int, halves: tuple[tuple[str, ...], ...], captions: tuple[tuple[str, ...], ...]
) -> Sprite:
    canvas = Canvas(framed(HEIGHT))
    tray(canvas, MARGIN)
    height = HEAD + ROW * len(HALVES[0]) + 8
    for (left, first, right), rows, names in zip(EDGES, halves, captions, strict=True):
        canvas.put(box(right - left, height, WHITE), left, SHEET_TOP, "corner")
        for index, (row, name) in enumerate(zip(rows, names, strict=True)):
            top = ROWS_TOP + index * ROW
            if index % 2 == 0:
                canvas.fill(theme.PAPER, left, top, right - left, ROW)
            canvas.fill(SOFT_INK if row in SUMS else theme.TAN, left, top - 1, right - left, 2)
            if row in UPPER:
                canvas.put(die(index + 1, 56), (left + first) / 2, top + ROW / 2)
            else:
                canvas.text(name, left + 12, top + ROW / 2, 28, anchor="left", fit=first - left - 16)
        for lane in range(lanes):
            canvas.fill(theme.TAN, first + lane * _lane_width(lanes) - 1, SHEET_TOP, 2, height)
        canvas.put(box(right - left, height, None, INK, line=3), left, SHEET_TOP, "corner")
    return canvas.as_backdrop()


def _head(canvas: Canvas, state: State, lane: Lane, x: float, width: int) -> None:
    y = SHEET_TOP + HEAD / 2 + 1
    if lane.seat == state.seat and not state.over:
        canvas.put(box(width - 6, HEAD - 12, theme.HIGHLIGHT, radius=10), x, y)
    if lane.name is None or state.columns == (FREE,) or width < _lane_width(MOST_LANES):
        canvas.put(badge(lane.seat, min(46, width)), x, y)
    else:
        canvas.put(badge(lane.seat, 30), x - 12, y)
        canvas.put(_arrow(lane.name), x + 14, y)


def _sums(canvas: Canvas, lane: Lane, row: str, x: float, y: float, width: int) -> None:
    if row == "upper":
        upper = sum(map(upper_total, lane.columns))
        text = f"{upper}/{BONUS_AT}" if width > 100 and lane.name else str(upper)
        canvas.text(text, x, y, 30, SOFT_INK, fit=width - 4)
    elif row == "extra":
        if extra := lane.columns[0][-1]:
            canvas.text(extra, x, y, 34, theme.RED, weight=HEAVY, fit=width - 4)
    elif earned := sum(map(bonus, lane.columns)):
        canvas.text(earned, x, y, 34, theme.RED, weight=HEAVY, fit=width - 4)
    elif any(None in column[: len(UPPER)] for column in lane.columns):
        canvas.text(f"+{BONUS}", x, y, theme.SMALLEST_TEXT, theme.WOOD, fit=width - 4)
    else:
        canvas.text("–", x, y, 34, SOFT_INK)


def _cell(canvas: Canvas, state: State, lane: Lane, row: str, x: float, y: float, width: int) -> None:
    boxes, narrow = state.scoring.boxes, width < _lane_width(MOST_LANES)
    written = [column[boxes.index(row)] for column in lane.columns]
    if None not in written:
        last = state.last
        if last and (last.seat, last.column, last.box) == (lane.seat, lane.name, row):
            canvas.put(box(width - 6, ROW - 8, theme.HIGHLIGHT, theme.GOLD, radius=10, line=3), x, y)
        total = sum(filter(None, written))
        canvas.text(
            total, x, y, 34, INK if total else SOFT_INK, weight=HEAVY, fit=width - (8 if narrow else 4)
        )
    elif lane.name and lane.seat == state.seat and row in next_boxes(lane.name, lane.columns[0], boxes):
        offered = state.offered(lane.name, row) if state.turn.throws else 0
        fill, outline = (theme.GREEN, theme.FELT) if offered else (None, theme.LEAF)
        across, radius = (width, 8) if narrow else (min(width - 8, 76), 20)
        canvas.put(box(across, ROW - 12, fill, outline, radius=radius, line=3), x, y)
        if offered:
            canvas.text(offered, x, y, 30, WHITE, weight=HEAVY, fit=width - 6)


def _totals(canvas: Canvas, state: State) -> None:
    totals = [state.total(seat) for seat in range(len(state.sheets))]
    pitch = (theme.WIDTH - 2 * MARGIN + 10) // len(totals)
    scale = min(1, pitch / 180)
    for seat, total in enumerate(totals):
        lit = total == max(totals) if state.over else seat == state.seat
        left = MARGIN + seat * pitch
        canvas.put(
            box(pitch - 10, 78, theme.HIGHLIGHT if lit else WHITE, INK, line=3), left, TOTALS_Y, "left"
        )
        middle = left + (pitch - 10) / 2
        canvas.put(badge(seat, round(54 * scale)), middle - 52 * scale, TOTALS_Y)
        canvas.text(
            total, middle + 28 * scale, TOTALS_Y, round(46 * scale), weight=HEAVY, fit=round(100 * scale)
        )


def paint(state: State, brief: Brief) -> Canvas:
    lanes = _lanes(state)
    halves = CLASSIC_HALVES if state.classic else HALVES
    captions = tuple(tuple(brief.captions[row] for row in rows) for rows in halves)
    canvas = Canvas(_backdrop(len(lanes), halves, captions))
    if state.over and state.last:
        thrower(canvas, MARGIN, state.last.seat)
        dice_in_tray(canvas, MARGIN, state.last.dice)
    else:
        thrower(canvas, MARGIN, state.seat, state.turn.throws, THROWS)
        dice_in_tray(canvas, MARGIN, state.turn.thrown, state.turn.kept, brief.captions["dice-kept"])
    width = _lane_width(len(lanes))
    for (_, first, _), rows in zip(EDGES, halves, strict=True):
        for number, lane in enumerate(lanes):
            x = first + (number + 0.5) * width
            _head(canvas, state, lane, x, width)
            for index, row in enumerate(rows):
                y = ROWS_TOP + (index + 0.5) * ROW
                if row not in SUMS:
                    _cell(canvas, state, lane, row, x, y, width)
                else:
                    _sums(canvas, lane, row, x, y, width)
    _totals(canvas, state)
    return canvas
