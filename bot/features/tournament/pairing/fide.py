"""The standings of duels by FIDE's tie-break regulations (C.07, as of March 2026), whose articles are cited.

Scores are counted in half points, so that all sums are of whole numbers.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import groupby, takewhile
from typing import NamedTuple, TypeAlias

from bot.features.tournament.pairing.model import Entrant, Outcome, Places
from bot.features.tournament.pairing.standings import Ranking, in_order

WIN, DRAW, LOSS = 2, 1, 0

_Crosstable: TypeAlias = Mapping[Entrant, Mapping[Entrant, int]]
"""What each entrant has scored against each opponent."""


class Game(NamedTuple):
    """One entrant's part in one round. `Game()` is a round for which they were not paired."""

    score: int = LOSS
    opponent: Entrant | None = None
    seat: int = 0
    is_played: bool = False

    @property
    def is_missed(self) -> bool:
        """A "voluntary unplayed round" (16.1.2): a forfeit, or a round before joining or after leaving."""
        return not self.is_played and self.score == LOSS


def _scores(places: Places) -> tuple[int, int]:
    first, second = places
    if first == second:
        return (DRAW, DRAW) if first else (LOSS, LOSS)
    return (WIN, LOSS) if first == 1 else (LOSS, WIN)


def games_of(entrants: Iterable[Entrant], rounds: Sequence[Sequence[Outcome]]) -> dict[Entrant, list[Game]]:
    """Each entrant's game in each round of a Swiss."""
    games = {entrant: [Game()] * len(rounds) for entrant in entrants}
    for number, outcomes in enumerate(rounds):
        for table, places in outcomes:
            if len(table) == 1:
                games[table[0]][number] = Game(WIN if places[0] else LOSS)
                continue
            for seat, score in enumerate(_scores(places)):
                games[table[seat]][number] = Game(score, table[1 - seat], seat, all(places))
    return games


def swiss_standings(
    entrants: Sequence[Entrant], rounds: Sequence[Sequence[Outcome]], so_far: Sequence[Outcome] = ()
) -> list[Ranking]:
    """By points, then Buchholz (8.1), then Sonneborn-Berger (9.1).

    The tie-breaks are those of the finished `rounds`. What the next has given `so_far` adds only points.
    """
    games, latest = games_of(entrants, rounds), games_of(entrants, [so_far])
    adjusted = {entrant: _adjusted_score(own) for entrant, own in games.items()}
    rows = []
    for entrant, own in games.items():
        score = sum(game.score for game in own)
        opposition = [_opposition(game, score, adjusted, len(rounds)) for game in own]
        berger = sum(game.score * other for game, other in zip(own, opposition, strict=True))
        points = Fraction(score + latest[entrant][0].score, WIN)
        rows.append(Ranking(0, entrant, points, Fraction(sum(opposition), WIN), Fraction(berger, WIN**2)))
    return in_order(rows, lambda row: (row.points, row.buchholz, row.sonneborn_berger))


def _adjusted_score(games: Sequence[Game]) -> int:
    """What an entrant is worth to their opponents: the rounds since they withdrew count as draws (16.3)."""
    since_last_game = takewhile(lambda game: game.is_missed, reversed(games))
    return sum(game.score for game in games) + DRAW * sum(game.opponent is None for game in since_last_game)


def _opposition(game: Game, own_score: int, adjusted: Mapping[Entrant, int], rounds: int) -> int:
    """The opponent's score. An unplayed round is against a dummy with one's own, up to a limit (16.4)."""
    if game.opponent is None:
        return min(own_score, DRAW * rounds)
    return adjusted[game.opponent] if game.is_played else min(own_score, adjusted[game.opponent])


def round_robin_standings(entrants: Sequence[Entrant], outcomes: Iterable[Outcome]) -> list[Ranking]:
    """By points, then direct encounter (6), then Sonneborn-Berger. A forfeit counts as a game (15.2)."""
    table: dict[Entrant, dict[Entrant, int]] = {entrant: {} for entrant in entrants}
    for (first, second), places in outcomes:
        table[first][second], table[second][first] = _scores(places)
    score = {entrant: sum(own.values()) for entrant, own in table.items()}
    direct: Counter[Entrant] = Counter()
    for level in _level_groups(entrants, score):
        if len(groups := list(_by_direct_encounter(level, table))) > 1:
            rank = 1
            for group in groups:
                direct.update(dict.fromkeys(group, rank))
                rank += len(group)
    rows = [
        Ranking(
            0,
            entrant,
            Fraction(score[entrant], WIN),
            Fraction(sum(map(score.__getitem__, own)), WIN),
            Fraction(sum(taken * score[other] for other, taken in own.items()), WIN**2),
            direct[entrant],
        )
        for entrant, own in table.items()
    ]
    return in_order(rows, lambda row: (row.points, -row.direct_encounter, row.sonneborn_berger))


def _level_groups(entrants: Iterable[Entrant], score: Mapping[Entrant, int]) -> list[list[Entrant]]:
    """Those with the same score, the best first."""
    order = sorted(entrants, key=score.__getitem__, reverse=True)
    return [list(group) for _, group in groupby(order, score.__getitem__)]


def _by_direct_encounter(level: list[Entrant], table: _Crosstable) -> Iterator[list[Entrant]]:
    """Order those who have all met by their games with each other, and again those who stay level (6.2)."""
    if not all(other in table[own] for own in level for other in level if other != own):
        yield level
        return
    groups = _level_groups(level, {own: sum(table[own].get(other, 0) for other in level) for own in level})
    for group in groups:
        yield from _by_direct_encounter(group, table) if len(groups) > 1 else [group]
