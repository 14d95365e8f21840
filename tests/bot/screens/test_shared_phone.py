"""A shared phone gives away no card: not to the others on it, nor by whatever is drawn unasked."""

from random import Random

import pytest

from bot.matches import companions, lobby, turns
from bot.matches.calls import Call, CallReason
from bot.matches.outbox import Outbox
from bot.matches.people import Person
from bot.screens.hand import direct_message, hand
from bot.screens.more import more
from games.core.chance import seed_from
from games.core.types import Refusal
from games.registry import BOX, family_of
from tests.bot.screens.shown import NOW, content, public_screens
from tests.conformance.probes import probe

ANA, UNCLE = Person(1, "Ana"), Person(2, "Uncle")
POSITIONS, ACTIONS_BETWEEN = 3, 5
WITH_CARDS = [id for id in BOX if family_of(id) == "cards"]


def family_table(game_id):
    match = lobby.new_lobby(game_id, ANA, guild_id=1)
    for name in ("Mia", "Tom")[: match.game.players[-1] - 1]:
        companions.add(match, ANA.id, name)
    if lobby.has_room_at_table(match):
        lobby.join(match, UNCLE)
    lobby.start(match, ANA.id, seed_from("family", game_id), NOW)
    turns.play_what_needs_nobody(match, NOW)
    return match


def press(match, seat, action, version=None):
    match.version += 1
    turns.press(match, match.people[seat], version, action, NOW.wall, NOW, seat)
    turns.play_what_needs_nobody(match, NOW)


def positions(game_id):
    match, rng = family_table(game_id), Random(0)
    for _ in range(POSITIONS):
        yield match
        for _ in range(ACTIONS_BETWEEN):
            if match.is_open:
                seat = rng.choice(match.awaited)
                press(match, seat, rng.choice(match.game.legal(match.state, seat)))


def unasked(match):
    """All that reaches the phone without one of its seats having asked for its cards."""
    messages = [more(match, ANA.id, "en")]
    for seat in match.seats_of(ANA.id):
        call = Call(seat, 0, CallReason.TURN)
        messages += [hand(match, Outbox(1), seat, NOW), direct_message(match, Outbox(1), seat, NOW, call)]
    return [(content(each), each.alert) for each in messages], public_screens(match)


@pytest.mark.parametrize("game_id", WITH_CARDS)
def test_what_a_shared_phone_shows_depends_on_no_card_but_those_of_the_seat_that_has_asked(game_id):
    disguise, rng, changed = probe(game_id, "disguise"), Random(0), 0
    for match in positions(game_id):
        real = match.state
        for viewer in (None, *match.seats_of(ANA.id)):
            shown = []
            for state in (other := disguise(real, viewer, rng), real):
                match.set_state(state)
                asked = viewer is not None and content(hand(match, Outbox(1), viewer, NOW, has_asked=True))
                shown.append(asked or unasked(match))
            assert shown[0] == shown[1]
            changed += other != real
    assert changed >= POSITIONS


@pytest.mark.parametrize("game_id", BOX)
def test_a_control_makes_one_move_for_a_phone_whichever_of_its_seats_is_next(game_id):
    match, rng, tried = family_table(game_id), Random(0), 0
    while match.is_open and tried < 8:
        seat = rng.choice(match.awaited)
        version, person = turns.control_version(match, None), match.people[seat]
        press(match, seat, rng.choice(match.game.legal(match.state, seat)), version)
        with pytest.raises(Refusal):
            turns.check_press(match, person.id, version)
        tried += 1
    assert tried > 1


def test_the_seats_of_a_phone_follow_each_other():
    orders = set()
    for number in range(12):
        match = lobby.new_lobby("ludo", ANA, guild_id=1)
        lobby.join(match, UNCLE)
        companions.add(match, ANA.id, "Mia")
        companions.add(match, UNCLE.id, "Tom")
        lobby.start(match, ANA.id, seed_from("seats", number), NOW)
        orders.add(tuple(person.id for person in match.people.values()))
    assert orders == {(1, 1, 2, 2), (2, 2, 1, 1)}
