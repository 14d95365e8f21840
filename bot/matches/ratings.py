"""Each person's standing in a server, for each game and overall, and how an outcome changes it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from bot.matches.people import NOBODY
from bot.matches.results import Outcome
from bot.matches.seasons import Season
from games.core.options import Options
from games.registry import game_ids, game_of

Scope: TypeAlias = str
"""A game's id, that of a variant, or `OVERALL`. `Season.scope` makes a month's of any of these."""
OVERALL: Scope = "all"

FIRST_RATING = 1000
POINTS_A_SKILL = 40


class Standing(Struct, omit_defaults=True):
    name: str = ""
    matches: int = 0
    wins: int = 0
    draws: int = 0
    streak: int = 0
    longest_streak: int = 0
    best_scores: dict[str, float] = {}
    """By the length of the match."""
    fair_matches: int = 0
    fair_wins: int = 0
    """Those of the matches, and of the wins, that count for the leaderboard."""
    skill: tuple[float, float] | None = None
    """OpenSkill's mean and deviation, from the first rated match on."""

    @property
    def rating(self) -> int | None:
        """The skill that we are nearly sure of, so that one lucky match does not top a leaderboard."""
        if self.skill is None:
            return None
        mean, deviation = self.skill
        return FIRST_RATING + round(POINTS_A_SKILL * (mean - 3 * deviation))

    @property
    def merit(self) -> int | None:
        """What a leaderboard goes by: the rating, or in a season or a game of pure luck the wins."""
        return self.rating if self.skill else self.fair_wins if self.fair_matches else None


Standings: TypeAlias = defaultdict[tuple[Scope, int], Standing]
"""By scope and person."""


class Placing(NamedTuple):
    scope: Scope
    person_id: int
    place: int
    rating: int | None
    """After the match, if that was rated."""


@cache
def all_scopes() -> dict[Scope, tuple[str, Options]]:
    """Every game and each of its variants, with the game's id and the options that make the variant."""
    scopes: dict[Scope, tuple[str, Options]] = {}
    for game in map(game_of, game_ids()):
        choices = [[(each, value) for value in each.choices] for each in game.options if each.changes_skill]
        for chosen in product(*choices):
            options = {option.name: value for option, value in chosen if value != option.default}
            scopes[game.variant(options)] = game.id, options
    return scopes


def is_luck(scope: Scope) -> bool:
    return scope in all_scopes() and game_of(all_scopes()[scope][0]).pure_luck


def scopes_of(outcome: Outcome) -> list[Scope]:
    """Those that an outcome counts in: its own, the overall one, and then any of its season."""
    all_time = [outcome.variant or outcome.game_id, OVERALL]
    in_season = outcome.fair and outcome.ended_at
    return all_time + [Season.at(outcome.ended_at).scope(each) for each in all_time if in_season]


def count(outcome: Outcome, standings: Standings) -> Iterator[Placing]:
    """Add an outcome to `standings`. A computer, a companion or somebody erased is not kept."""
    game = game_of(outcome.game_id)
    kept = {
        seat: person
        for seat, person in enumerate(outcome.people)
        if person and person != NOBODY and not person.companion
    }
    own, _, *seasonal = scopes_of(outcome)
    rated = outcome.fair and not game.pure_luck and len(outcome.people) > 1
    for scope in (own, OVERALL):
        table = [
            standings[scope, kept[seat].id] if seat in kept else Standing()
            for seat in range(len(outcome.people))
        ]
        if rated:
            _rate(table, outcome.places, outcome.hinted, teams=game.teams)
        for seat, person in kept.items():
            standing, place = table[seat], outcome.places[seat]
            standing.name = person.name
            _tally(standing, place, max(outcome.places))
            if rated or (outcome.fair and scope == own and game.pure_luck):
                _tally_fair(standing, outcome, seat)
            if scope != OVERALL:
                _note_score(standing, outcome, seat)
            yield Placing(scope, person.id, place, standing.rating if rated else None)
    for scope, (seat, person) in product(seasonal, kept.items()):
        standings[scope, person.id].name = person.name
        _tally_fair(standings[scope, person.id], outcome, seat)


def _tally(standing: Standing, place: int, last_place: int) -> None:
    won = place == 1 < last_place
    standing.matches += 1
    standing.wins += won
    standing.draws += last_place == 1
    standing.streak = standing.streak + 1 if won else 0
    standing.longest_streak = max(standing.longest_streak, standing.streak)


def _tally_fair(standing: Standing, outcome: Outcome, seat: int) -> None:
    standing.fair_matches += 1
    standing.fair_wins += outcome.places[seat] == 1 < max(outcome.places) and seat not in outcome.hinted


def _note_score(standing: Standing, outcome: Outcome, seat: int) -> None:
    """Whether high or low is good shows in the score of the first beside that of the last."""
    if len(outcome.scores) < 2:
        return
    first, *_, last = (score for _, score in sorted(zip(outcome.places, outcome.scores, strict=True)))
    if first != last:
        score, better = outcome.scores[seat], max if first > last else min
        standing.best_scores[outcome.length] = better(score, standing.best_scores.get(outcome.length, score))


def _rate(table: Sequence[Standing], places: Sequence[int], hinted: Sequence[int], *, teams: bool) -> None:
    # Here, so that starting the bot does not wait for it.
    from openskill.models import PlackettLuce

    model, seats = PlackettLuce(), range(len(table))
    sides = [seats[0::2], seats[1::2]] if teams else [seats[seat : seat + 1] for seat in seats]
    before = [[model.rating(*table[seat].skill or ()) for seat in side] for side in sides]
    after = model.rate(before, ranks=[max(places[seat] for seat in side) for side in sides])
    for side, ratings in zip(sides, after, strict=True):
        for seat, new in zip(side, ratings, strict=True):
            old = model.rating(*table[seat].skill or ())
            # Even a loss can raise what is shown, by making the model surer.
            gains = new.mu > old.mu or new.ordinal() > old.ordinal()
            rating = old if gains and seat in hinted else new
            table[seat].skill = rating.mu, rating.sigma
