"""Matches that are never stored, whose tables and hands `parlour doctor --live` sends."""

from collections.abc import Iterator
from random import Random

from bot.matches import lobby, turns
from bot.matches.calls import Call, CallReason
from bot.matches.model import Match
from bot.matches.outbox import Outbox
from bot.matches.people import Person
from bot.matches.time import Instant
from bot.screens.hand import direct_message, hand
from bot.screens.message import Message, Select
from bot.screens.table import table
from games.core.chance import seed_from

NO_MATCH = 0
"""No stored match has this id, so a press on a sample changes nothing."""
MOST_ACTIONS = 40
LONGEST_NAME = 32


def _positions(game_id: str, person_id: int, now: Instant) -> Iterator[Match]:
    """One match at a full table with the longest names, after each of its first random actions."""
    names = (f"Parlour's live check, player no{n}"[:LONGEST_NAME] for n in range(1, 10))
    match, rng = lobby.new_lobby(game_id, Person(person_id, next(names)), guild_id=0), Random(game_id)
    for other in range(1, match.game.players[-1]):
        lobby.join(match, Person(other, next(names)))
    match.id = NO_MATCH
    lobby.start(match, person_id, seed_from("doctor", game_id), now)
    for _ in range(MOST_ACTIONS):
        turns.play_what_needs_nobody(match, now)
        yield match
        if not (match.is_open and match.awaited):
            return
        seat = rng.choice(match.awaited)
        match.version += 1
        action = rng.choice(match.game.legal(match.state, seat))
        turns.press(match, match.people[seat], None, action, now.wall, now)


def _size(message: Message) -> tuple[int, int]:
    choices = (each.items if isinstance(each, Select) else each for each in message.controls)
    return sum(len(each) for each in choices if isinstance(each, tuple | list)), len(message.text)


def largest(game_id: str, posts: Outbox, now: Instant) -> list[Message]:
    """The table with the most controls and text, and likewise the hand if the game has any."""
    tables, hands = [], []
    for match in _positions(game_id, 10**17, now):
        tables.append(table(match, posts, now))
        hands += [hand(match, posts, seat, now) for seat in match.awaited if match.has_hands]
    return [max(each, key=_size) for each in (tables, hands) if each]


def ringing_table(person_id: int, posts: Outbox, now: Instant) -> tuple[Message, Message]:
    """A table that calls the person, and the same table a move later."""
    positions = _positions("chess", person_id, now)
    match = next(positions)
    first = table(match, posts, now, calls=[Call(match.seat_of(person_id), 0, CallReason.TURN)])
    return first, table(next(positions), posts, now)


def ringing_hand(person_id: int, posts: Outbox, now: Instant) -> tuple[Message, Message]:
    """A hand that calls the person, and the same hand without the call."""
    match = next(
        each for each in _positions("ohhell", person_id, now) if each.seat_of(person_id) in each.awaited
    )
    seat = match.seat_of(person_id)
    return direct_message(match, posts, seat, now, Call(seat, 0, CallReason.TURN)), hand(
        match, posts, seat, now
    )
