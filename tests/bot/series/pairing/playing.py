"""Random results for tables."""

from bot.features.tournament.pairing.model import Outcome

EVERY_COUNT = range(3, 129)
LARGER_SIZES = (range(4, 5), range(2, 5), range(2, 7), range(3, 7), range(4, 7))


def places_for(table, rng):
    """Draws are common."""
    scores = [rng.randrange(len(table) + 1) for _ in table]
    return tuple(1 + sum(other > score for other in scores) for score in scores)


def played(tables, rng):
    return [Outcome(table, places_for(table, rng)) for table in tables]


def everyone_at(tables):
    return sorted(entrant for table in tables for entrant in table)
