"""421: play to be left with the fewest tokens after this round."""

from collections.abc import Sequence
from functools import lru_cache, partial
from math import prod
from typing import NamedTuple

from games.core.dice import STOP, THROWS, Dice
from games.core.types import ROLL, Action
from games.dice.four_two_one import DICE, State, owed, rank, value
from games.opponents.base import Choice, Decision, Opponent
from games.opponents.dice.odds import Odds, Plan, endings, keep_or_stop, outcomes, worth_of


class Rival(NamedTuple):
    odds: Odds
    """Of the hand that it ends with."""
    tokens: int


_owed = lru_cache(maxsize=4096)(owed)


@lru_cache(maxsize=1)
def _from_worst() -> Sequence[Dice]:
    return sorted(outcomes(DICE), key=rank)


def _duel(dice: Dice, other: Dice) -> int:
    """The tokens that `dice` get rid of against one other hand."""
    return 0 if dice == other else _owed(dice, other) if rank(dice) > rank(other) else -_owed(other, dice)


@lru_cache(maxsize=256)
def _reply(to: Dice, limit: int) -> Odds:
    """What someone ends with who has `limit` throws to do their best against the hand `to`."""
    plan = Plan(DICE, [worth_of(DICE, lambda dice: _duel(dice, to))] * limit)
    return endings(DICE, limit, plan.keep)


def _shed(state: State, dice: Dice, limit: int) -> float:
    """The mean number of tokens that ending with `dice` gets rid of.

    Each follower is taken to be playing against this hand alone, and a tie to go either way.
    """
    held, (seat, *followers) = state.tokens.held, state.contest.waiting
    rivals = [Rival({hands[0]: 1.0}, held[other]) for other, hands in enumerate(state.contest.hands) if hands]
    rivals += [Rival(_reply(dice, limit), held[other]) for other in followers]
    return _given(dice, rivals, held[seat]) - _taken(dice, rivals)


def _given(dice: Dice, rivals: Sequence[Rival], tokens: int) -> float:
    hands = _from_worst()
    worst, lower = hands[0], hands[: hands.index(dice)]
    best = without_worst = 1.0
    for odds, _ in rivals:
        below = sum(odds.get(hand, 0) for hand in lower) + odds.get(dice, 0) / 2
        best *= below
        without_worst *= max(below - odds.get(worst, 0), 0)
    return without_worst * min(value(dice), tokens) + (best - without_worst) * min(owed(dice, worst), tokens)


def _taken(dice: Dice, rivals: Sequence[Rival]) -> float:
    """Goes up from `dice`, for the chance that each rival's each hand is the best and `dice` the worst."""
    hands = _from_worst()
    between, taken = [0.0] * len(rivals), 0.0
    for hand in hands[hands.index(dice) :]:
        for index, (odds, tokens) in enumerate(rivals):
            if hand in odds:
                chance = odds[hand] / 2 if hand == dice else odds[hand]
                others = prod(between[:index] + between[index + 1 :])
                taken += chance * others * min(_owed(hand, dice), tokens)
                between[index] += chance
    return taken


def easy(decision: Decision[State]) -> Choice:
    """Stops at any hand worth more than 1, and until then keeps its 1s and 6s."""
    if STOP not in decision.legal:
        return Choice(ROLL)
    dice = decision.view.contest.turn.dice
    return Choice(STOP if value(dice) > 1 else keep_or_stop(tuple(f for f in dice if f in (1, 6)), dice))


@lru_cache(maxsize=1)
def _for_value() -> Plan:
    hands = _from_worst()
    return Plan(DICE, [worth_of(DICE, lambda dice: value(dice) + hands.index(dice) / 20)] * THROWS)


def normal(decision: Decision[State]) -> Choice:
    """Plays for a valuable hand, whatever the others have."""
    if STOP not in decision.legal:
        return Choice(ROLL)
    contest = decision.view.contest
    dice = contest.turn.dice
    return Choice(keep_or_stop(_for_value().keep(dice, contest.limit - contest.turn.throws), dice))


def _for_tokens(state: State, left: int) -> Plan:
    contest = state.contest
    limits = [contest.limit if any(contest.hands) else THROWS - spare for spare in range(left + 1)]
    worth = {limit: worth_of(DICE, partial(_shed, state, limit=limit)) for limit in set(limits)}
    return Plan(DICE, [worth[limit] for limit in limits])


def hard(decision: Decision[State]) -> Choice:
    if STOP not in decision.legal:
        return Choice(ROLL)
    contest = decision.view.contest
    dice, left = contest.turn.dice, contest.limit - contest.turn.throws
    plan = _for_tokens(decision.view, left)
    kept = plan.keep(dice, left)
    shed = plan.worth(kept, left)
    return Choice(keep_or_stop(kept, dice), "shed" if shed > 0 else "least-harm")


def worths(decision: Decision[State]) -> dict[Action, float]:
    """The tokens that each action can expect to get rid of."""
    contest = decision.view.contest
    left = contest.limit - contest.turn.throws
    return _for_tokens(decision.view, left).worths(contest.turn.dice, left)


OPPONENT = Opponent(easy, normal, hard)
