"""Portable Game Notation, for chess."""

from collections.abc import Mapping
from typing import Any

import chess
import chess.pgn

from games.board.chess import MOVEMENT, setup
from games.board.duel import POSITION
from games.core.playthrough import Playthrough
from games.core.types import Refusal
from games.notation.scanner import WrittenGame
from games.notation.standard import Notation, Results, check_variant
from games.notation.typed_chess import fitting, wishes


def _start(written: WrittenGame) -> chess.Board:
    check_variant(written, "chess", "classical")
    return setup(written.tags.get("fen", ""))


def _meant(board: chess.Board, text: str, written: WrittenGame) -> list[chess.Move]:
    try:
        # A null move is false, and is no move of a game.
        moves = [move for move in [board.parse_san(text)] if move]
    except ValueError:
        if not (wanted := wishes(text, board.turn)):
            raise Refusal("notation-unreadable", move=text) from None
        moves = fitting(wanted, board.legal_moves, board)
    if not moves:
        raise Refusal("notation-illegal", move=text, position=board.fen())
    return moves


def _write(match: Playthrough[Any, Any], tags: Mapping[str, str]) -> str:
    game = chess.pgn.Game(tags)
    game.setup(setup(match.options[POSITION]))
    game.add_line(chess.Move.from_uci(entry.action) for entry in match.log)
    return game.accept(chess.pgn.StringExporter(columns=79)) + "\n"


PGN = Notation(
    game="chess",
    extension="pgn",
    results=Results("1-0", "1/2-1/2", "0-1"),
    movement=MOVEMENT,
    start=_start,
    meant=_meant,
    fen_of=chess.Board.fen,
    write=_write,
)
