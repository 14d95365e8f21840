"""Goes through a seat's decisions twice: a glance at them all, then a close look at the costliest."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from games.core.game import AnyGame
from games.core.options import Options
from games.core.playthrough import Entry, Playthrough
from games.core.types import Action, Seat
from games.opponents.base import Decision
from games.parts import Part
from games.registry import game_of, has_game, optional_part_of
from games.review import board, cards, dice
from games.review.judge import Judge, Unit

JUDGES: dict[str, Judge] = {**board.JUDGES, **dice.JUDGES, **cards.JUDGES}
MOST_MOMENTS = 3
CLOSE_LOOKS = 5
GLANCES_EFFORT = 4
"""Shared among all the decisions."""
MOST_DECISIONS = 400
"""Of a longer match only the last so many are judged."""


class Moment(NamedTuple):
    at: int
    """The index in the log of the action that was made."""
    made: Action
    better: Action
    cost: float
    unit: Unit


class _Occasion(NamedTuple):
    at: int
    made: Action
    view: Any
    legal: Sequence[Action]


def judge_of(game_id: str) -> Judge | None:
    return JUDGES.get(game_id) or optional_part_of(game_id, Part.REVIEW, "JUDGES", {}).get(game_id)


def can_review(game: AnyGame) -> bool:
    """Games of pure luck or of reflexes have no choices to judge."""
    return has_game(game.id) and judge_of(game.id) is not None


def review(
    game: AnyGame,
    players: int,
    options: Options,
    seed: bytes,
    log: Sequence[Entry],
    seat: Seat,
    skip: frozenset[int] = frozenset(),
) -> list[Moment]:
    """The costliest choices of `seat`, the worst first. `skip` has the indices of moves made for it."""
    return moments_of(Playthrough(game, players, options, seed), log, seat, skip)


def review_by_id(
    game_id: str,
    version: int,
    players: int,
    options: Options,
    seed: bytes,
    log: Sequence[Entry],
    seat: Seat,
    skip: frozenset[int],
) -> list[Moment]:
    """Like `review`, for another process, to which a game itself cannot be sent."""
    return review(game_of(game_id).at_version(version), players, options, seed, log, seat, skip)


def moments_of(
    match: Playthrough[Any, Any], log: Sequence[Entry], seat: Seat, skip: frozenset[int] = frozenset()
) -> list[Moment]:
    """Like `review`, for a log that goes on from `match`."""
    if not can_review(match.game):
        return []
    judge = judge_of(match.game.id)
    assert judge
    occasions = {each.at: each for each in _occasions(match, log, seat) if each.at not in skip}
    latest = list(occasions.values())[-MOST_DECISIONS:]

    def costliest(among: Sequence[_Occasion], effort: float) -> list[Moment]:
        found = []
        for at, made, view, legal in among:
            if loss := judge(Decision(view, seat, legal, Random(at)), made, effort):
                found.append(Moment(at, made, *loss))
        return sorted(found, key=lambda moment: -moment.cost)

    suspects = costliest(latest, GLANCES_EFFORT / max(len(latest), 2 * GLANCES_EFFORT))[:CLOSE_LOOKS]
    return costliest([occasions[moment.at] for moment in suspects], 1)[:MOST_MOMENTS]


def _occasions(match: Playthrough[Any, Any], log: Sequence[Entry], seat: Seat) -> Iterator[_Occasion]:
    """The seat's choices. Only its view leaves here, so no judge can see a hidden card or a later throw."""
    for at, entry in enumerate(match.follow(log)):
        if entry and entry.seat == seat and len(legal := match.game.actions(match.state, seat)) > 1:
            yield _Occasion(at, entry.action, match.view(seat), legal)
