"""Dice Black Jack: add dice to come nearest to 21, for the pot and a token from everybody."""

import dataclasses
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from games.core.chance import Chance, keyed
from games.core.comparison import ENTRANT, Comparison
from games.core.dice import STOP, Dice, fresh
from games.core.game import Game
from games.core.options import Options, is_quick
from games.core.seats import clockwise, next_seat, put
from games.core.tokens import Leavers, Tokens, gone, newly_empty
from games.core.types import ROLL, Action, Event, Refusal, Result, Seat, Step, Weight, ranked

TARGET = 21
FIRST_DICE = 3
TOKENS, QUICK_TOKENS = 10, 3
FINE = FEE = 1
"""For going over, into the pot; and from each other player, to a round's winner."""
ADD = {"add:1": 1, "add:2": 2, "add:3": 3}


class State(Struct, frozen=True):
    """Nothing is hidden, so this is also the view."""

    tokens: Tokens
    leader: Seat
    waiting: tuple[Seat, ...]
    """The seats that have yet to finish their turn in this round, in order."""
    hands: tuple[Dice, ...]
    """By seat, in the order of the throws."""
    newest: int = 0
    """How many dice the seat to play has just thrown."""
    last: tuple[Dice, ...] = ()
    """The hands of the round before, until this one begins."""
    dropped: Leavers = ()
    round: int = 0

    @property
    def finished(self) -> tuple[Dice, ...]:
        """The hands, without the one that is still being played."""
        return tuple(() if seat in self.waiting else hand for seat, hand in enumerate(self.hands))

    @property
    def over(self) -> bool:
        return len(gone(self.dropped)) == len(self.hands) - 1


class Added(Event, frozen=True, tag="added"):
    seat: Seat
    dice: Dice
    total: int


class Stopped(Event, frozen=True, tag="stopped"):
    seat: Seat
    total: int


class WentOver(Event, frozen=True, tag="went-over"):
    seat: Seat
    dice: Dice
    total: int
    paid: int

    @property
    def gains(self) -> dict[Seat, int]:
        return {self.seat: -self.paid}


class WonRound(Event, frozen=True, tag="won-round"):
    seat: Seat
    total: int
    tokens: int
    pot: int | None = None
    """How many of them came from the pot."""

    @property
    def gains(self) -> dict[Seat, int]:
        return {self.seat: self.tokens}


class PotStayed(Event, frozen=True, tag="pot-stayed"):
    tied: bool
    pot: int


class DroppedOut(Event, frozen=True, tag="dropped-out"):
    seat: Seat

    weight = Weight.NOTABLE


def nearest(hands: Sequence[Dice]) -> tuple[int, tuple[Seat, ...]]:
    """The best total that is not over, or 0, and the seats that have it."""
    best = max((sum(hand) for hand in hands if sum(hand) <= TARGET), default=0)
    return best, tuple(seat for seat, hand in enumerate(hands) if hand and sum(hand) == best)


def start(players: int, options: Options, chance: Chance) -> Step[State]:
    tokens = Tokens((QUICK_TOKENS if is_quick(options) else TOKENS,) * players)
    return Step(State(tokens, 0, clockwise(0, players), ((),) * players))


def legal(state: State, seat: Seat) -> Sequence[Action]:
    return (STOP, *ADD) if state.hands[seat] else (ROLL,)


def apply(state: State, seat: Seat, action: Action, chance: Chance) -> Step[State]:
    if action == STOP:
        return _end_turn(state, Stopped(seat, sum(state.hands[seat])))
    # A hand is keyed as one long throw, so that two dice are the same whether added together or apart.
    dice = fresh(keyed(chance, state.round, seat, 0), ADD.get(action, FIRST_DICE), len(state.hands[seat]))
    hand = state.hands[seat] + dice
    total = sum(hand)
    state = replace(state, hands=put(state.hands, seat, hand), newest=len(dice), last=())
    if total < TARGET:
        return Step(state, [Added(seat, dice, total)])
    if total == TARGET:
        return _end_turn(state, Added(seat, dice, total))
    tokens = state.tokens.to_pot(seat, FINE)
    return _end_turn(
        replace(state, tokens=tokens), WentOver(seat, dice, total, tokens.pot - state.tokens.pot)
    )


def _end_turn(state: State, how: Event) -> Step[State]:
    if waiting := state.waiting[1:]:
        return Step(replace(state, waiting=waiting, newest=0), [how])
    total, seats = nearest(state.hands)
    if len(seats) != 1:
        return Step(_next_round(state), [how, PotStayed(bool(seats), state.tokens.pot)])
    (winner,) = seats
    tokens = state.tokens.swept_by(winner, FEE)
    won = WonRound(winner, total, tokens.held[winner] - state.tokens.held[winner], state.tokens.pot)
    leaving = newly_empty(tokens, state.dropped)
    state = replace(state, tokens=tokens, dropped=(*state.dropped, leaving) if leaving else state.dropped)
    return Step(_next_round(state), [how, won, *map(DroppedOut, leaving)])


def _next_round(state: State) -> State:
    players, out = len(state.hands), gone(state.dropped)
    leader = next_seat(state.leader, players, skipping=out)
    waiting = tuple(seat for seat in clockwise(leader, players) if seat not in out)
    hands, round = ((),) * players, state.round + 1
    return replace(
        state, leader=leader, waiting=waiting, hands=hands, newest=0, last=state.hands, round=round
    )


def why_not(state: State, action: Action) -> Refusal:
    return Refusal("add-or-stop" if state.hands[state.waiting[0]] else "dice-throw-first")


def standings(state: State) -> Result:
    """By tokens. Those who have none are placed by how long they lasted."""
    left_in = {seat: order for order, group in enumerate(state.dropped) for seat in group}
    held = state.tokens.held
    return ranked(held, by=[(left_in.get(seat, len(state.dropped)), own) for seat, own in enumerate(held)])


def result(state: State) -> Result | None:
    return standings(state) if state.over else None


def _result_by_tokens(state: State) -> Result | None:
    """In version 1 of the rules, all the losers share second place."""
    return ranked(state.tokens.held) if state.over else None


def turns(players: int, options: Options) -> int:
    quick, full = {2: (9, 100), 3: (25, 320), 4: (45, 580), 5: (70, 950), 6: (110, 1300)}[players]
    return quick if is_quick(options) else full


_VERSION_1 = Game(
    id="blackjack",
    players=range(2, 7),
    age=8,
    state_type=State,
    event_type=Added | Stopped | WentOver | WonRound | PotStayed | DroppedOut,
    comparison=Comparison[State](
        players=2, by="race", round=lambda state: state.round, score=lambda state: state.tokens.held[ENTRANT]
    ),
    start=start,
    actors=lambda state: () if state.over else state.waiting[:1],
    legal=legal,
    apply=apply,
    view=lambda state, seat: state,
    result=_result_by_tokens,
    turns=turns,
    why_not=why_not,
    out=lambda state: gone(state.dropped),
)
GAME = dataclasses.replace(_VERSION_1, version=2, earlier=(_VERSION_1,), result=result, standings=standings)
