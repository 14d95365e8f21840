"""Snakes and Ladders: penguins race over the ice to a grill of sardines, and the snakes are nets."""

from msgspec.structs import replace

from games.board import race
from games.board.race import Leg, Race, Threw, Trip, walk
from games.core.chance import Chance, die
from games.core.game import Game
from games.core.options import Options
from games.core.rounds import Round, after_throw, round_of, thrower
from games.core.types import Action, Seat, Step, ranked

GOAL = 50
LADDERS = {3: 12, 9: 18, 20: 29, 30: 41, 35: 44}
NETS = {8: 2, 16: 6, 23: 13, 37: 25, 43: 32}


def trip_from(square: int, face: int) -> Trip:
    walked = walk("throw", square, face, GOAL)
    legs = [walked]
    if walked.to in LADDERS:
        legs.append(Leg("ladder", LADDERS[walked.to]))
    elif walked.to in NETS:
        legs.append(Leg("net", NETS[walked.to]))
    return Trip((face,), square, tuple(legs))


def apply(state: Race, seat: Seat, action: Action, chance: Chance) -> Step[Race]:
    state, events = race.with_press(state, seat), []
    while (mover := thrower(state.round)) is not None:
        trip = trip_from(state.squares[mover], die(chance))
        events.append(Threw(mover, trip))
        state = race.with_trip(state, mover, trip)
        if trip.target == GOAL:
            return Step(replace(state, round=Round()), events)
        state = replace(state, round=after_throw(state.round))
    if not state.round.due:
        state = replace(state, round=round_of(range(len(state.trips))))
    return Step(state, events)


def turns(players: int, options: Options) -> int:
    return {2: 15, 3: 13, 4: 12, 5: 11, 6: 10}[players]


GAME: Game[Race, Race] = Game(
    id="snakes",
    players=range(2, 7),
    age=6,
    state_type=Race,
    event_type=Threw,
    has_quick=False,
    pure_luck=True,
    start=lambda players, options, chance: Step(race.lined_up(players)),
    actors=race.actors,
    legal=race.legal,
    apply=apply,
    view=lambda state, seat: state,
    result=lambda state: race.result(state, GOAL),
    standings=lambda state: ranked(state.squares),
    turns=turns,
    why_not=race.why_not,
)
