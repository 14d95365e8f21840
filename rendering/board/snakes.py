"""Snakes and Ladders: ice floes that zigzag up a cold sea to the grill."""

from math import dist

from games.board.race import START, Race
from games.board.snakes import GOAL, LADDERS, NETS
from rendering import theme
from rendering.board import snakes_cast as cast
from rendering.board.race import STRIP, Track, show_race
from rendering.canvas import Brief, Canvas, framed
from rendering.scenery import Point, between, path_through, placed
from rendering.sprites import HEAVY, Sprite, drawn_once
from rendering.theme import NAVY, WHITE

_ROWS = (5, 4, 4, 6, 6, 8, 6, 6, 6)
_BENDS = (141, 656, 242, 658, 161, 691, 72, 617, 82, 530)
"""The floes in each row and where rows turn, chosen so that ladders and nets pass between the floes."""
_BOTTOM, _DOWN = 794, 90
_HEIGHT = _BOTTOM + _DOWN // 2 + STRIP
_FLOE = 68
_CLEAR = 27
"""How far from a floe's middle its ladder or net begins, which leaves the number free."""

_SIGHTS = (
    (cast.GRILL, (676, 84), 0.95),
    (cast.ICEBERG, (716, 254), 1),
    (cast.WHALE, (84, 570), 1.15),
    (cast.BOAT, (736, 636), 0.85),
    *((cast.SARDINE, at, 0.8) for at in ((70, 682), (130, 700), (80, 722), (742, 740), (750, 776))),
)


def _floe(square: int) -> Point:
    row = 0
    while square >= _ROWS[row]:
        square -= _ROWS[row]
        row += 1
    y = _BOTTOM - row * _DOWN
    return between((_BENDS[row], y), (_BENDS[row + 1], y), square / (_ROWS[row] - 1))


def _off(square: int, across: float, down: float) -> Point:
    x, y = _floe(square)
    return x + across, y + down


def _span(source: int, target: int) -> tuple[Point, Point]:
    start, end = _floe(source), _floe(target)
    share = _CLEAR / dist(start, end)
    return between(start, end, share), between(end, start, share)


def _channel() -> str:
    """The lighter water that shows the way from floe to floe."""
    way = path_through(*map(_floe, range(GOAL + 1)))
    return f'<path d="{way}" fill="none" stroke="{theme.tint(theme.SEA)}" stroke-width="34"/>'


def _ice() -> str:
    colours = dict.fromkeys(LADDERS, theme.HIGHLIGHT) | dict.fromkeys(NETS, theme.SEAT_TINTS[0])
    return (
        "".join(placed(cast.floe(_FLOE, colours.get(n, WHITE)), _floe(n)) for n in range(1, GOAL))
        + placed(cast.floe(170), _off(START, -24, 0))
        + placed(cast.floe(280), _off(GOAL, 100, 0))
    )


@drawn_once
def _board(start: str) -> Sprite:
    canvas = Canvas(framed(_HEIGHT, theme.SEA))
    sights = "".join(placed(*sight) for sight in _SIGHTS)
    nets = "".join(cast.net(*_span(*ends)) for ends in NETS.items())
    ladders = "".join(cast.ladder(*_span(*ends)) for ends in LADDERS.items())
    canvas.draw(_channel() + _ice() + sights + ladders + nets)
    canvas.text(start, *_off(START, -24, -2), 36, NAVY, weight=HEAVY, fit=150)
    return canvas.as_backdrop()


def _number(canvas: Canvas, square: int) -> None:
    size, colour = (42, theme.RED) if square == GOAL else (34, NAVY)
    canvas.text(square, *_off(square, 0, -3), size, colour, weight=HEAVY, halo=WHITE)


_TRACK = Track(
    goal=GOAL,
    dice=1,
    point=lambda square: _off(square, 0, -12),
    lane=lambda square, lane: _off(square, (lane - 1.5) * 16, 26),
    walked=("throw",),
    number=_number,
    pawn=cast.penguin,
)


def paint(view: Race, brief: Brief) -> Canvas:
    canvas = Canvas(_board(brief.captions["race-start"]))
    show_race(canvas, view, _TRACK)
    return canvas
