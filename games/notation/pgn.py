"""Portable Game Notation, for chess."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import chess
import chess.pgn

from games.board import chess960
from games.board.chess_moves import MOVEMENT, setup
from games.board.duel import POSITION, VARIANT
from games.core.chance import SeededChance
from games.core.playthrough import Playthrough
from games.core.types import Refusal
from games.notation.scanner import WrittenGame
from games.notation.standard import Notation, Results, check_variant, variant_of
from games.notation.typed_chess import ENGLISH, ROMANIAN, fitting, wishes
from games.notation.typed_position import fen_in

_CHESS960 = ("chess960", "960", "fischerandom", "fischerrandom", "fischerrandomchess", "frc", "freestyle")
_PIECE_LETTER = re.compile(r"(?<![^\s.,])[A-Z](?=[a-h]?[1-8]?[x:-]?[a-h][1-8](?![\w/]))|(?<=[a-h][18]=)[A-Z]")


def _start(written: WrittenGame) -> chess.Board:
    check_variant(written, "chess", "classical", *_CHESS960)
    fen = written.tags.get("fen", "")
    return setup(fen, chess960=variant_of(written) in _CHESS960 or chess960.is_needed(fen))


def _meant(board: chess.Board, text: str, written: WrittenGame) -> list[chess.Move]:
    try:
        # A null move is false. It passes the turn, which a king in check cannot do.
        moves = [move for move in [board.parse_san(text)] if move or not board.is_check()]
    except ValueError:
        if not (wanted := wishes(text, board.turn)):
            raise Refusal("notation-unreadable", move=text) from None
        moves = fitting(wanted, board.legal_moves, board)
    if not moves:
        raise Refusal("notation-illegal", move=text, position=board.fen())
    return moves


def _write(match: Playthrough[Any, Any], tags: Mapping[str, str], times: Sequence[int] = ()) -> str:
    game = chess.pgn.Game(tags)
    if chess960.is_chosen(match.options):
        fen = chess960.first_fen(match.options, SeededChance(match.chance.seed))
        game.headers.update(Variant="Chess960", SetUp="1", FEN=fen)
    else:
        game.setup(setup(match.options[POSITION]))
    game.add_line(chess.Move.from_uci(entry.action) for entry in match.log)
    for node, time in zip(game.mainline(), times, strict=False):
        node.set_clock(time // 100 / 10)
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
    options_of=lambda board: {VARIANT: chess960.NAME} if board.chess960 else {},
)


def typed_fen(text: str) -> str:
    """The FEN that someone means. Their moves are in Romanian if a piece has a letter that English lacks."""
    if set(_PIECE_LETTER.findall(text)) & (set(ROMANIAN) - set(ENGLISH)):
        text = _PIECE_LETTER.sub(lambda letter: letter[0].translate(str.maketrans(ROMANIAN, ENGLISH)), text)
    return fen_in(text, PGN)
