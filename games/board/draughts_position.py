"""A draughts position on bitboards, and as FEN.

Every second row is followed by an unused bit. With those gaps a diagonal step is the same shift from every
square (5 or 6 on the big board, 4 or 5 on the small one), and a step over the side lands in a gap.
"""

import re
from dataclasses import dataclass
from functools import cached_property

from msgspec import Struct

from games.board.duel import BLACK, LONGEST_FEN, WHITE, Bitboard, bits
from games.core.types import Refusal, Seat


@dataclass(frozen=True)
class Grid:
    """The dark squares of a board, numbered from Black's back row."""

    side: int
    men: int
    start: str

    @cached_property
    def squares(self) -> range:
        return range(1, self.side**2 // 2 + 1)

    @cached_property
    def whole(self) -> Bitboard:
        return sum(map(self.bit_of, self.squares))

    @cached_property
    def far_row(self) -> tuple[Bitboard, Bitboard]:
        """Where each seat's men are crowned."""
        row = self.side // 2
        return sum(map(self.bit_of, self.squares[:row])), sum(map(self.bit_of, self.squares[-row:]))

    def bit_of(self, square: int) -> Bitboard:
        return 1 << (square - 1 + (square - 1) // self.side)

    def square_of(self, bit: Bitboard) -> int:
        return bit.bit_length() - bit.bit_length() // (self.side + 1)

    def squares_of(self, pieces: Bitboard) -> tuple[int, ...]:
        return tuple(map(self.square_of, bits(pieces)))


BIG = Grid(side=10, men=20, start="W:W31-50:B1-20")
SMALL = Grid(side=8, men=12, start="B:W21-32:B1-12")

# International draughts, which is meant wherever no grid is named.
SQUARES, MEN, BOARD, FAR_ROW, START = BIG.squares, BIG.men, BIG.whole, BIG.far_row, BIG.start
bit_of, square_of, squares_of = BIG.bit_of, BIG.square_of, BIG.squares_of

_SIDES = "WB"
_FEN = re.compile(r"([WB]):([WB])([^:]*):([WB])([^:]*?)(?::[HF][0-9]+)*\.?")
_PIECES = re.compile(r"(K?)([0-9]{1,3})(?:-K?([0-9]{1,3}))?")


class Position(Struct, frozen=True, array_like=True, gc=False):
    own: Bitboard
    """The pieces of the side to move, kings included."""
    enemy: Bitboard
    kings: Bitboard
    turn: Seat
    english: bool = False

    @property
    def grid(self) -> Grid:
        return SMALL if self.english else BIG

    def pieces(self, seat: Seat) -> Bitboard:
        return self.own if seat == self.turn else self.enemy


def fen_of(position: Position) -> str:
    def listed(seat: Seat) -> str:
        pieces, square_of = bits(position.pieces(seat)), position.grid.square_of
        return ",".join(f"{'K' if piece & position.kings else ''}{square_of(piece)}" for piece in pieces)

    return f"{_SIDES[position.turn]}:W{listed(WHITE)}:B{listed(BLACK)}"


def _listed(text: str, squares: range) -> list[tuple[int, bool]]:
    """Each square of a list such as `K4,31-33`, and whether a king stands there."""
    pieces: list[tuple[int, bool]] = []
    for item in filter(None, text.split(",")):
        if not (parts := _PIECES.fullmatch(item)):
            raise Refusal("position-unreadable")
        first, last = int(parts[2]), int(parts[3] or parts[2])
        if first not in squares or last not in squares:
            raise Refusal("position-square", square=first if first not in squares else last)
        if last < first:
            raise Refusal("position-unreadable")
        pieces += [(square, bool(parts[1])) for square in range(first, last + 1)]
    return pieces


def setup(fen: str, *, english: bool = False) -> Position:
    grid = SMALL if english else BIG
    fen = "".join((fen or grid.start).upper().split())
    parts = _FEN.fullmatch(fen) if len(fen) <= LONGEST_FEN else None
    if not parts or parts[2] == parts[4]:
        raise Refusal("position-unreadable")
    pieces, kings = [0, 0], 0
    for side, text in (parts.group(2, 3), parts.group(4, 5)):
        seat = _SIDES.index(side)
        for square, is_king in _listed(text, grid.squares):
            bit = grid.bit_of(square)
            if bit & (pieces[WHITE] | pieces[BLACK]):
                raise Refusal("position-shared", square=square)
            if bit & grid.far_row[seat] and not is_king:
                raise Refusal("position-uncrowned", square=square)
            pieces[seat] |= bit
            kings |= bit if is_king else 0
        if pieces[seat].bit_count() > grid.men:
            raise Refusal("position-material")
    turn = _SIDES.index(parts[1])
    if not pieces[1 - turn]:
        raise Refusal("position-over")
    return Position(pieces[turn], pieces[1 - turn], kings, turn, english)
