"""Snakes and Ladders: ice blocks that zigzag up a cold sea to the grill."""

from itertools import pairwise

from games.board.race import START, Race
from games.board.snakes import GOAL, LADDERS, NETS
from games.core.types import Seat
from rendering import theme
from rendering.board import snakes_cast as cast
from rendering.board.race import STRIP, Track, show_race
from rendering.board.scenery import placed
from rendering.board.trail import Point
from rendering.canvas import Brief, Canvas, framed
from rendering.sprites import HEAVY, Sprite, drawn_once
from rendering.theme import NAVY, WHITE

_BENDS = (1, 6, 1, 6, 0, 6, 1, 5, 1, 3)
"""The columns at which the rows begin and end, chosen so that ladders and nets are short and seldom cross."""
_ACROSS, _DOWN = 108, 87
_BLOCK = 92
_LEFT, _BOTTOM = 76, 786
_HEIGHT = _BOTTOM + _DOWN // 2 + STRIP
_BESIDE = 21
"""A block's number is this far left of its middle, and what stands on it as far right."""


def _at(column: float, row: float) -> Point:
    return _LEFT + column * _ACROSS, _BOTTOM - row * _DOWN


def _block(square: int) -> Point:
    row = 0
    for first, last in pairwise(_BENDS):
        if square <= abs(last - first):
            break
        square -= abs(last - first) + 1
        row += 1
    return _at(first + square if last > first else first - square, row)


def _beside(square: int, down: int = 0) -> Point:
    x, y = _block(square)
    return x + {START: -2, GOAL: 80}.get(square, _BESIDE + 3), y + down


def _lane(square: int, seat: Seat) -> Point:
    x, y = _beside(square)
    return x + 4 * seat - 6, y + (22, -24, 30, -32)[seat]


def _ice() -> str:
    colours = dict.fromkeys(LADDERS, theme.HIGHLIGHT) | dict.fromkeys(NETS, theme.PINK)
    blocks = [placed(cast.floe(_BLOCK, colours.get(n, WHITE)), _block(n)) for n in range(1, GOAL)]
    shores = [
        placed(cast.floe(_BLOCK + _ACROSS), _at(0.5, 0)),
        placed(cast.floe(_BLOCK + 3 * _ACROSS), _at(4.5, 8)),
    ]
    middles = [(x, y + 3) for x, y in map(_block, range(GOAL + 1))]
    return "".join(blocks + shores + [cast.chevron(*pair) for pair in pairwise(middles)])


def _sights() -> str:
    return (
        placed(cast.GRILL, _at(5.3, 8.08), 0.95)
        + placed(cast.ICEBERG, _at(0, 7.7))
        + placed(cast.WHALE, _at(0, 1.45))
        + placed(cast.BOAT, _at(6.05, 6.85), 0.8)
        + "".join(placed(cast.SARDINE, _at(*cell), 0.7, mirrored=True) for cell in _SHOAL)
    )


_SHOAL = ((-0.1, 6.1), (0.1, 5.65), (-0.12, 5.2))


@drawn_once
def _board(start: str) -> Sprite:
    canvas = Canvas(framed(_HEIGHT, theme.SEA))
    nets = "".join(cast.net(_beside(mouth), _beside(end, -12)) for mouth, end in NETS.items())
    ladders = "".join(cast.ladder(_beside(foot, -4), _beside(top, 4)) for foot, top in LADDERS.items())
    canvas.draw(_ice() + _sights() + ladders + nets)
    canvas.text(start, *_at(-0.04, 0.03), 30, NAVY, weight=HEAVY, fit=76)
    return canvas.as_backdrop()


def _number(canvas: Canvas, square: int) -> None:
    x, y = _block(square)
    if square == GOAL:
        canvas.text(square, x - 10, y - 2, 44, theme.RED, weight=HEAVY, halo=WHITE)
    else:
        canvas.text(square, x - _BESIDE, y - 2, 33, NAVY, weight=HEAVY, halo=WHITE)


_TRACK = Track(
    goal=GOAL,
    dice=1,
    point=lambda square: _beside(square, -14),
    lane=_lane,
    walked=("throw",),
    number=_number,
    pawn=cast.penguin,
)


def paint(view: Race, brief: Brief) -> Canvas:
    canvas = Canvas(_board(brief.captions["race-start"]))
    show_race(canvas, view, _TRACK)
    return canvas
