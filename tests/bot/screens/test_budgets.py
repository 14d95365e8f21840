"""How much there is to read and to press: in English, with four people and the default options."""

import re
from functools import cache
from random import Random
from statistics import median

import pytest

from bot.matches import clocks, invitations, lobby, turns
from bot.matches.outbox import Outbox
from bot.matches.people import Pace, Person
from bot.matches.time import SECOND, Instant
from bot.screens.hand import hand
from bot.screens.table import table
from bot.services.matches import settle
from games.core.chance import seed_from
from games.registry import BOX, game_of

NAMES = ("Ana", "Ben", "Cleo", "Dan")
BEGINNING = 1_800_000_000_000
MOST_PRESSES = 120


def words_in(message):
    """Whatever stands between spaces and has a letter, but for names, cards, times and codes."""
    text = re.sub(rf"<[^>]*>|`[^`]*`|\b({'|'.join(NAMES)})\b|\b[AKQJ][♣♦♥♠]", " ", message.text)
    return sum(bool(re.search(r"[^\W\d_]", each)) and not re.search(r"\d", each) for each in text.split())


def controls_of(message):
    rows = (block if isinstance(block, tuple) else (block,) for block in message.controls)
    return [getattr(each, "id", "a link") for row in rows for each in row]


def beside_the_moves(message):
    return sum(not each.startswith("m:") for each in controls_of(message))


def lobby_of(game_id, pace, people=4):
    match = lobby.new_lobby(game_id, Person(1, NAMES[0]), guild_id=1, pace=pace)
    match.lobby.has_newcomer = True
    for number in range(1, min(people, match.game.players[-1])):
        lobby.join(match, Person(number + 1, NAMES[number]))
    return match


def screens_of(match, seat, now):
    return table(match, Outbox(1), now), hand(match, Outbox(1), seat, now, refreshable=True)


def presses(game_id, pace):
    """A quick match of random presses. Gives it before each, with the seat that is about to press."""
    match, rng, now = lobby_of(game_id, pace), Random(game_id), Instant(BEGINNING)
    lobby.start(match, 1, seed_from("budgets", game_id), now, quick=match.game.has_quick)
    for _ in range(MOST_PRESSES):
        settle(match, now)
        if not match.is_open:
            return
        match.version, now = match.version + 1, Instant(now.wall + 2 * SECOND)
        if match.awaited:
            yield match, (seat := rng.choice(match.awaited)), now
            action = rng.choice(match.game.legal(match.state, seat))
            turns.press(match, match.people[seat], None, action, now.wall, now)
        else:
            yield match, 0, now
            clocks.tick(match, max(now.wall, match.game.next_tick(match.state)), now)


@cache
def shown(game_id, pace):
    return [screens_of(*each) for each in presses(game_id, pace)]


@pytest.mark.parametrize("game_id", BOX)
def test_a_lobby_has_eight_controls_and_fifty_words(game_id):
    for pace in (Pace.LIVE, Pace.DAILY):
        lobbies = [lobby_of(game_id, pace, people) for people in (1, 1, 4)]
        for number in range(1, min(4, game_of(game_id).players[-1])):
            invitations.invite(lobbies[1], 1, Person(number + 1, NAMES[number]))
        for match in lobbies:
            message = table(match, Outbox(1), Instant(BEGINNING))
            assert len(controls_of(message)) <= 8 and words_in(message) <= 50, message.text


@pytest.mark.parametrize("pace", [Pace.LIVE, Pace.DAILY])
@pytest.mark.parametrize("game_id", BOX)
def test_a_turn_has_twenty_five_words_and_five_controls_beside_its_moves(game_id, pace):
    for messages in zip(*shown(game_id, pace), strict=True):
        typical = sorted(messages, key=words_in)[len(messages) // 2]
        assert median(map(words_in, messages)) <= (45 if game_id == "kems" else 25), typical.text
        assert max(map(beside_the_moves, messages)) <= 5


@pytest.mark.parametrize("game_id", BOX)
def test_after_days_away_there_are_sixty_words(game_id):
    for number, (match, seat, now) in enumerate(presses(game_id, Pace.DAILY)):
        if number % 10 == 9:
            read_to, match.players[seat].read_to = match.players[seat].read_to, 0
            for message in screens_of(match, seat, now):
                assert words_in(message) <= 60, message.text
            match.players[seat].read_to = read_to
