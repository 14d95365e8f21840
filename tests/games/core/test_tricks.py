"""The trick-taking core, seen through Whistiti, which adds least to it."""

from games.cards.whistiti import GAME
from games.core.tricks import Played, Took, dealt_from
from tests.helpers import card, cards, refusal_of
from tests.tricks import after, holding, offered, queueable, step_after


def spades_are_trump(**options):
    return holding(GAME, "5H 2C 3C", "4H KH 9S", "2S 8S AD", "AC KD QD", turned="7S", options=options)


def test_cards_are_dealt_one_at_a_time_from_the_dealers_left():
    assert dealt_from(cards("2C 3C 4C 5C 6C 7C 8C"), 3, 2, dealer=1) == (
        cards("3C 6C"),
        cards("4C 7C"),
        cards("2C 5C"),
    )


def test_any_card_may_be_led():
    assert offered(GAME, spades_are_trump()) == "5H 2C 3C"


def test_a_player_must_follow_suit_but_need_not_beat_the_trick():
    state = after(GAME, spades_are_trump(), "5H")
    assert offered(GAME, state) == "4H KH"
    refusal = refusal_of(GAME, state, 1, "9S")
    assert (refusal.reason, refusal.details) == ("trick-follow", {"suit": "H"})


def test_a_player_who_cannot_follow_must_trump():
    state = after(GAME, spades_are_trump(), "5H KH")
    assert offered(GAME, state) == "2S 8S"
    refusal = refusal_of(GAME, state, 2, "AD")
    assert (refusal.reason, refusal.details) == ("trick-trump", {"suit": "S"})


def test_a_trump_must_be_played_even_if_it_cannot_win():
    assert offered(GAME, after(GAME, spades_are_trump(), "2C 9S")) == "2S 8S"


def test_with_neither_the_suit_nor_a_trump_any_card_goes():
    assert offered(GAME, after(GAME, spades_are_trump(), "5H KH 2S")) == "AC KD QD"


def test_the_lowest_trump_beats_the_suit_led_and_leads_next():
    state, events = step_after(GAME, spades_are_trump(), "5H KH 2S AC")
    assert list(events) == [Played(3, card("AC")), Took(2, card("2S"))]
    assert GAME.actors(state) == (2,)
    assert state.deal.won == (0, 0, 1, 0)


def test_the_highest_of_several_trumps_wins():
    assert after(GAME, spades_are_trump(), "2C 9S 8S AC").deal.won == (0, 1, 0, 0)


def test_without_a_trump_only_the_suit_led_can_win():
    assert after(GAME, spades_are_trump(trumping="may"), "5H 4H AD AC").deal.won == (1, 0, 0, 0)


def test_a_card_in_another_hand_is_refused_like_any_that_is_not_held():
    state = spades_are_trump()
    assert (
        refusal_of(GAME, state, 0, "KH").reason == refusal_of(GAME, state, 0, "JC").reason == "trick-not-held"
    )


def test_a_lone_card_of_the_suit_does_not_play_itself():
    state = after(GAME, spades_are_trump(), "2C 9S 8S")
    assert offered(GAME, state) == "AC"
    assert GAME.forced_action(state) is None


def test_a_last_card_plays_itself():
    assert GAME.forced_action(holding(GAME, "5H", "4H", "2S", "AC")) == (0, "5H")


def test_before_the_lead_any_card_may_be_queued():
    assert queueable(GAME, spades_are_trump(), 2) == "2S 8S AD"


def test_after_the_lead_only_a_legal_card_may_be_queued():
    assert queueable(GAME, after(GAME, spades_are_trump(), "5H"), 2) == "2S 8S"


def test_a_seat_that_has_played_queues_for_the_next_trick():
    assert queueable(GAME, after(GAME, spades_are_trump(), "5H KH"), 1) == "4H 9S"


def test_nothing_is_queued_on_ones_turn_or_with_one_card_left():
    assert queueable(GAME, spades_are_trump(), 0) == ""
    assert queueable(GAME, holding(GAME, "5H", "4H", "2S", "AC"), 1) == ""
