from random import Random

import pytest

from bot.features.tournament.pairing.knockout import Heat, final_places, next_round
from bot.features.tournament.pairing.model import DUEL
from tests.bot.series.pairing.playing import EVERY_COUNT, LARGER_SIZES, everyone_at, places_for

ALL_SIZES = (*LARGER_SIZES, range(3, 4))


def by_seed(heat):
    return heat._replace(places=tuple(1 + sorted(heat.table).index(entrant) for entrant in heat.table))


def knockout(entrants, sizes, play):
    rounds, left = [], list(entrants)
    while heats := next_round(entrants, rounds, sizes):
        assert everyone_at(heat.table for heat in heats) == sorted(left)
        rounds.append([play(heat) for heat in heats])
        left = [entrant for heat in rounds[-1] for entrant in heat.going_on(entrants)]
    return rounds


def test_the_top_seeds_of_six_get_the_byes_in_opposite_halves():
    assert [heat.table for heat in next_round([1, 2, 3, 4, 5, 6], [])] == [(1,), (4, 5), (2,), (3, 6)]


def test_in_duels_of_every_size_the_seeds_meet_as_late_as_can_be():
    for count in EVERY_COUNT:
        rounds = knockout(range(count), DUEL, by_seed)
        assert len(rounds) == (count - 1).bit_length()
        assert all(len(heat.table) == 2 for heats in rounds[1:] for heat in heats)
        assert final_places(range(count), rounds) == {
            seed: 1 + 2 ** seed.bit_length() // 2 for seed in range(count)
        }


@pytest.mark.parametrize("sizes", ALL_SIZES)
def test_larger_tables_fit_the_game_and_end_in_one_winner(sizes):
    rng = Random(0)

    def play(heat):
        heat = heat._replace(places=places_for(heat.table, rng))
        return play(heat.replayed()) if heat.must_replay else heat

    for count in (*range(4, 33), *range(33 + ALL_SIZES.index(sizes), 129, len(ALL_SIZES))):
        rounds = knockout(range(count), sizes, play)
        assert len(rounds) <= (count - 1).bit_length()
        assert all(len(heat.table) in (1, *sizes) for heats in rounds for heat in heats)
        assert len(rounds[-1]) == 1
        assert list(final_places(range(count), rounds).values()).count(1) == 1


@pytest.mark.parametrize(
    ("places", "through", "replay"),
    [
        ((1, 1), 1, True),
        ((2, 1), 1, False),
        ((1, 1, 3, 3), 2, False),
        ((1, 2, 2, 4), 2, True),
        ((None, None), 1, False),
    ],
)
def test_only_a_draw_across_the_cut_is_replayed(places, through, replay):
    assert Heat(tuple(range(len(places))), through, places).must_replay == replay


def test_a_replay_swaps_the_colours_and_without_one_the_higher_seed_goes_on():
    drawn = Heat((7, 3), places=(1, 1))
    assert (drawn.replayed(), drawn.going_on([3, 7])) == (Heat((3, 7)), [3])


def test_two_forfeits_or_a_withdrawal_give_the_next_opponent_a_bye():
    first = [by_seed(heat) for heat in next_round(range(1, 9), [])]
    first[0] = first[0]._replace(places=(None, None))
    assert [heat.table for heat in next_round([1, 2, 4, 5, 6, 7, 8], [first])] == [(4,), (2,)]
