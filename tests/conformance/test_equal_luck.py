"""What must hold for every game that can be played side by side."""

from dataclasses import dataclass, field
from functools import cache
from itertools import combinations, pairwise
from typing import NamedTuple

import pytest

from games.core.chance import SeededChance, seed_from
from games.core.comparison import ENTRANT
from games.core.options import complete
from games.core.playthrough import Playthrough
from games.notation.record import read_records, record_of, verified, write_records
from games.opponents.base import Level
from games.registry import family_of, game_of
from games.simulation import self_play
from tests.conformance.chosen import chosen_games
from tests.games.dice.recipe import recipe

SEED = seed_from("side by side")
PLAYED_IN_FULL = ("ship", "421", "blackjack", "eights", "whistiti")
"""Their quick forms can be over before a choice has had a later round to change."""
SIDE_BY_SIDE = chosen_games(lambda id: game_of(id).comparison)


@pytest.fixture(params=SIDE_BY_SIDE)
def game(request):
    return game_of(request.param)


@dataclass
class Watched(SeededChance):
    messages: list = field(default_factory=list)
    values: list = field(default_factory=list)

    def draw(self, message, bound):
        self.messages.append(message)
        self.values.append(super().draw(message, bound))
        return self.values[-1]


class Move(NamedTuple):
    seat: int | None
    round: int
    """After the move."""
    draws: list


@cache
def entrants(game_id):
    """Three matches with one seed and other choices, each with its moves. The first move is the start."""
    game, matches = game_of(game_id), []
    length = "full" if game_id in PLAYED_IN_FULL else "quick"
    options = complete(game.options, {"length": length, "luck": "equal"})
    for salt, level in enumerate((Level.RANDOM, Level.RANDOM, Level.EASY)):
        chance = Watched(SEED, equal_luck=True)
        match = Playthrough(game, game.comparison.players, options, SEED, chance)
        moves, seen = [Move(None, game.comparison.round(match.state), chance.values[:])], chance.draws
        for entry in self_play(match, [level] * match.players, str(salt)):
            moves.append(Move(entry.seat, game.comparison.round(match.state), chance.values[seen:]))
            seen = chance.draws
        matches.append((match, moves))
    return matches


def first_throws(moves):
    throws = {}
    for before, move in pairwise(moves):
        if move.seat == ENTRANT and move.draws:
            throws.setdefault(before.round, move.draws)
    return throws


def shuffles(moves):
    """The draws of each deal. They end the move that begins it, and are as many as at the start."""
    dealing = [moves[0], *(move for before, move in pairwise(moves[:-1]) if move.round > before.round)]
    return {move.round: move.draws[-len(moves[0].draws) :] for move in dealing}


def test_other_choices_meet_the_same_dice_or_deals(game):
    luck_of = shuffles if family_of(game.id) == "cards" else first_throws
    matches = entrants(game.id)
    assert len({tuple(match.log) for match, _ in matches}) > 1
    compared = set()
    for one, other in combinations([luck_of(moves) for _, moves in matches], 2):
        for round in one.keys() & other.keys():
            assert one[round] == other[round], round
            compared.add(tuple(one[round]))
    assert len(compared) > 1


@pytest.mark.parametrize(
    "game", [game for game in SIDE_BY_SIDE if family_of(game.values[0]) == "cards"], indirect=True
)
def test_every_deal_follows_from_the_manuals_recipe(game):
    for round, draws in shuffles(entrants(game.id)[0][1]).items():
        below = recipe()(SEED.hex(), "deal", round + 1)
        assert draws == [below(place + 1) for place in range(len(draws), 0, -1)] != []


def test_every_draw_has_a_key_and_no_key_is_used_twice(game):
    for match, _ in entrants(game.id):
        messages = match.chance.messages
        assert all(b":" in message and b"\0" not in message for message in messages)
        assert len(set(messages)) == len(messages) > 0


def test_the_rounds_count_up_from_none(game):
    for _, moves in entrants(game.id):
        assert moves[0].round == 0 < moves[-1].round
        assert all(0 <= move.round - before.round <= 1 for before, move in pairwise(moves))


def test_a_score_that_is_compared_ends_as_the_result_has_it(game):
    for match, _ in entrants(game.id):
        score = game.comparison.score(match.state)
        assert score >= 0 if game.comparison.by == "race" else score == match.result.scores[ENTRANT]


def test_the_record_verifies(game):
    for match, _ in entrants(game.id):
        written = write_records([record_of(game, match.players, match.options, SEED, match.log)])
        assert verified(read_records(written.decode())[0]).state == match.state
