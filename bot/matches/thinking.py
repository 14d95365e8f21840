"""Computers think in worker processes, so that the event loop never waits for them."""

import asyncio
import logging
from dataclasses import replace
from functools import partial

from bot.pool import Pool
from games.opponents.base import Choice, Level
from games.opponents.registry import Question, answer

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 8.0


class Thinker:
    def __init__(self, workers: int = 1, patience: float = PATIENCE_SECONDS) -> None:
        self._pool = Pool(workers, niceness=5)
        self._patience = patience

    async def choose(self, question: Question) -> Choice | None:
        """The computer's choice, or `easy`'s if its worker crashes or is late."""
        if question.level in (Level.NORMAL, Level.HARD):
            try:
                return await asyncio.wait_for(self._pool.run(partial(answer, question)), self._patience)
            except Exception as error:
                # The error's own text could name a card.
                log.warning("A %s computer gave no answer: %s", question.game, type(error).__name__)
                question = replace(question, level=Level.EASY)
        return await asyncio.to_thread(answer, question)

    def close(self) -> None:
        self._pool.close()
