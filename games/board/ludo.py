"""Ludo in its French form, the little horses: nothing jumps, and the ladder is climbed step by step."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from games.board import ludo_classic
from games.board.ludo_track import (
    CORNERS,
    FOOT,
    HOME,
    OFF,
    RING,
    SIX,
    START,
    STEPS,
    TOP,
    Move,
    Pawns,
    Spot,
    corner_of,
    on_ring,
    square_of,
)
from games.core.chance import Chance, keyed, throw
from games.core.comparison import ENTRANT, Comparison
from games.core.game import Game
from games.core.options import Option, Options, is_quick
from games.core.orders import Order, Orders
from games.core.seats import next_seat, put
from games.core.types import ROLL, Action, Event, Refusal, Result, Seat, Step, Weight, ranked

# fmt: off
__all__ = [  # noqa: RUF022
    "CORNERS", "FOOT", "HOME", "OFF", "RING", "SIX", "START", "STEPS", "TOP", "Move", "Pawns", "Spot",
    "corner_of", "on_ring", "square_of", "GAME", "LETTERS", "PAWNS", "QUICK_PAWNS", "VARIANT", "Finished",
    "State", "Threw", "after", "apply", "choices", "is_over", "moves", "result", "start", "throw_to_climb",
    "turns", "why_not",
]
# fmt: on

PAWNS, QUICK_PAWNS = 4, 2
VARIANT = Option("variant", ("box", "classic"), default="box", changes_skill=True)

FRONT_PAWN, BACK_PAWN = "front", "back"
ORDERED_THROWS = 5

LETTERS = "ABCD"
"""What players call the moves on offer, in their order."""


class Threw(Event, frozen=True, tag="threw"):
    """A throw, and the move that was made with it if there was one."""

    seat: Seat
    face: int
    move: Move | None = None
    lost: bool = False
    """One 6 too many, which ends the turn."""

    @property
    def done_to(self) -> tuple[Seat, ...]:
        return () if self.move is None or self.move.victim is None else (self.move.victim,)

    @property
    def weight(self) -> Weight:
        if self.done_to:
            return Weight.NOTABLE
        return Weight.SCORING if self.move and self.move.target == OFF else Weight.ROUTINE


class Finished(Event, frozen=True, tag="finished"):
    seat: Seat
    place: int

    weight = Weight.NOTABLE


class State(Struct, frozen=True):
    """Nothing is hidden, so this is also the view."""

    pawns: Pawns
    quick: bool
    turn: Seat = 0
    face: int = 0
    """The throw that waits for a choice of pawn, or 0."""
    finished: tuple[Seat, ...] = ()
    recent: tuple[Threw, ...] = ()
    """The throws of each seat's latest turn, oldest first."""
    round: int = 0
    sixes: int = 0
    """How many this turn has had, each of which earned another throw."""
    classic: bool = False


def throw_to_climb(spot: Spot) -> int:
    """The number of the next step; from the top one it takes another 6."""
    return min(spot - FOOT + 1, SIX)


def moves(pawns: Pawns, seat: Seat, face: int, *, quick: bool, classic: bool = False) -> Iterator[Move]:
    """What a throw allows, the foremost pawn first. The pawns at home count as one."""
    return ludo_classic.moves(pawns, seat, face) if classic else _box_moves(pawns, seat, face, quick)


def _box_moves(pawns: Pawns, seat: Seat, face: int, quick: bool) -> Iterator[Move]:
    ring = on_ring(pawns)
    for spot in dict.fromkeys(pawns[seat]):
        if spot < FOOT:
            move = _advance(ring, len(pawns), seat, spot, face)
        else:
            move = _climb(pawns[seat], spot, face, quick)
        if move:
            yield move


def _advance(ring: dict[int, Seat], players: int, seat: Seat, spot: Spot, face: int) -> Move | None:
    if spot == HOME and face != SIX:
        return None
    aim = START if spot == HOME else spot + face
    target = min(aim, FOOT)
    for ahead in range(spot + 1, target + 1):
        other = ring.get(square_of(seat, ahead, players))
        if other is not None:
            if ahead == aim and other != seat:
                return Move(spot, ahead, victim=other)
            target = ahead - 1
            break
    return Move(spot, target) if target != spot else None


def _climb(own: tuple[Spot, ...], spot: Spot, face: int, quick: bool) -> Move | None:
    enough = face >= throw_to_climb(spot) if quick else face == throw_to_climb(spot)
    free = spot == TOP or spot + 1 not in own
    return Move(spot, spot + 1) if spot != OFF and enough and free else None


def after(pawns: Pawns, seat: Seat, move: Move) -> Pawns:
    if move.victim is not None:
        square = square_of(seat, move.target, len(pawns))
        hit = START + (square - square_of(move.victim, START, len(pawns))) % RING
        pawns = _shifted(pawns, move.victim, hit, HOME)
    return _shifted(pawns, seat, move.source, move.target)


def is_in_danger(state: State, pawns: Pawns, spot: Spot) -> bool:
    """Whether one throw could capture the pawn that the seat to play has on `spot` among `pawns`."""
    players = len(pawns)
    return spot <= FOOT and any(
        move.victim == state.turn
        and square_of(other, move.target, players) == square_of(state.turn, spot, players)
        for other in range(players)
        for face in range(1, SIX + 1)
        for move in moves(pawns, other, face, quick=state.quick, classic=state.classic)
    )


def _shifted(pawns: Pawns, seat: Seat, source: Spot, target: Spot) -> Pawns:
    spots = put(pawns[seat], pawns[seat].index(source), target)
    return put(pawns, seat, tuple(sorted(spots, reverse=True)))


def choices(state: State) -> dict[Action, Move]:
    """The moves that the seat to play must choose from; none before its throw."""
    if not state.face:
        return {}
    allowed = moves(state.pawns, state.turn, state.face, quick=state.quick, classic=state.classic)
    return {move.action: move for move in allowed}


def is_over(state: State) -> bool:
    return len(state.finished) >= (1 if state.quick else len(state.pawns) - 1)


def _is_classic(options: Options) -> bool:
    return options.get(VARIANT.name) == "classic"


def start(players: int, options: Options, chance: Chance) -> Step[State]:
    quick, classic = is_quick(options), _is_classic(options)
    return Step(State(((HOME,) * (QUICK_PAWNS if quick else PAWNS),) * players, quick, classic=classic))


def apply(state: State, seat: Seat, action: Action, chance: Chance) -> Step[State]:
    if action != ROLL:
        return _play(state, choices(state)[action])
    (face,) = throw(keyed(chance, state.round, seat, state.sixes), 1)
    state = replace(state, face=face, recent=_without_earlier_turn(state.recent, seat))
    if state.classic and face == SIX and state.sixes == ludo_classic.MOST_SIXES:
        threw = Threw(seat, face, lost=True)
        return Step(_passed_on(replace(state, face=0, recent=(*state.recent, threw))), [threw])
    allowed = list(choices(state).values())
    if len(allowed) > 1:
        return Step(state)
    return _play(state, allowed[0] if allowed else None)


def _without_earlier_turn(recent: tuple[Threw, ...], seat: Seat) -> tuple[Threw, ...]:
    if recent and recent[-1].seat == seat:
        return recent
    own = [index for index, threw in enumerate(recent) if threw.seat == seat]
    return recent[own[-1] + 1 :] if own else recent


def _play(state: State, move: Move | None) -> Step[State]:
    seat, finished = state.turn, state.finished
    threw = Threw(seat, state.face, move)
    events: list[Event] = [threw]
    pawns = after(state.pawns, seat, move) if move else state.pawns
    if min(pawns[seat]) == OFF:
        finished += (seat,)
        events.append(Finished(seat, place=len(finished)))
    again = state.face == SIX and seat not in finished
    state = replace(state, pawns=pawns, face=0, finished=finished, recent=(*state.recent, threw))
    return Step(replace(state, sixes=state.sixes + 1) if again else _passed_on(state), events)


def _passed_on(state: State) -> State:
    turn = next_seat(state.turn, len(state.pawns), skipping=state.finished)
    return replace(state, turn=turn, round=state.round + (turn <= state.turn), sixes=0)


def why_not(view: State, action: Action) -> Refusal | None:
    if action == ROLL:
        return Refusal("already-thrown", face=view.face)
    if action.startswith("move:"):
        return Refusal("pawn-cannot-move", face=view.face) if view.face else Refusal("throw-first")
    return None


def ordered(view: State, order: Order) -> Action | None:
    """A capture if there is one, and else the move of the foremost or the hindmost pawn that can move."""
    allowed = list(choices(view).values())
    if not allowed:
        return None
    wanted = [move for move in allowed if move.victim is not None] or allowed
    return wanted[0 if order.name == FRONT_PAWN else -1].action


def _orders_offered(view: State, seat: Seat) -> tuple[str, ...]:
    """With one pawn left there is never a choice."""
    return (FRONT_PAWN, BACK_PAWN) if sum(spot != OFF for spot in view.pawns[seat]) > 1 else ()


def standings(state: State) -> Result:
    """The score is the pawns taken off. Those who have not finished are placed by it."""
    off = [spots.count(OFF) for spots in state.pawns]
    lead = {seat: len(state.finished) - index for index, seat in enumerate(state.finished)}
    return ranked(off, by=[(lead.get(seat, 0), count) for seat, count in enumerate(off)])


def result(state: State) -> Result | None:
    return standings(state) if is_over(state) else None


def turns(players: int, options: Options) -> int:
    if _is_classic(options):
        return ({2: 80, 3: 125, 4: 160} if is_quick(options) else {2: 180, 3: 320, 4: 540})[players]
    return ({2: 120, 3: 200, 4: 260} if is_quick(options) else {2: 310, 3: 570, 4: 1000})[players]


GAME: Game[State, State] = Game(
    id="ludo",
    players=range(2, 5),
    age=6,
    state_type=State,
    event_type=Threw | Finished,
    options=(VARIANT,),
    comparison=Comparison[State](
        players=2,
        by="race",
        round=lambda state: state.round + (state.turn > ENTRANT),
        score=lambda state: sum(state.pawns[ENTRANT]),
    ),
    start=start,
    actors=lambda state: () if is_over(state) else (state.turn,),
    legal=lambda state, seat: tuple(choices(state)) or (ROLL,),
    apply=apply,
    view=lambda state, seat: state,
    result=result,
    standings=standings,
    turns=turns,
    why_not=why_not,
    out=lambda state: state.finished,
    orders=Orders(offered=_orders_offered, action=ordered, most_moves=ORDERED_THROWS),
)
