"""The Game of the Goose: two dice, and 63 squares of helpers and traps."""

from msgspec import Struct
from msgspec.structs import replace

from games.board import race
from games.board.race import START, Leg, Race, Threw, Trip, walk
from games.core.chance import Chance, throw
from games.core.game import Game
from games.core.options import Option, Options
from games.core.rounds import Round, after_throw, rejoined, round_of, thrower
from games.core.seats import put
from games.core.types import Action, Event, Seat, Step, ranked

GOAL = 63
BUTTERFLIES = (9, 18, 27, 36, 45, 54)
BIRD, OWL, WEB, SPIDER, NUT, ROCKFALL = 6, 19, 31, 42, 52, 58
JUMPS = {BIRD: Leg("bird", 12), SPIDER: Leg("spider", 30), ROCKFALL: Leg("rockfall", 1)}
TRAPS = {WEB: "web", NUT: "nut"}
OPENINGS = {(3, 6): 26, (4, 5): 53}

OCCUPIED = Option("occupied", ("return", "swap"), default="return")


class Held(Event, frozen=True, tag="held"):
    """A pawn must wait, because of the `owl`, the `web` or the `nut`."""

    seat: Seat
    by: str

    @property
    def done_to(self) -> tuple[Seat, ...]:
        return (self.seat,)


class SentBack(Event, frozen=True, tag="sent-back"):
    """A pawn makes way for one that arrives: out of the `web` or the `nut`, or in a `swap`."""

    seat: Seat
    by: str
    to: int

    @property
    def done_to(self) -> tuple[Seat, ...]:
        return (self.seat,)


class Released(Event, frozen=True, tag="released"):
    """Every pawn was trapped, and this one longest."""

    seat: Seat

    @property
    def done_to(self) -> tuple[Seat, ...]:
        return (self.seat,)


class State(Struct, frozen=True):
    """Nothing is hidden, so this is also the view."""

    race: Race
    swap: bool
    naps: tuple[int, ...]
    """By seat, the rounds still to end before the owl lets it throw: its own, and the one it misses."""
    trapped: tuple[Seat, ...] = ()
    """The one trapped longest comes first."""


def way_from(square: int, dice: tuple[int, ...]) -> tuple[Leg, ...]:
    """Where a throw takes a pawn on an empty board."""
    if square == START and (opening := OPENINGS.get((min(dice), max(dice)))):
        return (Leg("opening", opening),)
    steps = sum(dice)
    legs = [walk("throw", square, steps, GOAL)]
    while legs[-1].to in BUTTERFLIES:
        backwards = any(leg.bounced for leg in legs)
        legs.append(walk("butterfly", legs[-1].to, -steps if backwards else steps, GOAL))
    if jump := JUMPS.get(legs[-1].to):
        legs.append(jump)
    return tuple(legs)


def start(players: int, options: Options, chance: Chance) -> Step[State]:
    return Step(State(race.lined_up(players), swap=options[OCCUPIED.name] == "swap", naps=(0,) * players))


def apply(state: State, seat: Seat, action: Action, chance: Chance) -> Step[State]:
    state = replace(state, race=race.with_press(state.race, seat))
    events: list[Event] = []
    while (mover := thrower(state.race.round)) is not None:
        state, happened = _move(_in_round(state, after_throw(state.race.round)), mover, throw(chance, 2))
        events += happened
        if GOAL in state.race.squares:
            return Step(_in_round(state, Round()), events)
    while not state.race.round.due:
        state, happened = _next_round(state)
        events += happened
    return Step(state, events)


def _move(state: State, seat: Seat, dice: tuple[int, ...]) -> Step[State]:
    source = state.race.squares[seat]
    legs = way_from(source, dice)
    end = legs[-1].to
    met = [other for other, square in enumerate(state.race.squares) if square == end and other != seat]
    stays = not met or end == WEB or (state.swap and end != NUT)
    if not stays:
        legs += (Leg("together" if end == NUT else "occupied", source),)
    trip = Trip(dice, source, legs)
    state = replace(state, race=race.with_trip(state.race, seat, trip))
    events: list[Event] = [Threw(seat, trip)]

    if stays and end == OWL:
        state = replace(state, naps=put(state.naps, seat, 2))
        events.append(Held(seat, "owl"))
    elif stays and end in TRAPS:
        state = replace(state, trapped=(*state.trapped, seat))
        events.append(Held(seat, TRAPS[end]))

    for other in met if end in TRAPS or state.swap else ():
        leg = Leg(TRAPS.get(end, "swap"), source)
        state = _send_back(state, other, leg, arrival=seat)
        events.append(SentBack(other, leg.by, leg.to))
    return Step(state, events)


def _send_back(state: State, seat: Seat, leg: Leg, arrival: Seat) -> State:
    """Going back triggers nothing. A freed pawn throws when its place next comes round."""
    last = state.race.trips[seat]
    state = replace(state, race=race.with_trip(state.race, seat, Trip(last.dice, last.target, (leg,))))
    if seat not in state.trapped:
        return state
    state = replace(state, trapped=tuple(other for other in state.trapped if other != seat))
    return _in_round(state, rejoined(state.race.round, seat, after=arrival))


def _next_round(state: State) -> Step[State]:
    naps = tuple(max(nap - 1, 0) for nap in state.naps)
    trapped, events = state.trapped, []
    if len(trapped) == len(naps):
        events.append(Released(trapped[0]))
        trapped = trapped[1:]
    free = round_of(seat for seat, nap in enumerate(naps) if not nap and seat not in trapped)
    return Step(_in_round(replace(state, naps=naps, trapped=trapped), free), events)


def _in_round(state: State, round: Round) -> State:
    return replace(state, race=replace(state.race, round=round))


def turns(players: int, options: Options) -> int:
    return 12 if players == 2 else 16


GAME: Game[State, State] = Game(
    id="goose",
    players=range(2, 7),
    age=6,
    state_type=State,
    event_type=Threw | Held | SentBack | Released,
    options=(OCCUPIED,),
    has_quick=False,
    pure_luck=True,
    start=start,
    actors=lambda state: race.actors(state.race),
    legal=race.legal,
    apply=apply,
    view=lambda state, seat: state,
    result=lambda state: race.result(state.race, GOAL),
    standings=lambda state: ranked(state.race.squares),
    turns=turns,
    why_not=race.why_not,
)
