from random import Random

from games.opponents.cards.halving import best_of


def test_the_best_option_shows_through_the_noise_within_the_budget():
    rng, tried = Random(0), []

    def worth(option, luck):
        tried.append(option)
        return option + 100 * luck + rng.gauss(0, 2)

    assert best_of([3, 7, 1, 5, 6], rng.random, worth, playouts=600) == 7
    assert len(tried) <= 600


def test_of_level_options_the_first_is_kept():
    assert best_of("abc", lambda: None, lambda option, deal: 0, playouts=12) == "a"
