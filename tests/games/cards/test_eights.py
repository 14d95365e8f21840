import pytest

from games.cards.eights import GAME
from games.cards.eights_state import Blocked, Received, Reshuffled
from games.core.cards import JOKERS, PACK, Suit, rank_of, suit_of
from games.opponents.base import Level
from games.simulation import sample, self_play
from tests.games.cards.eights_tables import after, offered, position
from tests.helpers import Scripted, card, cards, refusal_of, seeded, started


def stacked(*piles):
    """Chance that shuffles the pack so that it starts with each of `piles` in turn."""
    draws = []
    for top in piles:
        pack = list(PACK + JOKERS)
        wanted = [*top, *(other for other in pack if other not in top)]
        for place in range(len(pack) - 1, 0, -1):
            draws.append(other := pack.index(wanted[place]))
            pack[place], pack[other] = pack[other], pack[place]
    return Scripted(draws)


PLAIN = tuple(plain for plain in PACK if rank_of(plain) in (3, 4, 5, 6, 9, 10, 12, 13))


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_everyone_gets_eight_of_54_cards_and_one_is_turned_up(players):
    state = started(GAME, players)
    assert [len(hand) for hand in state.hands] == [8] * players
    assert (len(state.table.pile), len(state.stock)) == (1, 53 - 8 * players)


def test_a_special_first_upcard_is_buried():
    special = cards("8S 2S X1 AS JS 7S")
    state = started(GAME, 2, stacked(PLAIN[:16] + special + cards("KS")))
    assert state.table.pile == cards("KS")
    assert state.stock[-6:] == special


def test_a_stock_of_nothing_but_special_cards_is_dealt_again():
    state = started(GAME, 4, stacked(PLAIN, cards("8S") + PLAIN))
    assert state.table.upcard == PLAIN[-1]


def test_a_card_must_have_the_upcards_suit_or_rank():
    state = position("5H", "9H 5C KS 4C", "3S")
    assert offered(state) == {"9H", "5C"}
    assert refusal_of(GAME, state, 0, "KS").reason == "does-not-fit"
    assert refusal_of(GAME, state, 0, "10H").reason == "not-in-hand"


def test_several_cards_of_the_upcards_rank_go_together_with_any_on_top():
    state = position("5H", "5S 5C KS 4C", "3S")
    assert offered(state) == {"5S", "5C", "5S,5C", "5C,5S"}
    assert after(state, "5C,5S").table.suit is Suit.SPADES
    assert after(state, "5S,5C").table.suit is Suit.CLUBS


@pytest.mark.parametrize("action", ["9H,4H", "9S,9H", "8C,8S:S"])
def test_other_cards_go_one_at_a_time(action):
    state = position("5H", "9H 9S 4H 8C 8S", "3S")
    assert refusal_of(GAME, state, 0, action).reason == "several"


def test_an_eight_goes_on_anything_and_names_the_suit():
    state = position("5H", "8C KS QS", "3C 4D 9H")
    assert offered(state) == {"8C:C", "8C:D", "8C:H", "8C:S"}
    assert offered(after(state, "8C:D"), 1) == {"4D"}
    assert refusal_of(GAME, state, 0, "8C").reason == "name-a-suit"


def test_eights_go_together_on_an_eight():
    assert "8C,8S:S" in offered(position("8H", "8C 8S KS QS", "3S"))


def test_two_eights_or_two_jokers_offer_no_more_than_one():
    assert len(offered(position("5H", "8C 8S X1 X2", "3S"))) == 4 + 1


def test_only_a_player_who_cannot_play_draws():
    assert refusal_of(GAME, position("5H", "8C KS QS", "3S"), 0, "draw").reason == "must-play"
    stuck = position("5H", "KS QS", "3S")
    assert offered(stuck) == {"draw"}
    assert refusal_of(GAME, stuck, 0, "pass").reason == "must-draw"


def test_a_drawn_card_is_played_if_it_can_be():
    assert offered(after(position("5H", "KS QS", "3S", stock="9H"), "draw")) == {"9H"}


def test_one_card_is_drawn_and_then_the_turn_passes():
    state = after(position("5H", "KS QS", "3S"), "draw")
    assert refusal_of(GAME, state, 0, "draw").reason == "one-draw"
    assert after(state, "pass").table.turn == 1


def test_the_table_cannot_tell_whether_a_drawn_card_fits():
    fits, misses = (after(position("5H", "KS QS", "3S", stock=top), "draw") for top in ("9H", "9C"))
    assert GAME.view(fits, None) == GAME.view(misses, None)
    assert GAME.waiting_for(misses) == (0,)
    assert GAME.forced_action(misses) is None


def test_an_empty_stock_is_made_from_all_but_the_upcard():
    state, events = GAME.play(position("3C 4C 9C 5H", "KS QS", "3S", stock=""), 0, "draw", seeded())
    assert Reshuffled() in events
    assert state.table.pile == cards("5H")
    assert sorted(state.stock + state.hands[0]) == sorted(cards("3C 4C 9C KS QS"))


@pytest.mark.parametrize("attack", ["2H", "X1"])
def test_a_two_or_a_joker_costs_the_next_player_two_cards_and_the_turn(attack):
    state = after(position("5H", f"{attack} KS QS", "2S X2", "4S"), attack)
    assert set(state.hands[1]) == set(cards("2S X2 3D 4D"))
    assert state.table.turn == 2


def test_drawing_two_goes_on_through_a_reshuffle():
    state = after(position("5H", "2H KS QS", "3S", stock="9C"), "2H")
    assert set(state.hands[1]) == set(cards("3S 9C 5H"))


def test_a_joker_goes_on_anything_and_leaves_the_suit():
    state = after(position("8H", "X1 KS QS", "3S", "4C 9H 9S 9D", suit=Suit.CLUBS), "X1")
    assert offered(state, 2) == {"4C"}


def test_an_ace_reverses_the_direction():
    state = after(position("5H", "AH KS QS", "3S", "4S", "9H 9S 9C"), "AH")
    assert (state.table.turn, after(state, "9H").table.turn) == (3, 2)


def test_with_two_players_an_ace_does_nothing():
    assert after(position("5H", "AH KS QS", "3S"), "AH").table.turn == 1


def test_a_jack_skips_the_next_player():
    assert after(position("5H", "JH KS QS", "3S", "4S"), "JH").table.turn == 2
    assert after(position("5H", "JH KS QS", "3S"), "JH").table.turn == 0


def test_after_a_seven_the_player_plays_again_or_draws():
    state = after(position("5H", "KS QS", "3S", stock="7H 3D"), "draw", "7H")
    assert offered(state) == {"draw"}


def test_of_several_cards_only_the_top_one_acts():
    assert len(after(position("2H", "2S 2C KS QS", "3S"), "2S,2C").hands[1]) == 1 + 2


def test_the_call_is_offered_with_a_play_that_leaves_one_card():
    assert offered(position("5H", "9H KS", "3S")) == {"9H", "9H+card"}
    assert refusal_of(GAME, position("5H", "9H KS QS", "3S"), 0, "9H+card").reason == "early-call"


def test_a_player_who_called_cannot_be_caught():
    state = after(position("5H", "9H KS", "3S 4S", "6S"), "9H+card")
    assert GAME.actors(state) == [1]
    assert refusal_of(GAME, state, 1, "catch").reason == "nobody-to-catch"


def test_anyone_else_may_catch_until_the_next_player_has_acted():
    state = after(position("5H", "9H KS", "3S 4S", "6S"), "9H")
    assert (GAME.actors(state), GAME.waiting_for(state)) == ([1, 2], (1,))
    assert offered(state, 2) == {"catch"}
    assert refusal_of(GAME, state, 2, "6S").reason == "not-your-turn"
    assert GAME.actors(after(state, "draw")) == [1]


def test_a_caught_player_gets_a_card_from_everyone_who_has_more_than_one():
    state = after(position("5H", "9H KS", "3S 4S", "6S", "AC 9C"), "9H", "catch")
    assert GAME.waiting_for(state) == (1, 3)
    state, events = GAME.play(state, 3, "give:AC", Scripted())
    assert Received(0, cards("AC"), secret_for=(3, 0)) in events
    state = after(state, "give:4S")
    assert set(state.hands[0]) == set(cards("KS AC 4S"))
    assert GAME.actors(state) == [1]


def test_going_out_scores_minus_ten_and_cards_left_count_against():
    result = GAME.result(after(position("5H", "9H", "AS", "JS QS KS", "X1 8S 2S 10S"), "9H"))
    assert result.scores == (-10, 40, 30, 70)
    assert result.places == (1, 3, 2, 4)


def test_a_last_card_still_acts():
    assert GAME.result(after(position("5H", "2H", "KS"), "2H")).scores == (-10, 10 + 3 + 4)


@pytest.mark.parametrize("last", ["7H", "8C"])
def test_a_last_seven_or_eight_simply_goes_out(last):
    assert GAME.result(after(position("5H", last, "KS"), last)).scores == (-10, 10)


def test_if_nobody_can_play_or_draw_the_deal_is_scored_as_it_stands():
    state, events = GAME.play(after(position("5H", "KS", "4S 6C", stock=""), "pass"), 1, "pass", Scripted())
    assert Blocked() in events
    assert (GAME.result(state).scores, GAME.result(state).places) == ((10, 10), (1, 1))


def test_the_deal_passes_left_and_play_is_clockwise_again():
    table = after(position("5H", "9H", "KS", "QS", deals=5, direction=-1), "9H").table
    assert (table.sheet, table.turn, table.direction) == (((-10, 10, 10),), 1, 1)


@pytest.mark.parametrize(("length", "deals"), [("full", 5), ("quick", 1)])
def test_a_match_has_five_deals_or_one(length, deals):
    assert len(sample(GAME, 3, options={"length": length}).state.table.sheet) == deals


def test_what_the_table_remembers_of_a_hand_is_true():
    match, noted = sample(GAME, 3, actions=0), 0
    for _ in self_play(match, [Level.RANDOM] * 3):
        for hand, lacking in zip(match.state.hands, match.state.table.lacking, strict=True):
            tame = [suit_of(held) for held in hand if rank_of(held) != 8 and held < card("X1")]
            assert all(lacking[suit] <= len(tame) - tame.count(suit) for suit in Suit)
            noted += any(lacking)
    assert noted
