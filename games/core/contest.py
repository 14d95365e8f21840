"""One round in which everybody makes a hand of dice, and the hands are compared.

Seats take a turn each, with no more throws than the leader used, or else all throw just once.
Those who tie for a place that matters throw once each, again and again until they differ.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from games.core.chance import Chance, keyed
from games.core.dice import STOP, THROWS, Dice, Threw, Turn, fresh, keeps, kept_by, throw_rest, why_not_throw
from games.core.rounds import Round, after_throw, pressed, round_of, thrower, unready
from games.core.seats import put
from games.core.types import ROLL, Action, Event, Refusal, Seat, Step

Rank: TypeAlias = tuple[int, ...]
"""A better hand has a greater rank."""


@dataclass(frozen=True)
class Terms:
    """What is thrown, how hands compare, and which end of their order must be one seat's alone."""

    dice: int
    rank: Callable[[Dice], Rank]
    best_matters: bool = False
    worst_matters: bool = False


class Contest(Struct, frozen=True):
    hands: tuple[tuple[Dice, ...], ...]
    """By seat: its hand, once made, and then its throws to break a tie."""
    waiting: tuple[Seat, ...] = ()
    """The seats that have yet to finish a turn, in order."""
    turn: Turn = Turn()
    limit: int = THROWS
    single_throws: Round = Round()

    @property
    def actors(self) -> tuple[Seat, ...]:
        return self.waiting[:1] or unready(self.single_throws)

    @property
    def begun(self) -> bool:
        return any(self.hands) or self.turn.throws > 0

    @property
    def breaking_a_tie(self) -> bool:
        return any(self.hands[seat] for seat in self.single_throws.due)

    @property
    def legal(self) -> Sequence[Action]:
        return (STOP, *keeps(self.turn.dice)) if self.turn.throws else (ROLL,)


class Stood(Event, frozen=True, tag="stood"):
    seat: Seat
    dice: Dice


class ThrewOnce(Event, frozen=True, tag="threw-once"):
    seat: Seat
    dice: Dice
    tie_break: bool = False


class Tied(Event, frozen=True, tag="tied"):
    seats: tuple[Seat, ...]


ContestEvent: TypeAlias = Threw | Stood | ThrewOnce | Tied


def in_turns(players: int, order: Sequence[Seat]) -> Contest:
    return Contest(((),) * players, tuple(order))


def all_at_once(players: int) -> Contest:
    return Contest(((),) * players, limit=1, single_throws=round_of(range(players)))


def _level(contest: Contest, terms: Terms, *, best: bool) -> tuple[Seat, ...]:
    ranks = {seat: list(map(terms.rank, hands)) for seat, hands in enumerate(contest.hands) if hands}
    extreme = (max if best else min)(ranks.values(), default=None)
    return tuple(seat for seat, rank in ranks.items() if rank == extreme)


def best_seats(contest: Contest, terms: Terms) -> tuple[Seat, ...]:
    """Who has the best of the hands made so far."""
    return _level(contest, terms, best=True)


def worst_seats(contest: Contest, terms: Terms) -> tuple[Seat, ...]:
    return _level(contest, terms, best=False)


def _with_hand(contest: Contest, seat: Seat, dice: Dice) -> Contest:
    return replace(contest, hands=put(contest.hands, seat, (*contest.hands[seat], dice)))


def _take_turn(contest: Contest, terms: Terms, seat: Seat, action: Action, chance: Chance) -> Step[Contest]:
    turn = contest.turn
    events: list[Event] = []
    if action != STOP:
        turn = throw_rest(turn, kept_by(action), terms.dice, keyed(chance, seat))
        events.append(Threw(seat, turn.thrown, turn.kept))
        if turn.throws < contest.limit:
            return Step(replace(contest, turn=turn), events)
    limit = contest.limit if any(contest.hands) else turn.throws
    contest = replace(contest, waiting=contest.waiting[1:], turn=Turn(), limit=limit)
    told = [ThrewOnce(seat, turn.dice)] if events and not turn.kept else [*events, Stood(seat, turn.dice)]
    return Step(_with_hand(contest, seat, turn.dice), told)


def _throw_once(contest: Contest, terms: Terms, presser: Seat, chance: Chance) -> Step[Contest]:
    round = pressed(contest.single_throws, presser)
    events = []
    while (seat := thrower(round)) is not None:
        # Throws that break a tie are numbered on from the most that a turn can have.
        number = THROWS + len(contest.hands[seat]) - 1 if contest.hands[seat] else 0
        dice = fresh(keyed(chance, seat, number), terms.dice)
        contest, round = _with_hand(contest, seat, dice), after_throw(round)
        events.append(ThrewOnce(seat, dice, tie_break=number >= THROWS))
    return Step(replace(contest, single_throws=round), events)


def play(contest: Contest, terms: Terms, seat: Seat, action: Action, chance: Chance) -> Step[Contest]:
    """Carry out a legal action, with `chance` keyed by round. A contest with no actors left is decided."""
    if contest.waiting:
        contest, events = _take_turn(contest, terms, seat, action, chance)
    else:
        contest, events = _throw_once(contest, terms, seat, chance)
    if contest.actors:
        return Step(contest, events)
    best = best_seats(contest, terms) if terms.best_matters else ()
    worst = worst_seats(contest, terms) if terms.worst_matters else ()
    tied = tuple(sorted({seat for level in (best, worst) if len(level) > 1 for seat in level}))
    return Step(replace(contest, single_throws=round_of(tied)), [*events, Tied(tied)] if tied else events)


def why_not(contest: Contest, action: Action) -> Refusal | None:
    return why_not_throw(contest.turn, action, contest.limit)
