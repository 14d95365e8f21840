"""The Game of the Goose: a path that winds through a meadow to the goose's pond."""

from functools import cache

from games.board import goose
from games.board.goose import BUTTERFLIES, GOAL, State
from games.board.race import START
from rendering import theme
from rendering.board import goose_cast as cast
from rendering.board.race import STRIP, Track, show_race
from rendering.canvas import Brief, Canvas, framed
from rendering.pieces import pawn
from rendering.scenery import Point, between, path_through, placed
from rendering.sprites import HEAVY, Sprite, drawn_once
from rendering.theme import WHITE

_COLUMNS, _ROWS = 9, 8
_ACROSS, _DOWN = 84, 92
_PATH = 70
_LEFT, _TOP = 64, 68
_HEIGHT = _TOP + _ROWS * _DOWN - _DOWN // 2 + STRIP
_POND = (_LEFT + 3.5 * _ACROSS, _TOP + 3.5 * _DOWN)

_WINGS = ((theme.ORANGE, theme.YELLOW), (theme.PURPLE, theme.PINK), (theme.RED, theme.ORANGE))
_SPECIAL = {
    goose.BIRD: (cast.BIRD, theme.SKY),
    goose.OWL: (cast.OWL, theme.NAVY),
    goose.WEB: (cast.WEB, theme.CHARCOAL),
    goose.SPIDER: (cast.SPIDER, theme.SEAT_TINTS[4]),
    goose.NUT: (cast.NUT, theme.SEAT_TINTS[5]),
    goose.ROCKFALL: (cast.ROCKFALL, theme.SEAT_TINTS[0]),
    **{
        square: (cast.butterfly(*_WINGS[index % len(_WINGS)]), theme.HIGHLIGHT)
        for index, square in enumerate(BUTTERFLIES)
    },
}


@cache
def _spiral() -> tuple[Point, ...]:
    """The middle of every cell, anticlockwise and inwards. The start takes the first two."""
    cells = [(0, _ROWS - 1)]
    right, down = 1, 0
    while len(cells) <= GOAL + 1:
        column, row = cells[-1][0] + right, cells[-1][1] + down
        if 0 <= column < _COLUMNS and 0 <= row < _ROWS and (column, row) not in cells:
            cells.append((column, row))
        else:
            right, down = down, -right
    return tuple((_LEFT + column * _ACROSS, _TOP + row * _DOWN) for column, row in cells)


def _point(square: int) -> Point:
    return between(_spiral()[0], _spiral()[1], 0.5) if square == START else _spiral()[square + 1]


def _lane(square: int, lane: float) -> Point:
    x, y = _point(square)
    return x + (lane - 1.5) * 17, y + 27


def _tile(square: int) -> str:
    before, here, after = _spiral()[square : square + 3]
    entry, way_out = between(before, here, 0.53), between(here, after, 0.47)
    colour = _SPECIAL[square][1] if square in _SPECIAL else WHITE if square % 2 else theme.SAND
    return f'<path d="{path_through(entry, here, way_out)}" stroke="{colour}"/>'


def _path() -> str:
    cells = _spiral()
    first = path_through(cells[0], between(cells[1], cells[2], 0.47))
    return (
        f'<g fill="none" stroke-width="{_PATH}" stroke-linecap="butt">'
        f'<path d="{path_through(*cells)}" stroke="{theme.DARK_WOOD}" stroke-width="{_PATH + 7}" '
        f'stroke-linecap="round"/><path d="{first}" stroke="{theme.SKY}"/>'
        f'<circle cx="{cells[0][0]}" cy="{cells[0][1]}" r="{_PATH / 2}" fill="{theme.SKY}"/>'
        f"{''.join(map(_tile, range(1, GOAL)))}</g>"
    )


def _pond() -> str:
    ripples = "M-120 62q10-8 20 0t20 0M-84-62q10-8 20 0t20 0M70 68q10-8 20 0t20 0M-8 62q14 8 28 0t28 0"
    return placed(
        f'<rect x="-166" y="-88" width="328" height="174" rx="46" fill="{theme.SEA}" stroke="{theme.NAVY}" '
        f'stroke-width="4"/><path d="{ripples}" fill="none" stroke="{theme.SKY}" stroke-width="4"/>'
        f'<path d="M-162-92h72v50a36 36 0 0 1-72 0z" fill="{theme.YELLOW}" stroke="{theme.DARK_WOOD}" '
        'stroke-width="5"/>'
        + placed(cast.REEDS, (128, -38), 0.8)
        + placed(cast.LILY, (-122, 38), 0.56)
        + placed(cast.GOOSE, (12, 6), 1.5, mirrored=True)
        + placed(cast.GOSLING, (116, 42), 0.52, mirrored=True),
        _POND,
    )


def _daisies() -> str:
    """In the grass that the path's bends leave free."""
    corners = [(x, y) for x in (30, 770) for y in (31, 749)]
    bends = [(_LEFT + column * _ACROSS, _TOP + row * _DOWN) for column, row in _BENDS]
    return "".join(placed(cast.DAISY, point, 0.2) for point in corners + bends)


_BENDS = ((0.55, 0.55), (7.45, 0.55), (7.45, 6.45), (1.55, 1.55), (6.45, 1.55), (6.45, 5.45), (-0.42, 6.5))


@drawn_once
def _board(start: str) -> Sprite:
    canvas = Canvas(framed(_HEIGHT, theme.LEAF))
    drawings = "".join(
        placed(drawing, (x + 2, y + 5), 0.64)
        for square, (drawing, _) in _SPECIAL.items()
        for x, y in [_point(square)]
    )
    canvas.draw(_path() + _pond() + _daisies() + drawings)
    canvas.text(start, *_point(START), 38, weight=HEAVY, fit=136)
    return canvas.as_backdrop()


def _number(canvas: Canvas, square: int) -> None:
    x, y = _point(square)
    if square in _SPECIAL:
        canvas.text(square, x - 20, y - 26, 29, weight=HEAVY, halo=WHITE)
    else:
        canvas.text(square, x, y, 44 if square == GOAL else 35, weight=HEAVY, halo=WHITE)


_TRACK = Track(
    goal=GOAL,
    dice=2,
    point=_point,
    lane=_lane,
    walked=("throw", "butterfly"),
    number=_number,
    pawn=lambda seat: pawn(seat, 88),
)


def paint(view: State, brief: Brief) -> Canvas:
    canvas = Canvas(_board(brief.captions["race-start"]))
    show_race(canvas, view.race, _TRACK)
    return canvas
