"""What a chess position is worth: material, and where each piece stands."""

from collections.abc import Sequence
from functools import cache, lru_cache

import chess

WORTH = (0, 100, 320, 330, 500, 920, 0)
"""By piece type."""

_FULL_PHASE = 24
_BISHOP_PAIR, _OPEN_FILE, _SHIELD = 30, 14, 12
_DOUBLED, _ISOLATED = 14, 10
_PASSED = (0, 5, 10, 20, 40, 70, 110, 0)


def _centrality(square: chess.Square) -> int:
    """From 0 in a corner to 6 in the middle."""
    file, rank = chess.square_file(square), chess.square_rank(square)
    return min(file, 7 - file) + min(rank, 7 - rank)


def _placing(kind: chess.PieceType, square: chess.Square, opening: bool) -> int:
    """Points for a white piece on a square."""
    file, rank, central = chess.square_file(square), chess.square_rank(square), _centrality(square)
    match kind:
        case chess.PAWN if opening:
            return (0, 0, 4, 13, 13, 0, -2, 0)[file] * min(rank - 1, 2) + 6 * max(rank - 3, 0)
        case chess.PAWN:
            return 7 * (rank - 1)
        case chess.KNIGHT:
            return 9 * central - 30 - 8 * (rank == 0)
        case chess.BISHOP:
            return 4 * central - 16 * (rank == 0)
        case chess.ROOK:
            return 20 * (rank == 6) + 6 * (file in (3, 4))
        case chess.QUEEN:
            return -6 * (rank > 1) if opening else 4 * central
        case _:
            return (20, 35, 20, -10, 0, -5, 40, 20)[file] - 30 * rank if opening else 10 * central


@cache
def _table(kind: chess.PieceType, colour: chess.Color) -> Sequence[tuple[int, int]]:
    squares = chess.SQUARES if colour == chess.WHITE else map(chess.square_flip_vertical, chess.SQUARES)
    return [(_placing(kind, square, True), _placing(kind, square, False)) for square in squares]


@lru_cache(maxsize=2**13)
def _pieces(kind: chess.PieceType, white: chess.Bitboard, black: chess.Bitboard, phase: int) -> int:
    """White's lead in one kind of piece. Most moves leave five of the six kinds alone, hence the cache."""
    lead = 0
    for sign, colour, pieces in ((1, chess.WHITE, white), (-1, chess.BLACK, black)):
        table = _table(kind, colour)
        for square in chess.scan_forward(pieces):
            early, late = table[square]
            lead += sign * (WORTH[kind] + (early * phase + late * (_FULL_PHASE - phase)) // _FULL_PHASE)
        lead += sign * _BISHOP_PAIR * (kind == chess.BISHOP and pieces.bit_count() > 1)
    return lead


def _ahead(pawns: chess.Bitboard) -> chess.Bitboard:
    """The squares in front of white pawns."""
    pawns |= pawns << 8
    pawns |= pawns << 16
    return (pawns | pawns << 32) << 8 & chess.BB_ALL


def _beside(squares: chess.Bitboard) -> chess.Bitboard:
    return chess.shift_left(squares) | chess.shift_right(squares)


def _files(pawns: chess.Bitboard) -> chess.Bitboard:
    return sum(file for file in chess.BB_FILES if file & pawns)


def _structure(own: chess.Bitboard, enemy: chess.Bitboard) -> int:
    """Points for White's pawns; `enemy` is Black's, seen from Black's side."""
    guarded = chess.flip_vertical(_ahead(enemy))
    passed = own & ~(guarded | _beside(guarded))
    return (
        sum(_PASSED[chess.square_rank(square)] for square in chess.scan_forward(passed))
        - _DOUBLED * (own & _ahead(own)).bit_count()
        - _ISOLATED * (own & ~_beside(_files(own))).bit_count()
    )


@lru_cache(maxsize=2**12)
def _pawns(white: chess.Bitboard, black: chess.Bitboard) -> tuple[int, chess.Bitboard, chess.Bitboard]:
    """White's lead in pawn structure, and the files on which each side has pawns."""
    turned = chess.flip_vertical(black)
    return _structure(white, turned) - _structure(turned, white), _files(white), _files(black)


def _cornering(board: chess.Board, weaker: chess.Color) -> int:
    """Against a bare king, points for driving it to the edge and walking up to it."""
    hunted = chess.msb(board.kings & board.occupied_co[weaker])
    hunter = chess.msb(board.kings & board.occupied_co[not weaker])
    return 15 * (6 - _centrality(hunted)) + 12 * (14 - chess.square_manhattan_distance(hunted, hunter))


def judge(board: chess.Board) -> int:
    white, black = board.occupied_co[chess.WHITE], board.occupied_co[chess.BLACK]
    pawns, rooks, minor = board.pawns, board.rooks, board.knights | board.bishops
    if not (pawns | rooks | board.queens) and minor.bit_count() < 2:
        return 0
    phase = min(minor.bit_count() + 2 * rooks.bit_count() + 4 * board.queens.bit_count(), _FULL_PHASE)
    lead, white_files, black_files = _pawns(pawns & white, pawns & black)
    for kind, pieces in enumerate((pawns, board.knights, board.bishops, rooks, board.queens, board.kings), 1):
        lead += _pieces(kind, pieces & white, pieces & black, phase)
    lead += _OPEN_FILE * (
        (rooks & white & ~white_files).bit_count() - (rooks & black & ~black_files).bit_count()
    )
    for sign, colour, side in ((1, chess.WHITE, white), (-1, chess.BLACK, black)):
        if not side & ~board.kings:
            lead -= sign * _cornering(board, colour)
        elif board.queens & ~side:
            shield = chess.BB_KING_ATTACKS[chess.msb(board.kings & side)] & pawns & side
            lead += sign * _SHIELD * min(shield.bit_count(), 2)
    return lead if board.turn == chess.WHITE else -lead
