"""Pig: each level banks at its own number of points."""

from games.core.types import ROLL
from games.opponents.base import Choice, Decision, Opponent, Policy
from parlour_pig.rules import BANK, TARGET, State


def banking_at(enough: int) -> Policy[State]:
    def choose(decision: Decision[State]) -> Choice:
        needed = TARGET - decision.view.scores[decision.seat]
        return Choice(BANK if decision.view.at_stake >= min(enough, needed) else ROLL)

    return choose


OPPONENT = Opponent(easy=banking_at(8), normal=banking_at(14), hard=banking_at(20))
