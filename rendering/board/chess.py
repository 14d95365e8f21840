"""The chess board, facing the player to move. Each square that is not bare is one ready tile."""

import re
from collections import Counter

import chess
import chess.svg
from PIL import Image

from games.board.chess import GAME, State
from games.board.duel import BLACK, WHITE
from games.core.types import Seat
from rendering import theme
from rendering.board import duel
from rendering.canvas import Brief, Canvas
from rendering.sprites import HEAVY, Sprite, box, drawn_once, svg
from rendering.theme import INK, Colour

CELL, LEFT, TOP = 82, 54, 30

# Each for a dark square and a light one.
PLAIN = (theme.WOOD, theme.SAND)
MOVED = (theme.GOLD, theme.HIGHLIGHT)
PICKED = (theme.SEA, theme.SKY)


@drawn_once
def _piece(symbol: str, size: int, toppled: bool = False) -> Sprite:
    """python-chess's drawing, in the box's colours."""
    body = INK if symbol.isupper() else theme.mix(theme.CHARCOAL, INK, 0.45)
    drawing = re.sub(r"#000(?:000)?\b", body, chess.svg.PIECES[symbol])
    drawing = re.sub(r"#(?:fff(?:fff)?|ececec)\b", theme.WHITE, drawing)
    return svg(f'<g transform="rotate({-75 * toppled} 22.5 22.5)">{drawing}</g>', size, size, "0 0 45 45")


@drawn_once
def _tile(symbol: str, ground: Colour, mark: str) -> Sprite:
    canvas = Canvas(Image.new("RGB", (CELL, CELL), ground))
    middle = CELL / 2
    if mark in ("check", "mate"):
        canvas.put(box(CELL, CELL, theme.RED, theme.WHITE, radius=CELL // 2, line=3), middle, middle)
    elif mark == "target":
        dot = box(34, 34, theme.BLUE, theme.WHITE, radius=17)
        canvas.put(duel.ring(CELL) if symbol else dot, middle, middle)
    if symbol:
        canvas.put(_piece(symbol, CELL, mark == "mate"), middle, middle)
    return canvas.as_backdrop()


def _is_light(square: chess.Square) -> bool:
    return bool(chess.BB_SQUARES[square] & chess.BB_LIGHT_SQUARES)


def _corner(square: chess.Square, facing: Seat) -> tuple[int, int]:
    rank, file = divmod(square if facing == WHITE else 63 - square, 8)
    return LEFT + file * CELL, TOP + (7 - rank) * CELL


@drawn_once
def _backdrop(facing: Seat, mover: Seat) -> Sprite:
    canvas = duel.table(facing, lambda seat: _piece("K" if seat == WHITE else "k", 54), mover)
    canvas.put(box(8 * CELL + 10, 8 * CELL + 10, INK, radius=7), LEFT - 5, TOP - 5, "corner")
    for square in chess.SQUARES:
        canvas.fill(PLAIN[_is_light(square)], *_corner(square, facing), CELL, CELL)
    for index in range(8):
        x, y = _corner(chess.square(index, index), facing)
        canvas.text(chess.FILE_NAMES[index], x + CELL / 2, TOP + 8 * CELL + 20, 30, weight=HEAVY)
        canvas.text(chess.RANK_NAMES[index], LEFT - 22, y + CELL / 2, 30, weight=HEAVY)
    return canvas.as_backdrop()


@drawn_once
def _prize(symbol: str, count: int) -> Sprite:
    """The pieces of one kind that a side has taken."""
    canvas = Canvas(Image.new("RGB", (52, 52), theme.SAND))
    canvas.put(_piece(symbol, 54), 26 - 4 * (count > 1), 25)
    if count > 1:
        canvas.text(count, 53, 37, 28, theme.RED, anchor="right", weight=HEAVY, halo=theme.WHITE)
    return canvas.as_backdrop()


def _show_taken(canvas: Canvas, view: State, facing: Seat) -> None:
    counts = Counter(view.taken)
    for seat, symbols in ((WHITE, "qrbnp"), (BLACK, "QRBNP")):
        for index, symbol in enumerate(filter(counts.__contains__, symbols)):
            y = duel.tray_y(seat == facing, 94 + 52 * index)
            canvas.put(_prize(symbol, counts[symbol]), duel.TRAY_X, y)


def paint(view: State, brief: Brief) -> Canvas:
    board, facing = view.board(), duel.near_side(view, brief)
    symbols = {square: piece.symbol() for square, piece in board.piece_map().items()}
    grounds: dict[chess.Square, tuple[Colour, Colour]] = {}
    marks: dict[chess.Square, str] = {}
    if view.last:
        last = chess.Move.from_uci(view.last.action)
        grounds = {last.from_square: MOVED, last.to_square: MOVED}
        if view.chess960 and view.last.san.startswith("O-O"):
            # The action names where the king and the rook stood, and not where they went.
            files = "cd" if view.last.san.startswith("O-O-O") else "fg"
            grounds |= {chess.parse_square(file + view.last.action[1]): MOVED for file in files}
    if board.is_check():
        mated = view.ended and view.ended.winner is not None
        marks[chess.msb(board.pieces_mask(chess.KING, board.turn))] = "mate" if mated else "check"
    for action in duel.on_offer(GAME, view) if brief.draft else ():
        if action[:2] == brief.draft:
            grounds[chess.parse_square(brief.draft)] = PICKED
            marks[chess.parse_square(action[2:4])] = "target"

    canvas = Canvas(_backdrop(facing, view.turn))
    for square in symbols.keys() | grounds.keys() | marks.keys():
        ground = grounds.get(square, PLAIN)[_is_light(square)]
        canvas.put(
            _tile(symbols.get(square, ""), ground, marks.get(square, "")), *_corner(square, facing), "corner"
        )
    _show_taken(canvas, view, facing)
    duel.show_scores(canvas, view, facing)
    return canvas
