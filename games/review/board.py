"""Judges the duels by their computers' search, and Ludo by its computer's look ahead."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil
from typing import Any

from games.board.ludo import FOOT
from games.core.types import Action
from games.opponents.base import Decision
from games.opponents.board import chess, draughts, ludo, ludo_classic, morris
from games.opponents.board.duel import Root
from games.opponents.board.search import FAR, WIN, Effort
from games.review.judge import Judge, Loss, Unit, loss_by

PIECE = 100
LEAST = 0.7 * PIECE
DECIDED = 10 * PIECE
"""A lead beyond this counts as no greater, so that a match long since won or lost gives no moments."""
FORCED = 15 * PIECE


@dataclass(frozen=True)
class Searched:
    root: Callable[[Any, Effort], Root]
    nodes: int
    unit: Unit

    def __call__(self, decision: Decision[Any], made: Action, effort: float) -> Loss | None:
        root = self.root(decision.view, Effort(depth=24, nodes=ceil(self.nodes * effort), noise=0))
        own, best = root.search.compare(root.position, root.named[made], root.plies_to_draw)
        cost = _counted(best.score) - _counted(own.score)
        if cost < LEAST:
            return None
        unit = Unit.ALLOWED_LOSS if own.score < FAR - WIN else Unit.MISSED_WIN if best.wins_in else self.unit
        return Loss(root.action_of(best.move), cost / PIECE, unit)


def _counted(score: int) -> int:
    limit = FORCED if abs(score) > WIN - FAR else DECIDED
    return max(-limit, min(score, limit))


def _ludo(decision: Decision[Any], made: Action, effort: float) -> Loss | None:
    throws = ludo.THROWS_AHEAD if effort >= 1 else 1
    # The computer counts later squares for more; a player counts them all alike.
    mean_square = (ludo_classic.worth if decision.view.classic else ludo.worth)(FOOT) / FOOT
    squares = {action: worth / mean_square for action, worth in ludo.worths(decision, throws).items()}
    return loss_by(squares, made, Unit.SQUARES, least=5)


JUDGES: dict[str, Judge] = {
    "chess": Searched(chess.root_of, 10_000, Unit.PAWNS),
    "draughts": Searched(draughts.root_of, 30_000, Unit.MEN),
    "morris": Searched(morris.root_of, 30_000, Unit.MEN),
    "ludo": _ludo,
}
