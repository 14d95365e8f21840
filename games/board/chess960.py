"""Chess960: the back rank is drawn by lot, and the king castles with its rooks wherever they began."""

from dataclasses import replace
from functools import partial

import chess

from games.board import chess_moves
from games.board.duel import POSITION, VARIANT
from games.core.chance import Chance
from games.core.options import Options
from games.core.types import Refusal

NAME = "960"
STARTS = 960

MOVEMENT = replace(chess_moves.MOVEMENT, setup=partial(chess_moves.setup, chess960=True))


def is_chosen(options: Options) -> bool:
    return options.get(VARIANT) == NAME


def first_fen(options: Options, chance: Chance) -> str:
    """The position that was given, or else the start whose Scharnagl number is drawn."""
    return options[POSITION] or chess.Board.from_chess960_pos(chance.below(STARTS)).fen()


def is_needed(fen: str) -> bool:
    """Whether a FEN allows castling that standard chess does not."""
    try:
        return MOVEMENT.setup(fen).has_chess960_castling_rights()
    except Refusal:
        return False
