"""A draughts position on bitboards, and as FEN.

Every tenth square is followed by an unused bit. With those gaps a diagonal step is the same shift, 5 or 6,
from every square, and a step over the side of the board lands in a gap.
"""

import re

from msgspec import Struct

from games.board.duel import BLACK, LONGEST_FEN, WHITE, Bitboard, bits
from games.core.types import Refusal, Seat

SQUARES = range(1, 51)
MEN = 20
BOARD: Bitboard = 0b1111111111_0_1111111111_0_1111111111_0_1111111111_0_1111111111
FAR_ROW: tuple[Bitboard, Bitboard] = (0b11111, 0b11111 << 49)
"""Where each seat's men are crowned."""
START = "W:W31-50:B1-20"

_SIDES = "WB"
_FEN = re.compile(r"([WB]):([WB])([^:]*):([WB])([^:]*?)(?::[HF][0-9]+)*\.?")
_PIECES = re.compile(r"(K?)([0-9]{1,3})(?:-K?([0-9]{1,3}))?")


class Position(Struct, frozen=True, array_like=True, gc=False):
    own: Bitboard
    """The pieces of the side to move, kings included."""
    enemy: Bitboard
    kings: Bitboard
    turn: Seat

    def pieces(self, seat: Seat) -> Bitboard:
        return self.own if seat == self.turn else self.enemy


def bit_of(square: int) -> Bitboard:
    return 1 << (square - 1 + (square - 1) // 10)


def square_of(bit: Bitboard) -> int:
    return bit.bit_length() - bit.bit_length() // 11


def squares_of(pieces: Bitboard) -> tuple[int, ...]:
    return tuple(map(square_of, bits(pieces)))


def fen_of(position: Position) -> str:
    def listed(seat: Seat) -> str:
        pieces = bits(position.pieces(seat))
        return ",".join(f"{'K' if piece & position.kings else ''}{square_of(piece)}" for piece in pieces)

    return f"{_SIDES[position.turn]}:W{listed(WHITE)}:B{listed(BLACK)}"


def _listed(text: str) -> list[tuple[int, bool]]:
    """Each square of a list such as `K4,31-33`, and whether a king stands there."""
    pieces: list[tuple[int, bool]] = []
    for item in filter(None, text.split(",")):
        if not (parts := _PIECES.fullmatch(item)):
            raise Refusal("position-unreadable")
        first, last = int(parts[2]), int(parts[3] or parts[2])
        if first not in SQUARES or last not in SQUARES:
            raise Refusal("position-square", square=first if first not in SQUARES else last)
        if last < first:
            raise Refusal("position-unreadable")
        pieces += [(square, bool(parts[1])) for square in range(first, last + 1)]
    return pieces


def setup(fen: str) -> Position:
    fen = "".join((fen or START).upper().split())
    parts = _FEN.fullmatch(fen) if len(fen) <= LONGEST_FEN else None
    if not parts or parts[2] == parts[4]:
        raise Refusal("position-unreadable")
    pieces, kings = [0, 0], 0
    for side, text in (parts.group(2, 3), parts.group(4, 5)):
        seat = _SIDES.index(side)
        for square, is_king in _listed(text):
            bit = bit_of(square)
            if bit & (pieces[WHITE] | pieces[BLACK]):
                raise Refusal("position-shared", square=square)
            if bit & FAR_ROW[seat] and not is_king:
                raise Refusal("position-uncrowned", square=square)
            pieces[seat] |= bit
            kings |= bit if is_king else 0
        if pieces[seat].bit_count() > MEN:
            raise Refusal("position-material")
    turn = _SIDES.index(parts[1])
    if not pieces[1 - turn]:
        raise Refusal("position-over")
    return Position(pieces[turn], pieces[1 - turn], kings, turn)
