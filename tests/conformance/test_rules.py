"""What must hold for the rules of every game in the box."""

import re
from itertools import product
from random import Random
from statistics import mean

import msgspec
import pytest

from games.core.chance import seed_from
from games.core.options import LENGTH, complete
from games.core.playthrough import Playthrough
from games.core.timing import stamped, unstamped
from games.core.types import Refusal
from games.opponents.base import Level
from games.opponents.registry import answer
from games.registry import family_of
from games.simulation import self_play
from tests.conformance.matches import decided, played, some_moments
from tests.conformance.probes import probe
from tests.helpers import Scripted, seeded


def test_random_matches_end_with_a_place_for_everyone(game):
    for match, _ in played(game.id):
        assert match.result is not None, match.options
        assert len(match.result.scores) == len(match.result.places) == match.players
        assert min(match.result.places) == 1
        assert not game.actors(match.state)
        assert game.next_tick(match.state) is None


def test_the_standings_place_everyone_throughout_and_end_as_the_result(game):
    if game.standings is None:
        pytest.skip("The game keeps no score.")
    for match, moments in played(game.id):
        for moment in moments[::10]:
            places = game.standings(moment.state).places
            assert (len(places), min(places)) == (match.players, 1)
        assert game.standings(match.state) == match.result


def test_the_matches_have_every_head_count_and_every_named_option_value(game):
    matches = [match for match, _ in played(game.id)]
    assert {match.players for match in matches} >= set(game.players)
    for option in game.options:
        named = {value for value in option.choices if not value.isdecimal()}
        assert {match.options[option.name] for match in matches} >= named


def test_every_option_value_starts_at_every_head_count(game):
    chosen = [{option.name: value} for option in game.options for value in option.choices]
    for players, length, choice in product(game.players, LENGTH.choices, [{}, *chosen]):
        options = complete(game.options, {"length": length, **choice})
        state = game.start(players, options, seeded()).state
        assert game.waiting_for(state) or game.next_tick(state) is not None
        assert game.turns(players, options) >= 0


def test_until_the_end_somebody_or_the_clock_is_awaited(game):
    for _, moments in played(game.id):
        for moment in moments[:-1]:
            awaited, actors = game.waiting_for(moment.state), game.actors(moment.state)
            assert awaited or game.next_tick(moment.state) is not None
            assert set(awaited) <= set(actors)
            assert not set(actors) & set(game.out(moment.state))


def test_a_forced_step_is_the_only_one(game):
    for _, moments in played(game.id):
        for moment in moments:
            if forced := game.forced_action(moment.state):
                assert list(game.legal(moment.state, forced[0])) == [forced[1]]


def test_every_listed_action_applies(game):
    rng = Random(0)
    for moment in some_moments(game.id, 10):
        for seat in game.actors(moment.state):
            legal = game.legal(moment.state, seat)
            assert legal
            assert len(set(legal)) == len(legal)
            for action in rng.sample(list(legal), min(len(legal), 40)):
                assert re.fullmatch(r"[\w:,.+=/ -]{1,60}", action, re.ASCII)
                timed = stamped(action, 2**41) if game.timer else action
                assert game.play(moment.state, seat, timed, seeded()).state != moment.state


def test_other_actions_are_refused_with_nothing_changed(game):
    seen = sorted({unstamped(entry.action)[0] for match, _ in played(game.id) for entry in match.log})
    rng = Random(0)
    for moment in some_moments(game.id, 4):
        before = msgspec.json.encode(moment.state)
        for seat in range(moment.players):
            tried = {"", "nonsense", "-1", "9" * 60, "²", ":", *rng.sample(seen, min(len(seen), 8))}
            for action in tried - set(game.actions(moment.state, seat)):
                with pytest.raises(Refusal):
                    game.play(moment.state, seat, action, Scripted())
        assert msgspec.json.encode(moment.state) == before


def test_saved_states_and_events_load_equal(game):
    states, events = msgspec.json.Decoder(game.state_type), msgspec.json.Decoder(tuple[game.event_type, ...])
    for _, moments in played(game.id):
        for moment in moments:
            assert states.decode(msgspec.json.encode(moment.state)) == moment.state
            assert events.decode(msgspec.json.encode(moment.events)) == moment.events


def test_a_replay_of_the_log_gives_the_same_state(game):
    for match, _ in played(game.id):
        again = Playthrough(game, match.players, match.options, match.chance.seed)
        for entry in match.log:
            again.play(*entry)
        assert again.state == match.state


def test_no_card_or_token_appears_or_vanishes(game):
    stock = probe(game.id, "stock")
    assert stock or family_of(game.id) != "cards"
    for _, moments in played(game.id) if stock else ():
        first = stock(moments[0].state)
        assert all(stock(moment.state) == first for moment in moments)


def test_the_lobbys_number_of_turns_is_about_right(game):
    for players in {game.players[0], game.players[-1]}:
        options = complete(game.options, {"length": "quick"})
        counts = []
        for seed in range(3):
            match = Playthrough(game, players, options, seed_from(seed))
            waits = [set(game.waiting_for(match.state)) for _ in self_play(match, [Level.EASY] * players)]
            counts.append(
                sum(bool(now - before) for before, now in zip([set(), *waits], waits, strict=False))
            )
        assert not any(counts) or 1 / 3 < game.turns(players, options) / mean(counts) < 3


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL, Level.HARD])
def test_computers_choose_a_legal_action_and_choose_it_again(game, level):
    for question, choice in decided(game.id, level):
        assert choice.action in question.legal
        assert answer(question) == choice
