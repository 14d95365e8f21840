"""Chess moves as people type them: `Nf3`, `nf3`, `g1f3`, `g1-f3`, `0-0`, `e8=Q`, `e8q`, `♘f3`."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import chess

ENGLISH = "PNBRQK"
"""The pieces' letters, in the order of their types."""
FIGURINES = ("♟♞♝♜♛♚", "♙♘♗♖♕♔")
"""By colour."""

_DECORATION = re.compile(r"e\.?p\.?$|[\s\-–—x×:=+#!?()/→\ufe0f]", re.IGNORECASE)
_MOVE = re.compile(r"(.*?)([a-h][1-8])(.?)")
_ORIGIN = re.compile(r"([a-h]?)([1-8]?)")
_CASTLING = {"oo": "g", "ooo": "c"}


class Wish(NamedTuple):
    """All that a typed move says. What it leaves open is `None` or empty."""

    piece: chess.PieceType | None
    file: str
    rank: str
    target: str
    promotion: chess.PieceType | None = None

    def fits(self, move: chess.Move, board: chess.Board) -> bool:
        origin = chess.square_name(move.from_square)
        return (
            chess.square_name(move.to_square) == self.target
            and self.piece in (None, board.piece_type_at(move.from_square))
            and self.file in ("", origin[0])
            and self.rank in ("", origin[1])
            and self.promotion in (None, move.promotion)
        )

    @property
    def uci(self) -> str | None:
        """The move, if both its squares were given."""
        promotion = chess.piece_symbol(self.promotion) if self.promotion else ""
        return self.file + self.rank + self.target + promotion if self.file and self.rank else None


def _kinds(letters: str) -> Mapping[str, chess.PieceType]:
    # A language's own letters come last, to win where they clash with the English ones.
    return {
        letter.lower(): kind
        for alphabet in (*FIGURINES, ENGLISH, letters)
        for kind, letter in enumerate(alphabet, chess.PAWN)
    }


def wishes(text: str, colour: chess.Color, letters: str = ENGLISH) -> list[Wish]:
    """What `text` may mean: nothing if it is no move, and two things if a small `b` may be a bishop."""
    text, kinds = _DECORATION.sub("", text.strip()), _kinds(letters)
    if file := _CASTLING.get(text.lower().replace("0", "o")):
        rank = "1" if colour == chess.WHITE else "8"
        return [Wish(chess.KING, "e", rank, file + rank)]
    parts = _MOVE.fullmatch(text.lower())
    if not parts or (parts[3] and parts[3] not in kinds):
        return []
    before, target, promotion = parts[1], parts[2], kinds.get(parts[3])
    found = []
    if origin := _ORIGIN.fullmatch(before):
        if origin[1] and origin[2]:
            found.append(Wish(None, origin[1], origin[2], target, promotion))
            if text[0].islower():
                return found
        elif not (before in kinds and text[0].isupper()):
            found.append(Wish(chess.PAWN, origin[1] or target[0], origin[2], target, promotion))
    if before[:1] in kinds and (origin := _ORIGIN.fullmatch(before[1:])):
        found.append(Wish(kinds[before[0]], origin[1], origin[2], target, promotion))
    return found


def fitting(wanted: Iterable[Wish], moves: Iterable[chess.Move], board: chess.Board) -> list[chess.Move]:
    return [move for move in moves if any(wish.fits(move, board) for wish in wanted)]


def in_letters(san: str, letters: str) -> str:
    """English notation with another language's letters for the pieces."""
    return san.translate(str.maketrans(ENGLISH, letters))
