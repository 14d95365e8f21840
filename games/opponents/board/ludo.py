"""Computers for Ludo: habits for `easy` and `normal`, expectimax for `hard`."""

from collections.abc import Sequence
from functools import lru_cache

from games.board import ludo
from games.board.ludo import FOOT, HOME, OFF, RING, SIX, START, Move, Pawns, Spot, State
from games.core.seats import next_seat
from games.core.types import ROLL, Action, Seat
from games.opponents.base import Choice, Decision, Opponent
from games.opponents.board import ludo_classic

FACES = range(1, SIX + 1)
WHIMS = 0.5
"""How often `easy` moves just any pawn, unless it can capture or climb."""
THROWS_AHEAD = 2

# What a pawn is worth, counted in squares at the start of its lap.
ENTERING = 35
CURVE = 0.03
"""Later squares count for more: a pawn that reaches the ladder waits for its throws while others run."""
REACHING_THE_FOOT = 15
LEAVING_THE_RING = 15
STEP = 15

SPITE = 1.5
"""What the others' loss is worth beside one's own gain."""
CAUTION = 0.7


def _habit(move: Move) -> tuple[bool, bool, bool, Spot]:
    return move.victim is not None, move.source >= FOOT, move.source == HOME, move.source


def normal(decision: Decision[State]) -> Choice:
    """Captures, climbs or brings a pawn out, in that order, and else runs with its foremost pawn."""
    offered = ludo.choices(decision.view).values()
    return Choice(max(offered, key=_habit).action) if offered else Choice(ROLL)


def easy(decision: Decision[State]) -> Choice:
    offered = ludo.choices(decision.view).values()
    obvious = any(move.victim is not None or move.source >= FOOT for move in offered)
    if not obvious and decision.rng.random() < WHIMS:
        return Choice(decision.rng.choice(decision.legal))
    return normal(decision)


def hard(decision: Decision[State]) -> Choice:
    view, seat = decision.view, decision.seat
    boards = {move: ludo.after(view.pawns, seat, move) for move in ludo.choices(view).values()}
    if not boards:
        return Choice(ROLL)
    leads = worths(decision)
    best = max(boards, key=lambda move: leads[move.action])
    judge = ludo_classic.risks if view.classic else risks
    risk_after = {move: judge(pawns)[seat] for move, pawns in boards.items()}
    if view.classic and best.target > FOOT:
        return Choice(
            best.action, "off" if best.target == OFF else "shelter" if best.source <= FOOT else None
        )
    return Choice(best.action, _reason(best, risk_after))


def worths(decision: Decision[State], throws: int = THROWS_AHEAD) -> dict[Action, float]:
    """The lead in squares that each move can expect, so many throws later."""
    view, seat = decision.view, decision.seat
    return {
        action: _lead(_expected(ludo.after(view.pawns, seat, move), seat, view.face, view, throws), seat)
        for action, move in ludo.choices(view).items()
    }


def _reason(move: Move, risk_after: dict[Move, float]) -> str | None:
    if move.victim is not None:
        return "capture"
    if move.source >= FOOT:
        return "climb"
    if move.source == HOME:
        return "enter"
    if move.target == FOOT:
        return "foot"
    return "escape" if all(risk_after[move] < risk_after[m] for m in risk_after if m != move) else None


def _expected(pawns: Pawns, mover: Seat, face: int, view: State, throws: int) -> list[float]:
    """Every seat's outlook some throws after `mover` has played `face`, if each chooses for itself."""
    finished = [seat for seat, own in enumerate(pawns) if min(own) == OFF]
    if not throws or mover in finished:
        value, judge = (ludo_classic.worth, ludo_classic.risks) if view.classic else (worth, risks)
        return [sum(map(value, own)) - CAUTION * risk for own, risk in zip(pawns, judge(pawns), strict=True)]
    seat = mover if face == SIX else next_seat(mover, len(pawns), skipping=finished)
    outcomes = []
    for thrown in FACES:
        allowed = ludo.moves(pawns, seat, thrown, quick=view.quick, classic=view.classic)
        boards = [ludo.after(pawns, seat, move) for move in allowed]
        outlooks = (_expected(board, seat, thrown, view, throws - 1) for board in boards or [pawns])
        outcomes.append(max(outlooks, key=lambda outlook: _lead(outlook, seat)))
    return [sum(values) / len(FACES) for values in zip(*outcomes, strict=True)]


def _lead(outlook: Sequence[float], seat: Seat) -> float:
    return outlook[seat] - SPITE * (sum(outlook) - outlook[seat]) / (len(outlook) - 1)


@lru_cache(maxsize=OFF + 1)
def worth(spot: Spot) -> float:
    if spot == HOME:
        return 0
    run, steps = min(spot, FOOT), max(spot - FOOT, 0)
    milestones = ENTERING + REACHING_THE_FOOT * (spot >= FOOT) + LEAVING_THE_RING * (spot > FOOT)
    return milestones + run + CURVE * run**2 + STEP * steps


def risks(pawns: Pawns) -> list[float]:
    """By seat, the worth that it can expect to lose to one throw of each of the others.

    Nothing jumps, so a pawn has only the nearest one behind it to fear, and one that comes out under it.
    """
    players = len(pawns)
    ring = sorted(
        (ludo.square_of(seat, spot, players), seat, spot)
        for seat, own in enumerate(pawns)
        for spot in own
        if START <= spot <= FOOT
    )
    doors = {ludo.square_of(seat, START, players): seat for seat, own in enumerate(pawns) if HOME in own}
    losses = [0.0] * players
    for index, (square, seat, spot) in enumerate(ring):
        behind, chaser, chaser_spot = ring[index - 1]
        gap = (square - behind) % RING
        chased = chaser != seat and gap <= SIX and chaser_spot + gap <= FOOT
        in_a_doorway = doors.get(square, seat) != seat
        losses[seat] += worth(spot) * (chased + in_a_doorway) / len(FACES)
    return losses


OPPONENT = Opponent(easy, normal, hard)
