"""What the pictures of Goose and Snakes share: pawns with their trails, over a strip of everyone's dice."""

from collections import defaultdict
from collections.abc import Callable, Container
from dataclasses import dataclass

from games.board.race import Leg, Race, Trip
from games.core.rounds import unready
from games.core.types import Seat
from rendering import theme
from rendering.board.trail import dot, trail
from rendering.canvas import Canvas
from rendering.pieces import badge, crown, die
from rendering.scenery import Point
from rendering.sprites import Sprite, box, drawn_once, svg
from rendering.theme import GREEN, HIGHLIGHT, INK, SEAT_COLOURS, SOFT_INK, WHITE, Colour

STRIP = 104
"""The height to leave free at the foot of a board, frame included."""

_PLATE = 180
_SHOULDER = 30
_LANES = 4
"""Up to so many seats have a footprint lane and a plate of full width."""


@dataclass(frozen=True)
class Track:
    goal: int
    dice: int
    point: Callable[[int], Point]
    """Where a pawn stands on a square."""
    lane: Callable[[int, float], Point]
    """Where a lane, from 0 to 3, has its footprint on a square, clear of the number."""
    walked: Container[str]
    """The legs that go square by square. The others are leaps."""
    number: Callable[[Canvas, int], None]
    """Writes a square's number, which goes over the trails so that none can hide it."""
    pawn: Callable[[Seat], Sprite]


def show_race(canvas: Canvas, race: Race, track: Track) -> None:
    for seat, trip in enumerate(race.trips):
        lane = seat * (_LANES - 1) / (max(len(race.trips), _LANES) - 1)
        _footprints(canvas, trip, SEAT_COLOURS[seat], lane, track)
    for square in range(1, track.goal + 1):
        if square not in race.squares:
            track.number(canvas, square)
    sharing = defaultdict(list)
    for seat, square in enumerate(race.squares):
        sharing[track.point(square)].append(seat)
    for (x, y), seats in sorted(sharing.items(), key=lambda item: item[0][1]):
        left = _in_frame(x, len(seats)) - (len(seats) - 1) * _SHOULDER / 2
        for index, seat in enumerate(seats):
            canvas.put(track.pawn(seat), left + index * _SHOULDER, y)
    for seat in range(len(race.trips)):
        _plate(canvas, race, seat, track)


def _in_frame(x: float, pawns: int) -> float:
    room = theme.MARGIN + (pawns + 1) * _SHOULDER / 2
    return min(max(x, room), theme.WIDTH - room)


def _footprints(canvas: Canvas, trip: Trip, colour: Colour, lane: float, track: Track) -> None:
    """A dot on each square that was walked, and a dotted line for each leap."""
    here = trip.source
    for leg in trip.legs:
        if leg.by in track.walked:
            for square in (here, *_squares_walked(here, leg, track.goal)):
                canvas.put(dot(colour, 20), *track.lane(square, lane))
        else:
            trail(canvas, [track.lane(here, lane), track.lane(leg.to, lane)], colour)
        here = leg.to


def _squares_walked(source: int, leg: Leg, goal: int) -> list[int]:
    furthest = goal if leg.bounced else max(source, leg.to)
    return [*range(source + 1, furthest + 1), *range(furthest - 1, leg.to - 1, -1)]


def _plate(canvas: Canvas, race: Race, seat: Seat, track: Track) -> None:
    """A seat's latest throw. The plate is lit while the round waits for its press."""
    scale = min(1, _LANES / len(race.trips))
    x = canvas.width / 2 + (seat - (len(race.trips) - 1) / 2) * (_PLATE + 8) * scale
    y = canvas.height - STRIP / 2 - 8
    awaited, trip = seat in unready(race.round), race.trips[seat]
    ground, edge = (HIGHLIGHT, INK) if awaited else (WHITE, SOFT_INK)
    canvas.put(box(round(_PLATE * scale), 72, ground, edge, 20, 3), x, y)
    shift = 14 * (2 - track.dice)
    mark = x + (shift - 58) * scale
    canvas.put(badge(seat, round(50 * scale)), mark, y)
    for index, face in enumerate(trip.dice or (0,) * track.dice):
        canvas.put(
            die(face, round(62 * scale) if track.dice > 1 else 62),
            x + (2 * shift - 2 + index * 56) * scale,
            y,
        )
    if trip.target == track.goal:
        canvas.put(crown(48), mark, y - 32)
    elif seat in race.round.ready:
        canvas.put(_tick(), mark - 14 * scale, y - 24)


@drawn_once
def _tick() -> Sprite:
    return svg(
        f'<g stroke="{WHITE}"><circle cx="20" cy="20" r="18" fill="{GREEN}" stroke-width="3"/>'
        '<path d="M11 21 18 28 29 13" fill="none" stroke-width="5"/></g>',
        40,
        40,
    )
