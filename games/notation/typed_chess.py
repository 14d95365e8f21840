"""Chess moves as people type them: `Nf3`, `nf3`, `g1f3`, `g1-f3`, `0-0`, `e8=Q`, `e8q`, `♘f3`."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import chess

from games.board.chess_moves import castling_file

ENGLISH = "PNBRQK"
"""The pieces' letters, in the order of their types."""
ROMANIAN = "PCNTDR"
FIGURINES = ("♟♞♝♜♛♚", "♙♘♗♖♕♔")
"""By colour."""
CASTLE = "♔♖"
"""Stands for the word "castle": either castling, or else a rook, as children call it."""

_DECORATION = re.compile(r"e\.?p\.?$|[\s\-–—x×:=+#!?()/→>,.\ufe0f]", re.IGNORECASE)
_MOVE = re.compile(r"(.*?)([a-h][1-8])(.?)")
_ORIGIN = re.compile(r"([a-h]?)([1-8]?)")
_VICTIM = re.compile(rf"(?<=.)x\s*([{''.join(FIGURINES)}])")
_CASTLING = {"oo": "g", "ooo": "c", "": "cg"}


class Wish(NamedTuple):
    """All that a typed move says. What it leaves open is `None` or empty."""

    piece: chess.PieceType | None
    file: str
    rank: str
    target: str
    promotion: chess.PieceType | None = None
    castles: str = ""
    """The files on which a castling king may land."""
    victim: chess.PieceType | None = None

    def fits(self, move: chess.Move, board: chess.Board) -> bool:
        origin, targets = chess.square_name(move.from_square), [chess.square_name(move.to_square)]
        file = castling_file(board, move)
        if self.castles:
            return bool(file) and file in self.castles
        if file:
            # The king's landing names castling, and after the king's own square so does its rook's.
            rook = targets[0] if board.chess960 else {"c": "a", "g": "h"}[file] + origin[1]
            targets = [file + origin[1], *([rook] if self.uci else [])]
        taken = chess.PAWN if board.is_en_passant(move) else board.piece_type_at(move.to_square)
        return (
            self.target in ("", *targets)
            and (self.victim is None or (self.victim == taken and not file))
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
    kinds, victim = _kinds(letters), _VICTIM.search(text)
    text = _DECORATION.sub("", _VICTIM.sub("", text.strip()))
    if text and (files := _CASTLING.get(text.replace(CASTLE, "").lower().replace("0", "o"))):
        rank = "1" if colour == chess.WHITE else "8"
        return [Wish(chess.KING, "e", rank, files[0] + rank, castles=files)]
    text = text.replace(CASTLE, CASTLE[-1])
    if victim and text in kinds:
        return [Wish(kinds[text], "", "", "", victim=kinds[victim[1]])]
    return [wish._replace(victim=kinds[victim[1]] if victim else None) for wish in _by_squares(text, kinds)]


def _by_squares(text: str, kinds: Mapping[str, chess.PieceType]) -> list[Wish]:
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
    wanted = list(wanted)
    found = [move for move in moves if any(wish.fits(move, board) for wish in wanted)]
    # In Chess960 the king may also step to the square on which castling would put it.
    return [move for move in found if not castling_file(board, move)] or found


def in_letters(san: str, letters: str) -> str:
    """English notation with another language's letters for the pieces."""
    return san.translate(str.maketrans(ENGLISH, letters))
