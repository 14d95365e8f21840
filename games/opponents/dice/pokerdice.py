"""Poker Dice: play for the best chance of holding the best hand when everybody has thrown."""

from functools import lru_cache

from games.core.contest import Contest, best_seats
from games.core.dice import STOP, THROWS, Dice, sets
from games.core.tokens import Tokens
from games.core.types import ROLL, Action, Seat
from games.dice.pokerdice import DICE, KINDS, STAKES, TERMS, State, kind, rank, staked
from games.opponents.base import Choice, Decision, Opponent
from games.opponents.dice.odds import Plan, Worth, keep_or_stop, outcomes, percent, worth_of


def _beats(dice: Dice, other: Dice) -> float:
    """A tie is as likely to be settled one way as the other."""
    return 0.5 if dice == other else rank(dice) > rank(other)


def _to_beat(contest: Contest) -> Dice | None:
    return next((contest.hands[seat][0] for seat in best_seats(contest, TERMS)), None)


@lru_cache(maxsize=THROWS)
def holding(throws: int) -> Worth:
    """The chance that each hand holds against someone who has so many throws to beat it."""
    import numpy as np  # Here, so that `easy` never waits for it.

    from games.opponents.dice.lattice import before_throwing

    hands = sorted(outcomes(DICE), key=rank)
    wins = np.tri(len(hands), dtype=np.float32) - np.eye(len(hands), dtype=np.float32) / 2
    beaten = before_throwing(DICE, throws, dict(zip(hands, wins, strict=True)))
    return dict(zip(hands, (1 - beaten).tolist(), strict=True))


@lru_cache(maxsize=16)
def _plan(to_beat: Dice | None, limit: int, followers: int) -> Plan:
    """Each follower is taken to be playing against this seat alone, which is exact for two players."""

    def stopping(throws: int) -> Worth:
        holds = holding(limit if to_beat else throws)
        return worth_of(
            DICE, lambda dice: (_beats(dice, to_beat) if to_beat else 1) * holds[dice] ** followers
        )

    return Plan(DICE, [stopping(max(limit - left, 1)) for left in range(limit + 1)])


def _prospects(tokens: Tokens, seat: Seat) -> float:
    """The chance of winning the match. Between two it is the share of the tokens; more favour the richest."""
    held = tokens.held
    if 0 in held:
        return (held[seat] == max(held)) / held.count(max(held))
    weights: list[int] = [count ** (len(held) - 1) for count in held]
    return weights[seat] / sum(weights)


def _stake(tokens: Tokens, seat: Seat) -> Choice:
    others = len(tokens.held) - 1
    winning = _plan(None, THROWS, others).worth((), THROWS)

    def prospects(stake: int) -> float:
        return sum(
            (winning if winner == seat else (1 - winning) / others)
            * _prospects(staked(tokens, stake).swept_by(winner), seat)
            for winner in range(others + 1)
        )

    action = max(STAKES, key=lambda action: prospects(STAKES[action]))
    return Choice(action, "lead", {"percent": percent(winning)})


def _collect(dice: Dice) -> Choice:
    """Keep a run, or else whatever is alike."""
    kept = dice if kind(dice) == "run" else tuple(face for face in dice if dice.count(face) > 1)
    return Choice(keep_or_stop(kept, dice))


def easy(decision: Decision[State]) -> Choice:
    """Collects dice that are alike, and is content with two pairs whatever there is to beat."""
    if STOP not in decision.legal:
        return Choice(decision.rng.choice(decision.legal))
    dice = decision.view.contest.turn.dice
    return Choice(STOP) if KINDS.index(kind(dice)) >= KINDS.index("two-pairs") else _collect(dice)


def normal(decision: Decision[State]) -> Choice:
    """Like `easy`, but never stops while beaten, and as the last to throw stops as soon as it is ahead."""
    contest = decision.view.contest
    dice, to_beat = contest.turn.dice, _to_beat(contest)
    if STOP not in decision.legal or not to_beat:
        return easy(decision)
    if rank(dice) > rank(to_beat):
        return easy(decision) if contest.waiting[1:] else Choice(STOP)
    if KINDS.index(kind(to_beat)) <= KINDS.index("full-house") and kind(dice) not in ("run", "full-house"):
        return _collect(dice)
    count, face = sets(dice)[0]
    return Choice(keep_or_stop((face,) * count if count < DICE else (), dice))


def hard(decision: Decision[State]) -> Choice:
    contest = decision.view.contest
    if STOP not in decision.legal:
        return Choice(ROLL) if ROLL in decision.legal else _stake(decision.view.tokens, decision.seat)
    plan = _plan(_to_beat(contest), contest.limit, len(contest.waiting) - 1)
    dice, left = contest.turn.dice, contest.limit - contest.turn.throws
    kept = plan.keep(dice, left)
    return Choice(keep_or_stop(kept, dice), "round-odds", {"percent": percent(plan.worth(kept, left))})


def worths(decision: Decision[State]) -> dict[Action, float]:
    """The tokens that each keep can expect from the pot. Stakes are left out."""
    contest, pot = decision.view.contest, decision.view.tokens.pot
    if STOP not in decision.legal:
        return {}
    plan = _plan(_to_beat(contest), contest.limit, len(contest.waiting) - 1)
    chances = plan.worths(contest.turn.dice, contest.limit - contest.turn.throws)
    return {action: pot * chance for action, chance in chances.items()}


OPPONENT = Opponent(easy, normal, hard)
