from itertools import permutations
from random import Random

import pytest

from games.cards.kems import GAME, Agreed, Swept, ThrownIn
from games.cards.kems_beat import Gesture, Move, Verb
from games.cards.kems_calls import Called, Silenced
from games.core.options import complete
from games.core.types import Refusal
from tests.games.cards.kems_tables import EIGHTS, MIXED, PASS, SEVENS, beat, table_of
from tests.helpers import Scripted, card, cards, refusal_of, seeded, started


def after(state, seat, action):
    return GAME.play(state, seat, action, Scripted()).state


def test_everyone_holds_four_cards_and_four_lie_face_up():
    state = started(GAME)
    assert [len(player.hand) for player in state.players] == [4] * 4
    assert (len(state.table), len(state.stock)) == (4, 32)
    assert GAME.actors(state) == (0, 1, 2, 3)


def test_the_target_is_five_or_two_in_a_quick_match_and_at_most_twenty():
    assert (started(GAME).target, started(GAME, length="quick").target) == (5, 2)
    with pytest.raises(Refusal):
        started(GAME, target="21")


def test_only_its_own_team_is_told_a_signal():
    state, events = GAME.start(4, complete(GAME.options, {}), seeded())
    for seat in range(4):
        told = [event.signal for event in events if isinstance(event, Agreed) and event.visible_to(seat)]
        assert told == [state.signals[seat % 2]] == [GAME.view(state, seat).signal]
    assert not any(isinstance(event, Agreed) and event.visible_to(None) for event in events)


def test_a_partner_changes_the_signal_unseen_and_still_has_a_move_to_make():
    before = table_of(beats=0)
    state, (event,) = GAME.play(before, 2, "signal:ear", Scripted())
    assert GAME.view(state, 0).signal is Gesture.EAR
    assert event.secret_for == (0, 2)
    assert all(GAME.view(state, other) == GAME.view(before, other) for other in (None, 1, 3))
    assert 2 in GAME.actors(state)


def test_each_partner_may_change_the_signal_once_and_only_in_the_first_beat():
    state = after(table_of(beats=0), 2, "signal:ear")
    assert refusal_of(GAME, state, 2, "signal:nose").reason == "signal-fixed"
    assert after(state, 0, "signal:nose").signals[0] is Gesture.NOSE
    assert refusal_of(GAME, table_of(beats=1), 0, "signal:nose").reason == "signal-fixed"


def test_the_first_beat_has_no_calls():
    assert refusal_of(GAME, table_of(beats=0), 0, "kems").reason == "call-too-soon"


@pytest.mark.parametrize("action", ["swap:KC:2C:wink", "kems", "double"])
def test_a_choice_looks_like_a_pass_until_all_four_have_chosen(action):
    chosen, passed = (GAME.play(table_of(), 0, one, Scripted()) for one in (action, PASS))
    assert not chosen.events
    assert all(GAME.view(chosen.state, other) == GAME.view(passed.state, other) for other in (None, 1, 2))


def test_a_swap_puts_the_given_card_where_the_taken_one_lay():
    state = beat(table_of(), {0: "swap:QC:3C:ear"}).state
    assert state.table == cards("KC 3C JC 10C")
    assert state.players[0].hand == cards("2C 4C 5C QC")
    assert state.history[-1][0] == Move(Gesture.EAR, card("QC"), card("3C"))


def test_a_swap_needs_a_card_of_ones_own():
    assert refusal_of(GAME, table_of(), 0, "swap:QC:3D:ear").reason == "bad-swap"


@pytest.mark.parametrize(("beats", "winner"), [(0, 0), (1, 1), (2, 3), (3, 3), (4, 0)])
def test_a_card_that_several_want_goes_by_a_rotating_priority_and_not_by_arrival(beats, winner):
    wants = {0: "swap:KC:2C:ear", 1: "swap:KC:2D:ear", 3: "swap:KC:2S:ear"}
    for order in permutations(range(4)):
        state = beat(table_of(beats=beats), wants, order).state
        assert [seat for seat in range(4) if card("KC") in state.players[seat].hand] == [winner]


def test_whoever_is_beaten_to_a_card_keeps_their_own_hidden():
    state = beat(table_of(), {0: "swap:KC:2C:ear", 1: "swap:KC:2D:ear"}).state
    assert state.players[0].hand == cards(MIXED[0])
    assert state.history[-1][0] == Move(Gesture.EAR, card("KC"), None)


def test_the_table_is_swept_after_a_beat_with_no_swap():
    before = table_of()
    state = beat(before).state
    assert (state.table, state.swept) == (before.stock[:4], before.table)


def test_the_table_is_swept_after_four_beats_of_swaps():
    state, swept = table_of(), []
    for action in ["swap:KC:2C:ear", "swap:2C:KC:ear"] * 2:
        state, events = beat(state, {0: action})
        swept.append(isinstance(events[-1], Swept))
    assert swept == [False, False, False, True]


def test_the_swept_cards_are_shuffled_back_when_the_stock_runs_out():
    state = table_of()
    for _ in range(8):
        state = beat(state).state
    assert not state.stock
    state, events = beat(state)
    assert (len(state.stock), state.swept, events[-1].reshuffled) == (32, (), True)


@pytest.mark.parametrize(
    ("hands", "calls", "scores"),
    [
        pytest.param({2: SEVENS}, {0: "kems"}, (1, 0), id="Kems is worth one"),
        pytest.param({0: SEVENS, 2: EIGHTS}, {0: "double"}, (4, 0), id="Double Kems is worth four"),
        pytest.param({0: SEVENS, 2: EIGHTS}, {0: "kems"}, (1, 0), id="a double must be called"),
        pytest.param({0: SEVENS}, {0: "kems"}, (0, 1), id="ones own four is a false Kems"),
        pytest.param({2: SEVENS}, {0: "double"}, (0, 1), id="a false double gives one"),
        pytest.param({2: SEVENS}, {1: "contra:wink"}, (0, 4), id="a right Contra is worth four"),
        pytest.param({2: SEVENS}, {0: "kems", 1: "contra:wink"}, (0, 4), id="Contra comes first"),
        pytest.param({2: SEVENS}, {0: "kems", 1: "contra:ear"}, (1, -2), id="Kems outlives a wrong Contra"),
        pytest.param({2: SEVENS, 3: EIGHTS}, {0: "kems", 1: "kems"}, (1, 1), id="both teams are heard"),
        pytest.param({2: SEVENS}, {0: "kems", 2: "kems"}, (0, 1), id="a partners false call counts"),
        pytest.param({0: SEVENS, 2: EIGHTS}, {0: "kems", 2: "double"}, (4, 0), id="else the higher"),
        pytest.param({2: SEVENS}, {1: "contra:wink", 3: "contra:wink"}, (0, 4), id="one Contra counts once"),
        pytest.param({2: SEVENS}, {1: "contra:ear", 3: "contra:wink"}, (0, 2), id="a second guess costs"),
    ],
)
def test_calls_that_end_the_deal_score_the_same_in_any_order_of_arrival(hands, calls, scores):
    for order in ((0, 1, 2, 3), (3, 2, 1, 0), (1, 3, 0, 2), (2, 0, 3, 1)):
        state = beat(table_of(hands), calls, order).state
        assert (state.scores, state.deal) == (scores, 2)


@pytest.mark.parametrize(("hands", "call"), [({2: SEVENS}, "contra:ear"), ({3: SEVENS}, "contra:wink")])
def test_contra_needs_both_the_signal_and_a_rivals_four_and_after_a_wrong_one_play_goes_on(hands, call):
    before = table_of(hands)
    state = beat(before, {1: call}).state
    assert (state.scores, state.deal, state.signals) == ((0, -2), 1, before.signals)


def test_a_right_kems_that_a_contra_beats_is_told_and_scores_nothing():
    state, events = beat(table_of({2: SEVENS}), {0: "kems", 1: "contra:wink"})
    assert state.scores == (0, 4)
    assert events[:2] == [Called(1, Verb.CONTRA, True, Gesture.WINK), Silenced(0, Verb.KEMS, True)]


def test_a_contra_is_sealed_and_leaves_the_caller_a_swap_but_no_second_call():
    state = after(table_of(), 1, "contra:ear")
    assert GAME.view(state, None) == GAME.view(table_of(), None)
    assert refusal_of(GAME, state, 1, "contra:wink").reason == "second-call"
    assert card("KC") in beat(state, {1: "swap:KC:2D:ear"}).state.players[1].hand


def test_calls_are_judged_before_the_swaps_of_their_beat():
    state = table_of({2: "KD KH KS 9C"})
    assert beat(state, {2: "swap:KC:9C:wink", 0: "kems"}).state.scores == (0, 1)


def test_a_new_deal_shows_the_old_hands_and_signals_and_picks_anew():
    state, events = beat(table_of({2: SEVENS}), {0: "kems"})
    shown = GAME.view(state, None).showdown
    assert (shown.hands[2], shown.signals) == (cards(SEVENS), (Gesture.WINK, Gesture.WAVE))
    assert sum(isinstance(event, Agreed) for event in events) == 2
    assert GAME.view(state, None).priority == (1, 2, 3, 0)


def test_the_first_team_to_the_target_wins():
    result = GAME.result(beat(table_of({3: SEVENS}, scores=(4, 4)), {1: "kems"}).state)
    assert (result.scores, result.places) == ((4, 5, 4, 5), (2, 1, 2, 1))


def test_teams_that_reach_the_target_level_share_the_place():
    state = beat(table_of({2: SEVENS, 3: EIGHTS}, scores=(4, 4)), {0: "kems", 1: "kems"}).state
    assert GAME.result(state).places == (1, 1, 1, 1)


def test_a_deal_is_thrown_in_after_forty_beats():
    assert beat(table_of(beats=38)).state.deal == 1
    state, events = beat(table_of(beats=39))
    assert (state.deal, state.scores, events[0]) == (2, (0, 0), ThrownIn())


def test_a_match_in_which_nobody_calls_ends_after_three_deals_a_point():
    state, beats = started(GAME, target="1"), 0
    while GAME.result(state) is None:
        state, beats = beat(state).state, beats + 1
    assert (beats, GAME.result(state).places) == (120, (1, 1, 1, 1))


def test_a_match_of_blind_presses_ends():
    state, rng, chance = started(GAME, length="quick"), Random(0), seeded()
    for _ in range(6 * 40 * 8):
        for seat in GAME.actors(state)[:1]:
            state = GAME.play(state, seat, rng.choice(GAME.legal(state, seat)), chance).state
    assert GAME.result(state) is not None
