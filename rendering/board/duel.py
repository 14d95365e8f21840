"""What the pictures of Chess, Draughts and Morris share: the canvas, the men and the two trays."""

from collections.abc import Callable, Sequence

from games.board.duel import BLACK, WHITE, Duel, result
from games.core.game import AnyGame
from games.core.types import Action, Seat
from rendering import theme
from rendering.canvas import Brief, Canvas, framed
from rendering.sprites import HEAVY, Sprite, box, drawn_once, svg
from rendering.theme import GOLD, INK, Colour

HEIGHT = 740
SIDE_COLOURS = {WHITE: theme.WHITE, BLACK: theme.CHARCOAL}
CONTRAST = {WHITE: INK, BLACK: theme.WHITE}
"""For what is written on a side's men."""

TRAY_X, TRAY_WIDTH, TRAY_HEIGHT = 750, 60, 338
_TRAY_INSET = 26
_CROWN = '<path d="M-34 22-42-20-19-2 0-30 19-2 42-20 34 22z"/>'
_SCORES = {0: "0", 0.5: "½", 1: "1"}


def on_offer(game: AnyGame, view: Duel) -> list[Action]:
    """The moves that a draft may be part of: the mover's, and those that the other side may queue."""
    queued = game.premoves(view, 1 - view.turn) if game.premoves else ()
    return [*game.actions(view, view.turn), *queued]


@drawn_once
def man(seat: Seat, size: int, *, grooved: bool = True) -> Sprite:
    """A turned wooden disc, seen a little from the front."""
    top, side = (theme.WHITE, theme.TAN) if seat == WHITE else (theme.CHARCOAL, INK)
    groove = theme.SAND if seat == WHITE else theme.SLATE
    return svg(
        f'<g stroke="{INK}" stroke-width="4.5"><ellipse cy="5" rx="46" ry="42" fill="{side}"/>'
        f'<ellipse cy="-6" rx="46" ry="41" fill="{top}"/></g>'
        f'<g fill="none" stroke="{groove}" stroke-width="4"><ellipse cy="-6" rx="36" ry="32"/>'
        + ('<ellipse cy="-6" rx="20" ry="17"/>' if grooved else "")
        + "</g>",
        size,
        size,
        "-50 -50 100 100",
    )


@drawn_once
def crown(width: int) -> Sprite:
    return svg(
        f'<g fill="{theme.YELLOW}" stroke="{INK}" stroke-width="6">{_CROWN}</g>'
        f'<path d="M-29 13H29" stroke="{GOLD}" stroke-width="7"/>',
        width,
        round(width * 0.66),
        "-50 -37 100 66",
    )


@drawn_once
def cross(size: int) -> Sprite:
    """Where a man was taken."""
    strokes = '<path d="M-30-30 30 30M30-30-30 30"/>'
    return svg(
        f'<g stroke="{theme.WHITE}" stroke-width="34">{strokes}</g>'
        f'<g stroke="{theme.RED}" stroke-width="20">{strokes}</g>',
        size,
        size,
        "-50 -50 100 100",
    )


def ring(size: int, colour: Colour = theme.BLUE) -> Sprite:
    """Round what the second pick may choose."""
    return box(size, size, None, colour, radius=size // 2, line=7)


def tray_y(near: bool, offset: float) -> float:
    """`offset` pixels from a tray's outer end. The near one is the mover's, at the bottom."""
    return HEIGHT - _TRAY_INSET - offset if near else _TRAY_INSET + offset


def near_side(view: Duel, brief: Brief) -> Seat:
    """The side at the foot of the picture: the reader's own, or on the table the mover's."""
    return view.turn if brief.seat is None else brief.seat


def table(facing: Seat, token_of: Callable[[Seat], Sprite], mover: Seat | None = None) -> Canvas:
    """The frame and each side's tray, with the mover's lit, for a game to draw its board on."""
    canvas = Canvas(framed(HEIGHT))
    for seat in (WHITE, BLACK):
        near = seat == facing
        tray = box(TRAY_WIDTH, TRAY_HEIGHT, theme.SAND, theme.TAN, radius=18, line=3)
        canvas.put(tray, TRAY_X, tray_y(near, TRAY_HEIGHT / 2))
        fill, edge = (
            (theme.HIGHLIGHT, INK) if seat == (facing if mover is None else mover) else (theme.TAN, theme.TAN)
        )
        canvas.put(box(TRAY_WIDTH, 66, fill, edge, radius=18, line=3), TRAY_X, tray_y(near, 33))
        canvas.put(token_of(seat), TRAY_X, tray_y(near, 33))
    return canvas


def stack(canvas: Canvas, near: bool, seats: Sequence[Seat], start: float, spacing: float) -> None:
    """Men in a tray, each overlapping the one above it."""
    placed = [(tray_y(near, start + index * spacing), seat) for index, seat in enumerate(seats)]
    for y, seat in sorted(placed, reverse=True):
        canvas.put(man(seat, 44), TRAY_X, y)


def show_scores(canvas: Canvas, view: Duel, facing: Seat | None = None) -> None:
    """At the end each tray shows its side's score, and the winner's a crown."""
    if (outcome := result(view)) is None:
        return
    for seat, score in enumerate(outcome.scores):
        y = tray_y(seat == (view.turn if facing is None else facing), 33)
        canvas.put(box(TRAY_WIDTH, 66, SIDE_COLOURS[seat], INK, radius=18, line=3), TRAY_X, y)
        canvas.text(_SCORES[score], TRAY_X, y + 6 * (score == 1), 42, CONTRAST[seat], weight=HEAVY)
        if score == 1:
            canvas.put(crown(58), TRAY_X, y - 30)
