"""The draughts board, facing the player to move. A piece wears the number of the square that it covers."""

from PIL import Image

from games.board.draughts import GAME, State
from games.board.draughts_position import BIG, Grid
from games.board.duel import BLACK, WHITE
from games.core.types import Seat
from games.notation.typed_draughts import squares_in
from rendering import theme
from rendering.board import duel
from rendering.canvas import Brief, Canvas
from rendering.sprites import HEAVY, Sprite, box, drawn_once
from rendering.theme import INK, Colour

CELL, LEFT, TOP = 68, 29, 30
_SIZE = BIG.side * CELL
PLAIN, MOVED, PICKED, TAKEN = theme.LIGHT_FELT, theme.YELLOW, theme.SKY, theme.SEAT_TINTS[0]


def _corner(grid: Grid, square: int, facing: Seat) -> tuple[int, int]:
    cell = _SIZE // grid.side
    row, index = divmod(square - 1 if facing == WHITE else grid.squares[-1] - square, grid.side // 2)
    return LEFT + (2 * index + 1 - row % 2) * cell, TOP + row * cell


@drawn_once
def _tile(grid: Grid, square: int, ground: Colour, owner: Seat | None, is_king: bool) -> Sprite:
    cell = _SIZE // grid.side
    canvas, middle = Canvas(Image.new("RGB", (cell, cell), ground)), cell / 2

    def scaled(pixels: int) -> int:
        return round(pixels * cell / CELL)

    if owner is not None:
        canvas.put(duel.man(owner, cell - 2, grooved=False), middle, middle + is_king)
        if is_king:
            canvas.put(duel.crown(scaled(48)), middle, scaled(15))
        y = middle + scaled(9 if is_king else -4)
        canvas.text(square, middle, y, scaled(27), duel.CONTRAST[owner], weight=HEAVY)
    elif ground == TAKEN:
        canvas.put(duel.cross(scaled(40)), middle, scaled(21))
        canvas.text(square, middle, scaled(53), scaled(26))
    else:
        canvas.text(square, middle, middle, scaled(29), theme.WHITE if ground == PLAIN else INK)
    return canvas.as_backdrop()


@drawn_once
def _backdrop(grid: Grid, facing: Seat, mover: Seat) -> Sprite:
    canvas = duel.table(facing, lambda seat: duel.man(seat, 48), mover)
    canvas.put(box(_SIZE + 10, _SIZE + 10, INK, radius=7), LEFT - 5, TOP - 5, "corner")
    canvas.fill(theme.SAND, LEFT, TOP, _SIZE, _SIZE)
    for square in grid.squares:
        canvas.put(_tile(grid, square, PLAIN, None, False), *_corner(grid, square, facing), "corner")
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
    position, grid, facing = view.position, view.position.grid, duel.near_side(view, brief)
    owners = {square: seat for seat in (WHITE, BLACK) for square in grid.squares_of(position.pieces(seat))}
    grounds = _grounds(view, brief.draft)
    canvas = Canvas(_backdrop(grid, facing, view.turn))
    for square in owners.keys() | grounds.keys():
        is_king = bool(grid.bit_of(square) & position.kings)
        tile = _tile(grid, square, grounds.get(square, PLAIN), owners.get(square), is_king)
        canvas.put(tile, *_corner(grid, square, facing), "corner")
    for seat, count in enumerate(view.taken):
        duel.stack(canvas, seat == facing, [1 - seat] * count, start=92, spacing=9.5)
        if count:
            canvas.text(count, duel.TRAY_X, duel.tray_y(seat == facing, 124 + 9.5 * count), 30, weight=HEAVY)
    duel.show_scores(canvas, view, facing)
    return canvas
