"""Putting a tournament's sides in order before it starts."""

from collections.abc import Mapping
from math import inf
from random import Random
from statistics import fmean

from bot.features.tournament.model import Seeding, Stage, Tournament
from games.core.types import Refusal


def seed(tournament: Tournament, ratings: Mapping[int, int], luck: bytes) -> None:
    """`ratings` are by person. The unrated follow as listed, and one without a partner stays last."""

    def strength(side: int) -> float:
        known = [ratings[each.id] for each in tournament.people_of([side]).values() if each.id in ratings]
        return fmean(known) if known else -inf

    tournament.require(Stage.SIGNING_UP)
    sides = list(tournament.sides)
    if tournament.seeding is Seeding.RATING:
        sides.sort(key=strength, reverse=True)
    elif tournament.seeding is Seeding.DRAW:
        Random(luck).shuffle(sides)
    order = [tournament.entrants[each] for side in sides for each in tournament.members(side)]
    tournament.entrants[: len(order)] = order


def place(tournament: Tournament, person_id: int, index: int) -> None:
    """Move somebody to that place in the list, which then gives the seeds."""
    tournament.require(Stage.SIGNING_UP)
    if (own := tournament.find(person_id)) is None:
        raise Refusal("tournament-stale")
    tournament.entrants.insert(index, tournament.entrants.pop(own))
    tournament.seeding = Seeding.LISTED
