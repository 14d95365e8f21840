"""Ship, Captain and Crew. The one decision is which mile dice to throw again."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate
from math import prod

from games.core.dice import THROWS, Dice, joined
from games.core.sheet import ROUNDS, Sheet
from games.core.types import ROLL, Action, Seat
from games.dice.ship import COMPANY, DICE, MOST_MILES, State, aboard, miles, sails, spare
from games.opponents.base import Choice, Decision, Opponent
from games.opponents.dice.odds import Plan, endings, keep_or_stop, percent, worth_of

MILE_DICE = DICE - len(COMPANY)


def _plan(worth: Callable[[int], float]) -> Plan:
    return Plan(MILE_DICE, [worth_of(MILE_DICE, lambda dice: worth(sum(dice)))] * THROWS)


@lru_cache(maxsize=1)
def _for_miles() -> Plan:
    return _plan(float)


@lru_cache(maxsize=ROUNDS + 1)
def voyage(turns: int) -> Mapping[int, float]:
    """The chance of each number of miles, in so many turns of play for miles alone."""

    def keep(dice: Dice, left: int) -> Dice:
        return joined(aboard(dice), _for_miles().keep(spare(dice), left) if sails(dice) else ())

    odds: dict[int, float] = defaultdict(float)
    if turns == 1:
        for dice, chance in endings(DICE, THROWS, keep).items():
            odds[miles(dice)] += chance
    elif turns:
        for before, chance in voyage(turns - 1).items():
            for more, likelihood in voyage(1).items():
                odds[before + more] += chance * likelihood
    return dict(odds) or {0: 1.0}


def _winning_chances(sheet: Sheet, seat: Seat) -> list[float]:
    """By this turn's miles, if everybody plays for miles afterwards. A shared win counts half."""
    finishes = range(MOST_MILES * sheet.rounds + 1)
    beaten = []
    for other, row in enumerate(sheet.rows):
        if other != seat:
            exactly = [voyage(sheet.rounds - len(row)).get(total - sum(row), 0) for total in finishes]
            beaten.append(
                [up_to - level / 2 for up_to, level in zip(accumulate(exactly), exactly, strict=True)]
            )
    winning = [prod(chances) for chances in zip(*beaten, strict=True)]
    later = voyage(sheet.rounds - len(sheet.rows[seat]) - 1)
    return [
        sum(chance * winning[sheet.totals[seat] + now + more] for more, chance in later.items())
        for now in range(MOST_MILES + 1)
    ]


def easy(decision: Decision[State]) -> Choice:
    """Throws only 1s and 2s again."""
    if ROLL in decision.legal:
        return Choice(ROLL)
    dice = spare(decision.view.turn.dice)
    return Choice(keep_or_stop(tuple(face for face in dice if face > 2), dice))


def normal(decision: Decision[State]) -> Choice:
    """Plays for the most miles."""
    if ROLL in decision.legal:
        return Choice(ROLL)
    turn = decision.view.turn
    return Choice(keep_or_stop(_for_miles().keep(spare(turn.dice), THROWS - turn.throws), spare(turn.dice)))


def hard(decision: Decision[State]) -> Choice:
    """Plays for the best chance of winning, and for miles where that makes no difference."""
    if ROLL in decision.legal:
        return Choice(ROLL)
    if len(decision.view.sheet.rows) == 1:
        return replace(normal(decision), reason="most-miles")
    turn, chances = decision.view.turn, _winning_chances(decision.view.sheet, decision.seat)
    plan = _plan(lambda sailed: chances[sailed] + sailed * 1e-9)
    dice, left = spare(turn.dice), THROWS - turn.throws
    kept = plan.keep(dice, left)
    return Choice(keep_or_stop(kept, dice), "dice-match-odds", {"percent": percent(plan.worth(kept, left))})


def worths(decision: Decision[State]) -> dict[Action, float]:
    """Each action's chance of winning, or its miles where there is nobody to beat."""
    sheet, turn = decision.view.sheet, decision.view.turn
    plan = _plan(_winning_chances(sheet, decision.seat).__getitem__) if sheet.rows[1:] else _for_miles()
    return plan.worths(spare(turn.dice), THROWS - turn.throws)


OPPONENT = Opponent(easy, normal, hard)
