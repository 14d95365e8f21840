"""Stockfish, where the machine has it."""

import logging
import shutil

import chess
import chess.engine

from games.opponents.board.search import DRAW, WIN, Verdict

NODES = 20_000
PATIENCE_SECONDS = 3.0
"""Only so that a stuck engine is given up on. A working one runs out of nodes long before."""

log = logging.getLogger(__name__)


def ask(board: chess.Board) -> Verdict[chess.Move] | None:
    """Its move, or `None` if it is missing or fails. A fresh process on one thread always answers alike."""
    if not (path := shutil.which("stockfish")):
        return None
    try:
        with chess.engine.SimpleEngine.popen_uci(path, timeout=PATIENCE_SECONDS) as engine:
            engine.configure({"Threads": 1})
            limit = chess.engine.Limit(nodes=NODES, time=PATIENCE_SECONDS)
            played = engine.play(board, limit, info=chess.engine.INFO_SCORE)
            engine.quit()
    except (chess.engine.EngineError, OSError) as error:
        log.warning("Stockfish failed, so the built-in search plays: %r", error)
        return None
    if not played.move:
        return None
    score = played.info.get("score")
    mate = score.relative.mate() if score else None
    return Verdict(played.move, WIN - (2 * mate - 1) if mate and mate > 0 else DRAW)
