"""No Five, No Two: each seat's latest turn as a tower of the dice that counted, over the sheet."""

from typing import NamedTuple

from games.core.dice import without
from games.core.rounds import unready
from games.core.types import Seat
from games.dice.nofive import State, Throws, counting, points
from rendering import theme
from rendering.canvas import Brief, Canvas, framed
from rendering.dice.sheet import WIDTH, ruled_sheet, sheet_height, write_sheet
from rendering.dice.tray import cup, lined_up, row_width
from rendering.pieces import badge, die
from rendering.scenery import CLOUD, SUN, TREE, hills, placed, window
from rendering.sprites import HEAVY, Sprite, box, drawn_once, svg
from rendering.theme import INK, MARGIN

SCENE_HEIGHT = 600
GROUND = MARGIN + SCENE_HEIGHT - 92
SHEET_TOP = MARGIN + SCENE_HEIGHT + 10
TALLEST = 400
SIZES = (96, 78, 62, 48, 38)
"""Of the dice: the first at which every tower fits is used, so that their heights can be compared."""
BURIED = 46
ROOMY = 4
"""With more seats than this, the plots are narrow."""


class Bricks(NamedTuple):
    size: int
    across: int

    @property
    def course(self) -> int:
        return round(self.size * 0.84)

    @property
    def most(self) -> int:
        return TALLEST // self.course * self.across


def _middle(plot: float, players: int) -> float:
    return MARGIN + 6 + (plot + 0.5) * (WIDTH - 12) / players


@drawn_once
def _backdrop(players: int, rounds: int) -> Sprite:
    canvas, ground = Canvas(framed(SHEET_TOP + sheet_height(players) + MARGIN)), GROUND - MARGIN
    sights = (
        placed(SUN, (700, 74), 1.1)
        + placed(CLOUD, (130, 84), 1.3)
        + placed(CLOUD, (420, 150))
        + placed(CLOUD, (640, 112), 0.9)
        + hills(ground - 110)
        + "".join(
            placed(TREE, (_middle(gap + 0.5, players), ground - 150), 0.8) for gap in range(players - 1)
        )
        + f'<path d="M0 {ground}H800v99H0z" fill="{theme.DARK_WOOD}" stroke="{INK}" stroke-width="4"/>'
        + f'<path d="M0 {ground}v10{"q10 14 20 0" * 40}v-10z" fill="{theme.LEAF}" stroke="{INK}" '
        'stroke-width="3"/>'
    )
    canvas.draw(window(sights, MARGIN, SCENE_HEIGHT, theme.SKY))
    ruled_sheet(canvas, SHEET_TOP, players, rounds)
    return canvas.as_backdrop()


@drawn_once
def _stroke() -> Sprite:
    path = f'<path d="M-30 28 30-34" stroke="{theme.RED}" stroke-width="7"/>'
    return svg(path, BURIED, BURIED, "-53 -53 106 106")


def _bricks(turns: tuple[Throws, ...]) -> Bricks:
    longest = max(sum(len(counting(dice)) for dice in throws) for throws in turns)
    room = min(260, WIDTH // len(turns) - 18)
    choices = [Bricks(size, room // row_width(1, size)) for size in SIZES]
    return next((bricks for bricks in choices if longest <= bricks.most), choices[-1])


def _tower(canvas: Canvas, seat: Seat, throws: Throws, x: float, bricks: Bricks) -> float:
    """Built from the ground up, with every other throw in the seat's colour. Returns where its top is."""
    colours = (theme.WHITE, theme.SEAT_TINTS[seat])
    dice = [(face, colours[number % 2]) for number, throw in enumerate(throws) for face in counting(throw)]
    top = GROUND
    for first in range(0, min(len(dice), bricks.most), bricks.across):
        row, top = dice[first : first + bricks.across], top - bricks.course
        for place, (face, colour) in enumerate(row):
            across = row_width(place - (len(row) - 1) / 2, bricks.size)
            canvas.put(die(face, bricks.size, colour), x + across, top + bricks.course / 2)
    return top


def _bury(canvas: Canvas, throws: Throws, x: float, narrow: bool) -> None:
    """The fives and twos lie struck out under their tower."""
    aside = [face for dice in throws for face in without(dice, counting(dice))]
    rows = {GROUND + 32: aside[:2], GROUND + 68: aside[2:]} if narrow else {GROUND + 53: aside}
    for y, row in rows.items():
        left = x - row_width(len(row), BURIED) / 2
        lined_up(canvas, row, left, y, BURIED, theme.SAND)
        for place in range(len(row)):
            canvas.put(_stroke(), left + row_width(place + 0.5, BURIED), y)


def _seat(canvas: Canvas, state: State, seat: Seat, bricks: Bricks) -> None:
    throws, x = state.latest[seat], _middle(seat, len(state.latest))
    narrow = len(state.latest) > ROOMY
    scale = 0.73 if narrow else 1
    if not throws:
        canvas.put(cup(round(170 * scale)), x, GROUND - 66 * scale)
        canvas.put(badge(seat, 68), x, GROUND + 52)
        return
    y = _tower(canvas, seat, throws, x, bricks) - 42
    _bury(canvas, throws, x, narrow)
    newest = len(state.sheet.rows[seat]) == len(state.sheet.rows[0])
    width, height, mark, figures, room = (round(size * scale) for size in (160, 74, 54, 52, 82))
    ground = theme.HIGHLIGHT if newest else theme.WHITE
    canvas.put(box(width, height, ground, INK, radius=height // 2, line=3), x, y)
    canvas.put(badge(seat, mark), x - 44 * scale, y)
    canvas.text(points(throws), x + 26 * scale, y, figures, weight=HEAVY, fit=room)


def paint(state: State, brief: Brief) -> Canvas:
    players, bricks = len(state.latest), _bricks(state.latest)
    canvas = Canvas(_backdrop(players, state.sheet.rounds))
    for seat in range(players):
        _seat(canvas, state, seat, bricks)
    write_sheet(canvas, SHEET_TOP, state.sheet, unready(state.round))
    return canvas
