"""Stockfish, where the machine has it. Each process that asks keeps one running between moves.

It quits when its input closes, so it ends with that process, however that ends.
"""

import asyncio
import atexit
import logging
import os
import shutil
import threading
from collections.abc import Coroutine
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple, TypeVar

import chess
import chess.engine

from games.opponents.board.search import DRAW, WIN, Verdict

T = TypeVar("T")

NODES = 20_000
HASH_MEGABYTES = 1
PATIENCE_SECONDS = 5.0
"""Only so that a stuck engine is given up on. A working one runs out of nodes long before."""
IDLE_SECONDS = 60.0
"""After this it quits, because its neural network takes much more memory than a worker does."""

log = logging.getLogger(__name__)


class _Process(NamedTuple):
    path: str
    transport: asyncio.SubprocessTransport
    engine: chess.engine.UciProtocol


class _Keeper:
    """Holds the engine on an event loop of its own, since the caller's thread may be running another."""

    def __init__(self) -> None:
        self._loop = asyncio.new_event_loop()
        self._lock = asyncio.Lock()
        self._process: _Process | None = None
        self._idle: asyncio.TimerHandle | None = None
        threading.Thread(target=self._loop.run_forever, name="stockfish", daemon=True).start()

    def run(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def play(self, path: str, board: chess.Board) -> chess.engine.PlayResult:
        async with self._lock:
            if self._idle:
                self._idle.cancel()
            try:
                async with asyncio.timeout(PATIENCE_SECONDS):
                    played = await self._play(path, board)
            except BaseException:
                await self._end()
                raise
            self._idle = self._loop.call_later(IDLE_SECONDS, lambda: self._loop.create_task(self.stop()))
            return played

    async def stop(self) -> None:
        async with self._lock:
            await self._end()

    async def _play(self, path: str, board: chess.Board) -> chess.engine.PlayResult:
        if self._process and self._process.path == path:
            # One that has died since its last move is replaced in time for this one.
            with suppress(chess.engine.EngineTerminatedError):
                return await _search(self._process.engine, board)
        await self._end()
        self._process = _Process(path, *await chess.engine.UciProtocol.popen(path))
        engine, settings = self._process.engine, {"Threads": 1, "Hash": HASH_MEGABYTES}
        await engine.initialize()
        await engine.configure({name: value for name, value in settings.items() if name in engine.options})
        return await _search(engine, board)

    async def _end(self) -> None:
        if process := self._process:
            self._process = None
            # Closing kills a process that has not quit.
            process.transport.close()
            await asyncio.shield(process.engine.returncode)


async def _search(engine: chess.engine.UciProtocol, board: chess.Board) -> chess.engine.PlayResult:
    # Each question is a new game to the engine, so that no earlier one changes the answer.
    limit = chess.engine.Limit(nodes=NODES)
    return await engine.play(board, limit, game=object(), info=chess.engine.INFO_SCORE)


@cache
def _keeper(process_id: int) -> _Keeper:
    """By process, because a forked one lacks its parent's threads."""
    return _Keeper()


@atexit.register
def stop() -> None:
    """End this process's engine, if it has one. The next question starts another."""
    if _keeper.cache_info().currsize:
        keeper = _keeper(os.getpid())
        keeper.run(keeper.stop())


def ask(board: chess.Board) -> Verdict[chess.Move] | None:
    """Its move, or `None` if it is missing or fails. The same question always gets the same answer."""
    if not (path := shutil.which("stockfish")):
        return None
    keeper = _keeper(os.getpid())
    try:
        played = keeper.run(keeper.play(path, board))
    except (chess.engine.EngineError, OSError) as error:
        log.warning("Stockfish failed, so the built-in search plays: %r", error)
        return None
    if not played.move:
        return None
    score = played.info.get("score")
    mate = score.relative.mate() if score else None
    return Verdict(played.move, WIN - (2 * mate - 1) if mate and mate > 0 else DRAW)
