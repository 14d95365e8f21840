"""Ludo: the pawns, each seat's latest throw, and a letter on each pawn that may move."""

from games.board import ludo
from games.board.ludo import HOME, LETTERS, OFF, Move, Spot, State
from games.core.types import Seat
from rendering.board.ludo_board import PADDOCK, board, in_paddock, point_of, stall
from rendering.board.trail import trail
from rendering.canvas import Brief, Canvas
from rendering.pieces import badge, die, pawn
from rendering.scenery import Point
from rendering.sprites import HEAVY, Sprite, box, drawn_once, svg
from rendering.theme import GOLD, HIGHLIGHT, INK, ORANGE, SEAT_COLOURS, WHITE, YELLOW

_PAWN = 68
_LIFT = 10
"""A pawn stands on its square, so its middle is above the square's."""


def paint(view: State, brief: Brief) -> Canvas:
    canvas = Canvas(board(len(view.pawns), view.classic))
    offered = list(ludo.choices(view).values())
    for seat in range(len(view.pawns)):
        _paddock(canvas, view, seat)
    if offered:
        for move in offered:
            _mark(canvas, view, view.turn, move)
    else:
        for threw in view.recent:
            if threw.move:
                _mark(canvas, view, threw.seat, threw.move)
    _pawns(canvas, view)
    for letter, move in zip(LETTERS, offered, strict=False):
        x, y = _point(view, view.turn, move.source)
        canvas.put(box(44, 44, INK, WHITE, radius=22, line=3), x, y + 12)
        canvas.text(letter, x, y + 12, 32, WHITE, weight=HEAVY)
    return canvas


def _point(view: State, seat: Seat, spot: Spot) -> Point:
    corner = ludo.corner_of(seat, len(view.pawns))
    return stall(corner, 0, len(view.pawns[seat])) if spot == HOME else point_of(corner, spot)


def _paddock(canvas: Canvas, view: State, seat: Seat) -> None:
    corner = ludo.corner_of(seat, len(view.pawns))
    playing = seat == view.turn and not ludo.is_over(view)
    if playing:
        canvas.put(_glow(), *in_paddock(corner, 0, 0))
    canvas.put(badge(seat, 52), *in_paddock(corner, -106, -106))
    x, y = in_paddock(corner, 82, -34)
    faces = [threw.face for threw in view.recent if threw.seat == seat]
    if seat in view.finished:
        canvas.put(_rosette(120), x, y)
        canvas.text(view.finished.index(seat) + 1, x, y - 14, 44, weight=HEAVY)
    elif playing and view.face:
        canvas.put(die(view.face, 112, HIGHLIGHT, tilt=8), x, y)
    elif faces:
        canvas.put(die(faces[-1], 88, tilt=-6), x, y)


def _mark(canvas: Canvas, view: State, seat: Seat, move: Move) -> None:
    """The way of a move, and a ring or a burst where it ends."""
    points = [_point(view, seat, spot) for spot in range(max(move.source, ludo.START), move.target + 1)]
    canvas.put(box(54, 54, None, INK, radius=27, line=5) if view.face else _halo(), *points[-1])
    if move.victim is not None:
        canvas.put(_burst(), *points[-1])
    if len(points) > 1:
        trail(canvas, points, SEAT_COLOURS[seat])


def _pawns(canvas: Canvas, view: State) -> None:
    standing = []
    for seat, own in enumerate(view.pawns):
        corner = ludo.corner_of(seat, len(view.pawns))
        for index, spot in enumerate(reversed(own)):
            if spot == OFF:
                canvas.put(_rosette(68), *stall(corner, index, len(own)))
            else:
                x, y = stall(corner, index, len(own)) if spot == HOME else point_of(corner, spot)
                standing.append((y, x, seat))
    for y, x, seat in sorted(standing):
        canvas.put(pawn(seat, _PAWN), x, y - _LIFT)


@drawn_once
def _glow() -> Sprite:
    side = PADDOCK + 16
    edge = f'x="9" y="9" width="{side - 18}" height="{side - 18}" rx="26" fill="none"'
    return svg(
        f'<rect {edge} stroke="{INK}" stroke-width="17"/>'
        f'<rect {edge} stroke="{HIGHLIGHT}" stroke-width="11"/>',
        side,
        side,
    )


def _halo() -> Sprite:
    return box(56, 56, HIGHLIGHT, GOLD, radius=28, line=3)


@drawn_once
def _burst() -> Sprite:
    rays = "".join(
        f'<path transform="rotate({angle})" d="M-12-24 0-46 12-24"/>' for angle in range(0, 360, 40)
    )
    return svg(
        f'<g fill="{ORANGE}" stroke="{INK}" stroke-width="3">{rays}</g><circle r="28" fill="{YELLOW}"/>',
        88,
        88,
        "-50 -50 100 100",
    )


@drawn_once
def _rosette(size: int) -> Sprite:
    """What a pawn leaves in its stall when it is off the board."""
    petals = "".join(f'<circle transform="rotate({angle})" cy="-26" r="9"/>' for angle in range(0, 360, 30))
    return svg(
        f'<g stroke="{INK}" stroke-width="3" fill="{GOLD}">'
        f'<path d="M-18 10-28 54-14 48-4 58 0 20 4 58 14 48 28 54 18 10z" fill="{ORANGE}"/>'
        f'{petals}<circle r="24" fill="{HIGHLIGHT}"/></g>',
        size,
        size,
        "-50 -38 100 100",
    )
