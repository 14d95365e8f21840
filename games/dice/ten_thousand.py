"""Dice 10,000: set scoring dice aside, then bank the turn's points or risk them on the rest."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from games.core.chance import Chance, keyed
from games.core.comparison import ENTRANT, Comparison
from games.core.dice import (
    Dice,
    Threw,
    fresh,
    is_keep,
    joined,
    keeping,
    kept_by,
    longest_run,
    sets,
    subsets,
    without,
)
from games.core.game import Game
from games.core.options import Option, Options, is_quick
from games.core.seats import add, next_seat, put
from games.core.types import ROLL, Action, Event, Refusal, Result, Seat, Step, ranked

DICE = 5
TARGET, QUICK_TARGET = 10_000, 3_000
FIRST_BANK = 750
SINGLES = {1: 100, 5: 50}
RUN = 1_500

BANK: Action = "bank"


class Aside(Struct, frozen=True, omit_defaults=True):
    """The dice that have scored since all five were last picked up."""

    dice: Dice = ()
    alike: Dice = ()
    """Those of them that are three or four alike, which another die may join."""


class Taking(NamedTuple):
    """What comes of setting some dice of a throw aside."""

    dice: Dice
    points: int
    aside: Aside


class Busted(Event, frozen=True, tag="busted"):
    seat: Seat
    dice: Dice
    points: int

    @property
    def done_to(self) -> tuple[Seat, ...]:
        return (self.seat,)


class Banked(Event, frozen=True, tag="banked"):
    seat: Seat
    points: int
    total: int
    dice: Dice = ()
    """Those of the last throw that scored."""
    earlier: int = 0
    """The points from the throws before it."""

    @property
    def gains(self) -> dict[Seat, int]:
        return {self.seat: self.points}


class State(Struct, frozen=True):
    """Nothing is hidden, so this is also the view."""

    scores: tuple[int, ...]
    target: int
    choosing: bool
    """Whether a player may leave some scoring dice out."""
    latest: tuple[Busted | Banked | None, ...]
    """How each seat's latest turn ended."""
    seat: Seat = 0
    points: int = 0
    """This turn's, without the latest throw."""
    aside: Aside = Aside()
    thrown: Dice = ()
    round: int = 0
    throws: int = 0
    """How many this turn has had."""

    def turns_taken(self, seat: Seat) -> int:
        return self.round + (seat < self.seat)

    @property
    def takings(self) -> Sequence[Taking]:
        return takings(self.aside, self.thrown)[: None if self.choosing else 1]

    @property
    def at_stake(self) -> int:
        """The turn's points, with all that the latest throw scores."""
        return self.points + sum(taking.points for taking in self.takings[:1])

    @property
    def may_bank(self) -> bool:
        return bool(self.thrown) and (self.scores[self.seat] > 0 or self.at_stake >= FIRST_BANK)

    @property
    def over(self) -> bool:
        return max(self.scores) >= self.target


def _alike_points(alike: Dice) -> int:
    return (1_000 if alike[0] == 1 else 100 * alike[0]) << (len(alike) - 3) if alike else 0


def _take(aside: Aside, dice: Dice) -> Taking | None:
    """`None` unless every one of the dice scores."""
    if len(longest_run(dice)) == DICE:
        return Taking(dice, RUN, Aside())
    points, alike = 0, aside.alike
    for count, face in sets(dice):
        if face in aside.alike or count >= 3:
            alike += (face,) * count
        elif face in SINGLES:
            points += count * SINGLES[face]
        else:
            return None
    points += _alike_points(alike) - _alike_points(aside.alike)
    together = joined(aside.dice, dice)
    return Taking(dice, points, Aside(together, alike) if len(together) < DICE else Aside())


@lru_cache(maxsize=2048)
def takings(aside: Aside, thrown: Dice) -> Sequence[Taking]:
    """Each way to score with a throw, starting with the one that takes every scoring die."""
    return tuple(filter(None, (_take(aside, dice) for dice in subsets(thrown) if dice)))


def start(players: int, options: Options, chance: Chance) -> Step[State]:
    target = QUICK_TARGET if is_quick(options) else TARGET
    return Step(State((0,) * players, target, options["keep"] == "choose", (None,) * players))


def legal(state: State, seat: Seat) -> Sequence[Action]:
    throws = [keeping(taking.dice) for taking in state.takings]
    choices = [BANK, *throws] if state.may_bank else throws
    return choices if len(choices) > 1 else (ROLL,)


def taking_of(state: State, action: Action) -> Taking:
    """What a legal throw sets aside first."""
    named = (taking for taking in state.takings if action == ROLL or taking.dice == kept_by(action))
    return next(named, Taking((), 0, Aside()))


def apply(state: State, seat: Seat, action: Action, chance: Chance) -> Step[State]:
    if action == BANK:
        scores = add(state.scores, seat, state.at_stake)
        banked = Banked(seat, state.at_stake, scores[seat], state.takings[0].dice, state.points)
        return _pass_on(replace(state, scores=scores), banked)
    taking = taking_of(state, action)
    thrown = fresh(keyed(chance, state.round, seat, state.throws), DICE - len(taking.aside.dice))
    points = state.points + taking.points
    state = replace(state, points=points, aside=taking.aside, thrown=thrown, throws=state.throws + 1)
    if state.takings:
        return Step(state, [Threw(seat, thrown, taking.aside.dice)])
    return _pass_on(state, Busted(seat, thrown, state.points))


def _pass_on(state: State, ending: Busted | Banked) -> Step[State]:
    latest, seat = put(state.latest, state.seat, ending), next_seat(state.seat, len(state.scores))
    round = state.round + (seat == 0)
    return Step(State(state.scores, state.target, state.choosing, latest, seat, round=round), [ending])


def why_not(state: State, action: Action) -> Refusal | None:
    if not state.thrown:
        return Refusal("dice-throw-first")
    if action == BANK:
        return Refusal("first-bank", needed=FIRST_BANK, points=state.at_stake)
    if action == ROLL:
        return Refusal("keep-or-bank")
    if not is_keep(action):
        return None
    if without(kept_by(action), state.thrown):
        return Refusal("dice-not-there", dice=" ".join(map(str, state.thrown)))
    return Refusal("only-scoring" if state.choosing else "all-scoring")


def standings(state: State) -> Result:
    return ranked(state.scores)


def result(state: State) -> Result | None:
    return standings(state) if state.over else None


GAME = Game(
    id="10000",
    players=range(2, 7),
    age=8,
    state_type=State,
    event_type=Threw | Busted | Banked,
    options=(Option("keep", ("all", "choose"), default="all"),),
    comparison=Comparison[State](
        players=1,
        by="race",
        round=lambda state: state.turns_taken(ENTRANT),
        score=lambda state: state.scores[ENTRANT],
    ),
    start=start,
    actors=lambda state: () if state.over else (state.seat,),
    legal=legal,
    apply=apply,
    view=lambda state, seat: state,
    result=result,
    standings=standings,
    tells_of_lead=True,
    turns=lambda players, options: players * (8 if is_quick(options) else 27),
    why_not=why_not,
)
