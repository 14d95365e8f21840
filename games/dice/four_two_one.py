"""421: the worst hands are charged with the pot's tokens, and then the best hands get rid of them."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from games.core import contest as contests
from games.core.chance import Chance, keyed
from games.core.comparison import ENTRANT, Comparison
from games.core.contest import (
    Contest,
    ContestEvent,
    Rank,
    Terms,
    all_at_once,
    best_seats,
    in_turns,
    worst_seats,
)
from games.core.dice import Dice
from games.core.game import Game
from games.core.options import Options, is_quick
from games.core.seats import clockwise
from games.core.tokens import Leavers, Tokens, gone, newly_empty
from games.core.types import Action, Event, Result, Seat, Step, Weight, ranked

DICE = 3
POT, QUICK_POT = 20, 10
# From the best down, with their values. All other hands come below these and are worth 1.
# fmt: off
VALUES = {
    421: 10, 111: 7, 611: 6, 666: 6, 511: 5, 555: 5, 411: 4, 444: 4, 311: 3, 333: 3, 211: 2, 222: 2,
    654: 2, 543: 2, 432: 2, 321: 2,
}
# fmt: on
WORST, WORST_IS_GIVEN = 221, 2

_HEIGHT = {hand: height for height, hand in enumerate(reversed(VALUES), 1)} | {WORST: -1}


class State(Struct, frozen=True):
    """Nothing is hidden, so this is also the view."""

    tokens: Tokens
    contest: Contest
    last: Contest | None = None
    safe: Leavers = ()
    round: int = 0

    @property
    def charging(self) -> bool:
        return self.tokens.pot > 0

    @property
    def terms(self) -> Terms:
        return CHARGING if self.charging else DISCHARGING

    @property
    def over(self) -> bool:
        return self.tokens.total in self.tokens.held


class Hands(NamedTuple):
    """The two that set a payment. Events of earlier releases do not have them."""

    best: Dice
    worst: Dice


class Charged(Event, frozen=True, tag="charged"):
    seat: Seat
    tokens: int
    hands: Hands | None = None

    @property
    def gains(self) -> dict[Seat, int]:
        return {self.seat: self.tokens}


class PotEmptied(Event, frozen=True, tag="pot-emptied"):
    weight = Weight.SCORING


class Discharged(Event, frozen=True, tag="discharged"):
    seat: Seat
    to: Seat
    tokens: int
    hands: Hands | None = None

    @property
    def gains(self) -> dict[Seat, int]:
        return {self.seat: -self.tokens, self.to: self.tokens}


class GotSafe(Event, frozen=True, tag="got-safe"):
    seat: Seat

    weight = Weight.NOTABLE


def digits(dice: Dice) -> int:
    """A hand as it is read out, highest die first."""
    low, middle, high = dice
    return 100 * high + 10 * middle + low


def rank(dice: Dice) -> Rank:
    return _HEIGHT.get(digits(dice), 0), digits(dice)


def value(dice: Dice) -> int:
    return VALUES.get(digits(dice), 1)


def owed(best: Dice, worst: Dice) -> int:
    """How many tokens the worst hand is given."""
    return WORST_IS_GIVEN if digits(worst) == WORST else value(best)


# While charging, only the value of the best hand counts, so a tie for it needs no settling.
CHARGING = Terms(DICE, rank, worst_matters=True)
DISCHARGING = Terms(DICE, rank, best_matters=True, worst_matters=True)


def start(players: int, options: Options, chance: Chance) -> Step[State]:
    return Step(State(Tokens((0,) * players, QUICK_POT if is_quick(options) else POT), all_at_once(players)))


def apply(state: State, seat: Seat, action: Action, chance: Chance) -> Step[State]:
    terms = state.terms
    contest, events = contests.play(state.contest, terms, seat, action, keyed(chance, state.round))
    if contest.actors:
        return Step(replace(state, contest=contest, last=None if contest.begun else state.last), events)
    best, worst = best_seats(contest, terms)[0], worst_seats(contest, terms)[0]
    hands = Hands(contest.hands[best][0], contest.hands[worst][0])
    state = replace(state, last=contest, round=state.round + 1)
    state, paid = _charge(state, worst, hands) if state.charging else _discharge(state, best, worst, hands)
    return Step(state, [*events, *paid])


def _charge(state: State, worst: Seat, hands: Hands) -> Step[State]:
    tokens = state.tokens.from_pot(worst, owed(*hands))
    charged = Charged(worst, state.tokens.pot - tokens.pot, hands)
    if tokens.pot:
        return Step(replace(state, tokens=tokens, contest=all_at_once(len(tokens.held))), [charged])
    return _next_lead(state, tokens, tokens.held.index(max(tokens.held)), charged, PotEmptied())


def _discharge(state: State, best: Seat, worst: Seat, hands: Hands) -> Step[State]:
    tokens = state.tokens.given(best, worst, owed(*hands))
    given = state.tokens.held[best] - tokens.held[best]
    return _next_lead(state, tokens, worst, Discharged(best, worst, given, hands))


def _next_lead(state: State, tokens: Tokens, leader: Seat, *events: Event) -> Step[State]:
    players, leaving = len(tokens.held), newly_empty(tokens, state.safe)
    contest = in_turns(players, [seat for seat in clockwise(leader, players) if tokens.held[seat]])
    safe = (*state.safe, leaving) if leaving else state.safe
    return Step(replace(state, tokens=tokens, contest=contest, safe=safe), [*events, *map(GotSafe, leaving)])


def standings(state: State) -> Result:
    """The sooner a seat was safe, the better its place. Of the others, fewer tokens are better."""
    lead = {seat: len(state.safe) - index for index, group in enumerate(state.safe) for seat in group}
    held = state.tokens.held
    return ranked(held, by=[(lead.get(seat, 0), -own) for seat, own in enumerate(held)])


def result(state: State) -> Result | None:
    return standings(state) if state.over else None


def turns(players: int, options: Options) -> int:
    return 11 if is_quick(options) else {2: 20, 3: 27}.get(players, 30)


GAME = Game(
    id="421",
    players=range(2, 7),
    age=8,
    state_type=State,
    event_type=ContestEvent | Charged | PotEmptied | Discharged | GotSafe,
    comparison=Comparison[State](
        players=2,
        by="race",
        round=lambda state: state.round,
        score=lambda state: state.tokens.total - state.tokens.held[ENTRANT],
    ),
    start=start,
    actors=lambda state: () if state.over else state.contest.actors,
    legal=lambda state, seat: state.contest.legal,
    apply=apply,
    view=lambda state, seat: state,
    result=result,
    standings=standings,
    turns=turns,
    why_not=lambda state, action: contests.why_not(state.contest, action),
    out=lambda state: gone(state.safe),
)
