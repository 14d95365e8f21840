import pytest
from msgspec.structs import replace

from games.cards.president import GAME, swap
from games.cards.president_state import Handed, Titled
from games.simulation import sample
from tests.games.cards.president_tables import after, position, second_deal
from tests.helpers import cards, refusal_of, seeded, started

LOW_TO_HIGH = "3C 4C 5C 6C 7C 8C 9C 10C JC QC KC AC 2C X1"


def offered(state):
    return list(GAME.legal(state, GAME.actors(state)[0]))


def test_all_54_cards_are_dealt():
    assert [len(hand) for hand in started(GAME).hands] == [14, 14, 13, 13]


def test_the_leader_plays_one_or_more_cards_of_one_rank():
    state = position("5C 5D 5H KS", "3C", "3D", "3H")
    assert offered(state) == ["5", "5,5", "5,5,5", "K"]
    assert refusal_of(GAME, state, 0, "5,K").reason == "one-rank"
    assert refusal_of(GAME, state, 0, "K,K").reason == "not-in-hand"
    assert refusal_of(GAME, state, 0, "pass").reason == "must-lead"


def test_jokers_beat_twos_and_twos_beat_aces():
    state = position("KD AD 2D X2", LOW_TO_HIGH, "3D", "3H")
    assert offered(after(state, "K")) == ["A", "2", "X", "pass"]
    assert offered(after(state, "2")) == ["X", "pass"]
    assert offered(after(state, "X")) == ["pass"]


def test_a_play_has_as_many_cards_of_a_higher_rank():
    state = after(position("7C 7D 3S", "7H 7S 9C 9D 9H KC", "3D", "3H"), "7,7")
    assert offered(state) == ["9,9", "pass"]
    assert refusal_of(GAME, state, 1, "7,7").reason == "too-low"
    assert refusal_of(GAME, state, 1, "9,9,9").reason == "as-many"


def test_jokers_are_a_rank_and_not_wild():
    assert offered(after(position("7C 7D 3S", "KC X1", "3D", "3H"), "7,7")) == ["pass"]
    assert offered(after(position("7C 7D 3S", "X1 X2", "3D", "3H"), "7,7")) == ["X,X", "pass"]


def test_when_all_others_pass_the_last_to_play_leads_afresh():
    state = after(position("5C 3S", "9C 4S", "3D", "3H"), "5", "9", "pass", "pass", "pass")
    assert (state.table.turn, offered(state)) == (1, ["4"])


def test_a_pass_does_not_bar_a_player_from_the_pile():
    state = after(position("5C 3S", "KC 4S", "9C 3D", "3H"), "5", "pass", "9", "pass", "pass")
    assert (state.table.turn, offered(state)) == (1, ["K", "pass"])


def test_if_the_piles_winner_is_out_the_next_player_leads():
    state = after(position("KC", "4S 4C", "3D", "3H"), "K", "pass", "pass")
    assert state.table.pile
    state = after(state, "pass")
    assert (state.table.turn, state.table.pile) == (1, ())


def test_the_order_of_going_out_scores_three_two_one_and_nothing():
    result = GAME.result(after(position("3C", "4C 4D", "5C", "6C"), "3", "pass", "5", "6"))
    assert (result.scores, result.places) == ((3, 0, 2, 1), (1, 4, 2, 3))


@pytest.mark.parametrize(("titles", "last"), [("polite", "pauper"), ("box", "arsehole")])
def test_the_last_two_titles_are_polite_or_the_boxs(titles, last):
    state = after(position("3C", "4C", "5C", "6C", titles=titles), "3", "4")
    events = GAME.play(state, 2, "5", seeded()).events
    assert events[-2:] == [Titled(2, f"vice-{last}", 1), Titled(3, last, 0)]


def test_a_tie_goes_by_the_last_deal():
    state = position("3C", "4C", "5C", "6C", deals=2, orders=((3, 2, 1, 0),))
    result = GAME.result(after(state, "3", "4", "5"))
    assert (result.scores, result.places) == ((3, 3, 3, 3), (1, 2, 3, 4))


def test_the_last_one_out_deals_and_leads():
    state = second_deal()
    assert [len(hand) for hand in state.hands] == [13, 13, 14, 14]
    assert GAME.actors(state) == (1,)


def test_the_first_deal_has_no_swap():
    assert not any(started(GAME).gifts)


def test_the_two_worst_cards_go_for_the_two_best_and_the_vices_swap_one():
    before = position("3C 9C 9D 2C", "4C AC 2D X1", "5C 5D KC", "6C QC", deals=2, orders=((0, 2, 3, 1),))
    assert swap(before).state.hands == position("9D 2C 2D X1", "3C 4C 9C AC", "5D QC KC", "5C 6C").hands


def test_both_sides_cards_are_picked_before_either_is_handed_over():
    before = position("KC AC 2C", "QC X1", "6C 7C", "3C 4C 5C", deals=2, orders=((0, 1, 2, 3),))
    assert swap(before).state.hands == position("4C 5C 2C", "7C X1", "6C QC", "3C KC AC").hands


def test_swapped_cards_are_known_only_to_the_two_who_swap():
    state = after(position("3C", "4C 4D", "5C", "6C", deals=2), "3", "pass", "5")
    state, events = GAME.play(state, 3, "6", seeded())
    assert [event.secret_for for event in events if isinstance(event, Handed)] == [(0, 1), (2, 3)]
    assert [len(GAME.view(state, seat).got) for seat in (0, 1, 2, 3, None)] == [2, 2, 1, 1, 0]


@pytest.mark.parametrize(
    ("lead", "hand", "gone", "forced"),
    [
        ("7,7", "KC", "", True),
        ("X", "KC 2C", "", True),
        ("2", "KC AC", "X2", False),
        ("2,2", "KC AC", "X2", True),
        ("7,7", "3C 4C", "", False),
    ],
)
def test_a_pass_plays_itself_only_when_everyone_can_see_that_it_must(lead, hand, gone, forced):
    state = after(position("7C 7D 2D 2H X1", hand, "3D", "3H", gone=cards(gone)), lead)
    assert offered(state) == ["pass"]
    assert GAME.forced_action(state) == ((1, "pass") if forced else None)


def test_a_leaders_last_card_plays_itself_but_a_last_pair_does_not():
    state = position("7C", "4C", "3D", "3H")
    assert GAME.forced_action(state) == (0, "7")
    assert GAME.forced_action(replace(state, hands=(cards("7C 7D"), *state.hands[1:]))) is None


@pytest.mark.parametrize(("options", "deals"), [({}, 5), ({"length": "quick"}, 2), ({"deals": "1"}, 1)])
def test_a_match_has_five_deals_unless_chosen_otherwise(options, deals):
    assert sum(sample(GAME, 4, options=options).result.scores) == 6 * deals


@pytest.mark.parametrize(("players", "counts"), [(5, [11, 11, 11, 11, 10]), (6, [9] * 6)])
def test_a_larger_table_shares_the_same_54_cards(players, counts):
    assert [len(hand) for hand in started(GAME, players).hands] == counts


def test_six_places_score_from_five_down_and_the_middle_two_are_citizens():
    state = after(position("3C", "4C", "5C", "6C", "7C", "8C", players=6), "3", "4", "5", "6", "7")
    assert GAME.result(state).scores == (5, 4, 3, 2, 1, 0)
    titles = "president vice-president citizen citizen vice-pauper pauper"
    assert " ".join(map(state.table.title, range(6))) == titles


def test_a_pile_is_cleared_only_when_all_five_others_have_passed():
    state = position("AC 3C", "4C", "5C", "6C", "7C", "8C", players=6)
    assert after(state, "A", *["pass"] * 4).table.pile
    assert not after(state, "A", *["pass"] * 5).table.pile


@pytest.mark.parametrize("middle", [["9C 9D 10C"], ["9C 9D 10C", "3H 9H AH"]])
def test_the_players_in_the_middle_swap_nothing(middle):
    players = 4 + len(middle)
    hands = ("3C 4C KC", "5C 6C QC", *middle, "5D 7D JD", "4D AD 2D")
    state = swap(position(*hands, deals=2, orders=(tuple(range(players)),), players=players)).state
    assert state.hands == position("KC AD 2D", "6C JD QC", *middle, "5C 5D 7D", "3C 4C 4D").hands


def test_with_equal_luck_the_last_deal_does_not_decide_who_is_dealt_what():
    def dealt_after(*actions):
        state = position("3C", "4C", "5C", "6C", deals=2, equal_luck=True)
        state = after(state, *actions)
        table = state.table
        return table.turn, [
            set(hand) - set(state.gifts[table.partner(seat)]) | set(state.gifts[seat])
            for seat, hand in enumerate(state.hands)
        ]

    (leader, hands), (other_leader, other_hands) = (
        dealt_after("3", "4", "5"),
        dealt_after("3", "pass", "5", "6"),
    )
    assert (leader, other_leader) == (3, 1)
    assert hands == other_hands
