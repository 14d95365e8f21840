"""The draughts board, facing the player to move. A piece wears the number of the square that it covers."""

from PIL import Image

from games.board.draughts import GAME, State
from games.board.draughts_position import SQUARES, bit_of, squares_of
from games.board.duel import BLACK, WHITE
from games.core.types import Seat
from games.notation.typed_draughts import squares_in
from rendering import theme
from rendering.board import duel
from rendering.canvas import Brief, Canvas
from rendering.sprites import HEAVY, Sprite, box, drawn_once
from rendering.theme import INK, Colour

CELL, LEFT, TOP = 68, 29, 30
PLAIN, MOVED, PICKED, TAKEN = theme.LIGHT_FELT, theme.YELLOW, theme.SKY, theme.SEAT_TINTS[0]


def _corner(square: int, facing: Seat) -> tuple[int, int]:
    row, index = divmod(square - 1 if facing == WHITE else 50 - square, 5)
    return LEFT + (2 * index + 1 - row % 2) * CELL, TOP + row * CELL


@drawn_once
def _tile(square: int, ground: Colour, owner: Seat | None, is_king: bool) -> Sprite:
    canvas, middle = Canvas(Image.new("RGB", (CELL, CELL), ground)), CELL / 2
    if owner is not None:
        canvas.put(duel.man(owner, CELL - 2, grooved=False), middle, middle + is_king)
        if is_king:
            canvas.put(duel.crown(48), middle, 15)
        canvas.text(square, middle, middle + (9 if is_king else -4), 27, duel.CONTRAST[owner], weight=HEAVY)
    elif ground == TAKEN:
        canvas.put(duel.cross(40), middle, 21)
        canvas.text(square, middle, 53, 26)
    else:
        canvas.text(square, middle, middle, 29, theme.WHITE if ground == PLAIN else INK)
    return canvas.as_backdrop()


@drawn_once
def _backdrop(facing: Seat) -> Sprite:
    canvas = duel.table(facing, lambda seat: duel.man(seat, 48))
    canvas.put(box(10 * CELL + 10, 10 * CELL + 10, INK, radius=7), LEFT - 5, TOP - 5, "corner")
    canvas.fill(theme.SAND, LEFT, TOP, 10 * CELL, 10 * CELL)
    for square in SQUARES:
        canvas.put(_tile(square, PLAIN, None, False), *_corner(square, facing), "corner")
    return canvas.as_backdrop()


def _grounds(view: State, draft: str) -> dict[int, Colour]:
    grounds: dict[int, Colour] = {}
    if view.last:
        grounds = dict.fromkeys(view.last.path, MOVED) | dict.fromkeys(view.last.taken, TAKEN)
    for path in map(squares_in, duel.on_offer(GAME, view) if draft else ()):
        if str(path[0]) == draft:
            grounds |= dict.fromkeys((path[0], path[-1]), PICKED)
    return grounds


def paint(view: State, brief: Brief) -> Canvas:
    position, facing = view.position, view.turn
    owners = {square: seat for seat in (WHITE, BLACK) for square in squares_of(position.pieces(seat))}
    grounds = _grounds(view, brief.draft)
    canvas = Canvas(_backdrop(facing))
    for square in owners.keys() | grounds.keys():
        tile = _tile(
            square, grounds.get(square, PLAIN), owners.get(square), bool(bit_of(square) & position.kings)
        )
        canvas.put(tile, *_corner(square, facing), "corner")
    for seat, count in enumerate(view.taken):
        duel.stack(canvas, seat == facing, [1 - seat] * count, start=92, spacing=9.5)
        if count:
            canvas.text(count, duel.TRAY_X, duel.tray_y(seat == facing, 124 + 9.5 * count), 30, weight=HEAVY)
    duel.show_scores(canvas, view)
    return canvas
