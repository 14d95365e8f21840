"""What each choice in Pig is worth, for Review."""

from games.core.types import ROLL, Action
from games.opponents.base import Decision
from games.review.judge import Solved, Unit
from parlour_pig.rules import BANK, State


def worths(decision: Decision[State]) -> dict[Action, float]:
    """One more throw keeps the stake five times in six, and then adds 4 on average."""
    return {BANK: decision.view.at_stake, ROLL: (decision.view.at_stake + 4) * 5 / 6}


JUDGES = {"pig": Solved(worths, Unit.POINTS, least=1)}
