"""Poker Dice: the leader names the stake and sets the number of throws, and the best hand takes all."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from games.core import contest as contests
from games.core.chance import Chance, keyed
from games.core.comparison import ENTRANT, Comparison
from games.core.contest import Contest, ContestEvent, Rank, Terms, best_seats, in_turns
from games.core.dice import Dice, longest_run, sets, shape
from games.core.game import Game
from games.core.options import Options, is_quick
from games.core.seats import clockwise
from games.core.tokens import Tokens
from games.core.types import ROLL, Action, Event, Refusal, Result, Seat, Step, ranked

DICE = 5
TOKENS, QUICK_TOKENS = 10, 4
KINDS = ("nothing", "pair", "two-pairs", "three", "run", "full-house", "four", "five")
STAKES = {"stake:1": 1, "stake:2": 2}
"""Naming the stake makes the leader's first throw too."""

_KIND_BY_SHAPE = {
    (2, 1, 1, 1): "pair",
    (2, 2, 1): "two-pairs",
    (3, 1, 1): "three",
    (3, 2): "full-house",
    (4, 1): "four",
    (5,): "five",
}


class State(Struct, frozen=True):
    """Nothing is hidden, so this is also the view."""

    tokens: Tokens
    contest: Contest
    last: Contest | None = None
    round: int = 0

    @property
    def stake(self) -> int:
        """0 until the leader names it."""
        return self.tokens.pot // len(self.tokens.held)

    @property
    def over(self) -> bool:
        return not self.stake and 0 in self.tokens.held


class Staked(Event, frozen=True, tag="staked"):
    seat: Seat
    stake: int


class TookStakes(Event, frozen=True, tag="took-stakes"):
    seat: Seat
    tokens: int
    hand: Dice = ()
    tie_break: bool = False

    @property
    def gains(self) -> dict[Seat, int]:
        return {self.seat: self.tokens}


def kind(dice: Dice) -> str:
    return "run" if len(longest_run(dice)) == DICE else _KIND_BY_SHAPE.get(shape(dice), "nothing")


@lru_cache(maxsize=256)
def rank(dice: Dice) -> Rank:
    """The kind, then the faces that make it, then the spare dice."""
    return KINDS.index(kind(dice)), *(face for _, face in sets(dice))


TERMS = Terms(DICE, rank, best_matters=True)


def start(players: int, options: Options, chance: Chance) -> Step[State]:
    tokens = Tokens((QUICK_TOKENS if is_quick(options) else TOKENS,) * players)
    return Step(State(tokens, in_turns(players, range(players))))


def legal(state: State, seat: Seat) -> Sequence[Action]:
    may_choose = not state.stake and min(state.tokens.held) >= max(STAKES.values())
    return tuple(STAKES) if may_choose else state.contest.legal


def staked(tokens: Tokens, stake: int) -> Tokens:
    for seat in range(len(tokens.held)):
        tokens = tokens.to_pot(seat, stake)
    return tokens


def apply(state: State, seat: Seat, action: Action, chance: Chance) -> Step[State]:
    tokens, players = state.tokens, len(state.tokens.held)
    events: list[Event] = []
    if not state.stake:
        stake, action = STAKES.get(action, 1), ROLL
        tokens = staked(tokens, stake)
        events.append(Staked(seat, stake))
    contest, thrown = contests.play(state.contest, TERMS, seat, action, keyed(chance, state.round))
    events += thrown
    if contest.actors:
        return Step(State(tokens, contest, round=state.round), events)
    (winner,) = best_seats(contest, TERMS)
    order = clockwise(winner, players)
    following = State(tokens.swept_by(winner), in_turns(players, order), contest, state.round + 1)
    hand, *tie_breaks = contest.hands[winner]
    return Step(following, [*events, TookStakes(winner, tokens.pot, hand, bool(tie_breaks))])


def why_not(state: State, action: Action) -> Refusal | None:
    if action.startswith("stake:"):
        return Refusal("stake-named") if state.stake else Refusal("stake", most=min(2, *state.tokens.held))
    return contests.why_not(state.contest, action) if state.stake else Refusal("stake-first")


def standings(state: State) -> Result:
    return ranked(state.tokens.held)


def result(state: State) -> Result | None:
    return standings(state) if state.over else None


def turns(players: int, options: Options) -> int:
    return {5: 13, 6: 16}.get(players, 10) if is_quick(options) else {2: 50, 4: 30}.get(players, 35)


GAME = Game(
    id="pokerdice",
    players=range(2, 7),
    age=8,
    state_type=State,
    event_type=ContestEvent | Staked | TookStakes,
    # Between two, every match would end with all the tokens or none.
    comparison=Comparison[State](
        players=3,
        by="high",
        round=lambda state: state.round,
        score=lambda state: state.tokens.held[ENTRANT] + state.stake,
    ),
    start=start,
    actors=lambda state: () if state.over else state.contest.actors,
    legal=legal,
    apply=apply,
    view=lambda state, seat: state,
    result=result,
    standings=standings,
    turns=turns,
    why_not=why_not,
)
