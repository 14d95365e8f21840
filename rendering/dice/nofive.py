"""No Five, No Two: every throw of each seat's latest turn, over the sheet."""

from collections.abc import Iterator

from games.core.dice import Dice, without
from games.core.rounds import unready
from games.core.types import Seat
from games.dice.nofive import State, Throws, counting, points
from rendering import theme
from rendering.canvas import Brief, Canvas, framed
from rendering.dice.sheet import WIDTH, ruled_sheet, sheet_height, write_sheet
from rendering.dice.tray import cup, lined_up, row_width, tray
from rendering.pieces import badge
from rendering.sprites import HEAVY, Sprite, box, drawn_once, svg
from rendering.theme import MARGIN

LEFT, RIGHT = MARGIN + 92, MARGIN + WIDTH - 112
SIZES = (84, 72, 62, 52, 46, 40, 30, 20)
"""Of the dice: the first at which a whole turn fits is used."""


def _band(players: int) -> int:
    return {2: 220, 3: 184, 4: 160}[players]


@drawn_once
def _backdrop(players: int, rounds: int) -> Sprite:
    band = _band(players)
    canvas = Canvas(framed(2 * MARGIN + players * band + sheet_height(players)))
    for seat in range(players):
        tray(canvas, MARGIN + seat * band, band - 8)
        canvas.put(badge(seat, 60), MARGIN + 56, MARGIN + (seat + 0.5) * band - 4)
    ruled_sheet(canvas, MARGIN + players * band, players, rounds)
    return canvas.as_backdrop()


@drawn_once
def _stroke(size: int) -> Sprite:
    path = f'<path d="M-30 28 30-34" stroke="{theme.RED}" stroke-width="10"/>'
    return svg(path, size, size, "-53 -53 106 106")


def _lines(throws: Throws, size: int) -> Iterator[list[tuple[int, Dice]]]:
    """The throws as lines of a text, each with where it starts."""
    line: list[tuple[int, Dice]] = []
    x = LEFT
    for dice in throws:
        if x + row_width(len(dice), size) > RIGHT:
            yield line
            line, x = [], LEFT
        line.append((x, dice))
        x += row_width(len(dice), size) + size // 4 + 6
    yield line


def _turn(canvas: Canvas, throws: Throws, middle: float, room: int) -> None:
    size = next((size for size in SIZES if len(list(_lines(throws, size))) * size <= room), SIZES[-1])
    lines = list(_lines(throws, size))[: room // size]
    for number, line in enumerate(lines):
        y = middle + (number - (len(lines) - 1) / 2) * size
        for x, dice in line:
            scoring, width = counting(dice), row_width(len(dice), size)
            canvas.put(box(width + 10, size - 2, theme.LIGHT_FELT, radius=size // 5), x + width / 2, y)
            lined_up(canvas, scoring, x, y, size)
            lined_up(canvas, without(dice, scoring), x + row_width(len(scoring), size), y, size, theme.STONE)
            for index in range(len(scoring), len(dice)):
                canvas.put(_stroke(size), x + row_width(index + 0.5, size), y)


def _seat(canvas: Canvas, state: State, seat: Seat) -> None:
    band, throws = _band(len(state.latest)), state.latest[seat]
    middle = MARGIN + (seat + 0.5) * band - 4
    if not throws:
        canvas.put(cup(band - 40), theme.WIDTH / 2, middle)
        return
    _turn(canvas, throws, middle, band - 40)
    newest = len(state.sheet.rows[seat]) == len(state.sheet.rows[0])
    canvas.put(box(84, 72, theme.HIGHLIGHT if newest else theme.SAND, theme.INK, line=3), RIGHT + 48, middle)
    canvas.text(points(throws), RIGHT + 48, middle, 44, weight=HEAVY, fit=74)


def paint(state: State, brief: Brief) -> Canvas:
    players = len(state.latest)
    canvas = Canvas(_backdrop(players, state.sheet.rounds))
    for seat in range(players):
        _seat(canvas, state, seat)
    write_sheet(canvas, MARGIN + players * _band(players), state.sheet, unready(state.round))
    return canvas
