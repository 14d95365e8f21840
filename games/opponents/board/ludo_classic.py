"""How `hard` judges a board of classic Ludo."""

from functools import lru_cache

from games.board.ludo_track import FOOT, HOME, OFF, SIX, START, Pawns, Spot, square_of

# What a pawn is worth, counted in squares at the start of its lap.
ENTERING = 25
CURVE = 0.01
LEAVING_THE_RING = 20
LEAVING_THE_BOARD = 15


@lru_cache(maxsize=OFF + 1)
def worth(spot: Spot) -> float:
    """Every step of the ladder is one exact throw from the goal, so none is better than another."""
    if spot == HOME:
        return 0
    run = min(spot, FOOT)
    return (
        ENTERING + run + CURVE * run**2 + LEAVING_THE_RING * (spot > FOOT) + LEAVING_THE_BOARD * (spot == OFF)
    )


def _within_a_throw(own: tuple[Spot, ...]) -> set[Spot]:
    """The spots of the ring that a seat's pawns can land on."""
    ahead = {spot + face for spot in own if spot != HOME for face in range(1, SIX + 1) if spot + face <= FOOT}
    return ahead | {START} if HOME in own else ahead


def risks(pawns: Pawns) -> list[float]:
    """By seat, the worth that it can expect to lose to one throw of each of the others."""
    players = len(pawns)
    reach = [
        {square_of(seat, spot, players) for spot in _within_a_throw(own)} for seat, own in enumerate(pawns)
    ]
    return [
        sum(
            worth(spot) / SIX
            for spot in own
            if START < spot <= FOOT
            for other in range(players)
            if other != seat and square_of(seat, spot, players) in reach[other]
        )
        for seat, own in enumerate(pawns)
    ]
