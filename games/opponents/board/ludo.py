"""Computers for Ludo."""

from games.board.ludo import FOOT, HOME, State, choices
from games.core.types import ROLL
from games.opponents.base import Choice, Decision, Opponent


def easy(decision: Decision[State]) -> Choice:
    """Captures, climbs or brings a pawn out if it can, and else runs with its foremost pawn."""
    offered = choices(decision.view).values()
    if not offered:
        return Choice(ROLL)
    best = max(offered, key=lambda move: (move.victim is not None, move.source >= FOOT, move.source == HOME))
    return Choice(best.action)


OPPONENT = Opponent(easy, easy, easy)
