"""Stockfish, where the machine has it."""

import asyncio
import logging
import shutil
from concurrent.futures import ThreadPoolExecutor

import chess
import chess.engine

from games.opponents.board.search import DRAW, WIN, Verdict

NODES = 20_000
PATIENCE_SECONDS = 5.0
"""Only so that a stuck engine is given up on. A working one runs out of nodes long before."""

log = logging.getLogger(__name__)


async def _play(path: str, board: chess.Board) -> chess.engine.PlayResult:
    transport, engine = await chess.engine.UciProtocol.popen(path)
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            await engine.initialize()
            await engine.configure({"Threads": 1})
            played = await engine.play(board, chess.engine.Limit(nodes=NODES), info=chess.engine.INFO_SCORE)
            await engine.quit()
            return played
    finally:
        # Closing kills a process that has not quit.
        transport.close()
        await asyncio.shield(engine.returncode)


def ask(board: chess.Board) -> Verdict[chess.Move] | None:
    """Its move, or `None` if it is missing or fails. A fresh process on one thread always answers alike."""
    if not (path := shutil.which("stockfish")):
        return None
    try:
        # In a thread, because the caller's may be running an event loop of its own.
        with ThreadPoolExecutor(1) as thread:
            played = thread.submit(asyncio.run, _play(path, board)).result()
    except (chess.engine.EngineError, OSError) as error:
        log.warning("Stockfish failed, so the built-in search plays: %r", error)
        return None
    if not played.move:
        return None
    score = played.info.get("score")
    mate = score.relative.mate() if score else None
    return Verdict(played.move, WIN - (2 * mate - 1) if mate and mate > 0 else DRAW)
