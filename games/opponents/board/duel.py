"""The three levels of a duel, which are one search at three efforts."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple, TypeAlias, TypeVar

from games.core.types import Action
from games.opponents.base import Choice, Decision, Opponent
from games.opponents.board.search import Effort, Search, Verdict

V = TypeVar("V")

Thinker: TypeAlias = Callable[[V, Effort, Random], Choice]

GLANCE = Effort(depth=1, nodes=250, noise=60, quiescence=2)
CARELESS_SHARE = 0.3
"""How often `easy` forgets to ask what the other side can take in return."""


class Root(NamedTuple):
    """A search that is ready to start from a match's position."""

    search: Search[Any, Any]
    position: Any
    named: Mapping[Action, Any]
    plies_to_draw: int

    def action_of(self, move: object) -> Action:
        return next(action for action, named in self.named.items() if named == move)


def levels(think: Thinker[V], *, normal: Effort, hard: Effort) -> Opponent[V]:
    def easy(decision: Decision[V]) -> Choice:
        effort = replace(GLANCE, quiescence=0) if decision.rng.random() < CARELESS_SHARE else GLANCE
        return think(decision.view, effort, decision.rng)

    return Opponent(
        easy=easy,
        normal=lambda decision: think(decision.view, normal, decision.rng),
        hard=lambda decision: think(decision.view, hard, decision.rng),
    )


def explained(action: Action, verdict: Verdict[Any], reason: str | None) -> Choice:
    """A forced win is a better reason than any other."""
    if verdict.wins_in:
        return Choice(action, "duel-wins", {"moves": verdict.wins_in})
    return Choice(action, reason)
