"""What players of Barbu, Oh Hell and Whistiti read and press."""

import pytest

from bot.screens.screen import Scene, scene_of, screen_of
from bot.screens.words import Words
from games.cards import barbu, ohhell, whistiti
from tests.helpers import refusal_of, started
from tests.tricks import after, holding, step_after


def words_of(game, language="en"):
    return Words(language, game.id, ("Ana", "Bo", "Cy", "Di"))


def status(game, state, seat):
    return screen_of(game.id).status(scene_of(game, {}, state, seat), words_of(game))


def labels(game, scene):
    return [button.label for button in screen_of(game.id).offer(scene, words_of(game))]


def typed(game, state, text, language="en"):
    scene = scene_of(game, {}, state, state.deal.turn)
    return screen_of(game.id).understand(scene, text, words_of(game, language))


def oh_hell(actions=""):
    state = holding(ohhell.GAME, "AH 2C", "KH 3C", "2S 4C", turned="7S")
    return after(ohhell.GAME, state, actions) if actions else state


def test_the_forbidden_bid_is_not_offered_and_the_reason_is_shown():
    state = oh_hell("bid:1 bid:0")
    assert labels(ohhell.GAME, scene_of(ohhell.GAME, {}, state, 2)) == ["Bid 0", "Bid 2"]
    reason = "The last bid may not be 1."
    assert reason in status(ohhell.GAME, state, 2)


def test_a_refused_card_names_the_rule():
    refusal = refusal_of(ohhell.GAME, oh_hell("bid:0 bid:0 bid:0 AH KH"), 2, "4C")
    assert (
        words_of(ohhell.GAME).refusal(refusal) == "You cannot follow suit, so you must trump: play a spade."
    )


def test_only_the_player_is_told_of_their_void():
    state = oh_hell("bid:0 bid:0 bid:0 AH KH")
    assert status(ohhell.GAME, state, 2)[-1] == "No ♥ hearts: you must trump."
    assert status(ohhell.GAME, state, None) == status(ohhell.GAME, state, 0) == []
    assert "Led: ♥ hearts." in screen_of("ohhell").describe(
        scene_of(ohhell.GAME, {}, state, 0), words_of(ohhell.GAME)
    )


def test_a_new_deal_still_shows_the_last_trick_and_its_score_is_told_once():
    state, events = step_after(ohhell.GAME, oh_hell("bid:1 bid:0 bid:2"), "AH KH 2S 4C 2C 3C")
    screen, words = screen_of("ohhell"), words_of(ohhell.GAME)
    scores = "Ana: −5 (bid 1, took 0) · Bo: +5 (bid 0, took 0) · Cy: +15 (bid 2, took 2)"
    assert [screen.narrate(event, words) for event in events[:3]] == [
        "Bo plays 3♣\ufe0e.",
        "Cy takes the trick with 4♣\ufe0e.",
        f"Scores: {scores}.",
    ]
    assert status(ohhell.GAME, state, None) == []
    description = screen.describe(scene_of(ohhell.GAME, {}, state, None), words)
    assert "Last trick: 4♣\ufe0e (Cy), 2♣\ufe0e (Ana), 3♣\ufe0e (Bo); 4♣\ufe0e won." in description


def test_a_waiting_seat_gets_buttons_for_the_cards_that_it_may_queue():
    view = ohhell.GAME.view(oh_hell("bid:1"), 0)
    scene = Scene(view, 0, ohhell.GAME.premoves(view, 0))
    assert labels(ohhell.GAME, scene) == ["A♥", "2♣\ufe0e"]
    assert screen_of("ohhell").understand(scene, "ah", words_of(ohhell.GAME)) == "AH"


@pytest.mark.parametrize(("text", "language"), [("2", "en"), ("bid 2", "en"), ("anunt 2", "ro")])
def test_a_bid_can_be_typed(text, language):
    assert typed(ohhell.GAME, oh_hell(), text, language) == "bid:2"


@pytest.mark.parametrize(("text", "language"), [("Queens", "en"), ("no queens", "en"), ("fara dame", "ro")])
def test_a_contract_can_be_typed(text, language):
    assert typed(barbu.GAME, started(barbu.GAME), text, language) == "queens"


def test_the_table_remembers_the_dealers_card_until_it_is_played():
    state = holding(whistiti.GAME, "5H 2C", "4H 3C", "2H 4C", "7S KD", turned="7S")
    assert "Di still holds 7♠\ufe0e." in status(whistiti.GAME, state, None)
    assert status(whistiti.GAME, after(whistiti.GAME, state, "5H 4H 2H 7S"), None) == []
