"""Changing what a seat cannot see changes nothing that it is shown."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from bot.screens.screen import screen_of
from games.opponents.base import Level
from games.opponents.registry import answer, question_for
from games.registry import family_of, game_of
from tests.conformance.chosen import chosen_games
from tests.conformance.matches import played, some_moments
from tests.conformance.probes import probe
from tests.conformance.shown import cards_named, picture, texts, words_for

SHUFFLE_DRAWS = 3


@pytest.fixture(params=chosen_games(lambda id: family_of(id) == "cards"))
def game(request):
    return game_of(request.param)


def disguises(game, each):
    disguise, rng = probe(game.id, "disguise"), Random(0)
    for moment in some_moments(game.id, each):
        for viewer in (None, *game.actors(moment.state)[:1], rng.randrange(moment.players)):
            yield moment, replace(moment, state=disguise(moment.state, viewer, rng)), viewer


def test_hidden_cards_change_no_view_word_or_control(game):
    words, changed = words_for(game), []
    for real, other, viewer in disguises(game, 8):
        changed.append(real.state != other.state)
        assert game.view(real.state, viewer) == game.view(other.state, viewer)
        assert game.actions(real.state, viewer) == game.actions(other.state, viewer)
        assert texts(game, real, viewer, words) == texts(game, other, viewer, words)
    assert sum(changed) > len(changed) / 2


def test_hidden_cards_change_neither_who_acts_nor_what_plays_itself(game):
    for real, other, _ in disguises(game, 30):
        for public in (game.actors, game.waiting_for, game.forced, game.out):
            assert public(real.state) == public(other.state)


def test_hidden_cards_change_no_picture(game):
    words = words_for(game)
    for real, other, viewer in disguises(game, 1):
        assert picture(game, real, viewer, words).image == picture(game, other, viewer, words).image


def test_hidden_cards_change_no_computers_choice(game):
    cases = [case for case in disguises(game, 2) if case[2] in game.actors(case[0].state)]
    for real, other, seat in Random(0).sample(cases, 3):
        first, second = (answer(question_for(game, m.state, seat, Level.HARD, "")) for m in (real, other))
        assert first == second


def test_no_event_names_a_card_that_stays_hidden(game):
    secret_cards, screen, words = probe(game.id, "secret_cards"), screen_of(game.id), words_for(game)
    for _, moments in played(game.id):
        for before, after in pairwise(moments[:150]):
            # A shuffle hides again what has just been shown.
            if after.draws - before.draws >= SHUFFLE_DRAWS:
                continue
            for viewer in (None, 0):
                told = " ".join(screen.narrate(e, words) or "" for e in after.events if e.visible_to(viewer))
                named = cards_named(told, words)
                hidden = set(secret_cards(before.state, viewer)) & set(secret_cards(after.state, viewer))
                assert not named & hidden, told
