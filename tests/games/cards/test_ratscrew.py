from itertools import permutations

import pytest

from games.cards.ratscrew import GAME, State
from games.cards.ratscrew_duel import Collected, run_to_pair
from games.cards.ratscrew_live import Live, Resumed
from games.cards.ratscrew_pile import Attempt, Burned, Took, burn, settle, turn_card
from games.core.options import complete
from games.core.timing import stamped
from tests.games.cards.ratscrew_tables import (
    PAIRING,
    answer,
    begin,
    duel_of,
    layout_of,
    live_after,
    slap,
    tick,
)
from tests.helpers import Scripted, cards, refusal_of, seeded, started


def after(turned, *stacks, **limit):
    layout = layout_of(*stacks, **limit)
    for _ in range(turned):
        layout = settle(turn_card(layout)).state
    return layout


def slapper(events):
    return next((event.seat for event in events if isinstance(event, Took) and event.by == "slap"), None)


class TestTheCards:
    @pytest.mark.parametrize(("players", "counts"), [(2, (26, 26)), (3, (18, 17, 17)), (4, (13,) * 4)])
    def test_all_are_dealt(self, players, counts):
        assert GAME.view(started(GAME, players, slaps="live"), None).counts == counts

    @pytest.mark.parametrize(("court", "owed"), [("JC", 1), ("QC", 2), ("KC", 3)])
    def test_a_court_card_demands_cards_of_the_next_player_and_then_takes_the_pile(self, court, owed):
        stacks = (f"{court} 9C", "2D 3D 4D 5D", "6H")
        assert after(owed, *stacks).took is None
        assert after(owed + 1, *stacks).took == Took(0, owed + 1, "demand")

    def test_an_ace_is_an_ordinary_card(self):
        layout = after(2, "AC 9C", "2D 3D", "6H")
        assert (layout.pile, layout.turn, layout.claimant) == (cards("AC 2D"), 2, None)

    def test_a_court_card_passes_the_demand_on(self):
        assert after(4, "KC 9C", "2D JD 4D", "6H 7H").took == Took(1, 4, "demand")

    def test_a_pile_goes_under_its_winners_cards_and_the_winner_leads(self):
        layout = after(3, "5C 9C", "JD 4D", "6H 7H")
        assert (layout.stacks[1], layout.turn) == (cards("4D 5C JD 6H"), 1)

    def test_a_player_who_runs_out_during_a_demand_loses_the_pile_and_is_out(self):
        layout = after(2, "KC 9C", "2D", "6H")
        assert (layout.took, layout.out) == (Took(0, 2, "demand"), (1,))

    def test_a_player_who_is_out_is_passed_over(self):
        assert after(4, "2C 3C 4C", "5D", "6H 7H").turn == 2

    def test_a_last_card_that_is_a_court_card_can_still_win_the_pile(self):
        layout = after(2, "JC", "2D 3D")
        assert (layout.stacks[0], layout.out) == (cards("JC 2D"), ())

    def test_whoever_is_left_collects_every_card(self):
        layout = after(2, "KC", "JD")
        assert (layout.over, layout.stacks) == (True, ((), cards("KC JD")))

    def test_a_false_slap_never_leaves_the_table_without_a_player(self):
        layout = turn_card(layout_of("2C", "3D"))
        assert settle(burn(layout, 1).state).state.stacks == ((), cards("3D 2C"))

    def test_the_match_stops_after_a_thousand_turned_cards_or_150(self):
        limits = [started(GAME, slaps="live", length=n).slapping.layout.turns_left for n in ("full", "quick")]
        assert limits == [1000, 150]
        assert [after(turned, "2C 3C 4C", "5D 6D", turns_left=2).over for turned in (1, 2)] == [False, True]

    def test_the_most_cards_win_and_level_seats_share_a_place(self):
        result = GAME.result(State(Live(after(2, "2C 3C", "4D 5D", "6H 7H", turns_left=2))))
        assert (result.scores, result.places) == ((1, 1, 2), (2, 2, 1))

    def test_slaps_are_live_only_at_a_live_table_and_only_duels_have_hands(self):
        slow, live = complete(GAME.options, {}), complete(GAME.options, {}, live=True)
        assert (slow["slaps"], live["slaps"]) == ("duel", "live")
        assert (GAME.has_hands(slow), GAME.has_hands(live)) == (True, False)


class TestLive:
    def test_the_cards_wait_until_everyone_is_ready(self):
        state = GAME.play(started(GAME, slaps="live"), 1, "ready@9000", Scripted()).state
        assert (GAME.next_tick(state), GAME.waiting_for(state)) == (None, (0,))
        assert refusal_of(GAME, state, 0, "slap:0@9100").reason == "not-begun"
        state = GAME.play(state, 0, "ready@8000", Scripted()).state
        assert (GAME.next_tick(state), GAME.waiting_for(state)) == (11_000, ())

    def test_cards_keep_within_the_edit_rate_and_a_pair_lies_longer(self):
        plain, pair = (
            GAME.next_tick(s) - s.slapping.shown_at for s in (live_after(n, *PAIRING) for n in (1, 2))
        )
        assert 1500 <= plain < pair

    def test_the_earliest_stamp_takes_a_pair_in_any_order_of_arrival(self):
        for slaps in permutations([(0, 900), (2, 701), (1, 702), (2, 1500)]):
            state = live_after(2, *PAIRING)
            for seat, ms in slaps:
                state = slap(state, seat, ms)
            assert slapper(tick(state).events) == 2

    def test_a_dead_heat_goes_to_the_first_seat_after_the_turner(self):
        for first, second in ((0, 2), (2, 0)):
            assert slapper(tick(slap(slap(live_after(2, *PAIRING), first, 800), second, 800)).events) == 2

    def test_a_slap_changes_nothing_that_others_see_until_it_is_settled(self):
        before = live_after(2, *PAIRING)
        state, events = GAME.play(before, 0, "slap:2@4800", Scripted())
        assert not events
        assert (GAME.actors(state), GAME.next_tick(state)) == (GAME.actors(before), GAME.next_tick(before))
        assert all(GAME.view(state, other) == GAME.view(before, other) for other in (None, 1))

    def test_waiting_for_the_pause_on_a_pair_wins_nothing_and_costs_nothing(self):
        state, events = tick(slap(live_after(2, *PAIRING), 0, 2600))
        assert slapper(events) is None
        assert GAME.view(state, None).counts == (2, 2, 2)

    def test_play_goes_on_after_a_pair_that_nobody_slaps(self):
        assert GAME.view(live_after(3, *PAIRING), None).top == cards("7C 7D 8H")

    def test_a_slap_comes_before_a_demand(self):
        state = live_after(3, "QC 9C", "5D 5H 6D", "8H")
        assert tick(state).events[-1] == Took(0, 3, "demand")
        assert tick(slap(state, 2, 900)).events[-1] == Took(2, 3, "slap")

    def test_a_last_card_that_makes_a_pair_can_be_slapped_by_its_owner(self):
        state = tick(slap(live_after(2, "7C 2C", "7D"), 1, 900)).state
        assert (GAME.view(state, None).counts, GAME.out(state)) == ((1, 2), ())

    def test_nothing_but_a_pair_may_be_slapped_and_a_false_slap_puts_one_card_under_the_pile(self):
        sandwich = live_after(3, "7C 2C 3C", "8D 4D", "7H 9H 10H")
        state, events = tick(slap(slap(sandwich, 2, 700), 2, 900))
        assert (events, state.slapping.layout.burned) == ([Burned(2)], cards("9H"))

    def test_a_card_paid_for_a_false_slap_makes_no_pair_and_goes_with_the_pile(self):
        layout = burn(turn_card(layout_of("JC 2C", "JD 4D 5D")), 1).state
        assert not layout.is_pair
        assert settle(turn_card(layout)).state.stacks[0] == cards("2C JD JC 4D")

    def test_a_late_slap_is_judged_by_the_card_that_its_button_showed(self):
        events = tick(slap(slap(live_after(2, *PAIRING), 2, 100, frames_ago=1), 0, 1200)).events
        assert (events[0], slapper(events)) == (Burned(2), 0)

    def test_a_false_slap_is_paid_once_though_a_second_press_arrives_late(self):
        state = tick(slap(live_after(1, *PAIRING), 2, 1900)).state
        assert refusal_of(GAME, state, 2, "slap:1@3990").reason == "card-gone"

    def test_a_slap_on_a_pair_that_is_settled_is_refused_and_one_on_the_empty_table_is_free(self):
        state = tick(slap(live_after(2, *PAIRING), 0, 900)).state
        assert refusal_of(GAME, state, 1, "slap:2@4500").reason == "card-gone"
        assert tick(slap(state, 1, 500)).events == []

    def test_a_stalled_table_shows_its_card_afresh_and_forgets_the_slaps(self):
        state, events = tick(slap(live_after(2, *PAIRING), 0, 900), late=60_000)
        assert (events, GAME.view(state, None).top) == ([Resumed()], cards("7C 7D"))
        assert refusal_of(GAME, state, 1, "slap:2@4100").reason == "card-gone"
        assert slapper(tick(slap(state, 1, 1400)).events) == 1

    def test_a_tick_that_is_a_little_late_settles_as_usual(self):
        assert slapper(tick(slap(live_after(2, *PAIRING), 0, 900), late=1000).events) == 0


class TestDuel:
    def test_cards_turn_by_themselves_up_to_a_pair_for_which_everyone_is_tested(self):
        state = duel_of("2C 7C 3C", "4D 7D 5D")
        assert GAME.view(state, None).top == cards("2C 4D 7C 7D")
        assert (GAME.waiting_for(state), GAME.next_tick(state)) == ((0, 1), None)

    def test_the_piles_won_on_the_way_are_told_as_one_sum(self):
        events = run_to_pair(layout_of("JC QD 7C 9C", "2D 3D 4D 7D 5D")).events
        assert events == [Collected((5, 0))]

    def test_no_match_is_over_before_anyone_has_played(self):
        assert all(GAME.actors(started(GAME, 2, seeded(seed))) for seed in range(100))

    def test_a_test_is_drawn_only_when_it_is_begun(self):
        state = duel_of(*PAIRING)
        assert GAME.view(state, 0).trial is None
        assert refusal_of(GAME, state, 0, "hit:7@5").reason == "test-first"
        trials = [GAME.play(state, 0, "begin@0", seeded(n)).state.slapping.trials[0] for n in range(60)]
        assert all(len(set(trial.ranks)) == 8 for trial in trials)
        assert {trial.ranks.index(trial.wanted) for trial in trials} == set(range(8))

    def test_the_quickest_right_answer_wins_whenever_it_was_given(self):
        for tries in permutations([(0, 1000, 2400), (1, 9_000_000, 9_001_300), (2, 50_000, 51_350)]):
            state = duel_of(*PAIRING)
            for seat, began, answered in tries:
                state, events = answer(begin(state, seat, began), seat, answered)
            assert slapper(events) == 1

    @pytest.mark.parametrize(
        ("ms", "right", "fault"),
        [(900, False, "wrong"), (499, True, "early"), (-200, True, "early"), (10_001, True, "slow")],
    )
    def test_a_wrong_early_or_abandoned_test_loses_even_to_the_slowest_honest_one(self, ms, right, fault):
        state = answer(begin(duel_of(*PAIRING[:2]), 0, 1000), 0, 1000 + ms, right).state
        events = answer(begin(state, 1), 1, 10_000).events
        assert events[0].attempts == (Attempt(1, 10_000), Attempt(0, ms, fault))
        assert slapper(events) == 1

    def test_when_every_test_is_lost_nobody_takes_the_pair(self):
        state = answer(begin(duel_of(*PAIRING[:2]), 0), 0, 900, right=False).state
        assert slapper(answer(begin(state, 1), 1, 3_600_000).events) is None

    def test_a_test_cannot_be_taken_twice(self):
        state = begin(duel_of(*PAIRING), 0)
        assert refusal_of(GAME, state, 0, stamped("begin", 5000)).reason == "second-test"
        assert refusal_of(GAME, answer(state, 0, 900).state, 0, "begin@6000").reason == "not-your-turn"

    def test_others_learn_only_that_a_test_has_been_answered(self):
        before = duel_of(*PAIRING)
        begun = begin(before, 0)
        quick, wrong = answer(begun, 0, 900), answer(begun, 0, 4000, right=False)
        assert not quick.events
        for other in (None, 1):
            assert GAME.view(begun, other) == GAME.view(before, other)
            assert GAME.view(quick.state, other) == GAME.view(wrong.state, other)


class TestABareSlap:
    @pytest.mark.parametrize(("ms", "frame"), [(0, 4), (1999, 4), (5000, 4), (-1, 3), (-2000, 3), (-2001, 2)])
    def test_is_aimed_at_the_frame_that_was_showing(self, ms, frame):
        state = live_after(4, *PAIRING)
        assert GAME.aim(state, "slap", state.slapping.shown_at + ms) == f"slap:{frame}"

    @pytest.mark.parametrize("action", ["slap:3", "ready"])
    def test_is_the_only_action_that_is_aimed(self, action):
        assert GAME.aim(live_after(4, *PAIRING), action, 10**9) == action

    def test_takes_a_pair(self):
        state = live_after(2, *PAIRING)
        state = GAME.play(state, 2, stamped("slap", state.slapping.shown_at + 700), Scripted()).state
        assert slapper(tick(state).events) == 2

    def test_costs_nothing_when_its_pair_has_gone(self):
        state = live_after(3, *PAIRING)
        assert GAME.play(state, 2, stamped("slap", state.slapping.shown_at - 1), Scripted()).state == state
