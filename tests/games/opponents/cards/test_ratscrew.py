from statistics import median

import pytest
from msgspec.structs import replace

from games.cards.ratscrew import GAME, State
from games.opponents.base import Level
from games.opponents.registry import answer, question_for
from tests.games.cards.ratscrew_tables import PAIRING, begin, duel_of, live_after, slap

LEVELS = (Level.HARD, Level.NORMAL, Level.EASY)


def choices(state, level):
    asked = (answer(question_for(GAME, state, 0, level, str(salt))) for salt in range(200))
    return [choice for choice in asked if choice]


@pytest.mark.parametrize(
    "state", [live_after(2, *PAIRING), begin(duel_of(*PAIRING), 0)], ids=["live", "duel"]
)
def test_better_computers_are_quicker_and_none_is_quicker_than_a_person_could_be(state):
    hard, normal, easy = ([choice.reaction_ms for choice in choices(state, level)] for level in LEVELS)
    assert median(hard) < median(normal) < median(easy)
    assert min(hard) > 300 + 250


def test_a_computer_slaps_a_card_once():
    assert not choices(slap(live_after(2, *PAIRING), 0, 900), Level.HARD)


def test_a_computer_leaves_two_unlike_cards_alone():
    assert not choices(live_after(2, "2C 3C", "9D 4D"), Level.EASY)


def test_each_card_has_its_own_luck_though_the_rng_is_the_same():
    pair = live_after(2, *PAIRING).slapping
    frames = [State(replace(pair, frame=frame)) for frame in range(20)]
    slaps = [answer(question_for(GAME, state, 0, Level.HARD, "same")) for state in frames]
    assert len({choice.reaction_ms for choice in slaps if choice}) > 10


def test_a_computer_begins_its_test_at_the_present_time():
    begun = {(choice.action, choice.reaction_ms) for choice in choices(duel_of(*PAIRING), Level.EASY)}
    assert begun == {("begin", 0)}
